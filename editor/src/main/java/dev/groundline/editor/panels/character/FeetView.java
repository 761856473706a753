package dev.groundline.editor.panels.character;

import dev.groundline.art.Sprite;
import dev.groundline.editor.controls.Checkers;
import dev.groundline.editor.controls.Widgets;
import dev.groundline.editor.panels.character.CharacterModel.VariantState;
import dev.groundline.editor.project.FrameView;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/** One state, large, with its feet as a cross that can be dragged. */
final class FeetView {
    private static final int SIDE = 192;
    private static final int MARGIN = 6;

    private final FrameView view = new FrameView(SIDE, SIDE);
    private final Rectangle canvas = new Rectangle();
    private final Line ground = Widgets.styled(new Line(0, 0, SIDE, 0), "feet-line");
    private final Line plumb = Widgets.styled(new Line(0, 0, 0, SIDE), "feet-line");
    private final Circle knob = Widgets.styled(new Circle(4), "feet");
    private final Pane root = Widgets.styled(new Pane(canvas, view, ground, plumb, knob), "feet-view");
    private @Nullable Sprite sprite;
    private VariantState cell = new VariantState("", "");
    private double scale = 1;
    private Point corner = Point.ZERO;

    FeetView(CharacterPanel panel) {
        canvas.setFill(Checkers.PAINT);
        root.setMinSize(SIDE, SIDE);
        root.setMaxSize(SIDE, SIDE);
        root.setClip(new Rectangle(SIDE, SIDE));
        root.setOnMousePressed(event -> {
            root.requestFocus();
            panel.onModel(model -> follow(model, event));
        });
        root.setOnMouseDragged(event -> panel.onModel(model -> {
            if (model.document().isInGesture()) {
                follow(model, event);
            }
        }));
        root.setOnMouseReleased(
                event -> panel.onModel(model -> model.document().commit("Move the feet of " + cell.state())));
        root.setOnKeyPressed(key -> panel.onModel(model -> {
            if (key.getCode() == KeyCode.ESCAPE && model.document().isInGesture()) {
                model.document().cancel();
                key.consume();
            }
        }));
    }

    Pane root() {
        return root;
    }

    void show(CharacterModel model, VariantState picked) {
        cell = picked;
        sprite = model.sprite(picked);
        root.getChildren().forEach(child -> child.setVisible(sprite != null));
        if (sprite == null) {
            return;
        }
        scale = view.fit(sprite.width() * (1 + 2.0 * MARGIN / SIDE), sprite.height() * (1 + 2.0 * MARGIN / SIDE));
        corner = new Point(
                Pixels.round((SIDE - sprite.width() * scale) / 2), Pixels.round((SIDE - sprite.height() * scale) / 2));
        canvas.setX(corner.x());
        canvas.setY(corner.y());
        canvas.setWidth(sprite.width() * scale);
        canvas.setHeight(sprite.height() * scale);
        Point feet = model.feet(picked, sprite);
        knob.setCenterX(Pixels.round(corner.x() + feet.x() * scale) + 0.5);
        knob.setCenterY(Pixels.round(corner.y() + feet.y() * scale) + 0.5);
        plumb.setTranslateX(knob.getCenterX());
        ground.setTranslateY(knob.getCenterY());
    }

    void play(double ticks) {
        view.show(sprite == null ? null : StateGrid.frameOf(sprite, ticks), scale, corner);
    }

    private void follow(CharacterModel model, MouseEvent event) {
        if (sprite != null && event.isPrimaryButtonDown()) {
            Point feet = new Point(
                    Pixels.round((Pixels.clamp(event.getX(), 0, SIDE) - corner.x()) / scale),
                    Pixels.round((Pixels.clamp(event.getY(), 0, SIDE) - corner.y()) / scale));
            model.preview(cell, state -> state.withFeet(feet));
        }
    }
}
