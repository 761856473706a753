package dev.groundline.editor.viewport.surface;

import dev.groundline.editor.tool.overlay.Mark;
import dev.groundline.scene.Bounds;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.scene.Group;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** Shows marks as nodes above the art. A mark that is still there keeps its node, so JavaFX leaves its pixels alone. */
public final class MarkLayer extends Group {
    private static final List<Class<? extends Mark>> BACK_TO_FRONT =
            List.of(Mark.Shade.class, Mark.Line.class, Mark.Figure.class, Mark.Label.class, Mark.Knob.class);

    private final List<Group> groups =
            BACK_TO_FRONT.stream().map(kind -> new Group()).toList();
    private final Map<Mark, Node> shown = new HashMap<>();
    private @Nullable MarkNodes nodes;

    public MarkLayer() {
        getChildren().addAll(groups);
        setManaged(false);
        setMouseTransparent(true);
    }

    public void show(List<Mark> marks, Lens lens, Bounds visible, double displayScale) {
        MarkNodes wantedNodes = new MarkNodes(lens, displayScale, visible);
        Set<Mark> kept = wantedNodes.equals(nodes) ? new HashSet<>(marks) : Set.of();
        nodes = wantedNodes;
        shown.keySet().retainAll(kept);
        Set<Node> keptNodes = new HashSet<>(shown.values());
        groups.forEach(group -> group.getChildren().retainAll(keptNodes));
        for (Mark mark : marks) {
            if (!shown.containsKey(mark)) {
                Node node = wantedNodes.of(mark);
                shown.put(mark, node);
                groups.get(BACK_TO_FRONT.indexOf(mark.getClass())).getChildren().add(node);
            }
        }
    }
}
