package dev.groundline.editor.tools;

import dev.groundline.check.CutOutChecks;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.Selection;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.scene.Plane;
import dev.groundline.scene.Prop;
import dev.groundline.world.PlacedProp;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Keeps cut-outs on their paintings when things are moved. */
public final class CutOutMoves {
    /** What to say when a move has left everything where it was. */
    public static final String STAYS =
            "A cut-out stays on its painting. Hold Ctrl and drag to move it off, or Alt for a copy";

    private CutOutMoves() {}

    /** What moves when these are to: a cut-out that lies on its painting does so just when the painting does. */
    public static Selection moving(SceneDocument document, Selection chosen) {
        boolean hasPlanes = chosen.refs().stream().anyMatch(ref -> ref.kind() == ItemKind.PLANE);
        Set<ItemRef> refs = new LinkedHashSet<>(chosen.refs());
        Stream<String> ids = hasPlanes
                ? document.scene().props().stream().map(Prop::id)
                : chosen.refs().stream()
                        .filter(ref -> ref.kind() == ItemKind.PROP)
                        .map(ItemRef::id);
        ids.map(document.world()::prop).filter(Objects::nonNull).forEach(prop -> paintingUnder(document, prop)
                .ifPresent(painting -> {
                    if (chosen.contains(ItemRef.of(painting))) {
                        refs.add(ItemRef.of(prop.source()));
                    } else {
                        refs.remove(ItemRef.of(prop.source()));
                    }
                }));
        return Selection.of(refs);
    }

    /** The painting that a cut-out lies on. Empty for any other prop. */
    public static Optional<Plane> paintingUnder(SceneDocument document, PlacedProp prop) {
        return prop.keys().isCutOut()
                ? CutOutChecks.paintingUnder(prop, document.scene(), document.file())
                : Optional.empty();
    }
}
