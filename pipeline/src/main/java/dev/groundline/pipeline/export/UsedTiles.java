package dev.groundline.pipeline.export;

import dev.groundline.pipeline.work.UniqueNames;
import dev.groundline.references.Namespace;
import dev.groundline.references.References;
import dev.groundline.scene.Cell;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.Notes;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Rgba;
import dev.groundline.scene.Scene;
import dev.groundline.scene.SheetTile;
import dev.groundline.scene.TileKind;
import dev.groundline.scene.TileLayer;
import dev.groundline.scene.TileLayers;
import dev.groundline.scene.TileSheet;
import dev.groundline.scene.Tileset;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What the scenes that share one tileset use of it. */
final class UsedTiles {
    private final Tileset tileset;
    private final Map<String, Exposure> kinds = new HashMap<>();

    /** By plain cells. */
    private final Map<Cell, Exposure> tiles = new HashMap<>();

    private final Set<Cell> drawnTiles = new HashSet<>();

    UsedTiles(Tileset tileset) {
        this.tileset = tileset;
    }

    /** A scene without the layers that neither show nor bear on walking, and with the hidden ones under neutral ids. */
    static Scene withoutIdleLayers(Scene scene, @Nullable TileSight sight) {
        return TileLayers.revise(scene, (level, layers) -> {
            UniqueNames ids = new UniqueNames();
            layers.forEach(layer -> ids.reserve(layer.id()));
            return layers.stream()
                    .filter(layer -> !layer.rows().isEmpty())
                    .filter(layer -> isDrawn(layer)
                            || (level != null && (layer.visible() || layer.walk() != TileLayer.WalkRule.NONE)))
                    .map(layer -> isDrawn(layer) && (sight == null || sight.isSeen(layer))
                            ? layer
                            : layer.withId(ids.claim(PlainArt.UNSEEN)).withNotes(Notes.DEFAULT))
                    .toList();
        });
    }

    /** With no sight, every tile that is drawn counts as seen. */
    void add(Scene scene, @Nullable TileSight sight) {
        for (Plane plane : scene.planes()) {
            if (plane.content() instanceof PlaneContent.Tiles map) {
                add(map.tiles(), map.layers(), true, sight);
            }
        }
        scene.levels()
                .forEach(
                        level -> add(level.tiles(), level.layers(), level.look().alpha() > 0, sight));
    }

    /** A scene that was added, with its cells naming the sheets as {@link #pruned} does. */
    Scene respelled(Scene scene) {
        Set<String> kept = sheetsWith(use -> true);
        Map<String, String> ids = neutralIds();
        return TileLayers.map(
                scene, layer -> (kept.contains(layer.sheet()) ? layer : layer.withSheet(null)).withSheetsRenamed(ids));
    }

    /** The tileset with only the tiles that are used, and of their art only what is needed. */
    Tileset pruned(BiFunction<Picture, Exposure, Picture> plain) {
        Map<String, TileKind> usedKinds = new LinkedHashMap<>(tileset.kinds());
        usedKinds.keySet().retainAll(kinds.keySet());
        usedKinds.replaceAll((name, kind) -> {
            Exposure use = Objects.requireNonNull(kinds.get(name));
            // A colour that is not seen keeps only its alpha.
            Rgba color = kind.color() == null || kind.picture().image() != null
                    ? null
                    : use.isSeen() ? kind.color() : new Rgba(kind.color().argb() & Rgba.BLACK.argb());
            return kind.withPicture(plain.apply(kind.picture(), use)).withColor(color);
        });
        Set<String> kept = sheetsWith(use -> true);
        List<TileSheet> sheets = tileset.sheets().stream()
                .filter(sheet -> kept.contains(sheet.id()))
                .map(sheet -> pruned(sheet, plain))
                .toList();
        return References.rename(tileset.withKinds(usedKinds).withSheets(sheets), Namespace.SHEETS, neutralIds());
    }

