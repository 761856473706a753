package dev.groundline.runtime.gl;

import static dev.groundline.runtime.gl.QuadShaders.HAZE;
import static dev.groundline.runtime.gl.QuadShaders.LIGHT;
import static dev.groundline.runtime.gl.QuadShaders.TEXTURE;
import static dev.groundline.runtime.gl.QuadShaders.TINT;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.BufferUtils;
import com.badlogic.gdx.utils.Disposable;
import dev.groundline.art.Bitmap;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.Quad;
import dev.groundline.scene.BlendMode;
import java.nio.IntBuffer;
import java.util.function.Consumer;

/** Paints a draw list over the whole of the current OpenGL viewport. A steady frame allocates nothing. */
public final class GdxPainter implements Disposable {
    private static final int PAGE_SIDE = 2048;

    /** A cheaper way of shading repays its draw call over about this many pixels. */
    private static final int RUN_PIXELS = 32_768;

    /** Beside the features of a shader, a quad may need to be mixed with what is under it. */
    private static final int BLEND = 1 << 8;

    /** Lets a fill share a draw call with bitmaps. */
    private static final Bitmap WHITE = new Bitmap(1, 1, new int[] {-1});

    private final QuadShaders shaders = new QuadShaders();
    private final LightTexture lights = new LightTexture();
    private final BackdropCopy backdrop = new BackdropCopy();
    private final QuadBatch batch = new QuadBatch(shaders.get(TEXTURE, BlendMode.NORMAL));
    private final QuadVertices corners = new QuadVertices(batch, lights);
    private final Atlas atlas;
    private Consumer<Quad> externalSprites = quad -> {};

    public GdxPainter() {
        this(Math.min(PAGE_SIDE, maxTextureSide()));
    }

    GdxPainter(int pageSide) {
        atlas = new Atlas(pageSide);
    }

    static int maxTextureSide() {
        IntBuffer side = BufferUtils.newIntBuffer(16);
        Gdx.gl.glGetIntegerv(GL20.GL_MAX_TEXTURE_SIZE, side);
        return side.get(0);
    }

    /** Sets who draws in the place of each external sprite's marker. It may change any state but the viewport and the target. */
    public void onExternalSprite(Consumer<Quad> externalSprites) {
        this.externalSprites = externalSprites;
    }

    /** Paints a list. Scissoring, if it is on, bounds the background's clear; otherwise that fills the target. */
    public void paint(DrawList list) {
        lights.load(list);
        uploadLiveBitmaps(list);
        for (int start = clearToBackground(list) ? 1 : 0; start < list.size(); ) {
            start = paintRun(list, start);
        }
        batch.end();
        atlas.endFrame();
    }

    /** The texture memory in use. */
    public long textureBytes() {
        return atlas.bytes();
    }

    /** Lets go of all bitmaps now, as after a change of scene. Otherwise a texture goes some seconds after its last use. */
    public void forgetBitmaps() {
        atlas.clear();
    }

    @Override
    public void dispose() {
        atlas.dispose();
        batch.dispose();
        shaders.dispose();
        lights.dispose();
        backdrop.dispose();
    }

    /** A driver must wait, or copy the whole texture, to change one that the frame has already drawn from. */
    private void uploadLiveBitmaps(DrawList list) {
        for (int i = 0; i < list.size(); i++) {
            Bitmap bitmap = list.get(i).bitmap;
            if (bitmap != null && bitmap.isLive()) {
                atlas.part(bitmap, 0, 0);
            }
        }
    }

    private static boolean clearToBackground(DrawList list) {
        if (list.size() == 0) {
            return false;
        }
        Quad first = list.get(0);
        boolean background = needs(first) == TINT && first.width == list.width() && first.height == list.height();
        if (background) {
            int color = first.color;
            Gdx.gl.glClearColor((color >> 16 & 255) / 255f, (color >> 8 & 255) / 255f, (color & 255) / 255f, 1);
            Gdx.gl.glClear(GL20.GL_COLOR_BUFFER_BIT);
        }
        return background;
    }

