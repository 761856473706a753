package dev.groundline.benchmarks.frame;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Texture.TextureFilter;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.math.Affine2;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.groundline.art.Bitmap;
import dev.groundline.art.Frame;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.Quad;
import dev.groundline.scene.Factor;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Plane;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Size;
import dev.groundline.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A level of scaled and turned pieces on parallax planes in stock libGDX: culled by their bounds, and filtered. */
final class StockCollage extends StockAtlas {
    private final List<StockPiece> pieces = new ArrayList<>();
    private final Color background = new Color();
    private final Affine2 transform = new Affine2();
    private final double cameraY;

    /** The quad is on its plane. */
    private record StockPiece(TextureRegion region, Quad quad, Factor parallax) {}

    StockCollage(World world) {
        super(new Size(4096, 4096), TextureFilter.Linear);
        cameraY = world.camera().y();
        Color.argb8888ToColor(background, world.scene().background().argb());
        Map<Bitmap, Art> packed = new HashMap<>();
        for (Plane plane : world.scene().planes()) {
            for (Prop prop : world.scene().props()) {
                if (plane.id().equals(prop.plane())) {
                    DrawList figure = new DrawList();
                    Objects.requireNonNull(world.prop(prop.id())).renderer().drawFigure(figure);
                    Quad quad = figure.get(0);
                    Art art = packed.computeIfAbsent(quad.bitmap, bitmap -> pack(Frame.of(bitmap)));
                    pieces.add(new StockPiece(art.region(), quad, plane.parallax()));
                }
            }
        }
    }

    @Override
    public void draw(int cameraX) {
        ScreenUtils.clear(background);
        batch.begin();
        for (StockPiece piece : pieces) {
            Quad quad = piece.quad;
            double left = -Pixels.round(-cameraX * piece.parallax.x());
            double top = -Pixels.round(-cameraY * piece.parallax.y());
            if (quad.touches(left, top, left + VIEW.width(), top + VIEW.height())) {
                // A region starts at its bottom left, and y points up.
                transform.m00 = (float) quad.a;
                transform.m01 = (float) -quad.c;
                transform.m02 = (float) (quad.x + quad.c * quad.height - left);
                transform.m10 = (float) -quad.b;
                transform.m11 = (float) quad.d;
                transform.m12 = (float) (VIEW.height() - (quad.y + quad.d * quad.height - top));
                batch.draw(piece.region, quad.width, quad.height, transform);
            }
        }
        batch.end();
    }
}
