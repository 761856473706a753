package dev.groundline.pipeline.tiled;

import dev.groundline.format.Words;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What an import took each part of a map for, so that the user can check it. */
final class Decisions {
    private static final int MOST_LISTED = 8;

    private final Map<MapTopic, Set<String>> sources = new EnumMap<>(MapTopic.class);

    enum MapTopic {
        WALLS("Walls", "none. Name a layer \"Collision\", or give tiles collision shapes"),
        GROUND("The only ground", ""),
        JOINED("Exits to", ""),
        EXITS("Exits, as hotspots with no actions yet", "none"),
        HOTSPOTS("Other hotspots", ""),
        SORTED("Sorted with the actors", ""),
        FRONT("In front of the actors", "nothing");

        private final String title;

        /** Empty where having none is not worth a line. */
        private final String whenEmpty;

        MapTopic(String title, String whenEmpty) {
            this.title = title;
            this.whenEmpty = whenEmpty;
        }
    }

    /** Notes a source, such as "the layer" "Over". */
    void add(MapTopic topic, String kind, String name) {
        sources.computeIfAbsent(topic, absent -> new LinkedHashSet<>())
                .add(kind + " " + Words.oneLine(Words.quote(name)));
    }

    List<String> lines() {
        List<String> lines = new ArrayList<>();
        for (MapTopic topic : MapTopic.values()) {
            List<String> all = List.copyOf(sources.getOrDefault(topic, Set.of()));
            String listed = all.isEmpty()
                    ? topic.whenEmpty
                    : String.join(", ", all.subList(0, Math.min(all.size(), MOST_LISTED)));
            String more = all.size() > MOST_LISTED ? " and " + (all.size() - MOST_LISTED) + " more" : "";
            boolean said = topic == MapTopic.EXITS && all.isEmpty() && sources.containsKey(MapTopic.JOINED);
            if (!listed.isEmpty() && !said) {
                lines.add(topic.title + ": " + listed + more + ".");
            }
        }
        return lines;
    }
}
