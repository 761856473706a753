package dev.groundline.revision;

import dev.groundline.scene.Condition;
import dev.groundline.scene.Point;
import dev.groundline.scene.Term;
import dev.groundline.scene.Waypoint;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.GeometryFactory;

/** Merges lists whose items have no ids. Each method gives null where the list as a whole is a conflict. */
final class ListMerge {
    private ListMerge() {}

    /** Where order means something, as with actions and bands. */
    static @Nullable MergedValue sequence(
            ThreeWay items, ValueName subject, List<?> base, List<?> ours, List<?> theirs) {
        List<ListEdit> our = ListEdit.between(base, ours);
        List<ListEdit> their = ListEdit.between(base, theirs);
        List<@Nullable MergedValue> outcomes = new ArrayList<>();
        for (int i = 0; i < Math.min(our.size(), their.size()); i++) {
            outcomes.add(combine(items, subject, base, our.get(i), their.get(i)));
        }
        return MergedValue.ifUnanimous(outcomes);
    }

    /** Corners make one shape, so any conflict is about the whole, as is a crossing that neither side has. */
    static @Nullable MergedValue corners(
            ThreeWay items, ValueName subject, List<?> base, List<?> ours, List<?> theirs) {
        MergedValue merged = sequence(items, subject, base, ours, theirs);
        return merged != null
                        && merged.isClean()
                        && merged.withOurs() instanceof List<?> corners
                        && (!crossesItself(corners) || crossesItself(ours) || crossesItself(theirs))
                ? merged
                : null;
    }

    /** Where order means nothing, as with flags. Two different replacements of one name are a conflict. */
    static <T> @Nullable List<T> names(List<? extends T> base, List<? extends T> ours, List<? extends T> theirs) {
        List<T> theyAdded = without(theirs, base);
        if (!without(without(base, ours), theirs).isEmpty()
                && !Set.copyOf(without(ours, base)).equals(Set.copyOf(theyAdded))) {
            return null;
        }
        List<T> merged = without(ours, without(base, theirs));
        merged.addAll(without(theyAdded, ours));
        return merged;
    }

    /** As {@link #names}. It is a conflict too where the sides added terms that cannot both hold. */
    static @Nullable MergedValue terms(Condition base, Condition ours, Condition theirs) {
        List<Term> terms = names(base.terms(), ours.terms(), theirs.terms());
        boolean contradict = without(ours.terms(), base.terms()).stream()
                .map(Term::opposite)
                .anyMatch(without(theirs.terms(), base.terms())::contains);
        return terms == null || contradict ? null : MergedValue.clean(new Condition(terms));
    }

    private static @Nullable MergedValue combine(
            ThreeWay items, ValueName subject, List<?> base, ListEdit ours, ListEdit theirs) {
        List<MergedValue> merged = new ArrayList<>();
        for (int i = 0; i <= base.size(); i++) {
            List<?> our = ours.insertedBefore(i);
            List<?> their = theirs.insertedBefore(i);
            if (!our.equals(their)
                    && (our.isEmpty() == their.isEmpty() || hasLostPlace(base, our.isEmpty() ? ours : theirs, i))) {
                return null;
            }
            (our.isEmpty() ? their : our).forEach(item -> merged.add(MergedValue.clean(item)));
            if (i < base.size()) {
                MergedValue item = item(items, subject.index(i), base.get(i), i, ours, theirs);
                if (item == null) {
                    return null;
                }
                merged.add(item);
            }
        }
        return MergedValue.listOf(merged);
    }

    private static @Nullable MergedValue item(
            ThreeWay items, ValueName subject, Object old, int index, ListEdit ours, ListEdit theirs) {
        Object our = ours.replacement(index);
        Object their = theirs.replacement(index);
        if (our == null && their == null && (ours.mayHaveMoved(index, theirs) || theirs.mayHaveMoved(index, ours))) {
            return null;
        }
        MergedValue undisputed = MergedValue.ifUndisputed(old, our, their);
        if (undisputed != null) {
            return undisputed;
        }
        return ours.holds(index) && theirs.holds(index)
                ? items.value(subject, old, our, their)
                : MergedValue.conflict(subject, our, their);
    }

    /** Whether an edit took away both neighbours of a gap. The ends of a list of places are neighbours. */
    private static boolean hasLostPlace(List<?> base, ListEdit edit, int gap) {
        int size = base.size();
        boolean isLoop = size > 0 && (base.get(0) instanceof Point || base.get(0) instanceof Waypoint);
        return (isLoop || (gap > 0 && gap < size)) && !edit.holds((gap + size - 1) % size) && !edit.holds(gap % size);
    }

    private static boolean crossesItself(List<?> corners) {
        Coordinate[] ring = Stream.concat(corners.stream(), corners.stream().limit(1))
                .map(corner -> new Coordinate(((Point) corner).x(), ((Point) corner).y()))
                .toArray(Coordinate[]::new);
        return corners.size() > 2
                && !new GeometryFactory().createLineString(ring).isSimple();
    }

    private static <T> List<T> without(List<? extends T> names, List<?> others) {
        List<T> rest = new ArrayList<>(names);
        rest.removeAll(Set.copyOf(others));
        return rest;
    }
}
