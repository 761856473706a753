package dev.groundline.editor.storymap;

import dev.groundline.editor.controls.Widgets;
import dev.groundline.scene.Point;
import dev.groundline.solve.StoryPart;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.QuadCurve;
import javafx.scene.transform.Transform;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;

/** Makes the lines between cards on the story's map. One that would run over another scene bows round it. */
final class ExitLines {
    private ExitLines() {}

    /** For one or two exits between the same scenes. Where they need something, it adds a padlock to {@code locks}. */
    static Node of(
            StoryOutline story, List<SceneExit> exits, boolean isWalked, List<Node> locks, Consumer<StoryPart> show) {
        Point first = Objects.requireNonNull(story.squares().get(exits.get(0).from()));
        Point second = Objects.requireNonNull(story.squares().get(exits.get(0).to()));
        Point way = SceneCards.centreOf(second).minus(SceneCards.centreOf(first));
        boolean bows = story.squares().values().stream().anyMatch(square -> MapLayout.passes(first, second, square));
        double bow = bows ? SceneCards.DOWN * 1.1 / way.distanceTo(Point.ZERO) : 0;
        Point control = SceneCards.centreOf(first).plus(way.x() / 2 + way.y() * bow, way.y() / 2 - way.x() * bow);
        Point from = SceneCards.edgeOf(SceneCards.centreOf(first), control);
        Point to = SceneCards.edgeOf(SceneCards.centreOf(second), control);
        Group line = Widgets.styled(
                new Group(new QuadCurve(from.x(), from.y(), control.x(), control.y(), to.x(), to.y())), "exit");
        Widgets.mark(line, "walked", isWalked);
        if (exits.size() == 1) {
            Polygon head = new Polygon(0, 0, -11, -6, -11, 6);
            head.getTransforms()
                    .addAll(
                            Transform.translate(to.x(), to.y()),
                            Transform.rotate(
                                    Math.toDegrees(Math.atan2(to.y() - control.y(), to.x() - control.x())), 0, 0));
            line.getChildren().add(head);
        }
        List<SceneExit> locked =
                exits.stream().filter(exit -> !exit.needs().isAlways()).toList();
        if (!locked.isEmpty()) {
            String needs = locked.stream()
                    .map(exit -> "The way to " + story.titleOf(exit.to()) + " needs: "
                            + exit.needs().inWords())
                    .collect(Collectors.joining("\n"));
            Label lock = SceneCards.badge(MaterialDesignL.LOCK, "", needs, "lock");
            lock.relocate(
                    (from.x() + 2 * control.x() + to.x()) / 4 - 11, (from.y() + 2 * control.y() + to.y()) / 4 - 11);
            lock.setOnMouseClicked(event -> show.accept(locked.get(0).part()));
            locks.add(lock);
        }
        return line;
    }
}
