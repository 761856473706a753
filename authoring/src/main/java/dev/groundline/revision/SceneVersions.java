package dev.groundline.revision;

import dev.groundline.scene.Scene;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The three versions of a scene that a merge starts from. */
record SceneVersions(Scene base, Scene ours, Scene theirs) {
    Stream<Scene> all() {
        return Stream.of(base, ours, theirs);
    }

    SceneVersions map(UnaryOperator<Scene> change) {
        return new SceneVersions(change.apply(base), change.apply(ours), change.apply(theirs));
    }

    SceneVersions swapped() {
        return new SceneVersions(base, theirs, ours);
    }

    boolean differInTiles() {
        return all().map(scene -> Arrays.asList(TileHolder.allIn(scene), scene.tileOrigin()))
                        .distinct()
                        .count()
                > 1;
    }

    boolean haveLayers() {
        return all().flatMap(scene -> TileHolder.allIn(scene).values().stream())
                .anyMatch(holder -> !holder.layers().isEmpty());
    }
}
