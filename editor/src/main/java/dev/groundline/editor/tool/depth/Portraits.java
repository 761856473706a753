package dev.groundline.editor.tool.depth;

import dev.groundline.editor.tool.overlay.Ink;
import dev.groundline.editor.tool.overlay.Mark;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.Quad;
import dev.groundline.frame.Shot;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Point;
import dev.groundline.sorting.Standing;
import dev.groundline.world.Walker;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Single things drawn apart from the scene, in scene pixels. */
final class Portraits {
    private Portraits() {}

    /** The quad of a prop's or an actor's picture, where it has one. */
    static Optional<Quad> of(Standing thing) {
        Bounds box = thing.bounds();
        DrawList list = new DrawList();
        list.begin((int) box.left(), (int) box.top(), (int) box.width() + 1, (int) box.height() + 1);
        thing.draw(list, new Shot());
        return list.size() == 0 ? Optional.empty() : Optional.of(list.get(0));
    }

    /** The point above an actor's feet where its paint ends. */
    static Point headOf(Walker walker) {
        return new Point(walker.x(), of(walker).map(Quad::top).orElse(walker.y()));
    }

    /** An actor over all the art, captioned with its variant. */
    static List<Mark> captioned(Walker walker, Ink ink) {
        List<Mark> marks = new ArrayList<>();
        of(walker)
                .ifPresent(quad -> marks.add(new Mark.Figure(
                        new Bounds(quad.left(), quad.top(), quad.right(), quad.bottom()), list -> list.addCopy(quad))));
        marks.add(new Mark.Knob(walker.spot().point(), Mark.Knob.Form.DOT, ink));
        marks.add(new Mark.Label(headOf(walker), walker.variant(), Mark.Label.Side.ABOVE, ink));
        return marks;
    }
}
