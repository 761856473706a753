package dev.groundline.editor.canvas;

import dev.groundline.editor.controls.PixelTiles;
import dev.groundline.editor.tools.MarkColor;
import dev.groundline.editor.tools.OverlayMark;
import dev.groundline.editor.tools.OverlayMark.Knob.KnobShape;
import dev.groundline.editor.tools.OverlayMark.Line.Weight;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.VPos;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.LinearGradient;
import javafx.scene.paint.Paint;
import javafx.scene.paint.Stop;
import javafx.scene.shape.Circle;
import javafx.scene.shape.FillRule;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.SVGPath;
import javafx.scene.shape.Shape;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import javafx.scene.transform.Scale;

/** How each kind of mark looks, through one transform, on a display of one scale, where one part of the scene is seen. */
record MarkNodes(CanvasTransform transform, double displayScale, Bounds visible) {
    private static final Color DARK = Color.rgb(18, 20, 28);
    private static final Font FONT = Font.font("Roboto Medium", 11);

    Node of(OverlayMark mark) {
        if (mark instanceof OverlayMark.Fill shade) {
            Color color = color(shade.markColor(), shade.opacity());
            Path fill = fill(shade.rings(), shade.hatched() ? hatching(color) : color);
            List<List<Point>> within = shade.within();
            fill.setClip(within == null ? null : fill(within, Color.BLACK));
            return fill;
        }
        if (mark instanceof OverlayMark.Figure figure) {
            return figure(figure);
        }
        if (mark instanceof OverlayMark.Line line) {
            return line(line);
        }
        return mark instanceof OverlayMark.Knob knob ? knob(knob) : label((OverlayMark.Label) mark);
    }

    private Path fill(List<List<Point>> rings, Paint paint) {
        Path fill = path(rings, 0);
        fill.setFillRule(FillRule.EVEN_ODD);
        fill.setFill(paint);
        fill.setStroke(null);
        return fill;
    }

    private static Paint hatching(Color color) {
        Color clear = color.deriveColor(0, 1, 1, 0);
        List<Stop> stripe =
                List.of(new Stop(0, clear), new Stop(0.12, color), new Stop(0.26, color), new Stop(0.38, clear));
        return new LinearGradient(0, 0, 4, 4, false, CycleMethod.REPEAT, stripe);
    }

    private Node figure(OverlayMark.Figure figure) {
        double scale = transform.zoom() * displayScale;
        Region seen = RectMath.shared(RectMath.around(figure.bounds(), scale), RectMath.around(visible, scale));
        PixelTiles tiles = new PixelTiles();
        if (seen != null) {
            tiles.paint(figure.drawing(), scale, seen);
        }
        tiles.getTransforms().add(new Scale(1 / displayScale, 1 / displayScale));
        return placed(tiles, transform.origin());
    }

    private Node line(OverlayMark.Line line) {
        double wanted =
                switch (line.weight()) {
                    case GRID, FAINT, DASHED, THIN -> 1;
                    case BOLD -> 2;
                    case LIT -> 3;
                };
        double pixels = Pixels.round(wanted * displayScale);
        double strength =
                switch (line.weight()) {
                    case GRID -> 0.16;
                    case FAINT -> 0.5;
                    case DASHED -> 1.6;
                    default -> 1;
                };
        Path edge = path(line.paths(), pixels % 2 / 2);
        Path core = new Path(edge.getElements());
        stroke(edge, dark(0.34 * strength), pixels / displayScale + 2);
        stroke(core, color(line.markColor(), Math.min(1, strength)), pixels / displayScale);
        if (line.weight() == Weight.DASHED) {
            List.of(edge, core).forEach(path -> path.getStrokeDashArray().addAll(7.0, 4.0));
        }
        return new Group(edge, core);
    }

