package dev.groundline.editor.canvas.preview;

import atlantafx.base.theme.Styles;
import dev.groundline.editor.controls.FrameClock;
import dev.groundline.editor.controls.Widgets;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.eventloop.LongWork;
import dev.groundline.editor.workspace.FileType;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Point;
import dev.groundline.shell.InputDevice;
import dev.groundline.shell.ShellButton;
import dev.groundline.shell.ShellPointer;
import dev.groundline.shell.ShellWidget;
import dev.groundline.story.FixedTimestep;
import dev.groundline.story.Game;
import dev.groundline.world.Camera;
import dev.groundline.world.World;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.beans.property.BooleanProperty;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** The preview: the scene being played in place of the canvas, until it is closed. */
public final class PreviewPane extends BorderPane {

    private final Workspace workspace;
    private final SceneDocument document;
    private final PreviewSession session;
    private final GameView view = new GameView();
    private final FixedTimestep timestep = new FixedTimestep();
    private final Set<KeyCode> held = EnumSet.noneOf(KeyCode.class);
    private final Subscription watching;
    private final FrameClock clock = new FrameClock(this::frame);
    private @Nullable Point pointer;

    public PreviewPane(Workspace workspace, SceneDocument document) {
        this.workspace = workspace;
        this.document = document;
        this.session = new PreviewSession(workspace, document);
        getStyleClass().add("preview");
        setCenter(view);
        setTop(bar());
        view.setMinSize(0, 0);
        view.addEventHandler(MouseEvent.ANY, this::mouse);
        view.setOnScroll(this::scroll);
        watching = Subscription.combine(
                document.committedProperty().subscribe((before, now) -> followEdit()),
                document.viewState().flags().property().subscribe((before, now) -> followEdit()),
                document.assetRevisionProperty().subscribe((before, now) -> followEdit()));
        workspace.tools().playedFlags().set(session.flags());
        session.sounds().start();
        clock.start();
    }

    public PreviewSession session() {
        return session;
    }

    /** Where a point of the scene is on the screen now. */
    public Point2D screenPointOf(Point point) {
        Camera camera = session.game().world().camera();
        Point offset = point.minus(camera.toScene(0, 0));
        Point local = view.fromView(new Point(offset.x() * camera.scale(), offset.y() * camera.scale()));
        return view.localToScreen(local.x(), local.y());
    }

    /** Where the middle of a reply, an item or a button of the game is on the screen now. */
    public Optional<Point2D> screenPointOf(String widget) {
        double display = getScene().getWindow().getRenderScaleX();
        return session.shell().widgets().stream()
                .filter(each -> each.name().equals(widget))
                .map(ShellWidget::box)
                .findFirst()
                .map(box -> view.localToScreen(
                        (box.x() + box.width() / 2.0) / display, (box.y() + box.height() / 2.0) / display));
    }

    /** Stops the game. A recording that is under way is offered for saving. */
    public void close() {
        clock.stop();
        session.sounds().mixer().close();
        workspace.tools().playedFlags().set(null);
        watching.unsubscribe();
        if (session.mode() == PreviewSession.PreviewMode.RECORDING) {
            LongWork.runLater(session::saveRecording);
        }
    }

    public void key(KeyEvent event) {
        KeyCode code = event.getCode();
        boolean pressed = event.getEventType() == KeyEvent.KEY_PRESSED;
        World world = session.game().world();
        // Tab and P are the editor's own, and so is Escape.
        boolean editors = event.isShortcutDown() || event.isAltDown() || code == KeyCode.TAB || code == KeyCode.P;
        ShellButton button = editors ? null : ShellButton.ofKey(code.getName());
        boolean repeated = pressed ? !held.add(code) : !held.remove(code);
        if (code.isArrowKey() || code == KeyCode.SHIFT) {
            holdKeys();
        } else if (button != null) {
            if (pressed && !repeated && session.admitsInput()) {
                session.shell().input().press(button, InputDevice.KEYBOARD);
            }
        } else if (pressed && (code == KeyCode.PAGE_UP || code == KeyCode.PAGE_DOWN)) {
            world.lookAt(world.viewLevel() + (code == KeyCode.PAGE_UP ? 1 : -1));
        } else if (pressed && code == KeyCode.ESCAPE) {
            workspace.tools().previewing().set(false);
        } else {
            return;
        }
        event.consume();
    }

    /** The pane lost the keyboard, so it will not hear of keys that are let go. */
    public void blur() {
        held.clear();
        holdKeys();
    }

    private void followEdit() {
        if (session.mode() == PreviewSession.PreviewMode.FREE) {
            session.restart();
        }
    }

