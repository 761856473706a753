package dev.groundline.revision;

import dev.groundline.format.FileKind;
import dev.groundline.format.Parsed;
import dev.groundline.format.Problem;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameSpec;
import dev.groundline.scene.Scene;
import dev.groundline.writing.DocumentWriter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of merging two versions of a file that have a common base. Each of its two documents holds every change
 * that merged; they differ only in whose side they take at the conflicts, so nothing of either side is lost. Where
 * two edits cannot be lined up for certain, or one undermines the other, that is a conflict.
 *
 * @param renamed the new id of each object of theirs whose id our side had added too
 */
public record Merge(Document withOurs, Document withTheirs, List<Conflict> conflicts, Map<ValueName, String> renamed) {
    private static final FilePath UNSAVED = new FilePath("/merged");

    /**
     * Merges documents of one type.
     *
     * @param base null where both sides made the file
     */
    public static Merge of(@Nullable Document base, Document ours, Document theirs) {
        Document start = base != null ? base : FileKind.of(ours).blank();
        if (start.equals(ours) || start.equals(theirs) || ours.equals(theirs)) {
            Document changed = start.equals(ours) ? theirs : ours;
            return new Merge(changed, changed, List.of(), Map.of());
        }
        IdAlignment versions = new IdAlignment(
                Implied.withSharedLevel(start, ours, theirs),
                Implied.sizedLike(start, ours),
                Implied.sizedLike(start, theirs));
        Map<ValueName, Conflict> contested = new HashMap<>();
        contest(versions.conflicts, contested);
        List<Document> sides = List.of(versions.base, versions.ours, versions.theirs);
        Map<ValueName, List<Conflict>> cells = Map.of();
        if (versions.base instanceof Scene old
                && versions.ours instanceof Scene our
                && versions.theirs instanceof Scene their) {
            SceneVersions scenes = new SceneVersions(old, our, their);
            if (scenes.haveLayers() && scenes.differInTiles()) {
                scenes = LayerAlignment.of(scenes);
                versions.take(scenes);
                LayerMerge layers = new LayerMerge(scenes);
                sides = layers.merged.all().map(Document.class::cast).toList();
                cells = layers.conflicts;
                cells.forEach((key, conflicts) -> contested.put(key, conflicts.get(0)));
            }
            contest(TileShifts.lost(scenes, true), contested);
            contest(TileShifts.lost(scenes.swapped(), false), contested);
        }
        // Putting back what one side deleted may bring back a use of something else that it deleted.
        Merge merge;
        do {
            merge = with(sides, versions.renamed, contested);
        } while (contest(merge.brokenDependencies(versions), contested)
                || contest(merge.brokenRules(versions, contested), contested));
        return merge.listing(cells.values());
    }

    /** {@code sides} are the base, ours and theirs. */
    private static Merge with(
            List<Document> sides, Map<ValueName, String> renamed, Map<ValueName, Conflict> contested) {
        MergedValue merged = new ThreeWay(contested)
                .value(
                        ValueName.FILE,
                        sides.get(0),
                        Implied.spelledOut(sides.get(1), contested.keySet()),
                        Implied.spelledOut(sides.get(2), contested.keySet()));
        return new Merge(
                (Document) Objects.requireNonNull(merged.withOurs()),
                (Document) Objects.requireNonNull(merged.withTheirs()),
                merged.conflicts(),
                Collections.unmodifiableMap(renamed));
    }

    /** With the whole of each group of conflicts in place of its first, which has stood for it. */
    private Merge listing(Collection<List<Conflict>> groups) {
        Map<Conflict, List<Conflict>> byFirst =
                groups.stream().collect(Collectors.toMap(group -> group.get(0), group -> group));
        return new Merge(
                withOurs,
                withTheirs,
                conflicts.stream()
                        .flatMap(first -> byFirst.getOrDefault(first, List.of(first)).stream())
                        .toList(),
                renamed);
    }

    /** Says whether any of them is new. */
    private static boolean contest(List<Conflict> conflicts, Map<ValueName, Conflict> contested) {
        int known = contested.size();
        conflicts.forEach(conflict -> contested.putIfAbsent(conflict.subject(), conflict));
        return contested.size() > known;
    }

    private List<Conflict> brokenDependencies(IdAlignment versions) {
        List<Conflict> broken = new ArrayList<>();
        if (versions.base instanceof Scene old
                && versions.ours instanceof Scene our
                && versions.theirs instanceof Scene their) {
            broken.addAll(Dependencies.broken(old, our, their, (Scene) withTheirs, true));
            broken.addAll(Dependencies.broken(old, their, our, (Scene) withOurs, false));
        } else if (versions.ours instanceof GameSpec our && versions.theirs instanceof GameSpec their) {
            broken.addAll(Dependencies.broken(our, their, (GameSpec) withTheirs, true));
            broken.addAll(Dependencies.broken(their, our, (GameSpec) withOurs, false));
        }
        return broken;
    }

    /** Where changes break a rule together, the object at fault is a conflict; failing that its key, or the file. */
    private List<Conflict> brokenRules(IdAlignment versions, Map<ValueName, Conflict> contested) {
        List<Conflict> broken = new ArrayList<>();
        for (Document merged : conflicts.isEmpty() ? List.of(withOurs) : List.of(withOurs, withTheirs)) {
            Parsed<Document> parsed = DocumentWriter.asSaved(UNSAVED, merged);
            List<Problem> problems = new ArrayList<>(parsed.problems());
            for (Document side : problems.isEmpty() ? List.<Document>of() : List.of(versions.ours, versions.theirs)) {
                Set<String> known = DocumentWriter.asSaved(UNSAVED, side).problems().stream()
                        .map(Problem::message)
                        .collect(Collectors.toSet());
                problems.removeIf(problem -> known.contains(problem.message()));
            }
            for (Problem problem : problems) {
                ValueName.around(merged, problem.pointer()).stream()
                        .limit(conflicts.isEmpty() || parsed.value() == null ? Long.MAX_VALUE : 1)
                        .filter(subject -> !contested.containsKey(subject))
                        .findFirst()
                        .ifPresent(subject -> broken.add(Conflict.together(subject, problem.message())));
            }
        }
        return broken;
    }
}