    /** Upright lines are moved onto the display's pixels, {@code inset} of one from their edges, so they are sharp. */
    private Path path(List<List<Point>> paths, double inset) {
        List<PathElement> elements = new ArrayList<>();
        for (List<Point> points : paths) {
            boolean upright = isUpright(points);
            for (int i = 0; i < points.size(); i++) {
                Point at = transform.toScreen(points.get(i));
                double x = upright ? snap(at.x(), inset) : at.x();
                double y = upright ? snap(at.y(), inset) : at.y();
                elements.add(i == 0 ? new MoveTo(x, y) : new LineTo(x, y));
            }
        }
        return new Path(elements);
    }

    private static boolean isUpright(List<Point> points) {
        return IntStream.range(1, points.size())
                .mapToObj(i -> points.get(i).minus(points.get(i - 1)))
                .allMatch(step -> step.x() == 0 || step.y() == 0);
    }

    private double snap(double screen, double inset) {
        return (Pixels.round(screen * displayScale - inset) + inset) / displayScale;
    }

    private Node knob(OverlayMark.Knob knob) {
        Shape edge = shape(knob.form());
        Shape core = shape(knob.form());
        boolean hollow = knob.form() == KnobShape.TARGET;
        Color color = color(knob.markColor(), 1);
        edge.setFill(null);
        stroke(edge, dark(0.6), knob.form() == KnobShape.DOT ? 2.5 : 3.5);
        stroke(core, knob.isLit() ? Color.WHITE : color, knob.form() == KnobShape.DOT ? 0.5 : 1.5);
        core.setFill(hollow ? null : knob.isLit() || knob.form() == KnobShape.DOT ? color : Color.WHITE);
        Group group = new Group(edge, core);
        group.setScaleX(knob.isLit() ? 1.25 : 1);
        group.setScaleY(group.getScaleX());
        return placed(group, transform.toScreen(knob.at()));
    }

    private static Shape shape(KnobShape form) {
        return switch (form) {
            case ROUND -> new Circle(4);
            case DOT -> new Circle(2.5);
            case SQUARE -> new Rectangle(-3.5, -3.5, 7, 7);
            case DIAMOND -> outline("M0-5.5 5.5 0 0 5.5-5.5 0z");
            case TARGET -> outline("M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0M-8 0h4M4 0h4M0-8v4M0 4v4");
        };
    }

    private static Shape outline(String content) {
        SVGPath path = new SVGPath();
        path.setContent(content);
        return path;
    }

    private Node label(OverlayMark.Label label) {
        Color color = color(label.markColor(), 1);
        boolean button = label.markColor() == MarkColor.ACTION;
        Color letters = button ? Color.WHITE : label.isLit() ? DARK : color;
        Color ground = button && label.isLit() ? color.brighter() : button || label.isLit() ? color : dark(0.84);
        Text text = new Text(label.text());
        // Bound, or else the theme's style sheet would set both.
        text.fontProperty().bind(new SimpleObjectProperty<>(FONT));
        text.setTextOrigin(VPos.CENTER);
        text.fillProperty().bind(new SimpleObjectProperty<>(letters));
        double height = OverlayMark.Label.HEIGHT;
        double width = Math.ceil(text.getLayoutBounds().getWidth()) + 14;
        text.setX(7);
        text.setY(height / 2);
        Rectangle pill = new Rectangle(width, height, ground);
        pill.setArcWidth(10);
        pill.setArcHeight(10);
        Point centre = transform.toScreen(label.at()).plus(label.offset(width));
        return placed(new Group(pill, text), centre.plus(-width / 2, -height / 2));
    }

    private Node placed(Node node, Point screen) {
        node.setTranslateX(snap(screen.x(), 0));
        node.setTranslateY(snap(screen.y(), 0));
        return node;
    }

    private static void stroke(Shape shape, Color color, double width) {
        shape.setStroke(color);
        shape.setStrokeWidth(width);
        shape.setStrokeLineJoin(StrokeLineJoin.ROUND);
        shape.setStrokeLineCap(StrokeLineCap.BUTT);
    }

    private static Color dark(double opacity) {
        return DARK.deriveColor(0, 1, 1, opacity);
    }

    private static Color color(MarkColor markColor, double opacity) {
        return Color.rgb(markColor.rgb() >> 16, markColor.rgb() >> 8 & 255, markColor.rgb() & 255, opacity);
    }
}
