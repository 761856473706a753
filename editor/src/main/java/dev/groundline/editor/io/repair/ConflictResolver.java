package dev.groundline.editor.io.repair;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.workspace.Notices;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.format.Words;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Puts a file's conflicts to the user one at a time, above the canvas, which shows my side. Each choice is a step. */
public final class ConflictResolver {
    private static final String STEP = "Settle a conflict";
    private static final String TOPIC = "conflict ";

    private final Workspace workspace;
    private final SceneDocument document;
    private final FilePath file;

    /** The sides, less the conflicts that have been settled. */
    private ConflictSides unsettled;

    /** Its own, so that a later merge of the same file does not take the place of what is still open in this one. */
    private final String topic = TOPIC + UUID.randomUUID();

    private ConflictResolver(Workspace workspace, SceneDocument document, ConflictSides sides) {
        this.workspace = workspace;
        this.document = document;
        this.file = sides.file();

        this.unsettled = sides;
    }

    /** Starts on what the sides disagree on, if anything. Their file is the scene's own, or one that it links to. */
    public static void start(Workspace workspace, SceneDocument document, ConflictSides sides) {
        new ConflictResolver(workspace, document, sides).offer(ValueConflict.between(sides.mine(), sides.theirs()));
    }

    /** Whether a scene is showing a conflict that the user has neither settled nor dismissed. */
    public static boolean isUnderWay(Workspace workspace, SceneDocument document) {
        return !workspace.notices().held(document, ConflictSides.class).isEmpty();
    }

    private void offer(List<ValueConflict> open) {
        if (open.isEmpty()) {
            return;
        }
        ValueConflict next = open.get(0);
        List<Notices.Offer> offers = new ArrayList<>();
        if (next.optional()) {
            boolean mine = next.mine() != null;
            offers.add(choice("Keep It", open, next::equals, mine ? next::withMine : next::withTheirs));
            offers.add(choice("Leave It Out", open, next::equals, mine ? next::withTheirs : next::withMine));
        } else {
            offers.add(choice("Keep Mine", open, next::equals, next::withMine));
            offers.add(choice("Take Theirs", open, next::equals, next::withTheirs));
            List<ItemRef> namesakes = open.stream()
                    .flatMap(each -> namesake(each).stream())
                    .distinct()
                    .toList();
            namesake(next).ifPresent(item -> {
                offers.add(new Notices.Offer("Keep Both", () -> keepBoth(List.of(item))));
                if (namesakes.size() > 1) {
                    offers.add(new Notices.Offer("Keep Both of All", () -> keepBoth(namesakes)));
                }
            });
        }
        if (open.size() > 1) {
            offers.add(choice("Take All of Theirs", open, any -> true, content -> withAllTheirs(content, open)));
        }
        String count =
                Words.count(open.size(), "conflict") + (file.equals(document.file()) ? "" : " in " + file.fileName());
        workspace
                .notices()
                .hold(
                        document,
                        topic,
                        count + " to settle. " + next.describe(),
                        unsettled,
                        offers.toArray(Notices.Offer[]::new));
        show(next.path().item());
    }

    private Notices.Offer choice(
            String label, List<ValueConflict> open, Predicate<ValueConflict> settled, UnaryOperator<Document> change) {
        return new Notices.Offer(label, () -> {
            apply(change);
            settle(open, settled);
        });
    }

    private void settle(List<ValueConflict> open, Predicate<ValueConflict> settled) {
        open.stream()
                .filter(settled)
                .forEach(done ->
                        unsettled = new ConflictSides(file, unsettled.mine(), done.withMine(unsettled.theirs())));
        offer(open.stream().filter(settled.negate()).toList());
    }

    /** Their items take new ids, and so does each use of them on their side. */
    private void keepBoth(List<ItemRef> items) {
        Scene theirs = (Scene) unsettled.theirs();
        Namesakes namesakes = new Namesakes(items, document.scene(), theirs);
        apply(content -> namesakes.addedTo((Scene) content, (Scene) unsettled.mine()));
        workspace.notices().post(document, "kept both " + UUID.randomUUID(), namesakes.describe());
        unsettled = new ConflictSides(file, unsettled.mine(), namesakes.renamedIn(theirs));
        settle(
                ValueConflict.between(unsettled.mine(), unsettled.theirs()),
                each -> namesakes.includes(each.path().item()));
    }

    private void apply(UnaryOperator<Document> change) {
        if (file.equals(document.file())) {
            document.apply(STEP, scene -> (Scene) change.apply(scene));
        } else {
            Optional.ofNullable(document.linkedFiles().unsaved().get(file))
                    .or(() -> workspace.diskCache().read(file))
                    .flatMap(now -> Optional.of(change.apply(now)).filter(changed -> !changed.equals(now)))
                    .ifPresent(changed -> document.applyDraft(STEP, draft -> draft.withFile(file, changed)));
        }
    }

    /** Two people may each have added something under one id. */
    private Optional<ItemRef> namesake(ValueConflict conflict) {
        ItemRef item = conflict.path().item();
        return Optional.ofNullable(item)
                .filter(ref ->
                        !conflict.optional() && ref.kind() != ItemKind.LEVEL && unsettled.theirs() instanceof Scene);
    }

    private void show(@Nullable ItemRef item) {
        if (item != null && file.equals(document.file()) && item.indexIn(document.scene()) >= 0) {
            document.select(item);
            workspace.active().filter(document::equals).ifPresent(front -> workspace
                    .reveals()
                    .send(item));
        }
    }

    private static Document withAllTheirs(Document content, List<ValueConflict> conflicts) {
        Document result = content;
        for (ValueConflict conflict : conflicts) {
            result = conflict.withTheirs(result);
        }
        return result;
    }
}
