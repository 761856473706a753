package dev.groundline.editor.tool.ground;

import dev.groundline.editor.document.Selection;
import dev.groundline.editor.edit.Ref;
import dev.groundline.editor.tool.Tool;
import dev.groundline.editor.tool.ToolContext;
import dev.groundline.editor.tool.depth.Suggestions;
import dev.groundline.editor.tool.overlay.Gesture;
import dev.groundline.editor.tool.overlay.Handle;
import dev.groundline.editor.tool.overlay.Ink;
import dev.groundline.editor.tool.overlay.Mark;
import dev.groundline.editor.tool.overlay.Overlay;
import dev.groundline.editor.tool.overlay.Pointer;
import dev.groundline.editor.tool.shape.CornerHandles;
import dev.groundline.editor.tool.shape.Corners;
import dev.groundline.editor.tool.shape.PolygonDraft;
import dev.groundline.editor.tool.shape.PropEdits;
import dev.groundline.editor.tool.shape.TemplateOffer;
import dev.groundline.scene.Point;
import dev.groundline.scene.Polygons;
import dev.groundline.scene.Prop;
import dev.groundline.world.PlacedProp;
import java.util.List;
import java.util.Optional;
import javafx.scene.Cursor;
import javafx.scene.input.KeyCode;

/** Draws and reshapes the footprint of the selected prop, over the ground that results. */
public final class FootprintTool implements Tool {
    private final ToolContext context;
    private final GroundHandles ground;
    private final PolygonDraft draft;

    public FootprintTool(ToolContext context) {
        this.context = context;
        this.ground = new GroundHandles(context);
        this.draft = new PolygonDraft(context, Ink.OBSTACLE, PolygonDraft.Drag.RECTANGLE, this::finish);
    }

    @Override
    public String hint() {
        return subject()
                .map(prop -> isDrawing()
                        ? draft.hint("the footprint of " + prop.id())
                        : "Reshape the footprint of " + prop.id() + ", or click another prop")
                .orElse("Click a prop to give it a footprint that actors walk round");
    }

    @Override
    public Cursor cursor() {
        return isDrawing() ? Cursor.CROSSHAIR : Cursor.DEFAULT;
    }

    @Override
    public void show(Overlay overlay) {
        ground.shade(overlay);
        subject().ifPresent(prop -> {
            if (draft.isEmpty()) {
                showFootprint(overlay, prop);
                TemplateOffer.show(context, overlay);
            }
        });
        draft.show(overlay);
    }

    @Override
    public Gesture press(Pointer press) {
        PlacedProp subject = subject().orElse(null);
        List<Point> pixels = subject == null ? null : subject.keys().footprint();
        if (subject != null
                && pixels != null
                && Polygons.contains(
                        subject.footprint(), press.at().x(), press.at().y())) {
            Corners<Point> corners = PropEdits.polygon(context, subject, pixels, Prop::withFootprint);
            return context.edit(
                    "Move the footprint of " + subject.id(),
                    (scene, pointer) -> corners.movedBy(scene, pointer.travelFrom(press)));
        }
        if (isDrawing()) {
            return draft.press(press);
        }
        context.document()
                .select(context.picker()
                        .propAt(press.at())
                        .map(prop -> Selection.of(Ref.of(prop.source())))
                        .orElse(Selection.NONE));
        return Gesture.NONE;
    }

    @Override
    public boolean key(KeyCode key) {
        PlacedProp subject = subject().orElse(null);
        if (draft.isEmpty() && subject != null && (key == KeyCode.DELETE || key == KeyCode.BACK_SPACE)) {
            remove(subject);
            return true;
        }
        return draft.key(key);
    }

    /** A prop that rides on a plane is in nobody's way. */
    private Optional<PlacedProp> subject() {
        return context.editableProp().filter(prop -> prop.keys().plane() == null);
    }

    private boolean isDrawing() {
        return !draft.isEmpty()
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
                            Ink.OBSTACLE)
                    .showPolygon(overlay);
            overlay.add(Handle.button(
                    corner,
                    "Remove the footprint",
                    Mark.Label.Side.ABOVE,
                    "Lets actors walk through " + prop.id(),
                    () -> remove(prop)));
        } else {
            overlay.add(Handle.button(
                    corner,
                    "Suggest a footprint",
                    Mark.Label.Side.ABOVE,
                    "Makes a footprint from the picture's solid base",
                    () -> Suggestions.footprints(context)));
        }
    }

    private void remove(PlacedProp prop) {
        context.document().apply("Remove the footprint of " + prop.id(), scene -> context.props()
                .change(scene, prop, keys -> keys.withFootprint(List.of())));
    }

    private void finish(List<Point> polygon) {
        subject().ifPresent(prop -> {
            List<Point> pixels =
                    polygon.stream().map(prop::toPicture).map(PropEdits::tidy).toList();
            context.document().apply("Draw the footprint of " + prop.id(), scene -> context.props()
                    .change(scene, prop, keys -> keys.withFootprint(pixels)));
        });
    }
}
