package dev.groundline.editor.tools.select;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.Selection;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.document.edit.PolygonItems;
import dev.groundline.editor.tools.Gesture;
import dev.groundline.editor.tools.MarkColor;
import dev.groundline.editor.tools.MoveGesture;
import dev.groundline.editor.tools.Overlay;
import dev.groundline.editor.tools.OverlayMark;
import dev.groundline.editor.tools.OverlayMark.Knob.KnobShape;
import dev.groundline.editor.tools.OverlayMark.Line.Weight;
import dev.groundline.editor.tools.PointerState;
import dev.groundline.editor.tools.TemplateOffer;
import dev.groundline.editor.tools.ToolContext;
import dev.groundline.editor.tools.ToolOptions;
import dev.groundline.editor.tools.depth.PointingTool;
import dev.groundline.editor.tools.ground.GroundHandles;
import dev.groundline.editor.tools.landscape.CameraHandle;
import dev.groundline.editor.tools.landscape.HillHandles;
import dev.groundline.editor.tools.landscape.ShortPlanes;
import dev.groundline.editor.tools.light.LightHandles;
import dev.groundline.editor.tools.light.SunHandle;
import dev.groundline.editor.tools.story.StoryHandles;
import dev.groundline.scene.Actor;
import dev.groundline.scene.Mood;
import dev.groundline.scene.Point;
import dev.groundline.scene.Polygons;
import dev.groundline.scene.WalkArea;
import dev.groundline.world.PlacedProp;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Selects by visible pixels, moves what is selected, and shows its handles among the scene's guides. */
public final class SelectTool extends PointingTool {
    private final SceneDocument document;
    private final GroundHandles ground;
    private final StoryHandles story;
    private final LightHandles lights;
    private final ShortPlanes shortPlanes;

    public SelectTool(ToolContext context) {
        super(context);
        this.document = context.document();
        this.ground = new GroundHandles(context);
        this.story = new StoryHandles(context);
        this.lights = new LightHandles(context);
        this.shortPlanes = new ShortPlanes(context);
    }

    @Override
    public String hint() {
        boolean movable = document.selection().refs().stream()
                .anyMatch(ref -> ref.kind() != ItemKind.LEVEL && context.reach().isEditable(ref));
        return !movable
                ? "Click or drag to select · double-click selects a plane · the wheel zooms · Space and a drag pan"
                : isCutOutSelected()
                        ? "Double-click to reshape the cut-out · Ctrl and a drag move it off its painting · Alt drags a copy"
                        : "Drag to move · Shift keeps to one axis · Alt drags a copy · arrows nudge";
    }

    @Override
    public void show(Overlay overlay) {
        ToolOptions options = context.options();
        if (options.guides().get()) {
            CameraHandle.show(context, overlay);
            if (!isStorySelected()) {
                depth.showLines(overlay, false);
            }
            shortPlanes.show(overlay);
            lights.showSources(overlay);
        }
        if (options.ground().get() || context.selected().only(WalkArea.class).isPresent()) {
            ground.shade(overlay);
            ground.showAreas(overlay);
            ground.showLinks(overlay);
        }
        if (options.hotspots().get()) {
            story.showAll(overlay);
        }
        depth.showSelected(overlay);
        ground.showSelected(overlay);
        story.showSelected(overlay);
        lights.showSelected(overlay);
        context.selected().only(Mood.class).ifPresent(mood -> SunHandle.show(context, overlay));
        HillHandles.show(context, overlay);
        TemplateOffer.show(context, overlay);
        showTransform(overlay);
        context.selected()
                .only(Actor.class)
                .ifPresent(actor -> overlay.add(new OverlayMark.Knob(actor.at(), KnobShape.DOT, MarkColor.SELECTION)));
        showHover(overlay);
    }

    @Override
    public boolean showsStandIn() {
        return !isStorySelected();
    }

    /** Depth has no part in a hotspot or an entry, so its guides would only cover their handles. */
    private boolean isStorySelected() {
        return document.selection()
                .single()
                .filter(ref -> ref.kind() == ItemKind.HOTSPOT || ref.kind() == ItemKind.ENTRY)
                .isPresent();
    }

