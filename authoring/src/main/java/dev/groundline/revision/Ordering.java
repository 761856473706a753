package dev.groundline.revision;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Merges the order of a list's ids, which decides what is drawn over what. Each set is in its list's order. */
final class Ordering {
    private final Set<String> ours;
    private final Set<String> theirs;
    private final List<String> withOurs = new ArrayList<>();
    private final List<String> withTheirs = new ArrayList<>();

    Ordering(Set<String> base, Set<String> ours, Set<String> theirs) {
        this.ours = ours;
        this.theirs = theirs;
        Predicate<String> lasts = id -> base.contains(id) && ours.contains(id) && theirs.contains(id);
        List<String> old = base.stream().filter(lasts).toList();
        List<String> our = ours.stream().filter(lasts).toList();
        List<String> their = theirs.stream().filter(lasts).toList();
        // Each stretch that holds the same ids in all three versions is merged by itself.
        Set<String> met = new HashSet<>();
        for (int start = 0, end = 1; end <= old.size(); end++) {
            met.addAll(List.of(old.get(end - 1), our.get(end - 1), their.get(end - 1)));
            if (met.size() == end) {
                mergeStretch(old.subList(start, end), our.subList(start, end), their.subList(start, end));
                start = end;
            }
        }
    }

    /**
     * The fewest ids whose moving explains a new order: all but a longest run that kept its order. Of two neighbours
     * that changed places, it names the one that is now first.
     */
    static Set<String> moved(List<String> before, List<String> after) {
        Map<String, Integer> oldPlaces = new HashMap<>();
        before.forEach(id -> oldPlaces.put(id, oldPlaces.size()));
        List<String> ids = after.stream().filter(oldPlaces::containsKey).toList();
        // For each length of rising run: the old place that ends it, and where that one is now.
        int[] ends = new int[ids.size()];
        int[] endsAt = new int[ids.size()];
        int[] previous = new int[ids.size()];
        int longest = 0;
        for (int i = 0; i < ids.size(); i++) {
            int old = oldPlaces.getOrDefault(ids.get(i), 0);
            int length = -Arrays.binarySearch(ends, 0, longest, old) - 1;
            ends[length] = old;
            endsAt[length] = i;
            previous[i] = length == 0 ? -1 : endsAt[length - 1];
            longest = Math.max(longest, length + 1);
        }
        Set<String> moved = new LinkedHashSet<>(ids);
        for (int i = longest == 0 ? -1 : endsAt[longest - 1]; i >= 0; i = previous[i]) {
            moved.remove(ids.get(i));
        }
        return moved;
    }

    /** Whether the two sides' moves cannot both be made, or can be in more than one way. */
    boolean isContested() {
        return !withOurs.equals(withTheirs);
    }

    /** Every id of either side. One that is new follows what it follows in its version, and ours come first. */
    List<String> merged(boolean takesOurs) {
        List<String> lasting = takesOurs ? withOurs : withTheirs;
        Set<String> anchors = new HashSet<>(lasting);
        Map<Optional<String>, List<String>> our = followers(ours, anchors::contains, id -> true);
        Map<Optional<String>, List<String>> their = followers(theirs, anchors::contains, id -> true);
        Set<String> merged = new LinkedHashSet<>();
        for (int i = -1; i < lasting.size(); i++) {
            Optional<String> anchor = i < 0 ? Optional.empty() : Optional.of(lasting.get(i));
            anchor.ifPresent(merged::add);
            interleave(our.getOrDefault(anchor, List.of()), their.getOrDefault(anchor, List.of()), merged);
        }
        return List.copyOf(merged);
    }

    /** An id that both sides added stays after whatever either has before it. */
    private static void interleave(List<String> our, List<String> their, Set<String> merged) {
        Set<String> pending = their.isEmpty() ? Set.of() : new HashSet<>(their);
        Iterator<String> rest = their.iterator();
        for (String id : our) {
            while (pending.contains(id) && !merged.contains(id)) {
                merged.add(rest.next());
            }
            merged.add(id);
        }
        rest.forEachRemaining(merged::add);
    }

    private void mergeStretch(List<String> old, List<String> our, List<String> their) {
        Optional<List<String>> merged = old.equals(our)
                ? Optional.of(their)
                : old.equals(their) || our.equals(their) ? Optional.of(our) : withAllMoves(old, our, their);
        withOurs.addAll(merged.orElse(our));
        withTheirs.addAll(merged.orElse(their));
    }

    /** Which of two neighbours moved past the other cannot be known, so it must make no difference. */
    private static Optional<List<String>> withAllMoves(List<String> old, List<String> our, List<String> their) {
        Set<Optional<List<String>>> outcomes = new HashSet<>();
        for (Set<String> weMoved : List.of(moved(old, our), moved(reversed(old), reversed(our)))) {
            for (Set<String> theyMoved : List.of(moved(old, their), moved(reversed(old), reversed(their)))) {
                outcomes.add(withMoves(old, our, weMoved, their, theyMoved));
            }
        }
        return outcomes.size() == 1 ? outcomes.iterator().next() : Optional.empty();
    }

    /** Empty where the sides moved one id to two places, or two ids to one place. */
    private static Optional<List<String>> withMoves(
            List<String> old, List<String> our, Set<String> weMoved, List<String> their, Set<String> theyMoved) {
        Predicate<String> stays = id -> !weMoved.contains(id) && !theyMoved.contains(id);
        Map<Optional<String>, List<String>> arrivals = followers(our, stays, weMoved::contains);
        for (var arrival : followers(their, stays, theyMoved::contains).entrySet()) {
            List<String> rivals = arrivals.put(arrival.getKey(), arrival.getValue());
            if (rivals != null && !rivals.equals(arrival.getValue())) {
                return Optional.empty();
            }
        }
        List<String> merged = new ArrayList<>(arrivals.getOrDefault(Optional.empty(), List.of()));
        old.stream().filter(stays).forEach(id -> {
            merged.add(id);
            merged.addAll(arrivals.getOrDefault(Optional.of(id), List.of()));
        });
        return merged.size() == old.size() ? Optional.of(merged) : Optional.empty();
    }

    /** The wanted ids that come after each anchor and before the next; the empty key is for those before any. */
    private static Map<Optional<String>, List<String>> followers(
            Collection<String> ids, Predicate<String> isAnchor, Predicate<String> isWanted) {
        Map<Optional<String>, List<String>> followers = new HashMap<>();
        Optional<String> anchor = Optional.empty();
        for (String id : ids) {
            if (isAnchor.test(id)) {
                anchor = Optional.of(id);
            } else if (isWanted.test(id)) {
                followers.computeIfAbsent(anchor, unused -> new ArrayList<>()).add(id);
            }
        }
        return followers;
    }

    private static List<String> reversed(List<String> ids) {
        List<String> reversed = new ArrayList<>(ids);
        Collections.reverse(reversed);
        return reversed;
    }
}
