package dev.groundline.editor.outline;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.scene.Identified;
import dev.groundline.scene.Scene;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.Stream;

/** Shows one plane alone, with the props that ride on it, and then brings back what was shown before. */
final class Solo {
    private final Map<SceneDocument, Set<String>> hiddenBefore = new WeakHashMap<>();
    private final Map<SceneDocument, Set<String>> hiddenBySolo = new WeakHashMap<>();

    @SuppressWarnings("ReferenceEquality") // Any other change of what is hidden replaces the set.
    private boolean isOn(SceneDocument document) {
        return hiddenBySolo.get(document) == document.viewState().hidden().get();
    }

    boolean shows(SceneDocument document, String plane) {
        return isOn(document) && !document.viewState().hidden().contains(plane);
    }

    void toggle(SceneDocument document, String plane) {
        if (shows(document, plane)) {
            hiddenBySolo.remove(document);
            document.viewState().hidden().set(hiddenBefore.getOrDefault(document, Set.of()));
            return;
        }
        if (!isOn(document)) {
            hiddenBefore.put(document, document.viewState().hidden().get());
        }
        Scene scene = document.scene();
        document.viewState()
                .hidden()
                .set(Stream.<Stream<? extends Identified>>of(
                                scene.planes().stream()
                                        .filter(other -> !other.id().equals(plane)),
                                scene.props().stream().filter(prop -> !plane.equals(prop.plane())),
                                scene.actors().stream())
                        .flatMap(items -> items.map(Identified::id))
                        .toList());
        hiddenBySolo.put(document, document.viewState().hidden().get());
    }
}
