package dev.groundline.editor.document;

import dev.groundline.editor.document.tiles.TileStack;
import dev.groundline.references.References;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import dev.groundline.scene.SharedList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;

/** The versions of a scene, oldest first, and which of them is current. */
public final class History {
    private static final int MOST_STEPS = 1000;

    /** Steps of one kind that follow each other this closely are undone as one. */
    private static final long RUN_NANOS = 1_000_000_000L;

    /** This many characters of tile rows take about as much memory as a prop. */
    private static final int CHARACTERS_PER_PROP = 200;

    /** Bounds the memory of a large scene's history: about this many props may differ among its versions. */
    private static final long MOST_CHANGED_PROPS = 500_000;

    /** A prop that only moved along its list costs a reference, which is about this fraction of a new prop. */
    private static final int SHIFTS_PER_PROP = 24;

    private final List<HistoryEntry> versions = new ArrayList<>();

    private final List<Long> costs = new ArrayList<>();
    private final ReadOnlyIntegerWrapper position = new ReadOnlyIntegerWrapper();

    private final List<BiConsumer<Integer, Integer>> moveListeners = new ArrayList<>();
    private long runEnds = System.nanoTime();

    History(HistoryEntry first) {
        versions.add(first);
        costs.add(0L);
    }

    /** Every version, those that redo would bring back included. */
    public List<HistoryEntry> versions() {
        return Collections.unmodifiableList(versions);
    }

    /** The index of the current version. */
    public ReadOnlyIntegerProperty positionProperty() {
        return position.getReadOnlyProperty();
    }

    public int position() {
        return position.get();
    }

    public boolean canUndo() {
        return position() > 0;
    }

    public boolean canRedo() {
        return position() < versions.size() - 1;
    }

    public HistoryEntry current() {
        return versions.get(position());
    }

    /** Tells of each undo, redo or jump, with the positions before and after it. */
    public void onMove(BiConsumer<Integer, Integer> listener) {
        moveListeners.add(listener);
    }

    /** A version, with its paths rewritten if it dates from before the scene was saved as {@code file}. */
    HistoryEntry versionAt(int index, FilePath file) {
        HistoryEntry version = versions.get(index);
        if (!version.file().equals(file)) {
            Scene rebased = References.rebase(version.draft().scene(), version.file(), file);
            versions.set(index, version.at(file, version.draft().withScene(rebased)));
        }
        return versions.get(index);
    }

    void moveTo(int index) {
        int from = position();
        position.set(index);
        endRun();
        moveListeners.forEach(listener -> listener.accept(from, index));
    }

    /** Adds a version, or with {@code merging} lets it take the place of a like step of a moment ago. */
    void add(HistoryEntry version, boolean merging) {
        boolean sameRun = System.nanoTime() - runEnds < 0 && current().label().equals(version.label());
        if (merging && sameRun) {
            versions.set(position(), current().at(version.file(), version.draft()));
        } else {
            push(version);
        }
        runEnds = System.nanoTime() + (merging ? RUN_NANOS : 0);
    }

    /** Records that the current step has moved all that is in the scene, which a canvas then follows. */
    public void noteShift(Point shift) {
        HistoryEntry step = current();
        versions.set(
                position(),
                new HistoryEntry(
                        step.label(),
                        step.draft(),
                        step.file(),
                        step.selectedBefore(),
                        step.tie(),
                        step.origin().plus(shift)));
    }

    /** Changes a linked file in every version that has it. */
    void revise(FilePath located, UnaryOperator<Document> change) {
        versions.replaceAll(version -> {
            Document content = version.draft().files().get(located);
            return content == null
                    ? version
                    : version.at(version.file(), version.draft().withFile(located, change.apply(content)));
        });
    }

    /** Keeps the next step apart from the current one. */
    void endRun() {
        runEnds = System.nanoTime();
    }

    /** Adds a version after the current one, in place of any that were undone. */
    private void push(HistoryEntry version) {
        int next = position() + 1;
        costs.subList(next, costs.size()).clear();
        costs.add(cost(current().draft().scene(), version.draft().scene()));
        versions.subList(next, versions.size()).clear();
        versions.add(version);
        long total = costs.stream().mapToLong(Long::longValue).sum();
        int dropped = 0;
        while (dropped < next - 1 && (next - dropped > MOST_STEPS || total > MOST_CHANGED_PROPS)) {
            total -= costs.get(++dropped);
        }
        versions.subList(0, dropped).clear();
        costs.subList(0, dropped).clear();
        costs.set(0, 0L);
        position.set(next - dropped);
    }

    /** The renames and relinks, done or undone, that are still to be written to files other than a scene's own. */
    public Set<SharedEdit> pendingBeyond(FilePath file) {
        return versions.stream()
                .map(HistoryEntry::tie)
                .filter(tie -> tie != null && tie.isPendingBeyond(file))
                .collect(Collectors.toSet());
    }

    /** Records that the files on disk have the shared edits of this version and earlier ones, and none of the later. */
    public void markSaved(HistoryEntry written) {
        int last = versions.lastIndexOf(written);
        for (int i = 0; i < versions.size() && last >= 0; i++) {
            SharedEdit tie = versions.get(i).tie();
            if (tie != null) {
                tie.markSaved(i <= last);
            }
        }
    }

    /** Makes some edits in one more file, each from its own step on. */
    void replay(Set<SharedEdit> edits, FilePath located, Document original) {
        Document content = original;
        for (int i = 0; i < versions.size(); i++) {
            HistoryEntry version = versions.get(i);
            if (version.tie() != null && edits.contains(version.tie())) {
                content = version.tie().applyTo(located, content);
            }
            if (!content.equals(original)) {
                versions.set(i, version.at(version.file(), version.draft().withFile(located, content)));
            }
        }
    }

    /** Copies a history for the scene in {@code file}, which is then no linked file of its own. */
    void copy(History other, FilePath file) {
        versions.clear();
        other.versions.forEach(version ->
                versions.add(version.at(version.file(), version.draft().without(file))));
        costs.clear();
        costs.addAll(other.costs);
        position.set(other.position());
    }

    /** How much two versions differ, counted in props. */
    static long cost(Scene before, Scene after) {
        SharedList<Prop> old = SharedList.copyOf(before.props());
        SharedList<Prop> props = SharedList.copyOf(after.props());
        int shared = Math.min(old.size(), props.size());
        long replaced = 0;
        long shifted = 0;
        for (int i = props.nextDifference(old, 0); i < shared; i = props.nextDifference(old, i + 1)) {
            if (props.get(i).id().equals(old.get(i).id())) {
                replaced++;
            } else {
                shifted++;
            }
        }
        return replaced
                + shifted / SHIFTS_PER_PROP
                + Math.abs(old.size() - props.size())
                + TileStack.charactersAdded(before, after) / CHARACTERS_PER_PROP;
    }
}
