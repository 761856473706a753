package dev.groundline.sorting;

import dev.groundline.frame.ScratchList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Orders the things of one slope zone: each comes after all that it overlaps and is in front of, and otherwise by line.
 *
 * <p>Where those demands form a cycle, one that involves a slope gives way. Which one depends only on the things in the
 * cycle, and all of them are fetched even when out of view, so it is the same from every camera.
 */
final class SlopeSolver {
    private final SpatialIndex index;
    private final ScratchList<Standing> members = new ScratchList<>();
    private final ScratchList<Standing> overlapping = new ScratchList<>();
    private final ScratchList<Standing> inFront = new ScratchList<>();
    private final ScratchList<Standing> ordered = new ScratchList<>();
    private final Precedence precedence = new Precedence();
    private final BitSet wanted = new BitSet();

    SlopeSolver(SpatialIndex index) {
        this.index = index;
    }

    /** Appends {@code things} from {@code start} to {@code end}, which are sorted by line, to {@code out} in drawing order. */
    void order(
            ScratchList<Standing> things,
            int start,
            int end,
            double zoneTop,
            double zoneBottom,
            ScratchList<Standing> out,
            @Nullable List<List<Standing>> broken) {
        for (int i = start; i < end; i++) {
            enrol(things.get(i));
        }
        for (int i = 0; i < members.size(); i++) {
            findInFront(members.get(i), zoneTop, zoneBottom);
            for (int j = 0; j < inFront.size(); j++) {
                enrol(inFront.get(j));
            }
        }
        members.sort(Standing.BY_LINE);
        for (int i = 0; i < members.size(); i++) {
            members.get(i).node = i;
        }
        wanted.clear();
        for (int i = start; i < end; i++) {
            wanted.set(things.get(i).node);
        }

        precedence.reset(members.size());
        demand(zoneTop, zoneBottom, false, null);
        if (!takeInOrder()) {
            precedence.reset(members.size());
            demand(zoneTop, zoneBottom, true, broken);
            takeInOrder();
        }
        out.addAll(ordered);
        for (int i = 0; i < members.size(); i++) {
            members.get(i).node = -1;
        }
        members.clear();
    }

    private void enrol(Standing thing) {
        if (thing.node < 0) {
            thing.node = members.size();
            members.add(thing);
        }
    }

    /** Flat pairs go in first. They cannot form a cycle, and must hold whether or not a slope is in view. */
    private void demand(double zoneTop, double zoneBottom, boolean avoidCycles, @Nullable List<List<Standing>> broken) {
        for (int pass = 0; pass < 2; pass++) {
            for (int i = 0; i < members.size(); i++) {
                Standing back = members.get(i);
                findInFront(back, zoneTop, zoneBottom);
                inFront.sort(Standing.BY_LINE);
                for (int j = 0; j < inFront.size(); j++) {
                    Standing front = inFront.get(j);
                    boolean sloped = back.slope() != null || front.slope() != null;
                    if (sloped != (pass == 1)) {
                        continue;
                    }
                    if (!(avoidCycles && sloped && precedence.leads(front.node, back.node))) {
                        precedence.add(back.node, front.node);
                    } else if (broken != null) {
                        broken.add(List.of(back, front));
                    }
                }
            }
        }
    }

    @SuppressWarnings("ReferenceEquality") // A thing overlaps itself.
    private void findInFront(Standing back, double zoneTop, double zoneBottom) {
        overlapping.clear();
        inFront.clear();
        index.collect(back.left, back.top, back.right, back.bottom, overlapping);
        for (int i = 0; i < overlapping.size(); i++) {
            Standing other = overlapping.get(i);
            if (other != back && other.line >= zoneTop && other.line <= zoneBottom && back.isBehind(other)) {
                inFront.add(other);
            }
        }
    }

    /** False where a cycle leaves some behind. */
    private boolean takeInOrder() {
        ordered.clear();
        int taken = 0;
        for (int node = precedence.takeFirstFree(); node >= 0; node = precedence.takeFirstFree()) {
            taken++;
            if (wanted.get(node)) {
                ordered.add(members.get(node));
            }
        }
        return taken == members.size();
    }
}
