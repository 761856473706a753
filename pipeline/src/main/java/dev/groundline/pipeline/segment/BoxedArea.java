package dev.groundline.pipeline.segment;

import dev.groundline.art.Bitmap;
import dev.groundline.art.Cropping;
import dev.groundline.art.Frame;
import dev.groundline.scene.Region;
import dev.groundline.scene.Size;

/** A box in a picture, with a margin that shows what the thing is not, and all that is worked out once about them. */
final class BoxedArea {
    /** As a share of the box's size. */
    private static final double MARGIN = 0.15;

    final Frame picture;
    final Region box;
    final Region area;
    final PatchGraph graph;
    final Evidence evidence;
    private final Colours pixels;
    private final boolean pixelArt;

    /** The box must overlap the picture. */
    BoxedArea(Frame picture, Region wanted) {
        Region whole = new Region(0, 0, picture.width(), picture.height());
        this.picture = picture;
        box = whole.intersection(wanted);
        area = whole.intersection(withMargin(box, marginOf(box)));
        Bitmap bitmap = Cropping.pixels(picture, area);
        pixels = Colours.of(bitmap);
        pixelArt = PixelArt.is(bitmap, pixels);
        Region within = new Region(box.x() - area.x(), box.y() - area.y(), box.width(), box.height());
        graph = new PatchGraph(pixels, area.width(), within, pixelArt);
        evidence = new Evidence(graph);
    }

    static int marginOf(Region box) {
        return (int) Math.max(4, MARGIN * Math.sqrt((double) box.width() * box.height()));
    }

    static Region withMargin(Region box, int margin) {
        return new Region(box.x() - margin, box.y() - margin, box.width() + 2 * margin, box.height() + 2 * margin);
    }

    /** The level of each pixel of the area, for a choice of patches. */
    byte[] levelsOf(boolean[] taken) {
        byte[] hard = new byte[graph.patchAt.length];
        for (int i = 0; i < hard.length; i++) {
            hard[i] = (byte) (taken[graph.patchAt[i]] ? 255 : 0);
        }
        EdgeFitting edges = new EdgeFitting(pixels, area.width());
        return pixelArt ? hard : edges.soften(edges.snap(hard, Math.max(1, graph.cell / 2)));
    }

    /** Sets the pixels under a stroke. A click sets those of its own colour close by, which may be less than a patch. */
    void paint(Hint hint, byte[] levels) {
        byte level = (byte) (hint.keep() ? 255 : 0);
        if (hint.radius() > 0) {
            hint.cover(area, hint.radius(), i -> levels[i] = level);
        } else {
            hint.cover(
                    area,
                    0,
                    clicked -> hint.cover(area, graph.cell / 2.0, i -> {
                        if (pixels.squaredDistance(i, pixels, clicked) < Superpixels.ALIKE) {
                            levels[i] = level;
                        }
                    }));
        }
    }

    /** Takes over the levels, less any outside the box or on clear pixels. */
    Matte matteOf(byte[] levels) {
        for (int y = area.y(), i = 0; y < area.bottom(); y++) {
            for (int x = area.x(); x < area.right(); x++, i++) {
                if (levels[i] != 0
                        && (x < box.x() || x >= box.right() || y < box.y() || y >= box.bottom() || pixels.isClear(i))) {
                    levels[i] = 0;
                }
            }
        }
        return new Matte(new Size(picture.width(), picture.height()), area, levels);
    }
}
