package dev.groundline.editor.tool;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.Selection;
import dev.groundline.editor.edit.Copies;
import dev.groundline.editor.edit.Kind;
import dev.groundline.editor.edit.Moves;
import dev.groundline.editor.edit.Ref;
import dev.groundline.editor.tool.overlay.Gesture;
import dev.groundline.editor.tool.overlay.Ink;
import dev.groundline.editor.tool.overlay.Mark;
import dev.groundline.editor.tool.overlay.Overlay;
import dev.groundline.editor.tool.overlay.Pointer;
import dev.groundline.format.Words;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import dev.groundline.world.Walker;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A press on an item. A click selects it, or with Shift adds it to the selection or takes it out. A drag moves the
 * selection, or with Alt a copy of it.
 */
public final class MoveGesture implements Gesture {
    private final ToolContext context;
    private final SceneDocument document;
    private final Ref taken;
    private final Pointer press;
    private final Selection before;
    private @Nullable Load load;
    private List<Mark> guides = List.of();
    private Point travel = Point.ZERO;
    private Runnable click = this::selectTaken;

    /** What is being moved: the scene for each offset, and the boxes that snap to each other. */
    private record Load(Function<Point, Scene> moved, String label, Bounds box, List<Bounds> others) {}

    public MoveGesture(ToolContext context, Ref taken, Pointer press) {
        this.context = context;
        this.document = context.document();
        this.taken = taken;
        this.press = press;
        this.before = document.selection();
        if (!before.contains(taken)) {
            document.select(press.shift() ? before.plus(List.of(taken)) : Selection.of(taken));
        }
    }

    /** Gives a press that turns out to be a click another meaning. */
    public MoveGesture unlessClicked(Runnable instead) {
        click = instead;
        return this;
    }

    @Override
    public void drag(Pointer pointer) {
        if (load == null) {
            load = pickUp(pointer.alt() || press.alt());
        }
        Snapping.Fit fit = context.snapping().box(load.box, pointer.travelFrom(press), pointer, load.others);
        guides = fit.guides();
        travel = fit.offset();
        document.preview(load.moved.apply(fit.offset()));
    }

    @Override
    public void release(Pointer pointer) {
        if (load != null) {
            document.commit(load.label);
        } else {
            click.run();
        }
    }

    @Override
    public void cancel() {
        document.select(before);
        document.cancel();
    }

    @Override
    public void show(Overlay overlay) {
        guides.forEach(overlay::add);
        if (load != null) {
            Point above = context.sight().inView(new Point(load.box.centre().x(), load.box.top()).plus(travel));
            String text = signed(travel.x()) + ", " + signed(travel.y());
            overlay.add(new Mark.Label(above, text, Mark.Label.Side.ABOVE, Ink.SELECTION));
        }
    }

    /** An item that was not selected before has been since the press. */
    private void selectTaken() {
        if (before.contains(taken)) {
            document.select(press.shift() ? before.toggled(taken) : Selection.of(taken));
        }
    }

    private static String signed(double distance) {
        return (distance > 0 ? "+" : "") + Words.number(distance);
    }

    private Load pickUp(boolean copy) {
        Selection moved = context.selected().allEditable();
        Set<Ref> refs = moved.refs();
        String subject = moved.describe();
        Bounds box = anchorOf(refs);
        List<Bounds> others = context.snapping().targets(copy ? Set.of() : refs);
        if (!copy) {
            return new Load(Moves.of(document.scene(), refs), "Move " + subject, box, others);
        }
        Copies.Pasted copies = Copies.duplicate(document.scene(), refs, Point.ZERO);
        document.preview(copies.scene());
        document.select(Selection.of(copies.refs()));
        return new Load(Moves.of(copies.scene(), copies.refs()), "Duplicate " + subject, box, others);
    }

    /** An actor snaps by its feet, and anything else by its box. */
    private Bounds anchorOf(Set<Ref> refs) {
        Walker walker = refs.size() == 1 ? context.world().actor(taken.id()) : null;
        return walker != null && taken.kind() == Kind.ACTOR
                ? Bounds.of(List.of(walker.spot().point()))
                : context.shapes().boundsOf(refs).orElse(Bounds.of(List.of(press.at())));
    }
}
