package dev.groundline.revision;

import dev.groundline.scene.Factor;
import dev.groundline.scene.Level;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Scene;
import dev.groundline.scene.TileLayer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The tiles of a level or of a plane.
 *
 * @param isOnGround whether its cells are those of the scene, as they are but for a plane with parallax
 */
record TileHolder(ValueName name, boolean isOnGround, List<String> letters, List<TileLayer> layers) {
    static final TileHolder NONE = new TileHolder(ValueName.FILE, false, List.of(), List.of());

    /** {@link #NONE} for an item that cannot hold tiles. */
    static TileHolder of(@Nullable Object item) {
        if (item instanceof Level level) {
            return new TileHolder(ValueName.of(Level.class, level.id()), true, level.tiles(), level.layers());
        }
        return item instanceof Plane plane && plane.content() instanceof PlaneContent.Tiles tiles
                ? new TileHolder(
                        ValueName.of(Plane.class, plane.id()),
                        plane.parallax().equals(Factor.ONE),
                        tiles.tiles(),
                        tiles.layers())
                : NONE;
    }

    static Map<ValueName, TileHolder> allIn(Scene scene) {
        Map<ValueName, TileHolder> all = new LinkedHashMap<>();
        Stream.concat(scene.levels().stream(), scene.planes().stream())
                .map(TileHolder::of)
                .filter(holder -> !holder.equals(NONE))
                .forEach(holder -> all.putIfAbsent(holder.name, holder));
        return all;
    }

    static Scene update(Scene scene, UnaryOperator<TileHolder> change) {
        List<Level> levels = new ArrayList<>(scene.levels());
        levels.replaceAll(level -> {
            TileHolder changed = change.apply(of(level));
            return level.withTiles(changed.letters).withLayers(changed.layers);
        });
        List<Plane> planes = new ArrayList<>(scene.planes());
        planes.replaceAll(plane -> {
            TileHolder changed = plane.content() instanceof PlaneContent.Tiles ? change.apply(of(plane)) : null;
            return changed == null ? plane : plane.withContent(new PlaneContent.Tiles(changed.letters, changed.layers));
        });
        return scene.withLevels(levels).withPlanes(planes);
    }

    boolean hasTiles() {
        return !letters.isEmpty() || !layers.isEmpty();
    }

    Optional<TileLayer> layer(String id) {
        return layers.stream().filter(layer -> layer.id().equals(id)).findFirst();
    }

    TileHolder with(List<String> newLetters, List<TileLayer> newLayers) {
        return new TileHolder(name, isOnGround, newLetters, newLayers);
    }

    TileHolder withEach(UnaryOperator<TileLayer> change) {
        return with(letters, layers.stream().map(change).toList());
    }

    ValueName lettersName() {
        return name.key("tiles");
    }

    ValueName rowsName(TileLayer layer) {
        return name.item(TileLayer.class, layer.id()).key("rows");
    }
}
