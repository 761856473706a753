package dev.groundline.editor.shell;

import atlantafx.base.theme.Styles;
import dev.groundline.editor.controls.Fxml;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.io.RecentFiles;
import dev.groundline.editor.project.SceneThumbnail;
import dev.groundline.editor.workspace.Command;
import dev.groundline.editor.workspace.FileType;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.format.FileSource;
import dev.groundline.pipeline.image.ImageFiles;
import dev.groundline.scene.FilePath;
import dev.groundline.world.Assets;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;

/** What the window shows while no scene is in front: ways to start, recent scenes and the demos. */
final class WelcomePage {
    private static final int CARD_WIDTH = 208;
    private static final int CARD_HEIGHT = 136;
    private static final int MOST_RECENT = 6;

    private final Workspace workspace;
    private final RecentFiles recent;
    private final Parent root;

    @FXML
    private ImageView logo;

    @FXML
    private VBox starts;

    @FXML
    private VBox recentSection;

    @FXML
    private VBox recentList;

    @FXML
    private VBox demoSection;

    @FXML
    private FlowPane demoCards;

    WelcomePage(Workspace workspace, RecentFiles recent, @Nullable Path demos) {
        this.workspace = workspace;
        this.recent = recent;
        root = Fxml.load(this, Parent.class);
        logo.setImage(new Image(Theme.resource("icon.png"), 104, 104, true, true));
        start("file.newFromImage", "Start from a picture").getStyleClass().add(Styles.ACCENT);
        start("file.open", "Open a scene");
        start("file.import", "Import a painting or a map");
        start("file.new", "Start with an empty scene");
        recent.onChange(this::listRecent);
        workspace.documents().subscribe(this::listRecent);
        listRecent();
        List<FilePath> scenes = demos == null ? List.of() : FileType.SCENE.filesIn(demos);
        demoSection.setVisible(!scenes.isEmpty());
        scenes.forEach(file -> demoCards.getChildren().add(cardOf(file)));
    }

    Node node() {
        return root;
    }

    private Button start(String id, String text) {
        Command command = workspace.commands().get(id);
        Button button = new Button(text, new FontIcon(Objects.requireNonNull(command.icon())));
        button.setMaxWidth(Double.MAX_VALUE);
        button.setOnAction(event -> command.run());
        starts.getChildren().add(button);
        return button;
    }

    private void listRecent() {
        Stream<FilePath> open = workspace.documents().stream().map(SceneDocument::file);
        List<Button> links = Stream.concat(open, recent.list().stream())
                .distinct()
                .limit(Math.max(MOST_RECENT, workspace.documents().size()))
                .map(this::linkTo)
                .toList();
        recentList.getChildren().setAll(links);
        recentSection.setVisible(!links.isEmpty());
    }

    private Button linkTo(FilePath file) {
        Label folder = new Label(String.valueOf(file.toPath().getParent()));
        folder.getStyleClass().add("muted");
        folder.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        return opener(file, new VBox(1, new Label(file.stem()), folder), "recent");
    }

    private Button cardOf(FilePath file) {
        ImageView picture = new ImageView();
        picture.setFitWidth(CARD_WIDTH);
        picture.setFitHeight(CARD_HEIGHT);
        Label title = new Label(file.stem());
        double scale = Screen.getPrimary().getOutputScaleX();
        workspace
                .jobs()
                .quietly(
                        () -> SceneThumbnail.of(
                                file, new Assets(FileSource.DISK, new ImageFiles()), (int) (scale * CARD_WIDTH), (int)
                                        (scale * CARD_HEIGHT)),
                        found -> found.ifPresent(thumbnail -> {
                            picture.setImage(thumbnail.image());
                            title.setText(thumbnail.title());
                        }));
        return opener(file, new VBox(picture, title), "demo");
    }

    private Button opener(FilePath file, Node face, String style) {
        Button button = new Button(null, face);
        button.getStyleClass().setAll(style);
        button.setAccessibleText("Open " + file.fileName());
        button.setMaxWidth(Double.MAX_VALUE);
        button.setOnAction(event -> workspace.openRequests().send(file));
        return button;
    }
}
