package dev.groundline.editor.storymap;

import dev.groundline.editor.controls.CoalescedRefresh;
import dev.groundline.editor.controls.Fxml;
import dev.groundline.editor.controls.Widgets;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.Selection;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.eventloop.LongWork;
import dev.groundline.editor.project.Project;
import dev.groundline.editor.workspace.ErrorMessages;
import dev.groundline.editor.workspace.FileType;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.format.FileKind;
import dev.groundline.scene.FilePath;
import dev.groundline.solve.Solution;
import dev.groundline.solve.Solution.Verdict;
import dev.groundline.solve.SolvedFile;
import dev.groundline.solve.StoryPart;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** The whole story of the scene in front, in place of the canvas and its panels. It is solved anew while it shows. */
public final class StoryView {
    private final Project project;
    private final Workspace workspace;
    private final BooleanProperty shown;
    private final ObjectProperty<@Nullable FilePath> selected = new SimpleObjectProperty<>();
    private final StorySearch search;
    private final SceneMap map;
    private final BorderPane root;

    /** What to select once its scene has opened. */
    private @Nullable StoryPart awaited;

    @FXML
    private VBox verdict;

    @FXML
    private Label headline;

    @FXML
    private FontIcon mark;

    @FXML
    private Label detail;

    @FXML
    private HBox actions;

    @FXML
    private ScrollPane scroller;

    @FXML
    private VBox list;

    /** It turns {@code shown} off to go back to editing. */
    public StoryView(Project project, BooleanProperty shown) {
        this.project = project;
        this.workspace = project.workspace();
        this.shown = shown;
        search = new StorySearch(workspace, this::draw);
        map = new SceneMap(selected, this::show, search::pictureOf);
        root = Widgets.panel(Fxml.load(this, BorderPane.class));
        root.setCenter(map);
        root.addEventHandler(KeyEvent.KEY_PRESSED, this::key);
        selected.subscribe((before, now) -> {
            drawList();
            scroller.setVvalue(0);
        });
        CoalescedRefresh refresh =
                new CoalescedRefresh(root, search::start).on(workspace.ofActive(SceneDocument::committedProperty));
        workspace.diskChanges().listen(files -> refresh.soon());
        root.sceneProperty().subscribe(scene -> {
            if (scene == null) {
                search.stop();
            }
        });
        workspace.activeProperty().subscribe((before, now) -> selectAwaited());
    }

    public Node root() {
        return root;
    }

    /** Plain keys would edit a scene that cannot be seen. */
    private void key(KeyEvent event) {
        if (event.getCode() == KeyCode.ESCAPE) {
            shown.set(false);
        }
        if (!event.getCode().isFunctionKey() && !event.isShortcutDown() && event.getCode() != KeyCode.TAB) {
            event.consume();
        }
    }

    private void draw() {
        StoryOutline story = search.outline();
        Solution solution = search.solution();
        String failure = search.failure();
        if (failure != null) {
            announce(MaterialDesignA.ALERT_CIRCLE, "bad", "The story has an error.", failure);
        } else if (solution == null) {
            announce(MaterialDesignT.TIMER_SAND, "plain", "Solving…", "Every way through the story is being tried.");
        } else if (solution.verdict() == Verdict.SOLVED) {
            announce(MaterialDesignC.CHECK_CIRCLE, "good", solution.headline(), solution.detail());
        } else {
            announce(
                    MaterialDesignA.ALERT_OCTAGON,
                    solution.verdict() == Verdict.DEAD_END ? "bad" : "doubtful",
                    solution.headline(),
                    solution.detail());
        }
        Widgets.reveal(actions, solution != null && solution.way() != null && solution.verdict() != Verdict.NO_ENDING);
        workspace
                .status()
                .hint()
                .set(
                        "Click a scene for its puzzles · double-click to open it · scroll to zoom · Esc goes back to editing");
        map.setVisible(story != null);
        if (story != null) {
            map.draw(story, solution);
            if (!story.files().scenes().containsKey(selected.get())) {
                selected.set(null);
            }
        }
        drawList();
    }

    private void announce(Ikon icon, String style, String title, String text) {
        verdict.getStyleClass().setAll(style);
        mark.setIconCode(icon);
        headline.setText(title);
        detail.setText(text);
    }

    private void drawList() {
        StoryOutline story = search.outline();
        list.getChildren()
                .setAll(
                        story == null
                                ? List.of()
                                : PuzzleList.rows(story, search.solution(), selected.get(), this::show));
    }

    private void show(StoryPart part) {
        shown.set(false);
        if (FileKind.GAME.names(part.file())) {
            project.open(part.file());
        } else {
            awaited = part;
            project.open(part.file());
            selectAwaited();
        }
    }

    private void selectAwaited() {
        StoryPart part = awaited;
        SceneDocument document = workspace.activeProperty().get();
        if (part != null && document != null && document.file().equals(part.file())) {
            awaited = null;
            ItemRef.fromPointer(document.scene(), part.pointer()).ifPresent(hotspot -> {
                document.select(Selection.of(hotspot));
                workspace.panelRequests().send("inspector");
                // A canvas that has just been shown has no size yet.
                LongWork.runLater(() -> workspace.reveals().send(hotspot));
            });
        }
    }

    @FXML
    void watch() {
        Solution solution = search.solution();
        if (solution != null && solution.way() != null) {
            shown.set(false);
            workspace.replayRequests().send(solution.way().playthrough());
        }
    }

    @FXML
    void save() {
        Solution solution = search.solution();
        if (solution == null || solution.way() == null) {
            return;
        }
        Path suggestion = solution.way()
                .playthrough()
                .scene()
                .toPath()
                .resolveSibling(
                        solution.way().ending() == null ? "dead-end.playthrough.json" : "solution.playthrough.json");
        workspace
                .dialogs()
                .chooseNewFile("Save the Playthrough", FileType.PLAYTHROUGH, suggestion)
                .ifPresent(file -> {
                    try {
                        SolvedFile.write(FilePath.of(file), solution);
                        workspace.status().say("Saved " + file.getFileName());
                    } catch (IOException e) {
                        workspace.dialogs().error("The playthrough could not be saved", ErrorMessages.explain(e));
                    }
                });
    }
}
