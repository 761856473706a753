package dev.groundline.light;

import dev.groundline.art.Bitmap;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.Quad;
import dev.groundline.frame.ShapeRasterizer;
import dev.groundline.sorting.DepthSortable;
import dev.groundline.world.Walker;

/** The soft spot under a thing whose {@code shadow} is {@code contact}. */
final class ContactShadow {
    private static final int SIDE = 48;

    /** Pixels from back to front. A deeper spot would show while its thing is too far from the window to be fetched. */
    static final double GREATEST_DEPTH = 120;

    private static final Bitmap SPOT = ShapeRasterizer.paint(SIDE, SIDE, 0x8c000000, (x, y) -> {
        double across = 2 * x / SIDE - 1;
        double down = 2 * y / SIDE - 1;
        double room = Math.max(0, 1 - across * across - down * down);
        return room * room * (3 - 2 * room);
    });

    private ContactShadow() {}

    static void draw(DrawList list, DepthSortable thing, StandingThings things, double foreshortening) {
        DrawList quads = things.quadsOf(thing);
        if (quads.size() == 0) {
            return;
        }
        Quad picture = quads.get(0);
        double width = thing.width();
        double x = thing.centreX() - things.frameContext.cameraX();
        double y = thing.lineAt(thing.centreX()) - things.frameContext.cameraY();
        if (thing instanceof Walker walker) {
            width = walker.renderer().artWidth();
            x = walker.renderer().drawnX(things.frameContext);
            y = walker.renderer().drawnY(things.frameContext);
        }
        double depth = Math.min(GREATEST_DEPTH, 0.6 * width * foreshortening);
        list.style(null, picture.opacity, true);
        list.image(SPOT, width / SIDE, 0, 0, depth / SIDE, x - width / 2, y - depth / 2);
    }
}
