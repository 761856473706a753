package dev.groundline.benchmarks.editor;

import dev.groundline.editor.canvas.CanvasTransform;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import javafx.scene.Group;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Background;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import javafx.scene.transform.Affine;

/**
 * The baseline: one {@code ImageView} for each prop, sharing its images, y-sorted by view order, and left to JavaFX's
 * own culling and dirty regions. It keeps no document and no history.
 */
final class NodePerProp extends Pane {
    private final Map<String, ImageView> views = new HashMap<>();
    private final Rectangle outline = new Rectangle();

    NodePerProp(Scene scene, CanvasTransform transform, double width, double height) {
        Map<FilePath, Image> images = new HashMap<>();
        Group props = new Group();
        for (Prop prop : scene.props()) {
            ImageView view = new ImageView(images.computeIfAbsent(
                    prop.picture().image(),
                    file -> new Image(file.toPath().toUri().toString())));
            views.put(prop.id(), view);
            place(view, prop.position());
        }
        // JavaFX sorts the children again on each change of view order, which is quick only if they are nearly in
        // order.
        props.getChildren()
                .setAll(views.values().stream()
                        .sorted(Comparator.comparingDouble(ImageView::getViewOrder)
                                .reversed())
                        .toList());
        outline.setFill(null);
        outline.setStroke(Color.DODGERBLUE);
        outline.setStrokeWidth(1 / transform.zoom());
        Group world = new Group(props, outline);
        world.getTransforms()
                .add(new Affine(
                        transform.zoom(),
                        0,
                        transform.origin().x(),
                        0,
                        transform.zoom(),
                        transform.origin().y()));
        world.setManaged(false);
        // JavaFX would otherwise look for the node under the pointer on every pulse.
        world.setMouseTransparent(true);
        getChildren().add(world);
        setBackground(Background.fill(Color.web(scene.background().toString())));
        setClip(new Rectangle(width, height));
    }

    void move(String id, Point to) {
        ImageView view = Objects.requireNonNull(views.get(id));
        place(view, to);
        outline.setX(to.x());
        outline.setY(to.y());
        outline.setWidth(view.getImage().getWidth());
        outline.setHeight(view.getImage().getHeight());
    }

    private static void place(ImageView view, Point at) {
        view.setX(at.x());
        view.setY(at.y());
        view.setViewOrder(-(at.y() + view.getImage().getHeight()));
    }
}
