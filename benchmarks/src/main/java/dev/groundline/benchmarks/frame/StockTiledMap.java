package dev.groundline.benchmarks.frame;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TiledMapRenderer;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import com.badlogic.gdx.maps.tiled.renderers.OrthoCachedTiledMapRenderer;
import com.badlogic.gdx.maps.tiled.renderers.OrthogonalTiledMapRenderer;
import com.badlogic.gdx.maps.tiled.tiles.StaticTiledMapTile;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.groundline.scene.Cell;
import dev.groundline.scene.CellGrid;
import dev.groundline.scene.Scene;
import dev.groundline.scene.TileLayer;
import dev.groundline.scene.Tileset;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** The same map in libGDX's own classes, with its sheet as one texture, drawn by one of libGDX's renderers. */
final class StockTiledMap implements Contender {
    private final OrthographicCamera camera = new OrthographicCamera(VIEW.width(), VIEW.height());
    private final Texture sheet;
    private final TiledMapRenderer renderer;
    private final int height;

    /** {@code cached} picks the renderer that keeps the vertices round the view on the graphics card. */
    StockTiledMap(Scene scene, boolean cached) {
        Tileset tileset = (Tileset) Objects.requireNonNull(scene.tileset());
        int side = tileset.size().width();
        height = scene.extent().height();
        sheet = new Texture(Gdx.files.absolute(
                Objects.requireNonNull(tileset.sheets().get(0).picture().image())
                        .value()));
        TextureRegion[][] regions = TextureRegion.split(sheet, side, side);
        Map<Cell, TiledMapTileLayer.Cell> tiles = new HashMap<>();
        TiledMap map = new TiledMap();
        for (TileLayer layer : scene.levels().get(0).layers()) {
            CellGrid cells = layer.cells();
            TiledMapTileLayer stock = new TiledMapTileLayer(PaintedMap.SIDE, PaintedMap.SIDE, side, side);
            for (int i = 0; i < PaintedMap.SIDE * PaintedMap.SIDE; i++) {
                Cell cell = cells.at(i % PaintedMap.SIDE, i / PaintedMap.SIDE);
                if (cell != null) {
                    stock.setCell(
                            i % PaintedMap.SIDE,
                            PaintedMap.SIDE - 1 - i / PaintedMap.SIDE,
                            tiles.computeIfAbsent(cell, same -> new TiledMapTileLayer.Cell()
                                    .setTile(new StaticTiledMapTile(regions[cell.row()][cell.column()]))));
                }
            }
            map.getLayers().add(stock);
        }
        if (cached) {
            OrthoCachedTiledMapRenderer caching = new OrthoCachedTiledMapRenderer(map, 1, 8191);
            caching.setBlending(true);
            caching.setOverCache(0.25f);
            renderer = caching;
        } else {
            renderer = new OrthogonalTiledMapRenderer(map);
        }
    }

    @Override
    public void draw(int cameraX) {
        ScreenUtils.clear(0, 0, 0, 1);
        camera.position.set(cameraX + VIEW.width() / 2f, height - VIEW.height() / 2f, 0);
        camera.update();
        renderer.setView(camera);
        renderer.render();
    }

    @Override
    public long textureBytes() {
        return 4L * sheet.getWidth() * sheet.getHeight();
    }

    @Override
    public void dispose() {
        ((Disposable) renderer).dispose();
        sheet.dispose();
    }
}
