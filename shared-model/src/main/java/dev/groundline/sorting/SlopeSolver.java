package dev.groundline.sorting;

import dev.groundline.frame.ScratchList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Orders the things of one slope zone: each comes after all that it overlaps and is in front of, and otherwise by line.
 *
 * <p>Where those demands form a cycle, one that involves a slope gives way. Which one depends only on the things in the
 * cycle, and all of them are fetched even when out of view, so it is the same from every camera. Sloped tiles
 * lead from one to the next across a whole map, so they are followed only a few steps: enough for a cycle of five.
 */
final class SlopeSolver {
    /** How many overlaps out of view a cycle is followed where there are sloped tiles. */
    private static final int TILE_STEPS = 3;

    private final SpatialIndex index;
    private final ScratchList<DepthSortable> members = new ScratchList<>();

    // The overlapping pairs of members: each back is to be drawn before the front of the same index.
    private final ScratchList<DepthSortable> backs = new ScratchList<>();
    private final ScratchList<DepthSortable> fronts = new ScratchList<>();

    private final ScratchList<DepthSortable> overlapping = new ScratchList<>();
    private final ScratchList<DepthSortable> inFront = new ScratchList<>();
    private final ScratchList<DepthSortable> ordered = new ScratchList<>();
    private final PrecedenceGraph precedence = new PrecedenceGraph();
    private final StrongComponents components = new StrongComponents();
    private final BitSet wanted = new BitSet();

    SlopeSolver(SpatialIndex index) {
        this.index = index;
    }

    /** Appends {@code things} from {@code start} to {@code end}, which are sorted by line, to {@code out} in drawing order. */
    void order(
            ScratchList<DepthSortable> things,
            int start,
            int end,
            double zoneTop,
            double zoneBottom,
            ScratchList<DepthSortable> out,
            @Nullable List<List<DepthSortable>> broken) {
        gather(things, start, end, zoneTop, zoneBottom);
        members.sort(DepthSortable.BY_LINE);
        for (int i = 0; i < members.size(); i++) {
            members.get(i).node = i;
        }
        wanted.clear();
        for (int i = start; i < end; i++) {
            wanted.set(things.get(i).node);
        }

        demand(false);
        if (!takeInOrder()) {
            components.find(precedence, members.size());
            demand(true);
            untangle(zoneTop, zoneBottom, broken);
            takeInOrder();
        }
        out.addAll(ordered);
        for (int i = 0; i < members.size(); i++) {
            members.get(i).node = -1;
        }
        members.clear();
        backs.clear();
        fronts.clear();
    }

    /** Finds the members and their pairs. Only a pair with a slope gives way, so only slopes' cycles are followed. */
    private void gather(ScratchList<DepthSortable> things, int start, int end, double zoneTop, double zoneBottom) {
        for (int i = start; i < end; i++) {
            if (things.get(i).slope() != null && !things.get(i).isSlopedTile()) {
                enrol(things.get(i));
            }
        }
        int next = 0;
        for (; next < members.size(); next++) {
            if (!members.get(next).isSlopedTile()) {
                pairUp(members.get(next), zoneTop, zoneBottom, true);
            }
        }
        for (int i = start; i < end; i++) {
            enrol(things.get(i));
        }
        int done = 0;
        for (int step = hasSlopedTile() ? TILE_STEPS : 0; step >= 0; step--) {
            for (int last = members.size(); done < last; done++) {
                if (done >= next || members.get(done).isSlopedTile()) {
                    pairUp(members.get(done), zoneTop, zoneBottom, step > 0);
                }
            }
        }
    }

    private boolean hasSlopedTile() {
        for (int i = 0; i < members.size(); i++) {
            if (members.get(i).isSlopedTile()) {
                return true;
            }
        }
        return false;
    }

    /** Pairs a thing with the members in front of it. With {@code fetching}, all that are in front become members. */
    private void pairUp(DepthSortable back, double zoneTop, double zoneBottom, boolean fetching) {
        findInFront(back, zoneTop, zoneBottom);
        for (int i = 0; i < inFront.size(); i++) {
            DepthSortable front = inFront.get(i);
            if (fetching || front.node >= 0) {
                enrol(front);
                backs.add(back);
                fronts.add(front);
            }
        }
    }

    private void enrol(DepthSortable thing) {
        if (thing.node < 0) {
            thing.node = members.size();
            members.add(thing);
        }
    }

    /** Adds the pairs to the graph. With {@code sparing}, it leaves out those that may have to give way. */
    private void demand(boolean sparing) {
        precedence.reset(members.size());
        for (int i = 0; i < backs.size(); i++) {
            if (!sparing || !mayGiveWay(backs.get(i), fronts.get(i))) {
                precedence.add(backs.get(i).node, fronts.get(i).node);
            }
        }
    }

    /** Flat pairs cannot form a cycle alone, and must hold whether or not a slope is in view. */
    private boolean mayGiveWay(DepthSortable back, DepthSortable front) {
        return front.node >= 0
                && components.join(back.node, front.node)
                && (back.slope() != null || front.slope() != null);
    }

    /** Adds the pairs that were spared, in the order of their lines, unless they would close a cycle. */
    private void untangle(double zoneTop, double zoneBottom, @Nullable List<List<DepthSortable>> broken) {
        for (int i = 0; i < members.size(); i++) {
            if (!components.isTangled(i)) {
                continue;
            }
            DepthSortable back = members.get(i);
            findInFront(back, zoneTop, zoneBottom);
            inFront.sort(DepthSortable.BY_LINE);
            for (int j = 0; j < inFront.size(); j++) {
                DepthSortable front = inFront.get(j);
                if (!mayGiveWay(back, front)) {
                    continue;
                }
                if (!precedence.leads(front.node, back.node, components)) {
                    precedence.add(back.node, front.node);
                } else if (broken != null) {
                    broken.add(List.of(back, front));
                }
            }
        }
    }

    @SuppressWarnings("ReferenceEquality") // A thing overlaps itself.
    private void findInFront(DepthSortable back, double zoneTop, double zoneBottom) {
        overlapping.clear();
        inFront.clear();
        index.collect(back.left, back.top, back.right, back.bottom, overlapping);
        for (int i = 0; i < overlapping.size(); i++) {
            DepthSortable other = overlapping.get(i);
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
