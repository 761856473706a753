package dev.groundline.editor.tools.ground;

import dev.groundline.editor.document.Selection;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.tools.CornerHandles;
import dev.groundline.editor.tools.EditablePolyline;
import dev.groundline.editor.tools.Gesture;
import dev.groundline.editor.tools.Handle;
import dev.groundline.editor.tools.MarkColor;
import dev.groundline.editor.tools.Overlay;
import dev.groundline.editor.tools.OverlayMark.Label.Side;
import dev.groundline.editor.tools.PointerState;
import dev.groundline.editor.tools.PolygonTool;
import dev.groundline.editor.tools.PolygonTool.Drag;
import dev.groundline.editor.tools.PropEdits;
import dev.groundline.editor.tools.TemplateOffer;
import dev.groundline.editor.tools.ToolContext;
import dev.groundline.editor.tools.depth.BaseSuggestions;
import dev.groundline.scene.Point;
import dev.groundline.scene.Polygons;
import dev.groundline.scene.Prop;
import dev.groundline.world.PlacedProp;
import java.util.List;
import java.util.Optional;
import javafx.scene.Cursor;
import javafx.scene.input.KeyCode;

/** Draws and reshapes the footprint of the selected prop, over the ground that results. */
public final class FootprintTool extends PolygonTool {
    private final GroundHandles ground;

    public FootprintTool(ToolContext context) {
        super(context, MarkColor.OBSTACLE, Drag.RECTANGLE);
        this.ground = new GroundHandles(context);
    }

    @Override
    protected String firstHint() {
        return subject()
                .map(prop -> prop.footprint().isEmpty()
                        ? "Click the corners of the footprint of " + prop.id()
                                + ", or drag a rectangle · Esc lets you pick another prop"
                        : "Reshape the footprint of " + prop.id() + ", or click another prop")
                .orElse("Click a prop to give it a footprint that actors walk round");
    }

    @Override
    public Cursor cursor() {
        return drawsOnPress() ? Cursor.CROSSHAIR : Cursor.DEFAULT;
    }

    @Override
    public void show(Overlay overlay) {
        ground.shade(overlay);
        super.show(overlay);
    }

    @Override
    protected void showHandles(Overlay overlay) {
        subject().ifPresent(prop -> {
            showFootprint(overlay, prop);
            TemplateOffer.show(context, overlay);
        });
    }

    @Override
    public Gesture press(PointerState press) {
        PlacedProp subject = subject().orElse(null);
        List<Point> pixels = subject == null ? null : subject.keys().footprint();
        if (subject != null
                && pixels != null
                && Polygons.contains(
                        subject.footprint(), press.at().x(), press.at().y())) {
            EditablePolyline<Point> corners = PropEdits.polygon(context, subject, pixels, Prop::withFootprint);
            return context.editing()
                    .drag(
                            "Move the footprint of " + subject.id(),
                            (scene, pointer) -> corners.movedBy(scene, pointer.travelFrom(press)));
        }
        if (drawsOnPress()) {
            return super.press(press);
        }
        context.document()
                .select(context.picker()
                        .propAt(press.at())
                        .map(prop -> Selection.of(ItemRef.of(prop.source())))
                        .orElse(Selection.NONE));
        return Gesture.NONE;
    }

    @Override
    public boolean key(KeyCode key) {
        PlacedProp subject = subject().orElse(null);
        if (!isDrawing() && subject != null && (key == KeyCode.DELETE || key == KeyCode.BACK_SPACE)) {
            remove(subject);
            return true;
        }
        return super.key(key);
    }

    /** A prop that rides on a plane is in nobody's way. */
    private Optional<PlacedProp> subject() {
        return context.selected().editableProp().filter(prop -> prop.keys().plane() == null);
    }

    private boolean drawsOnPress() {
        return isDrawing()
                || subject().filter(prop -> prop.footprint().isEmpty()).isPresent();
    }

    private void showFootprint(Overlay overlay, PlacedProp prop) {
        List<Point> pixels = prop.keys().footprint();
        Point corner = new Point(prop.bounds().centre().x(), prop.bounds().top());
        if (pixels != null && !pixels.isEmpty()) {
            new CornerHandles(
                            context,
                            PropEdits.polygon(context, prop, pixels, Prop::withFootprint),
                            "the footprint of " + prop.id(),
                            MarkColor.OBSTACLE)
                    .showPolygon(overlay);
            overlay.add(Handle.button(
                    corner,
                    "Remove the footprint",
                    Side.ABOVE,
                    "Lets actors walk through " + prop.id(),
                    () -> remove(prop)));
        } else {
            overlay.add(Handle.button(
                    corner,
                    "Suggest a footprint",
                    Side.ABOVE,
                    "Makes a footprint from the picture's solid base",
                    () -> BaseSuggestions.footprints(context)));
        }
    }

    /** Only a template's footprint needs an empty one to stand in its place. */
    private void remove(PlacedProp prop) {
        if (!prop.footprint().isEmpty()) {
            context.document().apply("Remove the footprint of " + prop.id(), scene -> context.props()
                    .change(scene, prop, keys -> keys.withFootprint(keys.use() == null ? null : List.of())));
        }
    }

    @Override
    protected void finish(List<Point> polygon) {
        subject().ifPresent(prop -> {
            List<Point> pixels =
                    polygon.stream().map(prop::toPicture).map(PropEdits::tidy).toList();
            context.document().apply("Draw the footprint of " + prop.id(), scene -> context.props()
                    .change(scene, prop, keys -> keys.withFootprint(pixels)));
        });
    }
}
