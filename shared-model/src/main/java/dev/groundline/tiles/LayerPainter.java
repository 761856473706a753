package dev.groundline.tiles;

import dev.groundline.frame.DrawList;
import dev.groundline.looks.LookPass;
import dev.groundline.looks.LookPasses;
import dev.groundline.scene.Appearance;
import dev.groundline.scene.Size;
import dev.groundline.scene.TileLayer;
import org.jspecify.annotations.Nullable;

/** Draws the flat tiles of maps, each layer with its look. */
public final class LayerPainter {
    private final LookPasses looks;

    private @Nullable String owner;
    private boolean smooth;
    private long ticks;
    private int coarseness;
    private double x;
    private double y;
    private @Nullable Size extent;

    public LayerPainter(LookPasses looks) {
        this.looks = looks;
    }

    /**
     * Sets up what follows.
     *
     * @param coarseness how many scene pixels, each way, will be painted as one
     * @param x where the maps' own top left is in the view, as is {@code y}
     * @param extent the scene's, where the camera never looks past it, so that a blur does not fade there
     */
    public void begin(
            String owner, boolean smooth, long ticks, int coarseness, double x, double y, @Nullable Size extent) {
        this.coarseness = coarseness;
        this.owner = owner;
        this.smooth = smooth;
        this.ticks = ticks;
        this.x = x;
        this.y = y;
        this.extent = extent;
    }

    /** Draws the tiles that a filter accepts, of the layers in one place, under a look that they all share. */
    public void draw(DrawList list, TileMap map, TileLayer.Place place, Appearance shared, TileMap.Filter filter) {
        LookPass all = null;
        DrawList bare = list;
        for (int i = 0; i < map.layers().size(); i++) {
            LoadedLayer layer = map.layers().get(i);
            TileLayer keys = layer.source();
            if (keys.place() != place || !keys.visible() || layer.columns() == 0) {
                continue;
            }
            if (all == null) {
                all = open(shared);
                bare = all.begin(list);
            }
            int from = bare.size();
            LookPass own = open(keys.look());
            DrawList plain = own.begin(bare);
            plain.style(owner, 1, keys.look().isSmooth(shared.isSmooth(smooth)));
            layer.draw(plain, x, y, ticks, coarseness, filter);
            own.end(keys.look().alpha());
            if (keys.unlit()) {
                bare.markUnlit(from);
            }
        }
        if (all != null) {
            all.end(shared.alpha());
        }
    }

    private LookPass open(Appearance look) {
        LookPass pass = looks.open(look, x, y);
        if (extent != null) {
            pass.across().extendPast(x, x + extent.width());
            pass.down().extendPast(y, y + extent.height());
        }
        return pass;
    }
}
