package dev.groundline.check;

import dev.groundline.scene.Bounds;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.index.strtree.STRtree;

/** Finds the few hotspots that could take all of another's clicks, so that not every pair need be compared. */
final class HotspotOverlaps {
    private final List<Hotspot> hotspots;

    /** By the first term of their condition, or by an empty text. A rival asks for no term that the other lacks. */
    private final Map<String, HotspotIndex> groups = new HashMap<>();

    /** The indices of hotspots, by their props or else by their areas. */
    private record HotspotIndex(Map<String, List<Integer>> onProps, STRtree onAreas) {}

    HotspotOverlaps(List<Hotspot> hotspots) {
        this.hotspots = hotspots;
        for (int i = 0; i < hotspots.size(); i++) {
            Hotspot hotspot = hotspots.get(i);
            if (hotspot.on() != Hotspot.Trigger.CLICK) {
                continue;
            }
            HotspotIndex group = groups.computeIfAbsent(
                    hotspot.when().terms().stream()
                            .map(Term::inWords)
                            .findFirst()
                            .orElse(""),
                    term -> new HotspotIndex(new HashMap<>(), new STRtree()));
            if (hotspot.prop() != null) {
                group.onProps
                        .computeIfAbsent(hotspot.prop(), prop -> new ArrayList<>())
                        .add(i);
            } else if (hotspot.points().size() >= 3) {
                group.onAreas.insert(envelope(Bounds.of(hotspot.points())), i);
            }
        }
    }

    /** In their order, later hotspots that are on the same prop as the one at an index, or whose area meets its box. */
    Stream<Hotspot> after(int index, Bounds box) {
        Hotspot earlier = hotspots.get(index);
        List<Integer> found = new ArrayList<>();
        Stream.concat(Stream.of(""), earlier.when().terms().stream().map(Term::inWords))
                .flatMap(term -> Stream.ofNullable(groups.get(term)))
                .forEach(group -> {
                    found.addAll(group.onProps.getOrDefault(earlier.prop(), List.of()));
                    group.onAreas.query(envelope(box), rival -> found.add((Integer) rival));
                });
        return found.stream().filter(rival -> rival > index).sorted().map(hotspots::get);
    }

    private static Envelope envelope(Bounds box) {
        return new Envelope(box.left(), box.right(), box.top(), box.bottom());
    }
}
