package dev.groundline.editor.panels;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.scene.Identified;
import dev.groundline.scene.PropTree;
import dev.groundline.scene.Scene;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Shows one plane alone, with the props that ride on it, and then brings back what was shown before. */
public final class SoloPlane {
    private final Map<SceneDocument, Turn> turns = new WeakHashMap<>();

    /** It lasts for as long as what is hidden is just what it hid. */
    private record Turn(String plane, Set<String> hidden, Set<String> hiddenBefore) {
        boolean lastsIn(SceneDocument document) {
            return hidden.equals(document.viewState().hidden().get());
        }
    }

    boolean shows(SceneDocument document, String plane) {
        Turn turn = turns.get(document);
        return turn != null && turn.plane.equals(plane) && turn.lastsIn(document);
    }

    /** What would be hidden with no plane shown alone. */
    Set<String> hiddenByHand(SceneDocument document) {
        Turn turn = turns.get(document);
        return turn != null && turn.lastsIn(document)
                ? turn.hiddenBefore
                : document.viewState().hidden().get();
    }

    void toggle(SceneDocument document, String plane) {
        Set<String> byHand = hiddenByHand(document);
        if (shows(document, plane)) {
            turns.remove(document);
            document.viewState().hidden().set(byHand);
        } else {
            Set<String> others = allBut(plane, document.scene());
            turns.put(document, new Turn(plane, others, byHand));
            document.viewState().hidden().set(others);
        }
    }

    private static Set<String> allBut(String plane, Scene scene) {
        PropTree tree = new PropTree(scene.props());
        return Stream.<Stream<? extends Identified>>of(
                        scene.planes().stream().filter(other -> !other.id().equals(plane)),
                        scene.props().stream()
                                .filter(prop -> !plane.equals(tree.rootOf(prop).plane())),
                        scene.actors().stream())
                .flatMap(items -> items.map(Identified::id))
                .collect(Collectors.toSet());
    }
}
