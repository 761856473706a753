package dev.groundline.editor.tools;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.Selection;
import dev.groundline.editor.document.edit.ItemCopies;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.ItemMoves;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.document.edit.ParentEdits;
import dev.groundline.editor.eventloop.LongWork;
import dev.groundline.editor.tools.OverlayMark.Label.Side;
import dev.groundline.format.Words;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import dev.groundline.world.PlacedProp;
import dev.groundline.world.Walker;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A press on an item. A click selects it, or with Shift adds it to the selection or takes it out. A drag moves the
 * selection, or with Alt a copy of it.
 */
public final class MoveGesture implements Gesture {
    private final ToolContext context;
    private final SceneDocument document;
    private final ItemRef taken;
    private final PointerState press;
    private final Selection before;
    private @Nullable MovedItems load;
    private List<OverlayMark> guides = List.of();
    private Point travel = Point.ZERO;
    private Runnable click = this::selectTaken;

    /** What is being moved: the scene for each offset, and the boxes that snap to each other. */
    private record MovedItems(Function<Point, Scene> moved, String label, Bounds box, List<Bounds> others) {}

    public MoveGesture(ToolContext context, ItemRef taken, PointerState press) {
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
    public void drag(PointerState pointer) {
        if (load == null) {
            boolean copy = pointer.alt() || press.alt();
            Selection chosen = compute(context.selected()::allEditable);
            Selection moved = copy || pointer.shortcut() ? chosen : compute(() -> CutOutMoves.moving(document, chosen));
            if (moved.isEmpty() && !chosen.isEmpty()) {
                context.say(CutOutMoves.STAYS);
                return;
            }
            load = pickUp(moved, copy);
        }
        Snapping.Fit fit = context.snapping().box(load.box, pointer.travelFrom(press), pointer, load.others);
        guides = fit.guides();
        travel = fit.offset();
        Function<Point, Scene> moves = load.moved;
        document.preview(compute(() -> moves.apply(fit.offset())));
    }

    @Override
    public void release(PointerState pointer) {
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
            Point above =
                    context.canvasView().inView(new Point(load.box.centre().x(), load.box.top()).plus(travel));
            String text = signed(travel.x()) + ", " + signed(travel.y());
            overlay.add(new OverlayMark.Label(above, text, Side.ABOVE, MarkColor.SELECTION));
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

    private MovedItems pickUp(Selection moved, boolean copy) {
        Set<ItemRef> refs = moved.refs();
        String subject = moved.describe();
        Bounds box = compute(() -> anchorOf(refs));
        List<Bounds> others = context.snapping().targets(copy ? Set.of() : refs);
        if (!copy) {
            return new MovedItems(movesOf(document.scene(), refs), "Move " + subject, box, others);
        }
        ItemCopies.Pasted copies = compute(() -> ItemCopies.duplicate(document.scene(), refs, Point.ZERO));
        document.preview(copies.scene());
        document.select(Selection.of(copies.refs()));
        return new MovedItems(movesOf(copies.scene(), copies.refs()), "Duplicate " + subject, box, others);
    }

    /** A child that is dragged alone keeps up with the pointer, however the ramp scales its parent. */
    private Function<Point, Scene> movesOf(Scene scene, Collection<ItemRef> refs) {
        PlacedProp prop = context.selected().editableProp().orElse(null);
        return compute(() -> ItemMoves.of(scene, refs))
                .compose(travel -> prop == null ? travel : ParentEdits.asOffset(prop, travel));
    }

    private <T> T compute(Supplier<T> work) {
        return LongWork.compute(document.selection().size(), work);
    }

    /** An actor snaps by its feet, and anything else by its box. */
    private Bounds anchorOf(Set<ItemRef> refs) {
        Walker walker = refs.size() == 1 ? context.world().actor(taken.id()) : null;
        return walker != null && taken.kind() == ItemKind.ACTOR
                ? Bounds.of(List.of(walker.spot().point()))
                : context.shapes().boundsOf(refs).orElse(Bounds.of(List.of(press.at())));
    }
}
