package dev.groundline.pipeline.export;

import dev.groundline.format.Keys;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Document;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Takes out of a document the keys that no player needs, and the terms of its conditions that never change. */
record PrivateKeys(StoryReachability story) {

    /** Keys that serve the people who make the game, and may name their folders, layers or plans. */
    private static final Set<String> AUTHORS_KEYS = Set.of("note", "$schema", "imported", "fingerprint", "folder");

    /** Keys that only a game's own code, and validation, read. */
    private static final Set<String> DEVELOPERS_KEYS = Set.of("properties", "ignore");

    Document removedFrom(Document document) {
        return (Document) without(document);
    }

    private Object without(Object value) {
        if (value instanceof List<?> items) {
            return items.stream().map(this::without).toList();
        }
        if (value instanceof Map<?, ?> entries) {
            Map<Object, Object> changed = new LinkedHashMap<>(entries);
            changed.replaceAll((key, entry) -> without(entry));
            return changed;
        }
        if (value instanceof Condition condition) {
            return story.simplified(condition);
        }
        if (!Keys.describes(value)) {
            return value;
        }
        Record record = (Record) value;
        Keys keys = Keys.of(record);
        return keys.build(keys.all().stream()
                .map(key -> isPrivate(key.name()) ? key.defaultValue() : key.get(record))
                .map(each -> each == null ? null : without(each))
                .toArray());
    }

    private boolean isPrivate(String key) {
        return AUTHORS_KEYS.contains(key) || (!story.hasOwnCode() && DEVELOPERS_KEYS.contains(key));
    }
}
