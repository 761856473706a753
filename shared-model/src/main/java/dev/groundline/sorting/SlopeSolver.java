package dev.groundline.sorting;

import dev.groundline.frame.ScratchList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Orders the things of one slope zone: each comes after all that it overlaps and is in front of, and otherwise by line.
 *
 * <p>Where those demands form a cycle, the thing in it that is last by line gives way. To find such a cycle, only
 * things that come earlier by line need be followed. They are fetched even when out of view, so the order is the same
 * from every camera.
 */
final class SlopeSolver {
    /** Pixels. A row of tiles may lead across a whole map, so tiles are followed only this far out of view. */
    private static final double TILE_REACH = 1024;

    private final SpatialIndex index;
    private final ScratchList<DepthSortable> members = new ScratchList<>();

    // Overlapping pairs: each back is to be drawn before the front of the same index, which may be no member.
    private final ScratchList<DepthSortable> backs = new ScratchList<>();
    private final ScratchList<DepthSortable> fronts = new ScratchList<>();

    private final ScratchList<DepthSortable> overlapping = new ScratchList<>();
    private final ScratchList<DepthSortable> inFront = new ScratchList<>();
    private final ScratchList<DepthSortable> ordered = new ScratchList<>();
    private final PrecedenceGraph precedence = new PrecedenceGraph();
    private final StrongComponents components = new StrongComponents();
    private final BitSet wanted = new BitSet();
    private final BitSet followed = new BitSet();
    private final ScratchList<DepthSortable> pending = new ScratchList<>();

    /** The sides of the box round the things that were given. */
    private double left, top, right;

    SlopeSolver(SpatialIndex index) {
        this.index = index;
    }

    /** Appends {@code things} from {@code start} to {@code end}, which are sorted by line, to {@code out} in drawing order. */
    void order(
            ScratchList<DepthSortable> things,
            int start,
            int end,
            ScratchList<DepthSortable> out,
            @Nullable List<List<DepthSortable>> broken) {
        gather(things, start, end);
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
            untangle(broken);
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

    /** Finds the members and their pairs. The things that are given become the first members. */
    private void gather(ScratchList<DepthSortable> things, int start, int end) {

        left = top = Double.POSITIVE_INFINITY;
        right = Double.NEGATIVE_INFINITY;
        for (int i = start; i < end; i++) {
            DepthSortable thing = things.get(i);
            enrol(thing);

            left = Math.min(left, thing.left);
            top = Math.min(top, thing.top);
            right = Math.max(right, thing.right);
        }
        followed.clear();
        for (int i = end - 1; i >= start; i--) {
            pending.add(things.get(i));
            for (int next = 0; next < pending.size(); next++) {
                follow(pending.get(next), things.get(i));
            }
            pending.clear();
        }
    }

    /** Pairs a member with all that are in front of it, and goes on to those that could lead back to {@code last}. */
    private void follow(DepthSortable back, DepthSortable last) {
        if (followed.get(back.node)) {
            return;
        }
        followed.set(back.node);
        findInFront(back);
        for (int i = 0; i < inFront.size(); i++) {
            DepthSortable front = inFront.get(i);
            backs.add(back);
            fronts.add(front);
            if (DepthSortable.BY_LINE.compare(front, last) < 0 && isWithinReach(front)) {
                enrol(front);
                pending.add(front);
            }
        }
    }

    private boolean isWithinReach(DepthSortable thing) {
        return !thing.isSlopedTile()
                || thing.overlaps(left - TILE_REACH, top - TILE_REACH, right + TILE_REACH, Double.POSITIVE_INFINITY);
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
            if (fronts.get(i).node >= 0 && !(sparing && mayGiveWay(backs.get(i), fronts.get(i)))) {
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
    private void untangle(@Nullable List<List<DepthSortable>> broken) {
        for (int i = 0; i < members.size(); i++) {
            if (!components.isTangled(i)) {
                continue;
            }
            DepthSortable back = members.get(i);
            findInFront(back);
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
    private void findInFront(DepthSortable back) {
        overlapping.clear();
        inFront.clear();
        index.collect(back.left, back.top, back.right, back.bottom, overlapping);
        for (int i = 0; i < overlapping.size(); i++) {
            DepthSortable other = overlapping.get(i);
            if (other != back && back.isBehind(other)) {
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
