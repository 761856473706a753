package dev.groundline.editor.tools;

import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Cursor;
import javafx.scene.input.KeyCode;
import org.jspecify.annotations.Nullable;

/** Feeds one tool with input: it finds the handle under the pointer, tells clicks from drags, and ends each gesture. */
public final class ToolDriver {
    /** How far a press may wander, in screen pixels, and still be a click. */
    private static final double SHAKE = 3;

    private final ToolContext context;
    private final Tool tool;
    private final SelectionOutlines selection;
    private @Nullable Grip grip;
    private @Nullable Handle lit;
    private boolean dragging;

    private record Grip(Gesture gesture, PointerState press, @Nullable Handle handle) {}

    public ToolDriver(ToolContext context, Tool tool) {
        this.context = context;
        this.tool = tool;
        this.selection = new SelectionOutlines(context);
    }

    /** Whether a gesture is under way. */
    public boolean isBusy() {
        return grip != null;
    }

    /** Whether a press has become a drag, and is still held. */
    public boolean isDragging() {
        return grip != null && dragging;
    }

    public void press(PointerState pointer) {
        cancel();
        context.setPointer(pointer);
        Handle handle = overlay().handleAt(pointer.at());
        Runnable remove = handle == null ? null : handle.remove();
        if (remove != null && pointer.isDoubleClick()) {
            remove.run();
        } else {
            dragging = false;
            grip = new Grip(handle == null ? tool.press(pointer) : handle.grab().apply(pointer), pointer, handle);
            context.setBusy(true);
        }
    }

    /** The pointer moved, pressed or not, or a modifier key changed. Null once it has left the canvas. */
    public void move(@Nullable PointerState pointer) {
        context.setPointer(pointer);
        if (grip != null && pointer != null) {
            dragging |= pointer.at().distanceTo(grip.press.at())
                    >= context.canvasView().onScreen(SHAKE);
            if (dragging) {
                grip.gesture.drag(pointer);
            }
        }
    }

    public void release(PointerState pointer) {
        if (!pointer.equals(context.pointer())) {
            move(pointer);
        }
        end(gesture -> gesture.release(pointer));
    }

    /** Drops the gesture that is under way, if any. */
    public void cancel() {
        end(Gesture::cancel);
    }

    /** Offers a key. True if it was used; during a gesture every key is, so that no command runs beneath it. */
    public boolean key(KeyCode key) {
        if (grip != null) {
            if (key == KeyCode.ESCAPE) {
                cancel();
            }
            return true;
        }
        Handle handle = handleUnderPointer(overlay());
        Runnable remove = handle == null ? null : handle.remove();
        if (remove != null && (key == KeyCode.DELETE || key == KeyCode.BACK_SPACE)) {
            remove.run();
            return true;
        }
        return tool.key(key);
    }

    /** Everything to draw now. It also brings {@link #cursor} and {@link #hint} up to date. */
    public List<OverlayMark> marks() {
        context.standIns()
                .update(tool.showsStandIn() && context.options().standIn().get());
        Overlay overlay = overlay();
        lit = handleUnderPointer(overlay);
        if (grip != null
                && lit != null
                && (grip.handle == null || !grip.handle.hint().equals(lit.hint()))) {
            lit = null;
        }
        return overlay.marks(lit);
    }

    public Cursor cursor() {
        Handle handle = grip == null ? lit : grip.handle;
        return handle == null ? tool.cursor() : handle.cursor();
    }

    public String hint() {
        Handle handle = grip == null ? lit : grip.handle;
        return handle == null ? tool.hint() : handle.hint();
    }

    private void end(Consumer<Gesture> ending) {
        Grip ended = grip;
        grip = null;
        if (ended != null) {
            context.setBusy(false);
            ending.accept(ended.gesture);
        }
    }

    private @Nullable Handle handleUnderPointer(Overlay overlay) {
        PointerState pointer = context.pointer();
        return pointer == null ? null : overlay.handleAt(pointer.at());
    }

    private Overlay overlay() {
        Overlay overlay = context.canvasView().newOverlay();
        selection.show(overlay);
        tool.show(overlay);
        if (grip != null) {
            grip.gesture.show(overlay);
        }
        return overlay;
    }
}
