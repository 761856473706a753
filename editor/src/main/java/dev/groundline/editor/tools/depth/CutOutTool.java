package dev.groundline.editor.tools.depth;

import dev.groundline.art.Frame;
import dev.groundline.editor.document.Selection;
import dev.groundline.editor.document.edit.Edits;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.tools.MarkColor;
import dev.groundline.editor.tools.Overlay;
import dev.groundline.editor.tools.OverlayMark;
import dev.groundline.editor.tools.OverlayMark.Line.Weight;
import dev.groundline.editor.tools.ToolContext;
import dev.groundline.pipeline.segment.Matte;
import dev.groundline.pipeline.segment.Segmentation;
import dev.groundline.pipeline.suggest.BaseSuggestion;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.world.PlacedProp;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns the thing in a box into a prop that actors walk behind. It shares the painting's file, and has a mask. */
public final class CutOutTool extends SegmentingTool {
    /** An outline is traced through at most this many samples on a side. */
    private static final int OUTLINE_SAMPLES = 500;

    /** By located mask: each step of the thing in hand, so that a click after Undo goes on from the right one. */
    private final Map<FilePath, Segmentation> steps = new HashMap<>();

    private @Nullable Frame outlined;
    private List<List<Point>> outline = List.of();

    public CutOutTool(ToolContext context) {
        super(context);
    }

    @Override
    protected String firstHint() {
        return "Drag a close box round something in the painting to walk behind";
    }

    @Override
    public void show(Overlay overlay) {
        masked().ifPresent(prop -> {
            Point origin = context.shapes().originOf(prop);
            List<List<Point>> rings = outlineOf(prop.sprite().frames().get(0)).stream()
                    .map(ring -> ring.stream()
                            .map(pixel -> prop.toScene(pixel).plus(origin))
                            .toList())
                    .toList();
            overlay.add(new OverlayMark.Fill(rings, MarkColor.SELECTION, 0.25));
            overlay.add(new OverlayMark.Line(rings, MarkColor.SELECTION, Weight.THIN));
            if (BaselineHandles.appliesTo(prop)) {
                // They are only shown here, since a press near the base must correct the mask.
                Overlay base = new Overlay(1 / overlay.onScreen(1), overlay.visible());
                new BaselineHandles(context, prop).show(base);
                base.marks(null).forEach(overlay::add);
            }
        });
        super.show(overlay);
    }

    @Override
    protected void add(StillPainting painting, Segmentation found) {
        steps.clear();
        Prop whole = painting.cutOut(context);
        withMask(whole, whole, found)
                .map(prop -> withBase(prop, prop, Optional.empty(), found))
                .map(prop -> StillPainting.laidAt(context, prop, painting.origin()))
                .ifPresent(context.editing()::add);
    }

    @Override
    protected void clickElsewhere(Point at) {
        context.document()
                .select(Selection.of(context
                        .picker()
                        .propAt(at)
                        .filter(prop -> prop.keys().mask() != null)
                        .map(prop -> ItemRef.of(prop.source()))
                        .stream()
                        .toList()));
    }

    @Override
    protected Optional<Correctable> selected() {
        return masked().map(prop -> new Correctable(
                Bounds.of(context.shapes().outlineOf(prop)),
                place -> prop.toPicture(place.minus(context.shapes().originOf(prop))),
                () -> segmentationOf(prop.keys()),
                (verb, found) -> correct(prop, verb, found)));
    }

    private Optional<PlacedProp> masked() {
        return context.selected()
                .editableProp()
                .filter(prop -> prop.keys().mask() != null && !prop.sprite().isPlaceholder());
    }

    private Segmentation segmentationOf(Prop keys) {
        FilePath mask =
                Objects.requireNonNull(keys.mask()).from(context.document().file());
        Frame picture = StillPainting.frameOf(context, keys.picture());
        return Optional.ofNullable(steps.get(mask))
                .filter(step -> step.isOf(picture))
                .orElseGet(() -> {
                    steps.clear();
                    return Segmentation.from(
                            picture,
                            Matte.of(StillPainting.frameOf(context, Picture.DEFAULT.withImage(mask)), picture));
                });
    }

    private void correct(PlacedProp placed, String verb, Segmentation found) {
        Optional<BaseSuggestion> old = BaseSuggestion.of(placed.sprite());
        withMask(placed.source(), placed.keys(), found)
                .map(prop -> withBase(prop, placed.keys(), old, found))
                .map(prop -> StillPainting.laidAt(context, prop, placed.toScene(Point.ZERO)))
                .ifPresent(prop -> context.document()
                        .apply(verb + prop.id(), scene -> Edits.replace(scene, ItemRef.of(prop), prop)));
    }

    private Optional<Prop> withMask(Prop prop, Prop keys, Segmentation found) {
        FilePath scene = context.document().file();
        Optional<FilePath> mask = context.workspace().masks().write(scene, keys.picture(), found.matte());
        mask.ifPresent(file -> steps.put(file, found));
        return mask.map(file -> prop.withMask(file.relativeTo(scene)));
    }

    /** The baseline and the footprint follow the mask, until the user has changed them from what was {@code suggested}. */
    private static Prop withBase(Prop prop, Prop keys, Optional<BaseSuggestion> suggested, Segmentation found) {
        BaseSuggestion base = BaseSuggestion.of(found.matte().silhouette()).orElse(null);
        if (base == null) {
            return prop;
        }
        boolean ownLine = !Objects.equals(
                keys.baseline(), suggested.map(BaseSuggestion::baseline).orElse(null));
        boolean ownFootprint = !Objects.equals(
                keys.footprint(), suggested.map(BaseSuggestion::footprint).orElse(null));
        return prop.withBaseline(ownLine ? prop.baseline() : base.baseline())
                .withFootprint(ownFootprint ? prop.footprint() : base.footprint());
    }

    private List<List<Point>> outlineOf(Frame frame) {
        if (!frame.equals(outlined)) {
            outlined = frame;
            outline = Contours.round(frame, OUTLINE_SAMPLES, 0.3);
        }
        return outline;
    }
}
