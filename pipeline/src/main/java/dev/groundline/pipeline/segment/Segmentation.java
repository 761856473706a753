package dev.groundline.pipeline.segment;

import dev.groundline.art.Cropping;
import dev.groundline.art.Frame;
import dev.groundline.pipeline.segment.Evidence.PatchChoice;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Region;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The thing in a box, as far as the hints so far have settled it. It never changes, and a hint makes a new one. */
public final class Segmentation {
    /** A stroke's effect spreads no further than this many times its radius. */
    private static final double STROKE_SPREAD = 3;

    private final BoxedArea boxed;
    private final PatchChoice choice;
    private final List<Hint> hints;
    private final Matte matte;

    private Segmentation(BoxedArea boxed, PatchChoice choice, List<Hint> hints, Matte matte) {
        this.boxed = boxed;
        this.choice = choice;
        this.hints = hints;
        this.matte = matte;
    }

    /** Finds the thing that a box is drawn closely round. The box must overlap the picture. */
    public static Segmentation inBox(Frame picture, Region box) {
        BoxedArea boxed = new BoxedArea(picture, box);
        PatchChoice choice = boxed.evidence.fromBox();
        return new Segmentation(boxed, choice, List.of(), boxed.matteOf(boxed.levelsOf(choice.taken())));
    }

    /** Goes on from a mask of the picture, however that was made. */
    public static Segmentation from(Frame picture, Matte mask) {
        Region box = Objects.requireNonNullElse(mask.bounds(), new Region(0, 0, picture.width(), picture.height()));
        return resumed(new BoxedArea(picture, box), mask, List.of());
    }

    private static Segmentation resumed(BoxedArea boxed, Matte mask, List<Hint> hints) {
        PatchGraph graph = boxed.graph;
        byte[] levels = mask.levelsIn(boxed.area);
        long[] balance = new long[graph.count];
        for (int i = 0; i < levels.length; i++) {
            balance[graph.patchAt[i]] += (levels[i] & 255) - 128;
        }
        boolean[] taken = new boolean[graph.count];
        IntStream.range(0, graph.count).forEach(patch -> taken[patch] = balance[patch] > 0);
        return new Segmentation(
                boxed, new PatchChoice(taken, graph.perPatch(patch -> taken[patch] ? 3 : -3)), hints, mask);
    }

    /** False once the picture has been repainted. */
    public boolean isOf(Frame picture) {
        return boxed.picture.equals(picture);
    }

    public Matte matte() {
        return matte;
    }

    /** A hint that keeps only adds to the thing, and one that drops only takes from it. The box grows to what is kept. */
    public Segmentation with(Hint hint) {
        Bounds path = Bounds.of(hint.path());
        int left = (int) Math.floor(path.left());
        int top = (int) Math.floor(path.top());
        Region stroke = new Region(left, top, (int) path.right() - left + 1, (int) path.bottom() - top + 1);
        Region kept = BoxedArea.withMargin(stroke, (int) hint.radius())
                .intersection(new Region(0, 0, boxed.picture.width(), boxed.picture.height()));
        if (!hint.keep() || kept.width() == 0 || kept.intersection(boxed.box).equals(kept)) {
            return corrected(hint);
        }
        Region grown = Cropping.union(boxed.box, BoxedArea.withMargin(kept, 2 * BoxedArea.marginOf(boxed.box)));
        return resumed(new BoxedArea(boxed.picture, grown), matte, hints).corrected(hint);
    }

    private Segmentation corrected(Hint hint) {
        PatchGraph graph = boxed.graph;
        List<Hint> all = Stream.concat(hints.stream(), Stream.of(hint)).toList();
        int[] marks = new int[graph.count];
        all.forEach(each -> each.cover(boxed.area, 0, i -> marks[graph.patchAt[i]] = each.keep() ? 1 : -1));
        BitSet hit = new BitSet();
        hint.cover(boxed.area, 0, i -> hit.set(graph.patchAt[i]));
        if (hit.isEmpty()) {
            return this;
        }
        double range = hint.radius() > 0 ? STROKE_SPREAD * hint.radius() / graph.unit : Double.MAX_VALUE;
        PatchChoice next = boxed.evidence.corrected(choice, hit::get, hint.keep(), marks, range);

        // Pixels change only in and beside the patches that did, so the rest of a mask stays as it was drawn.
        float[] changed = graph.perPatch(patch -> next.taken()[patch] != choice.taken()[patch] ? 1 : 0);
        float[] beside = graph.blurred(changed, 1);
        byte[] fitted = boxed.levelsOf(next.taken());
        byte[] levels = matte.levelsIn(boxed.area);
        byte[] painted = levels.clone();
        for (int i = 0; i < levels.length; i++) {
            painted[i] = changed[graph.patchAt[i]] + beside[graph.patchAt[i]] > 0 ? fitted[i] : levels[i];
        }
        all.forEach(each -> boxed.paint(each, painted));
        for (int i = 0; i < levels.length; i++) {
            levels[i] = ((painted[i] & 255) > (levels[i] & 255)) == hint.keep() ? painted[i] : levels[i];
        }
        return new Segmentation(boxed, next, all, boxed.matteOf(levels));
    }
}
