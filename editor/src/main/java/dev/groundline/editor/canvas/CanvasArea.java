package dev.groundline.editor.canvas;

import dev.groundline.editor.canvas.preview.PreviewPane;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.scene.Playthrough;
import dev.groundline.scene.Point;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.ListChangeListener;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** The middle of the window: the canvas of the scene in front, or its preview, and the bars round it. */
public final class CanvasArea {
    private final Workspace workspace;
    private final Map<SceneDocument, SceneCanvas> canvases = new HashMap<>();
    private final ObjectProperty<@Nullable SceneCanvas> front = new SimpleObjectProperty<>();
    private final StackPane middle = new StackPane();
    private final CanvasBars bars;
    private final Node settingsBar;
    private @Nullable PreviewPane preview;
    private @Nullable ContextMenu menu;

    private CanvasArea(Workspace workspace) {
        this.workspace = workspace;
        CanvasCommands.register(workspace, front);
        bars = new CanvasBars(workspace.commands(), workspace.tools(), workspace.settings(), front);
        settingsBar = bars.settingsBar();
        StackPane.setAlignment(settingsBar, Pos.TOP_CENTER);
        middle.setId("canvas");
        middle.setMinSize(0, 0);
        middle.setFocusTraversable(true);
        middle.addEventFilter(MouseEvent.MOUSE_PRESSED, this::takeFocus);
        middle.addEventHandler(KeyEvent.ANY, this::key);
        middle.setOnContextMenuRequested(this::showMenu);
        middle.focusedProperty().subscribe((before, focused) -> blur());
        workspace.activeProperty().subscribe(document -> show());
        workspace.tools().previewing().subscribe((before, now) -> show());
        workspace.documents().addListener((ListChangeListener<SceneDocument>)
                change -> canvases.keySet().retainAll(workspace.documents()));
        workspace.reveals().listen(this::reveal);
        workspace.replayRequests().listen(this::replay);
    }

    /** Makes the viewport and registers its commands. Giving the node the focus gives it to the canvas. */
    public static Node create(Workspace workspace) {
        CanvasArea viewport = new CanvasArea(workspace);
        Node bottom = viewport.bars.bottomBar();
        bottom.disableProperty().bind(workspace.tools().previewing());
        BorderPane canvasAndBar = new BorderPane(viewport.middle);
        canvasAndBar.setBottom(bottom);
        BorderPane root = new BorderPane(canvasAndBar) {
            @Override
            public void requestFocus() {
                viewport.middle.requestFocus();
            }
        };
        root.setLeft(viewport.bars.toolStrip());
        root.setMinSize(0, 0);
        root.getStylesheets()
                .add(Objects.requireNonNull(CanvasArea.class.getResource("CanvasArea.css"))
                        .toExternalForm());
        return root;
    }

    private void show() {
        front().ifPresent(SceneCanvas::sleep);
        if (preview != null) {
            preview.close();
            preview = null;
        }
        SceneDocument document = workspace.active().orElse(null);
        SceneCanvas canvas = document == null
                ? null
                : canvases.computeIfAbsent(document, any -> new SceneCanvas(workspace, document));
        front.set(canvas);
        if (canvas == null || document == null) {
            middle.getChildren().clear();
            workspace.status().hint().set("");
        } else if (workspace.tools().previewing().get()) {
            preview = new PreviewPane(workspace, document);
            middle.getChildren().setAll(preview);
            middle.requestFocus();
        } else {
            middle.getChildren().setAll(canvas, settingsBar);
            canvas.wake();
        }
    }

    private Optional<SceneCanvas> front() {
        return Optional.ofNullable(front.get());
    }

    private void takeFocus(MouseEvent event) {
        middle.requestFocus();
        if (menu != null) {
            menu.hide();
        }
    }

    private void key(KeyEvent event) {
        if (!middle.isFocused()) {
            return;
        }
        if (preview != null) {
            preview.key(event);
        } else {
            front().ifPresent(canvas -> canvas.key(event));
        }
    }

    private void blur() {
        front().ifPresent(canvas -> canvas.input().blur());
        if (preview != null) {
            preview.blur();
        }
    }

    private void replay(Playthrough located) {
        workspace.tools().previewing().set(true);
        if (preview != null) {
            preview.session().replay(located.scene(), () -> located);
        }
    }

    private void reveal(ItemRef ref) {
        front().ifPresent(canvas ->
                canvas.context().shapes().boundsOf(List.of(ref)).ifPresent(canvas.navigator()::reveal));
    }

    private void showMenu(ContextMenuEvent event) {
        SceneCanvas canvas = front.get();
        if (canvas != null && preview == null && !canvas.context().isBusy()) {
            menu = CanvasMenu.at(
                    canvas.context(),
                    event.isKeyboardTrigger()
                            ? null
                            : canvas.transform().toScene(new Point(event.getX(), event.getY())));
            menu.show(middle, event.getScreenX(), event.getScreenY());
            event.consume();
        }
    }
}