    /** Paints one large quad or several small ones, in the cheapest way that suits them all, and says where it ended. */
    private int paintRun(DrawList list, int start) {
        Quad first = list.get(start);
        int needs = needs(first);
        double pixels = area(first);
        int end = start + 1;
        for (; end < list.size() && pixels < RUN_PIXELS && canJoin(list, start, end); end++) {
            needs |= needs(list.get(end));
            pixels += area(list.get(end));
        }
        prepare(list, start, end, needs);
        boolean textured = (needs & TEXTURE) != 0;
        for (int i = start; i < end; i++) {
            Quad quad = list.get(i);
            if (quad.external) {
                batch.flush();
                externalSprites.accept(quad);
            } else if (quad.bitmap != null) {
                addBitmap(list, quad, quad.bitmap);
            } else {
                addFill(list, quad, textured);
            }
        }
        return end;
    }

    /** Whether the quad at {@code end} can be drawn in one call with those from {@code start} up to it. */
    private static boolean canJoin(DrawList list, int start, int end) {
        Quad first = list.get(start);
        Quad next = list.get(end);
        return area(next) < RUN_PIXELS
                && next.blend == first.blend
                && next.haze == first.haze
                && (next.light == null) == (first.light == null)
                && (!QuadShaders.readsBackdrop(first.blend) || BackdropCopy.servesNext(list, start, end));
    }

    /** Sets up the shading of a run of quads. */
    private void prepare(DrawList list, int start, int end, int needs) {
        Quad first = list.get(start);
        ShaderProgram shader = shaders.get(needs & ~BLEND, first.blend);
        batch.shading(shader, (needs & BLEND) == 0 ? null : first.blend);
        batch.haze(first.haze);
        if (first.light != null) {
            lights.bind();
        }
        if (QuadShaders.readsBackdrop(first.blend)) {
            batch.flush();
            backdrop.take(list, start, end, shader);
        }
    }

    private static int needs(Quad quad) {
        return (quad.bitmap != null ? TEXTURE : 0)
                | (quad.bitmap == null || quad.opacity < 1 || quad.tint != Quad.NO_TINT ? TINT : 0)
                | (quad.haze != 0 ? HAZE : 0)
                | (quad.light != null ? LIGHT : 0)
                | (quad.opaque && quad.hides() ? 0 : BLEND);
    }

    private static double area(Quad quad) {
        return Math.abs(quad.a * quad.d - quad.b * quad.c) * quad.width * quad.height;
    }

    private void addFill(DrawList list, Quad quad, boolean textured) {
        if (textured) {
            Atlas.AtlasRegion white = atlas.part(WHITE, 0, 0);
            batch.texture(white.page.texture, false);
            corners.readOnePixel(white);
        }
        batch.color(quad.color, quad.opacity);
        corners.add(list, quad, 0, 0, quad.width, quad.height);
    }

    private void addBitmap(DrawList list, Quad quad, Bitmap bitmap) {
        int side = atlas.partSide();
        batch.color(0xff000000 | quad.tint, quad.opacity);
        for (int row = quad.sourceY / side; row * side < quad.sourceY + quad.height; row++) {
            int top = Math.max(0, row * side - quad.sourceY);
            int bottom = Math.min(quad.height, (row + 1) * side - quad.sourceY);
            for (int column = quad.sourceX / side; column * side < quad.sourceX + quad.width; column++) {
                int left = Math.max(0, column * side - quad.sourceX);
                int right = Math.min(quad.width, (column + 1) * side - quad.sourceX);
                Atlas.AtlasRegion part = atlas.part(bitmap, column, row);
                batch.texture(part.page.texture, quad.smooth);
                corners.read(part, quad);
                corners.add(list, quad, left, top, right, bottom);
            }
        }
    }
}