    private void frame(double seconds) {
        session.shell().input().pass(seconds);
        for (int ticks = timestep.ticksFor(seconds);
                ticks > 0 && !session.game().isLoading();
                ticks--) {

            session.tick();
        }
        Game game = session.game();
        view.paint(game, session.shell(), timestep.between());
        Point at = pointer == null ? null : game.world().camera().toScene(pointer.x(), pointer.y());
        view.setCursor(
                switch (session.shell().pointer().shape()) {
                    case ARROW -> Cursor.DEFAULT;
                    case HAND -> Cursor.HAND;
                    case HIDDEN -> Cursor.NONE;
                });
        workspace.status().pointer().set(at == null ? "" : (long) at.x() + ", " + (long) at.y());
        workspace.status().hint().set(hint());
    }

    private String hint() {
        return switch (session.mode()) {
            case FREE -> "Click or use the arrow keys to walk · Esc goes back to editing ";
            case RECORDING -> "Recording: each click is a step · a click during a step skips to its end";
            case REPLAYING -> "Following a playthrough";
        };
    }

    /** Playthroughs hold no steering, so the arrows walk in free play alone. */
    private void holdKeys() {
        session.shell()
                .input()
                .holdKeys(
                        holding(KeyCode.RIGHT) - holding(KeyCode.LEFT),
                        holding(KeyCode.DOWN) - holding(KeyCode.UP),
                        held.contains(KeyCode.SHIFT));
    }

    private int holding(KeyCode key) {
        return held.contains(key) ? 1 : 0;
    }

    private void mouse(MouseEvent event) {
        ShellPointer mouse = session.shell().pointer();
        if (event.getEventType() == MouseEvent.MOUSE_EXITED) {
            pointer = null;
            mouse.leave();
            return;
        }
        Point at = view.toView(event.getX(), event.getY());
        boolean onView = view.isOnView(event.getX(), event.getY());
        pointer = onView ? at : null;
        mouse.moveTo(at.x(), at.y(), onView, InputDevice.MOUSE);
        boolean primary = event.getButton() == MouseButton.PRIMARY;
        if (event.getEventType() == MouseEvent.MOUSE_RELEASED && primary) {
            mouse.release();
        } else if (event.getEventType() == MouseEvent.MOUSE_PRESSED && session.admitsInput()) {
            if (event.getButton() == MouseButton.SECONDARY) {
                mouse.pressOther();
            } else if (primary && !mouse.press() && onView) {
                mouse.clickScene();
            }
        }
    }

    private void scroll(ScrollEvent event) {
        int steps = (int) Math.signum(event.getDeltaY());
        Camera camera = session.game().world().camera();
        if (!session.shell().pointer().scroll(-steps) && pointer != null && camera.isFree()) {
            camera.zoomBy(steps, pointer.x(), pointer.y());
        }
    }

    private Node bar() {
        Button record = button("preview-record", "Record", MaterialDesignR.RECORD_CIRCLE_OUTLINE, session::record);
        Button save =
                button("preview-save", "Stop and Save…", MaterialDesignS.STOP_CIRCLE_OUTLINE, session::saveRecording);
        Button restart = button("preview-restart", "Restart", MaterialDesignR.RESTART, session::restart);
        Button replay =
                button("preview-replay", "Run a Playthrough…", MaterialDesignP.PLAYLIST_PLAY, this::chooseReplay);
        Button done = button("preview-done", "Back to Editing", MaterialDesignC.CLOSE, () -> workspace
                .tools()
                .previewing()
                .set(false));
        save.getStyleClass().add(Styles.DANGER);
        Button mute = muteButton();
        FlowPane bar = new FlowPane();
        bar.setMinWidth(0);
        bar.getStyleClass().add("preview-bar");
        session.modeProperty().subscribe(mode -> bar.getChildren()
                .setAll(
                        mode == PreviewSession.PreviewMode.RECORDING
                                ? List.of(save)
                                : List.of(restart, record, replay, mute, done)));
        return bar;
    }

    private Button muteButton() {
        BooleanProperty muted = workspace.settings().flag("preview.muted", false);
        Button button = Widgets.tool(MaterialDesignV.VOLUME_HIGH, "Turn the sound off or on", () -> {});
        Runnable show = () -> {
            session.sounds().mixer().setMuted(muted.get());
            button.setGraphic(new FontIcon(muted.get() ? MaterialDesignV.VOLUME_OFF : MaterialDesignV.VOLUME_HIGH));
        };
        button.setOnAction(event -> {
            muted.set(!muted.get());
            show.run();
        });
        show.run();
        return button;
    }

    private void chooseReplay() {
        workspace
                .dialogs()
                .chooseFile(
                        "Run a Playthrough",
                        FileType.PLAYTHROUGH,
                        document.file().toPath().resolveSibling(""))
                .map(FilePath::of)
                .ifPresent(session::replay);
    }

    private static Button button(String id, String text, Ikon icon, Runnable action) {
        Button button = Widgets.button(text, icon, action);
        button.setId(id);
        button.getStyleClass().addAll(Styles.FLAT, Styles.SMALL);
        button.setFocusTraversable(false);

        return button;
    }
}
