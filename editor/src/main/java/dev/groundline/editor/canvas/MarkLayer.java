package dev.groundline.editor.canvas;

import dev.groundline.editor.tools.OverlayMark;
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
    private static final List<Class<? extends OverlayMark>> BACK_TO_FRONT = List.of(
            OverlayMark.Fill.class,
            OverlayMark.Line.class,
            OverlayMark.Figure.class,
            OverlayMark.Label.class,
            OverlayMark.Knob.class);

    private final List<Group> groups =
            BACK_TO_FRONT.stream().map(kind -> new Group()).toList();
    private final Map<OverlayMark, Node> shown = new HashMap<>();
    private @Nullable MarkNodes nodes;

    public MarkLayer() {
        getChildren().addAll(groups);
        setManaged(false);
        setMouseTransparent(true);
    }

    public void show(List<OverlayMark> marks, CanvasTransform transform, Bounds visible, double displayScale) {
        MarkNodes wantedNodes = new MarkNodes(transform, displayScale, visible);
        Set<OverlayMark> kept = wantedNodes.equals(nodes) ? new HashSet<>(marks) : Set.of();
        nodes = wantedNodes;
        shown.keySet().retainAll(kept);
        Set<Node> keptNodes = new HashSet<>(shown.values());
        groups.forEach(group -> group.getChildren().retainAll(keptNodes));
        for (OverlayMark mark : marks) {
            if (!shown.containsKey(mark)) {
                Node node = wantedNodes.of(mark);
                shown.put(mark, node);
                groups.get(BACK_TO_FRONT.indexOf(mark.getClass())).getChildren().add(node);
            }
        }
    }
}
