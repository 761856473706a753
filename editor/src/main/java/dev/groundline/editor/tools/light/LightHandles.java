package dev.groundline.editor.tools.light;

import dev.groundline.editor.document.edit.Edits;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.document.edit.Mount;
import dev.groundline.editor.document.edit.PolygonItems;
import dev.groundline.editor.tools.CornerHandles;
import dev.groundline.editor.tools.EditablePolyline;
import dev.groundline.editor.tools.Handle;
import dev.groundline.editor.tools.MarkColor;
import dev.groundline.editor.tools.Overlay;
import dev.groundline.editor.tools.OverlayMark;
import dev.groundline.editor.tools.OverlayMark.Knob.KnobShape;
import dev.groundline.editor.tools.OverlayMark.Label.Side;
import dev.groundline.editor.tools.OverlayMark.Line.Weight;
import dev.groundline.editor.tools.ToolContext;
import dev.groundline.editor.tools.ToolSelection;
import dev.groundline.editor.tools.depth.StandInHandle;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Emitter;
import dev.groundline.scene.Identified;
import dev.groundline.scene.Light;
import dev.groundline.scene.Limits;
import dev.groundline.scene.Mirror;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Shade;
import java.util.List;
import java.util.Objects;
import javafx.scene.Cursor;
import org.jspecify.annotations.Nullable;

/** Lights, emitters, shades and mirrors on the canvas. */
public final class LightHandles {
    /** Knobs that would lie on each other are kept this far apart, in screen pixels. */
    private static final double APART = 18;

    private final ToolContext context;

    public LightHandles(ToolContext context) {
        this.context = context;
    }

    /** Marks each light and emitter of the active level with a knob, by which it can be picked up. */
    public void showSources(Overlay overlay) {
        Mount.itemsIn(context.scene())
                .filter(item -> context.reach().isSourceShown(item)
                        && !(context.selected().isOnly(item) && context.reach().isEditable(ItemRef.of(item))))
                .forEach(item -> context.editing()
                        .offer(
                                overlay,
                                item,
                                knob(
                                        mountOf(item).sourceIn(context.world()),
                                        item instanceof Light ? KnobShape.ROUND : KnobShape.DIAMOND)));
    }

    /** What every light tool shows. The handles of {@code own} lie over the areas', and under the selection's. */
    void showForTool(Overlay overlay, Runnable own) {
        StandInHandle.show(context, overlay);
        showAreas(overlay);
        own.run();
        showSelected(overlay);
    }

    /** Outlines and names each shade and mirror of the active level. */
    private void showAreas(Overlay overlay) {
        context.scene().shades().forEach(shade -> showArea(overlay, shade, shade.level()));
        context.scene().mirrors().forEach(mirror -> showArea(overlay, mirror, mirror.level()));
    }

    /** Shows the handles of what is selected, where that is one of these four kinds. */
    public void showSelected(Overlay overlay) {
        ToolSelection selected = context.selected();
        selected.editable(Light.class).ifPresent(light -> {
            showRadius(overlay, light);
            showMount(overlay, light);
        });
        selected.editable(Emitter.class).ifPresent(emitter -> showMount(overlay, emitter));
        selected.editable(Shade.class).ifPresent(shade -> showCorners(overlay, shade));
        selected.editable(Mirror.class).ifPresent(mirror -> showCorners(overlay, mirror));
    }

    /** The edge of the light's pool on the ground, with a knob on it. */
    private void showRadius(Overlay overlay, Light light) {
        Point ground = mountOf(light).groundIn(context.world());
        double pool = Math.sqrt(Math.max(0, light.radius() * light.radius() - light.height() * light.height()));
        overlay.add(OverlayMark.Line.ellipse(
                ground, pool, pool * context.scene().foreshortening(), MarkColor.LIGHT, Weight.DASHED));
        double reach = Math.max(pool, overlay.onScreen(APART));
        double depth = context.scene().foreshortening();
        // One on each side, so that some are in view.
        for (Point side : List.of(new Point(1, 0), new Point(-1, 0), new Point(0, depth), new Point(0, -depth))) {
            Point at = ground.plus(side.x() * reach, side.y() * reach);
            if (side.y() == 0 || Math.abs(side.y()) * reach > overlay.onScreen(3 * APART)) {
                overlay.add(new Handle(
                        knob(at, KnobShape.SQUARE),
                        side.y() == 0 ? Cursor.H_RESIZE : Cursor.V_RESIZE,
                        "Drag to set how far the light reaches",
                        context.editing()
                                .dragPoint(
                                        "Change radius of " + light.id(),
                                        at,
                                        (scene, to) -> Edits.replace(
                                                scene, ItemRef.of(light), reaching(light, to.minus(ground), scene)))));
            }
        }
    }