    private TileSheet pruned(TileSheet sheet, BiFunction<Picture, Exposure, Picture> plain) {
        PixelSet seen = new PixelSet();
        PixelSet shaped = new PixelSet();
        Map<CellIndex, Character> walk = new HashMap<>();
        Map<String, SheetTile> special = new TreeMap<>();
        tiles.keySet().stream()
                .filter(tile -> tile.sheet().equals(sheet.id()))
                .sorted(Comparator.comparing(Cell::name))
                .forEach(tile -> {
                    Exposure use = Objects.requireNonNull(tiles.get(tile));
                    SheetTile traits = sheet.tile(tile).withWeight(SheetTile.DEFAULT.weight());
                    if (traits.picture().image() == null) {
                        use.addTo(seen, shaped, sheet.regionOf(tile.column(), tile.row(), tileset.size()));
                    }
                    walk.put(new CellIndex(tile.column(), tile.row()), sheet.walkAt(tile.column(), tile.row()));
                    // An animation that never shows, or that is only a step of another, may name tiles that are left
                    // out.
                    traits = drawnTiles.contains(tile)
                            ? traits
                            : traits.withAnimation(List.of()).withMillis(List.of());
                    if (!traits.equals(SheetTile.DEFAULT)) {
                        special.put(tile.name(), traits.withPicture(plain.apply(traits.picture(), use)));
                    }
                });
        // With no picture, its tiles still have their size.
        Picture picture = seen.isEmpty() && shaped.isEmpty()
                ? Picture.DEFAULT
                : plain.apply(sheet.picture(), new Exposure(PictureUse.EXTENT, seen, shaped, false));
        return sheet.withPicture(picture)
                .withWalk(List.of())
                .withWalkAt(walk)
                .withTiles(special)
                .withTerrains(List.of());
    }

    private void add(List<String> letters, List<TileLayer> layers, boolean shown, @Nullable TileSight sight) {
        letters.stream()
                .flatMapToInt(String::codePoints)
                .distinct()
                .forEach(letter -> kinds.merge(
                        Character.toString(letter),
                        !shown ? Exposure.UNSEEN : sight == null ? Exposure.WHOLE : sight.of(letter),
                        Exposure::or));
        for (TileLayer layer : layers) {
            boolean drawn = shown && isDrawn(layer);
            for (Cell cell : layer.cells().distinct()) {
                TileSheet sheet = tileset.sheet(cell.sheet());
                List<String> steps =
                        sheet == null || !drawn ? List.of() : sheet.tile(cell).animation();
                Exposure use = !drawn ? Exposure.UNSEEN : sight == null ? Exposure.WHOLE : sight.of(cell);
                tiles.merge(cell.plain(), steps.isEmpty() ? use : Exposure.UNSEEN, Exposure::or);
                steps.forEach(step -> tiles.merge(Cell.read(step, cell.sheet()), use, Exposure::or));
                if (drawn) {
                    drawnTiles.add(cell.plain());
                }
            }
        }
    }

    /** For the sheets of which nothing is seen, whose own ids may tell of what is hidden. */
    private Map<String, String> neutralIds() {
        UniqueNames names = new UniqueNames();
        Set<String> seen = sheetsWith(Exposure::isSeen);
        tileset.sheets().forEach(sheet -> names.reserve(sheet.id()));
        return sheetsWith(use -> true).stream()
                .filter(id -> !seen.contains(id))
                .collect(Collectors.toMap(id -> id, id -> names.claim(PlainArt.UNSEEN)));
    }

    private Set<String> sheetsWith(Predicate<Exposure> wanted) {
        return tiles.entrySet().stream()
                .filter(tile -> wanted.test(tile.getValue()))
                .map(tile -> tile.getKey().sheet())
                .sorted()
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    private static boolean isDrawn(TileLayer layer) {
        return layer.visible() && layer.look().alpha() > 0;
    }
}
