package dev.groundline.editor.tool.depth;

import dev.groundline.editor.tool.StandIns;
import dev.groundline.editor.tool.ToolContext;
import dev.groundline.editor.tool.overlay.Gesture;
import dev.groundline.editor.tool.overlay.Ink;
import dev.groundline.editor.tool.overlay.Mark;
import dev.groundline.editor.tool.overlay.Overlay;
import dev.groundline.editor.tool.overlay.Pointer;
import dev.groundline.scene.Point;
import dev.groundline.world.Walker;
import java.util.List;
import java.util.function.Supplier;

/** A gesture during which extra stand-ins show what a line does to an actor. */
final class Witnesses implements Gesture {
    private final Gesture gesture;
    private final StandIns standIns;
    private final Supplier<List<Point>> places;
    private final boolean named;
    private List<Walker> shown = List.of();

    private Witnesses(Gesture gesture, StandIns standIns, Supplier<List<Point>> places, boolean named) {
        this.gesture = gesture;
        this.standIns = standIns;
        this.places = places;
        this.named = named;
    }

    /** Asks for {@code places} after each move. With {@code named}, each actor is labelled with its variant. */
    static Gesture during(Gesture gesture, ToolContext context, Supplier<List<Point>> places, boolean named) {
        return new Witnesses(gesture, context.standIns(), places, named);
    }

    @Override
    public void drag(Pointer pointer) {
        gesture.drag(pointer);
        shown = standIns.showExtras(places.get());
    }

    @Override
    public void release(Pointer pointer) {
        standIns.showExtras(List.of());
        gesture.release(pointer);
    }

    @Override
    public void cancel() {
        standIns.showExtras(List.of());
        gesture.cancel();
    }

    @Override
    public void show(Overlay overlay) {
        gesture.show(overlay);
        for (Walker walker : shown) {
            overlay.add(new Mark.Knob(walker.spot().point(), Mark.Knob.Form.DOT, Ink.PLAIN));
            if (named) {
                Point head = new Point(walker.x(), walker.bounds().top());
                overlay.add(new Mark.Label(head, walker.variant(), Mark.Label.Side.ABOVE, Ink.DEPTH));
            }
        }
    }
}