    /** A light whose pool on the ground ends at this offset from its middle. */
    static Light reaching(Light light, Point offset, Scene scene) {
        double pool = Math.hypot(offset.x(), offset.y() / scene.foreshortening());
        return light.withRadius(Pixels.clamp(Math.ceil(Math.hypot(pool, light.height())), 1, Limits.SCENE_SIDE));
    }

    private <T extends Record & Identified> void showMount(Overlay overlay, T item) {
        Mount mount = mountOf(item);
        ItemRef ref = ItemRef.of(item);
        Point ground = mount.groundIn(context.world());
        Point top = ground.plus(0, -Math.max(mount.height(), overlay.onScreen(APART)));
        context.editing().offer(overlay, item, OverlayMark.Line.between(ground, top, MarkColor.LIGHT, Weight.THIN));
        context.editing().offer(overlay, item, knob(ground, KnobShape.TARGET));
        overlay.add(new Handle(
                knob(top, KnobShape.ROUND),
                Cursor.V_RESIZE,
                "Drag to set the height above the ground",
                context.editing()
                        .dragHeight(
                                "Change height of " + item.id(),
                                ground.y() - mount.height(),
                                (scene, y) -> Edits.replace(
                                        scene,
                                        ref,
                                        mount.raisedTo(Pixels.round(ground.y() - y))
                                                .applyTo(item)))));
        if (mount.on() != null && !context.isBusy()) {
            overlay.add(Handle.button(
                    ground.plus(0, overlay.onScreen(6)),
                    "Detach from " + mount.on(),
                    Side.BELOW,
                    "It follows " + mount.on() + ". Click to leave it standing here",
                    () -> context.document()
                            .apply(
                                    "Detach " + item.id(),
                                    scene -> Edits.replace(
                                            scene,
                                            ref,
                                            mount.attachedTo(null, context.world())
                                                    .applyTo(item)))));
        }
    }

    private void showArea(Overlay overlay, Identified area, @Nullable String level) {
        List<Point> points = PolygonItems.pointsOf(area);
        if (!points.isEmpty()
                && context.reach().isShown(area, level)
                && !context.selected().isOnly(area)) {
            Bounds box = Bounds.of(points);
            context.editing().offer(overlay, area, OverlayMark.Line.round(points, colorOf(area), Weight.DASHED));
            context.editing()
                    .offer(
                            overlay,
                            area,
                            new OverlayMark.Label(
                                    new Point(box.left(), box.top()), area.id(), Side.ABOVE_RIGHT, colorOf(area)));
        }
    }

    private <T extends Record & Identified> void showCorners(Overlay overlay, T area) {
        EditablePolyline<Point> corners = EditablePolyline.of(
                PolygonItems.pointsOf(area),
                (scene, points) -> Edits.replace(scene, ItemRef.of(area), PolygonItems.withPoints(area, points)));
        new CornerHandles(context, corners, area.id(), colorOf(area)).showPolygon(overlay);
    }

    static MarkColor colorOf(Identified area) {
        return area instanceof Mirror ? MarkColor.ROUTE : MarkColor.DEPTH;
    }

    private static OverlayMark.Knob knob(Point at, KnobShape shape) {
        return new OverlayMark.Knob(at, shape, MarkColor.LIGHT);
    }

    private static Mount mountOf(Identified item) {
        return Objects.requireNonNull(Mount.of(item));
    }
}
