package dev.groundline.editor.tools.depth;

import dev.groundline.editor.tools.MarkColor;
import dev.groundline.editor.tools.OverlayMark;
import dev.groundline.editor.tools.OverlayMark.Knob.KnobShape;
import dev.groundline.editor.tools.OverlayMark.Label.Side;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.FrameContext;
import dev.groundline.frame.Quad;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Point;
import dev.groundline.world.PlacedProp;
import dev.groundline.world.Walker;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Single things drawn apart from the scene, in scene pixels. */
final class ItemSnapshots {
    private ItemSnapshots() {}

    /** The quad of a prop's bare picture, where it has one. */
    static Optional<Quad> of(PlacedProp prop) {
        DrawList list = new DrawList();
        prop.renderer().drawFigure(list);
        return firstOf(list);
    }

    static Optional<Quad> of(Walker walker) {
        DrawList list = new DrawList();
        walker.renderer().drawFigure(list, new FrameContext());
        return firstOf(list);
    }

    private static Optional<Quad> firstOf(DrawList list) {
        return list.size() == 0 ? Optional.empty() : Optional.of(list.get(0));
    }

    /** The point above an actor's feet where its paint ends. */
    static Point headOf(Walker walker) {
        return new Point(walker.x(), of(walker).map(Quad::top).orElse(walker.y()));
    }

    /** An actor over all the art, captioned with its variant. */
    static List<OverlayMark> captioned(Walker walker, MarkColor markColor) {
        List<OverlayMark> marks = new ArrayList<>();
        of(walker)
                .ifPresent(quad -> marks.add(new OverlayMark.Figure(
                        new Bounds(quad.left(), quad.top(), quad.right(), quad.bottom()), list -> list.addCopy(quad))));
        marks.add(new OverlayMark.Knob(walker.spot().point(), KnobShape.DOT, markColor));
        marks.add(new OverlayMark.Label(headOf(walker), walker.variant(), Side.ABOVE, markColor));
        return marks;
    }
}
