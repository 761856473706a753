package dev.groundline.pipeline.export;

import dev.groundline.light.Influence;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Level;
import dev.groundline.scene.PropTree;
import dev.groundline.scene.Scene;
import dev.groundline.sorting.DepthSortable;
import dev.groundline.world.Assets;
import dev.groundline.world.World;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which standing things of a scene may show in a mirror, or cast a shadow into it. */
final class SceneLight {
    private final FilePath file;
    private final Scene scene;
    private final SceneChanges changes;
    private final Assets assets;
    private final Bounds extent;
    private @Nullable Influence influence;

    SceneLight(FilePath file, Scene scene, SceneChanges changes, Assets assets) {
        this.file = file;
        this.scene = scene;
        this.changes = changes;
        this.assets = assets;
        extent = new Bounds(0, 0, scene.extent().width(), scene.extent().height());
    }

    boolean isReflected(DepthSortable thing) {
        return !scene.mirrors().isEmpty()
                && influence().reflectionsOf(thing).stream().anyMatch(extent.widened(1)::overlaps);
    }

    boolean mayShadeScene(DepthSortable thing) {
        return influence().mayShadeScene(thing)
                || (changes.mayBringLight()
                        && thing.bounds().overlaps(extent.widened(thing.bounds().height())));
    }

    static List<Level> withoutTiles(List<Level> levels) {
        return levels.stream()
                .map(level -> level.withTiles(List.of()).withLayers(List.of()))
                .toList();
    }

    private Influence influence() {
        if (influence == null) {
            // A world reads its art, so it is given only what lights are on.
            Set<String> holders = new HashSet<>();
            scene.lights().forEach(light -> holders.add(light.on()));
            PropTree tree = new PropTree(scene.props());
            scene.props().stream()
                    .filter(prop -> holders.contains(prop.id()))
                    .toList()
                    .forEach(prop -> tree.ancestorsOf(prop).forEach(above -> holders.add(above.id())));
            Scene lit = scene.with()
                    .planes(List.of())
                    .levels(withoutTiles(scene.levels()))
                    .props(scene.props().stream()
                            .filter(prop -> holders.contains(prop.id()))
                            .toList())
                    .actors(scene.actors().stream()
                            .filter(actor -> holders.contains(actor.id()))
                            .toList())
                    .build();
            influence = new Influence(new World(file, lit, assets));
        }
        return influence;
    }
}
