package dev.groundline.editor.tool.select;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.edit.Kind;
import dev.groundline.editor.edit.Ref;
import dev.groundline.editor.tool.MoveGesture;
import dev.groundline.editor.tool.StandIns;
import dev.groundline.editor.tool.Tool;
import dev.groundline.editor.tool.ToolContext;
import dev.groundline.editor.tool.ToolOptions;
import dev.groundline.editor.tool.depth.DepthGuides;
import dev.groundline.editor.tool.depth.StandInHandle;
import dev.groundline.editor.tool.ground.GroundHandles;
import dev.groundline.editor.tool.landscape.CameraHandle;
import dev.groundline.editor.tool.landscape.HillHandles;
import dev.groundline.editor.tool.landscape.ShortPlanes;
import dev.groundline.editor.tool.overlay.Gesture;
import dev.groundline.editor.tool.overlay.Ink;
import dev.groundline.editor.tool.overlay.Mark;
import dev.groundline.editor.tool.overlay.Overlay;
import dev.groundline.editor.tool.overlay.Pointer;
import dev.groundline.editor.tool.shape.TemplateOffer;
import dev.groundline.editor.tool.story.StoryHandles;
import dev.groundline.scene.Actor;
import dev.groundline.scene.Point;
import dev.groundline.scene.Polygons;
import dev.groundline.scene.WalkArea;
import java.util.Optional;
import java.util.function.Predicate;
import javafx.scene.Cursor;

/** Selects by visible pixels, moves what is selected, and shows its handles among the scene's guides. */
public final class SelectTool implements Tool {
    private final ToolContext context;
    private final SceneDocument document;
    private final DepthGuides depth;
    private final GroundHandles ground;
    private final StoryHandles story;
    private final ShortPlanes shortPlanes;

    public SelectTool(ToolContext context) {
        this.context = context;
        this.document = context.document();
        this.depth = new DepthGuides(context);
        this.ground = new GroundHandles(context);
        this.story = new StoryHandles(context);
        this.shortPlanes = new ShortPlanes(context);
    }

    @Override
    public String hint() {
        return document.selection().isEmpty()
                ? "Click or drag to select · double-click selects a plane · the wheel zooms · Space and a drag pan"
                : "Drag to move · Shift keeps to one axis · Alt drags a copy · arrows nudge";
    }

    @Override
    public Cursor cursor() {
        return Cursor.DEFAULT;
    }

    @Override
    public boolean showsStandIn() {
        return true;
    }

    @Override
    public void show(Overlay overlay) {
        ToolOptions options = context.options();
        if (options.guides().get()) {
            CameraHandle.show(context, overlay);
            depth.showLines(overlay, false);
            shortPlanes.show(overlay);
        }
        if (options.ground().get() || context.selected(WalkArea.class).isPresent()) {
            ground.shade(overlay);
            ground.showAreas(overlay);
            ground.showLinks(overlay);
        }
        if (options.hotspots().get()) {
            story.showAll(overlay);
        }
        showHover(overlay);
        depth.showSelected(overlay);
        ground.showSelected(overlay);
        story.showSelected(overlay);
        HillHandles.show(context, overlay);
        TemplateOffer.show(context, overlay);
        context.editableProp().ifPresent(prop -> new TransformHandles(context, prop).show(overlay));
        context.selected(Actor.class)
                .ifPresent(actor -> overlay.add(new Mark.Knob(actor.at(), Mark.Knob.Form.DOT, Ink.SELECTION)));
    }

    @Override
    public Gesture press(Pointer press) {
        Ref thing = selectedAreaAt(press.at())
                .or(() -> context.picker().thingAt(press.at()))
                .orElse(null);
        if (thing != null) {
            return StandIns.isStandIn(thing.id())
                    ? StandInHandle.grab(context, press)
                    : new MoveGesture(context, thing, press);
        }
        Predicate<Ref> movable = press.isDoubleClick()
                ? context::isEditable
                : ref -> context.isEditable(ref) && document.selection().contains(ref);
        return context.picker()
                .planeAt(press.at(), plane -> movable.test(Ref.of(plane)))
                .<Gesture>map(plane -> new MoveGesture(context, Ref.of(plane), press))
                .orElseGet(() -> new Marquee(context, press));
    }

    /** A selected walk area or hotspot is taken anywhere inside it, and so comes before the props that stand there. */
    private Optional<Ref> selectedAreaAt(Point point) {
        return document.selection()
                .single()
                .filter(ref -> (ref.kind() == Kind.AREA || ref.kind() == Kind.HOTSPOT) && context.isEditable(ref))
                .filter(ref -> Polygons.contains(context.shapes().outlineOf(ref), point.x(), point.y()))
                .filter(ref -> ref.kind() == Kind.HOTSPOT
                        || context.picker().thingAt(point).isEmpty());
    }

    private void showHover(Overlay overlay) {
        Pointer pointer = context.pointer();
        if (pointer != null && !context.isBusy()) {
            context.picker()
                    .thingAt(pointer.at())
                    .filter(ref -> !document.selection().contains(ref))
                    .map(context.shapes()::outlineOf)
                    .ifPresent(outline -> overlay.add(Mark.Line.round(outline, Ink.PLAIN, Mark.Line.Weight.FAINT)));
        }
    }
}
