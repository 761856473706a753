package dev.groundline.editor.project;

import dev.groundline.editor.document.Ticked;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.references.Reference;
import dev.groundline.references.References;
import dev.groundline.rename.Story;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Document;
import dev.groundline.scene.Playthrough;
import dev.groundline.scene.Refers;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Term;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a story uses one flag, item or value of a counter.
 *
 * @param name as {@link Ticked} has it
 * @param sets how many actions and game files set it
 * @param tests how many conditions ask for it
 * @param users the items of the open scene that name it
 */
public record FlagUse(String name, int sets, int tests, Set<ItemRef> users) {
    /** Every flag of a scene and the rest of its story, by name. */
    public static List<FlagUse> all(Scene scene, Story story) {
        Map<String, FlagUse> uses = new TreeMap<>();
        count(scene, uses, named -> ItemRef.fromPointer(scene, named.pointer()));
        story.files().values().stream()
                .filter(document -> !(document instanceof Playthrough))
                .forEach(document -> count(document, uses, named -> Optional.empty()));
        return List.copyOf(uses.values());
    }

    private static void count(
            Document document, Map<String, FlagUse> uses, Function<Reference, Optional<ItemRef>> user) {
        References.forEach(document, named -> {
            Object value = named.key().get(named.owner());
            boolean tests = value instanceof Condition || named.key().name().equals("item");
            boolean sets =
                    Set.of("set", "flags", "give").contains(named.key().name()) || named.refers() == Refers.COUNTER;
            for (String name : named.text().isEmpty() ? List.<String>of() : namesOf(named, value)) {
                FlagUse use = uses.getOrDefault(name, new FlagUse(name, 0, 0, new LinkedHashSet<>()));
                user.apply(named).ifPresent(use.users::add);
                uses.put(name, new FlagUse(name, use.sets + (sets ? 1 : 0), use.tests + (tests ? 1 : 0), use.users));
            }
        });
    }

    /** A counter has a name for each value at which a condition changes. Whether it can get there is for the solver to say. */
    private static List<String> namesOf(Reference named, @Nullable Object value) {
        if (named.refers() == Refers.COUNTER && value instanceof Condition condition) {
            return condition.leaves().stream()
                    .flatMap(leaf -> leaf instanceof Term.CounterTerm term
                                    && term.counter().equals(named.text())
                            ? Stream.of(
                                    term.atLeast(), term.exactly(), term.atMost() == null ? null : term.atMost() + 1)
                            : Stream.empty())
                    .filter(bound -> bound != null && bound != 0)
                    .map(bound -> Ticked.counter(named.text(), bound))
                    .toList();
        }
        return named.refers() == Refers.FLAG
                ? List.of(named.text())
                : named.refers() == Refers.ITEM ? List.of(Ticked.item(named.text())) : List.of();
    }
}
