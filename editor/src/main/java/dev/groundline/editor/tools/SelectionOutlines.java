package dev.groundline.editor.tools;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.Ticked;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.tools.OverlayMark.Label.Side;
import dev.groundline.editor.tools.OverlayMark.Line.Weight;
import dev.groundline.scene.Actor;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Emitter;
import dev.groundline.scene.Light;
import dev.groundline.scene.Plane;
import dev.groundline.scene.Point;
import dev.groundline.world.PlacedProp;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Outlines what is selected, whichever tool is in hand. */
final class SelectionOutlines {
    /** A larger selection is shown by the one box round all of it. */
    private static final int MOST_OUTLINES = 500;

    private final ToolContext context;
    private final Memo<List<List<Point>>> outlines = new Memo<>();

    SelectionOutlines(ToolContext context) {
        this.context = context;
    }

    void show(Overlay overlay) {
        SceneDocument document = context.document();
        Set<ItemRef> refs = document.selection().refs();
        // Kept between frames, since a selection may hold every prop of a large scene.
        List<Object> inputs = List.of(
                refs,
                document.revisionProperty().get(),
                context.shapes().cameraFrame(),
                context.world().ticks(),
                refs.size() > MOST_OUTLINES ? Point.ZERO : context.canvasView().attention());
        overlay.add(
                new OverlayMark.Line(outlines.get(inputs, () -> outlinesOf(refs)), MarkColor.SELECTION, Weight.THIN));
        document.selection().single().ifPresent(ref -> explainAbsence(overlay, ref));
    }

    /** A thing that is given a condition may vanish on the spot, and leave an empty outline. */
    private void explainAbsence(Overlay overlay, ItemRef ref) {
        Condition when = conditionOf(ref);
        if (!when.holds(Ticked.stateOf(context.document().viewState().flags().get()))) {
            Bounds box = Objects.requireNonNullElse(
                    context.shapes().boundsOf(ref), context.shapes().cameraFrame());
            String text = "Only there when " + when.inWords() + " · try it in the Flags panel";
            overlay.add(new OverlayMark.Label(box.centre(), text, Side.CENTRE, MarkColor.STORY));
        }
    }

    private Condition conditionOf(ItemRef ref) {
        PlacedProp prop = ref.kind() == ItemKind.PROP ? context.world().prop(ref.id()) : null;
        return Optional.ofNullable(prop)
                .map(placed -> placed.keys().when())
                .or(() -> context.selected().only(Actor.class).map(Actor::when))
                .or(() -> context.selected().only(Plane.class).map(Plane::when))
                .or(() -> context.selected().only(Light.class).map(Light::when))
                .or(() -> context.selected().only(Emitter.class).map(Emitter::when))
                .orElse(Condition.ALWAYS);
    }

    private List<List<Point>> outlinesOf(Set<ItemRef> refs) {
        ItemShapes shapes = context.shapes();
        Stream<List<Point>> polygons = refs.size() > MOST_OUTLINES
                ? Stream.ofNullable(context.selectionExtent().box()).map(Bounds::corners)
                : refs.stream().map(shapes::outlineOf);
        return polygons.map(Segments::closed).toList();
    }
}
