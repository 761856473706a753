package dev.groundline.editor.shell;

import dev.groundline.editor.canvas.CanvasArea;
import dev.groundline.editor.controls.Fxml;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.io.FileCommands;
import dev.groundline.editor.project.Project;
import dev.groundline.editor.storymap.StoryView;
import dev.groundline.editor.workspace.Command;
import dev.groundline.editor.workspace.MenuName;
import dev.groundline.editor.workspace.Workspace;
import java.nio.file.Path;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.MenuBar;
import javafx.scene.image.Image;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** Lays the window's parts out, and shows the scene in front, its story, or the welcome page. */
public final class MainWindow {

    private final Stage stage;
    private final Workspace workspace;
    private final FileCommands files;
    private final @Nullable Path demos;
    private final Node viewport;
    private final StackPane root;
    private final Docks docks;
    private final Project project;
    private final BooleanProperty showsStory = new SimpleBooleanProperty();
    private @Nullable WelcomePage welcome;
    private @Nullable StoryView story;

    @FXML
    private Node focusCatcher;

    @FXML
    private MenuBar menuBar;

    @FXML
    private HBox fileTools;

    @FXML
    private HBox playTools;

    @FXML
    private StackPane body;

    @FXML
    private BorderPane frame;

    public MainWindow(Stage stage, Workspace workspace, FileCommands files, @Nullable Path demos) {
        this.stage = stage;
        this.workspace = workspace;
        this.files = files;
        this.demos = demos;
        // The first control would load JavaFX's own theme, if there were none yet.
        workspace.settings().flag("dark", true).subscribe(Theme::choose);
        root = Fxml.load(this, StackPane.class);
        Scene scene = new Scene(root);
        workspace.settings().flag("dark", true).subscribe(dark -> Theme.apply(scene, dark));
        stage.setScene(scene);
        viewport = CanvasArea.create(workspace);
        VBox.setVgrow(viewport, Priority.ALWAYS);
        VBox centre = new VBox(
                new DocumentTabs(workspace, files.closing()).node(),
                new NoticeBar(workspace, workspace.notices()).node(),
                viewport);
        project = new Project(workspace);
        docks = new Docks(workspace, Panels.all(project), centre);
        workspace
                .commands()
                .add(Command.toggle("play.story", "Story", showsStory)
                        .withIcon(MaterialDesignM.MAP_OUTLINE)
                        .withKeys("F7")
                        .inMenu(MenuName.PLAY, "story")
                        .enabledWhen(workspace.hasDocument()));
        showsStory.subscribe((before, now) -> {
            workspace.tools().previewing().set(workspace.tools().previewing().get() && !now);
            showPage(workspace.activeProperty().get());
        });
        workspace.tools().previewing().subscribe((before, now) -> showsStory.set(showsStory.get() && !now));
        WindowCommands.addTo(
                workspace,
                new CommandPalette(workspace.commands(), workspace.openRequests(), files.recent(), root),
                stage);
        workspace
                .commands()
                .add(new Command("window.canvas", "Go to the Canvas", viewport::requestFocus)
                        .enabledWhen(workspace.hasDocument()));
        // When the focused control is taken away, JavaFX picks the window's first. Keys belong to the canvas then.
        focusCatcher.focusedProperty().subscribe(focused -> {
            if (focused && !focusCatcher.isFocusVisible()) {
                Platform.runLater(viewport::requestFocus);
            }
        });
        frame.setBottom(new StatusBar(workspace).node());
        Shortcuts.install(scene, workspace.commands());
        WindowDrops.install(root, workspace, files.opening()::openAll);
    }

    /** Shows the window. Every command must have been added by now. */
    public void show() {
        Runnable fillMenus = Menus.fill(menuBar, workspace.commands(), workspace.openRequests(), files.recent());
        TopBar.fill(fileTools, playTools, workspace.commands());
        stage.titleProperty()
                .bind(workspace
                        .ofActive(document -> document.modifiedProperty()
                                .map(modified -> document.file().fileName() + (modified ? "*" : "") + " - Groundline"))
                        .orElse("Groundline"));
        stage.getIcons().add(new Image(Theme.resource("icon.png")));
        workspace.activeProperty().subscribe(this::showPage);
        WindowPlacement.remember(stage, workspace.settings());
        stage.show();
        if (workspace.active().isPresent()) {
            viewport.requestFocus();
            workspace.jobs().afterFirstFrames(docks::fill);
        }
        workspace.jobs().afterFirstFrames(fillMenus);
    }

    private void showPage(@Nullable SceneDocument document) {
        if (document != null && stage.isShowing()) {
            docks.fill();
        }
        if (document == null && welcome == null) {
            welcome = new WelcomePage(workspace, files.recent(), demos);
        }
        showsStory.set(showsStory.get() && document != null);
        if (showsStory.get() && story == null) {
            story = new StoryView(project, showsStory);
        }
        Node page = document == null && welcome != null
                ? welcome.node()
                : showsStory.get() && story != null ? story.root() : docks.node();
        if (!body.getChildren().contains(page)) {
            body.getChildren().setAll(page);
        }
        (page.equals(docks.node()) ? viewport : page).requestFocus();
    }
}