    private void showTransform(Overlay overlay) {
        context.selected().editableProp().ifPresent(prop -> TransformHandles.of(context, prop)
                .show(overlay));
        if (document.selection().size() > 1 && !document.isInGesture()) {
            TransformHandles.ofSelection(context).ifPresent(handles -> handles.show(overlay));
        }
    }

    /** What a click on a thing takes: a prop's root, unless a prop that is attached to that root is selected. */
    private ItemRef wholeOf(ItemRef thing) {
        PlacedProp prop = thing.kind() == ItemKind.PROP ? context.world().prop(thing.id()) : null;
        if (prop == null || document.selection().contains(thing)) {
            return thing;
        }
        ItemRef root = ItemRef.of(prop.root().source());
        boolean inside = context.selected()
                .editableProp()
                .filter(chosen ->
                        chosen.keys().parent() != null && chosen.root().equals(prop.root()))
                .isPresent();
        return inside || !context.reach().isEditable(root) ? thing : root;
    }

    @Override
    protected Gesture press(PointerState press, @Nullable ItemRef thing) {
        ItemRef area = selectedAreaAt(press.at()).orElse(null);
        if (area != null && (thing == null || area.kind() == ItemKind.HOTSPOT)) {
            return new MoveGesture(context, area, press).unlessClicked(() -> selectBeneath(press, thing));
        }
        if (thing != null) {
            MoveGesture move = new MoveGesture(context, press.isDoubleClick() ? thing : wholeOf(thing), press);
            return press.isDoubleClick() && isCutOutSelected()
                    ? move.unlessClicked(() -> context.workspace().commands().run(reshapingTool()))
                    : move;
        }
        Predicate<ItemRef> movable = press.isDoubleClick()
                ? context.reach()::isEditable
                : ref -> context.reach().isEditable(ref) && document.selection().contains(ref);
        return context.picker()
                .planeAt(press.at(), plane -> movable.test(ItemRef.of(plane)))
                .<Gesture>map(plane -> new MoveGesture(context, ItemRef.of(plane), press))
                .orElseGet(() -> new Marquee(context, press));
    }

    /** A selected polygon is dragged from anywhere inside it. A hotspot that is a prop's pixels has none. */
    private Optional<ItemRef> selectedAreaAt(Point point) {
        List<Point> polygon = document.selection()
                .single()
                .filter(ref -> ref.kind() != ItemKind.PROP && context.reach().isEditable(ref))
                .map(ref -> PolygonItems.pointsOf(ref.find(context.scene())))
                .orElse(List.of());
        return document.selection().single().filter(ref -> Polygons.contains(polygon, point.x(), point.y()));
    }

    /** A click inside a selected polygon goes through it, or nothing that it covers could be reached. */
    private void selectBeneath(PointerState click, @Nullable ItemRef thing) {
        List<ItemRef> beneath = Stream.ofNullable(thing).toList();
        document.select(click.shift() ? document.selection().plus(beneath) : Selection.of(beneath));
    }

    private boolean isCutOutSelected() {
        return context.selected()
                .editableProp()
                .filter(prop -> prop.keys().isCutOut())
                .isPresent();
    }

    private String reshapingTool() {
        return context.selected().editableProp().map(prop -> prop.keys().mask()).isPresent()
                ? "tool.cutOut"
                : "tool.cutPolygon";
    }

    /** Marks what a click would take. A handle under the pointer comes first, and is lit in its stead. */
    private void showHover(Overlay overlay) {
        PointerState pointer = context.pointer();
        if (pointer != null && !context.isBusy() && overlay.handleAt(pointer.at()) == null) {
            context.picker()
                    .thingAt(pointer.at())
                    .map(this::wholeOf)
                    .filter(ref -> !document.selection().contains(ref))
                    .map(context.shapes()::outlineOf)
                    .ifPresent(outline -> overlay.add(OverlayMark.Line.round(outline, MarkColor.PLAIN, Weight.FAINT)));
        }
    }
}
