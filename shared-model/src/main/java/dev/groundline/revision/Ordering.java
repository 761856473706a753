package dev.groundline.revision;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Merges the order of a list's ids, which decides what is drawn over what. Each set is in its list's order. */
final class Ordering {
    private final Set<String> base;
    private final Set<String> ours;
    private final Set<String> theirs;
    private final boolean weReordered;
    private final boolean theyReordered;

    Ordering(Set<String> base, Set<String> ours, Set<String> theirs) {
        this.base = base;
        this.ours = ours;
        this.theirs = theirs;
        weReordered = !lasting(ours).equals(lasting(base));
        theyReordered = !lasting(theirs).equals(lasting(base));
    }

    /** Whether the two sides put the objects that they both kept in different new orders. */
    boolean isContested() {
        return weReordered && theyReordered && !lasting(ours).equals(lasting(theirs));
    }

    /** Every id of either side. One that a single side has follows what it follows there, and ours come first. */
    List<String> merged(boolean takesOurs) {
        boolean theyLead = theyReordered && (!weReordered || (!takesOurs && isContested()));
        Map<Optional<String>, List<String>> followers = new HashMap<>();
        for (Set<String> side : List.of(ours, theirs)) {
            Optional<String> anchor = Optional.empty();
            for (String id : side) {
                if (ours.contains(id) && theirs.contains(id)) {
                    anchor = Optional.of(id);
                } else {
                    followers
                            .computeIfAbsent(anchor, unused -> new ArrayList<>())
                            .add(id);
                }
            }
        }
        List<String> merged = new ArrayList<>(followers.getOrDefault(Optional.empty(), List.of()));
        for (String id : theyLead ? theirs : ours) {
            if (ours.contains(id) && theirs.contains(id)) {
                merged.add(id);
                merged.addAll(followers.getOrDefault(Optional.of(id), List.of()));
            }
        }
        return merged;
    }

    private List<String> lasting(Set<String> side) {
        return side.stream()
                .filter(id -> base.contains(id) && ours.contains(id) && theirs.contains(id))
                .toList();
    }
}
