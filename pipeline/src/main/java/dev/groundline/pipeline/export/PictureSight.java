package dev.groundline.pipeline.export;

import dev.groundline.art.Cropping;
import dev.groundline.art.Frame;
import dev.groundline.pipeline.export.PixelSet.Portion;
import dev.groundline.scene.Region;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What has been seen of one picture, over all the places where a scene shows it. It holds none of its colours. */
final class PictureSight {
    /** The pixels that have paint in any frame, and those that are solid in all. */
    final PixelSet paint;

    final PixelSet solid;

    /** The paint that no place has shown so far, and that which the camera has reached at none. */
    PixelSet unseen;

    PixelSet unreached;

    /** The shape of a solid rectangle tells nothing, and it is drawn faster while it has no holes. */
    private final boolean solidBox;

    /** It is flipped or turned once, and not at each place. */
    private final Map<Affine, PictureSight> turned = new HashMap<>();

    private PictureSight(PixelSet paint, PixelSet solid, boolean solidBox) {
        this.paint = paint;
        this.solid = solid;
        this.solidBox = solidBox;
        unseen = paint;
        unreached = paint;
    }

    static PictureSight of(List<Frame> frames) {
        PixelSet paint = new PixelSet();
        PixelSet alwaysSolid = paint;
        boolean solidBox = true;
        for (Frame frame : frames.stream().distinct().toList()) {
            PixelSet solid = PixelSet.withAlpha(frame, 255);
            Region box = Cropping.painted(frame);
            solidBox &= box == null || solid.portionOf(box) == Portion.ALL;
            paint.addAll(PixelSet.withAlpha(frame, 1), 0, 0);
            alwaysSolid = alwaysSolid.inside(solid, 0, 0);
        }
        return new PictureSight(paint, alwaysSolid, solidBox);
    }

    /** The picture after the flips and quarter turns of an aligned transform. What is seen of that counts for this. */
    PictureSight turnedBy(Affine transform) {
        return transform.a() == 1 && transform.d() == 1
                ? this
                : turned.computeIfAbsent(
                        transform.linear(), turn -> new PictureSight(moved(paint, turn), moved(solid, turn), solidBox));
    }

    /** Counts all of it as seen. */
    void showWhole() {
        unseen = new PixelSet();
    }

    /** Whether no further place can show more of it. */
    boolean isSeenWhole() {
        return unseen.isEmpty() || turned.values().stream().anyMatch(PictureSight::isSeenWhole);
    }

    /** What is needed to draw it, once every place has been looked at. */
    Exposure exposure() {
        turned.forEach((turn, other) -> {
            unseen = unseen.inside(moved(other.unseen, turn.inverse()), 0, 0);
            unreached = unreached.inside(moved(other.unreached, turn.inverse()), 0, 0);
        });
        turned.clear();
        if (unseen.isEmpty()) {
            return Exposure.WHOLE;
        }
        PixelSet seen = paint.outside(unseen, 0, 0);
        PictureUse rest = solidBox && !seen.isEmpty() ? PictureUse.SILHOUETTE : PictureUse.EXTENT;
        return new Exposure(rest, seen, Exposure.NO_PIXELS, unreached.isEmpty());
    }

    private static PixelSet moved(PixelSet pixels, Affine turn) {
        Affine back = turn.inverse();
        return PixelSet.where(
                PixelSet.around(turn.boundsOf(pixels.bounds(), 0)),
                box -> pixels.portionOf(PixelSet.around(back.boundsOf(box, 0))));
    }
}
