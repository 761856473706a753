package dev.groundline.editor.tools.tiles;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.document.tiles.Cells;
import dev.groundline.editor.document.tiles.TerrainPaint;
import dev.groundline.editor.document.tiles.TilePaint;
import dev.groundline.editor.document.tiles.TileStack;
import dev.groundline.editor.document.tiles.TileStamp;
import dev.groundline.editor.document.tiles.TileSurface;
import dev.groundline.editor.document.tiles.TileThings;
import dev.groundline.editor.workspace.TileToolState;
import dev.groundline.references.FreeNames;
import dev.groundline.scene.Cell;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Region;
import dev.groundline.scene.Scene;
import dev.groundline.scene.TileLayer;
import dev.groundline.scene.TileSheet;
import dev.groundline.tiles.GridProjection;
import dev.groundline.tiles.TilePalette;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where tiles are painted: on the selected plane if it is one of tiles, else on the level in view. */
public record TileTarget(SceneDocument document, TileToolState state) {
    public ItemRef owner() {
        Scene scene = document.scene();
        return document.selection()
                .single()
                .filter(ref -> ref.kind() == ItemKind.PLANE
                        && ref.find(scene) instanceof Plane plane
                        && plane.content() instanceof PlaneContent.Tiles)
                .orElseGet(() -> ItemRef.of(scene.allLevels().get(document.level())));
    }

    /** Whether its owner needs naming: it is a plane, or one of several levels. */
    public boolean hasOthers() {
        return owner().kind() == ItemKind.PLANE || document.scene().levels().size() > 1;
    }

    public TileStack stack() {
        return TileStack.of(document.committed().scene(), owner());
    }

    public TilePalette palette() {
        return document.world().tiles().palette();
    }

    /** Null unless what is in hand is of this scene's tileset. */
    public @Nullable TilePaint paint() {
        TilePaint paint = state.paint().get();
        return paint != null && paint.suits(palette().tileset()) ? paint : null;
    }

    /** The layer that the user has chosen, if there is one of that name here. */
    public Optional<TileLayer> chosenLayer() {
        return stack().find(state.layer().get());
    }

    /**
     * The layer for what is in hand, which may not exist yet. Unless one is chosen, tiles that fill their cells go on the
     * ground, things that stand up are sorted with the actors, and the rest lie on the ground.
     */
    public TileLayer layer() {
        TilePaint paint = paint();
        if (paint instanceof TileStamp stamp && stamp.isLetters()) {
            return TileStack.LETTERS;
        }
        Optional<String> source = Optional.ofNullable(paint instanceof TileStamp stamp ? stamp.layer() : null);
        return chosenLayer()
                .or(() -> source.flatMap(stack()::find).filter(TileLayer::visible))
                .filter(layer -> !layer.equals(TileStack.LETTERS)
                        || paint == null
                        || (paint instanceof TileStamp stamp && stamp.cells().isEmpty()))
                .orElseGet(() -> usualLayer(paint));
    }

    /** The chosen layer, or else the topmost that shows a tile in a block. */
    TileLayer layerIn(Region block) {
        return chosenLayer()
                .or(() -> stack().topDown().stream()
                        .filter(layer -> layer.visible()
                                && (hasTiles(open(layer), block)
                                        || !thingAt(layer, block).isEmpty()))
                        .findFirst())
                .orElseGet(this::layer);
    }

    /** The cells of the thing on a block of one cell. There are none for a larger block. */
    Set<CellIndex> thingAt(TileLayer layer, Region block) {
        return Cells.count(block) == 1
                ? TileThings.at(open(layer), new CellIndex(block.x(), block.y()), palette())
                : Set.of();
    }

    /** Opens a layer of the current version, which holds still during a stroke. */
    TileSurface open(TileLayer layer) {
        return TileSurface.of(document.committed().scene(), grid(), owner(), layer);
    }

    /** The grid of the current version. */
    public GridProjection grid() {
        return GridProjection.of(palette().tileset(), document.committed().scene());
    }

    private static boolean hasTiles(TileSurface surface, Region block) {
        return Cells.in(block).anyMatch(cell -> surface.at(cell) != null);
    }

    private TileLayer usualLayer(@Nullable TilePaint paint) {
        List<TileLayer> under = shown(TileLayer.Place.UNDER);
        List<Cell> tiles = tilesOf(paint);
        boolean fills = tiles.stream().allMatch(new TilePreviews(palette())::fillsCell);
        if (!fills && paint instanceof TileStamp stamp && owner().kind() == ItemKind.LEVEL && stands(stamp, tiles)) {
            return lowestFor(tiles, shown(TileLayer.Place.SORTED))
                    .orElseGet(() -> fresh("things", TileLayer.Place.SORTED));
        } else if (fills || under.isEmpty()) {
            return lowestFor(tiles, under).orElseGet(() -> fresh("ground", TileLayer.Place.UNDER));
        }
        return lowestFor(tiles, under.subList(1, under.size()))
                .orElseGet(() -> fresh("details", TileLayer.Place.UNDER));
    }

    /** A layer that is painted from the tiles' sheet comes before the others. */
    private static Optional<TileLayer> lowestFor(List<Cell> tiles, List<TileLayer> layers) {
        return layers.stream()
                .filter(layer -> tiles.stream().anyMatch(tile -> tile.sheet().equals(layer.sheet())))
                .findFirst()
                .or(() -> layers.stream().findFirst());
    }

    private List<TileLayer> shown(TileLayer.Place place) {
        return stack().layers().stream()
                .filter(layer -> layer.visible() && layer.place() == place)
                .toList();
    }

    /** An empty layer, with an id that is free. */
    public TileLayer fresh(String wish, TileLayer.Place place) {
        return TileLayer.DEFAULT
                .withId(FreeNames.first(
                        wish, stack().layers().stream().map(TileLayer::id).toList()))
                .withPlace(place);
    }

    /** Enough of the paint's tiles to judge it by. */
    private List<Cell> tilesOf(@Nullable TilePaint paint) {
        Stream<@Nullable Cell> tiles = paint instanceof TerrainPaint terrain
                ? terrain.setIn(palette().tileset()).tiles().keySet().stream()
                        .map(name -> Cell.named(terrain.sheet(), name))
                : paint instanceof TileStamp stamp ? stamp.cells().values().stream() : Stream.empty();
        return tiles.filter(Objects::nonNull).limit(64).toList();
    }

    /** A pier is as tall on its sheet as a tree is, but is marked as open ground. */
    private boolean stands(TileStamp stamp, List<Cell> tiles) {
        TilePreviews art = new TilePreviews(palette());
        boolean tall = (stamp.box().height() > 1 && !state.random().get())
                || tiles.stream().anyMatch(art::rises);
        return tall && tiles.stream().noneMatch(this::isOpenGround);
    }

    private boolean isOpenGround(Cell cell) {
        TileSheet sheet = palette().tileset().sheet(cell.sheet());
        return sheet != null && sheet.walkAt(cell.column(), cell.row()) == TileSheet.OPEN;
    }
}
