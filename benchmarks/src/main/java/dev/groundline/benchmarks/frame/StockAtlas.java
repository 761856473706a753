package dev.groundline.benchmarks.frame;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture.TextureFilter;
import com.badlogic.gdx.graphics.g2d.PixmapPacker;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import dev.groundline.art.Bitmap;
import dev.groundline.art.Frame;
import dev.groundline.art.Sprites;
import dev.groundline.format.FileSource;
import dev.groundline.runtime.files.PlainImages;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Size;
import java.util.HashMap;
import java.util.Map;

/** What the stock contenders share: one atlas with clear margins stripped, and one {@link SpriteBatch}. */
abstract class StockAtlas implements Contender {

    final SpriteBatch batch = new SpriteBatch(8000);
    private final PixmapPacker packer;
    private final TextureFilter filter;
    private final TextureAtlas atlas = new TextureAtlas();
    private final Sprites sprites = new Sprites(FileSource.DISK, new PlainImages(FileSource.DISK));
    private final Map<Picture, Art> packed = new HashMap<>();

    /** A picture in the atlas, and where its painted part lies on its canvas. */
    record Art(TextureRegion region, Frame frame) {}

    StockAtlas() {
        this(new Size(2048, 2048), TextureFilter.Nearest);
    }

    StockAtlas(Size page, TextureFilter filter) {
        packer = new PixmapPacker(page.width(), page.height(), Pixmap.Format.RGBA8888, 2, true);
        this.filter = filter;
        batch.getProjectionMatrix().setToOrtho2D(0, 0, VIEW.width(), VIEW.height());
        batch.setBlendFunction(GL20.GL_ONE, GL20.GL_ONE_MINUS_SRC_ALPHA);
    }

    final Art pack(Picture picture) {
        return packed.computeIfAbsent(
                picture,
                unused -> pack(
                        sprites.get(picture.from(BenchmarkScenes.FILE)).frames().get(0)));
    }

    final Art pack(Frame frame) {
        Bitmap bitmap = frame.bitmap();
        Pixmap pixmap = new Pixmap(bitmap.width(), bitmap.height(), Pixmap.Format.RGBA8888);
        pixmap.setBlending(Pixmap.Blending.None);
        for (int i = 0; i < bitmap.pixels().length; i++) {
            pixmap.drawPixel(i % bitmap.width(), i / bitmap.width(), Integer.rotateLeft(bitmap.pixels()[i], 8));
        }
        String name = "art" + atlas.getRegions().size + "x";
        packer.pack(name, pixmap);
        pixmap.dispose();
        packer.updateTextureAtlas(atlas, filter, filter, false);
        if (atlas.getTextures().size > 1) {
            throw new IllegalStateException("The baseline's art must fit one page to be fair.");
        }
        return new Art(atlas.findRegion(name), frame);
    }

    /** Draws a picture with its canvas's top left at a point of the view, with y pointing down. */
    final void draw(Art art, int x, int y) {
        draw(art, x, y, 1);
    }

    final void draw(Art art, int x, int y, float scale) {
        float height = scale * art.region.getRegionHeight();
        float bottom = VIEW.height() - y - scale * art.frame.y() - height;
        batch.draw(art.region, x + scale * art.frame.x(), bottom, scale * art.region.getRegionWidth(), height);
    }

    @Override
    public final long textureBytes() {
        return 4L * packer.getPageWidth() * packer.getPageHeight();
    }

    @Override
    public final void dispose() {
        batch.dispose();
        atlas.dispose();
        packer.dispose();
    }
}
