package dev.groundline.editor.io;

import dev.groundline.check.ProblemCode;
import dev.groundline.check.Validator;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.eventloop.LongWork;
import dev.groundline.editor.io.repair.RepairFlow;
import dev.groundline.editor.workspace.Notices;
import dev.groundline.editor.workspace.SerialExecutor;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.format.FileKind;
import dev.groundline.format.Problem;
import dev.groundline.scene.Effect;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Scene;
import dev.groundline.world.Assets;
import java.io.File;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.Collectors;

/** Checks the scene in front off the JavaFX thread, a moment after each edit and each change on disk. */
public final class LiveChecks implements AutoCloseable {
    private static final String MISSING = "missing";
    private static final String DAMAGED = "damaged";
    private static final long DELAY_MILLIS = 200;

    private final Workspace workspace;
    private final SerialExecutor executor = new SerialExecutor("checks");
    private final Map<SceneDocument, Trouble> troubles = new WeakHashMap<>();
    private boolean busy;
    private boolean stale;

    /** The fewest props that the checks ran out of memory on. Trying again would starve a save. */
    private volatile int tooManyProps = Integer.MAX_VALUE;

    /** What the user was last told of. A notice that was dismissed comes back only when this changes. */
    private record Trouble(long missing, Optional<FilePath> damaged) {}

    public LiveChecks(Workspace workspace) {
        this.workspace = workspace;
        workspace.ofActive(SceneDocument::committedProperty).subscribe(draft -> request());
        workspace.diskChanges().listen(files -> request());
    }

    /** Checking writes nothing, so a run that is under way is not waited for. */
    @Override
    public void close() {
        executor.abandon();
    }

    /** However fast the edits come, one run is under way at most, and one more follows it. */
    private void request() {
        stale = true;
        if (!busy) {
            busy = true;
            workspace.jobs().afterLaunch(() -> executor.runAfter(DELAY_MILLIS, () -> executor.back(this::start)));
        }
    }

    private void start() {
        stale = false;
        SceneDocument document = workspace.activeProperty().get();
        if (document == null) {
            busy = false;
            return;
        }
        Scene scene = document.committed().scene();
        if (scene.props().size() >= tooManyProps) {
            workspace.status().say("Too little memory is left to check this scene.");
            busy = false;
            return;
        }
        Assets assets = assetsOf(document, scene);
        executor.run(() -> {
            try {
                List<Problem> problems = new Validator(assets).check(document.file(), scene);
                Optional<FilePath> damaged = problems.stream()
                        .filter(problem -> problem.isError() && !problem.file().equals(document.file()))
                        .map(Problem::file)
                        .distinct()
                        .filter(this::isDamaged)
                        .findFirst();
                executor.back(() -> show(document, problems, damaged));
            } catch (OutOfMemoryError e) {
                // A scene of few props ran short for another reason.
                tooManyProps = Math.max(LongWork.FEW_ITEMS, scene.props().size());
                throw e;
            } finally {
                executor.back(this::finish);
            }
        });
    }

    /** An exit is checked against the scene in the other tab, which may never have been saved. */
    private Assets assetsOf(SceneDocument document, Scene scene) {
        Set<FilePath> beyond = scene.effects(Effect.GoTo.class).stream()
                .map(exit -> exit.scene().from(document.file()))
                .collect(Collectors.toSet());
        return workspace.project().tabsAmong(beyond).stream().anyMatch(SceneDocument::isModified)
                ? workspace.project().assetsAround(document)
                : document.assets();
    }

    private void finish() {
        busy = false;
        if (stale) {
            request();
        }
    }

    private boolean isDamaged(FilePath file) {
        return FileKind.of(file).isPresent()
                && new File(file.value()).isFile()
                && workspace.diskCache().read(file).isEmpty();
    }

    /** A problem names its subject by index, so results for a version that has gone are dropped. */
    private void show(SceneDocument document, List<Problem> problems, Optional<FilePath> damaged) {
        if (stale || !workspace.documents().contains(document)) {
            return;
        }
        document.problemsProperty().set(problems);
        long missing = problems.stream()
                .filter(problem -> problem.code().equals(ProblemCode.MISSING_FILE.toString()))
                .count();
        Trouble now = new Trouble(missing, damaged);
        Trouble before = Objects.requireNonNullElse(troubles.put(document, now), new Trouble(0, Optional.empty()));
        Notices notices = workspace.notices();
        if (missing == 0) {
            notices.withdraw(document, MISSING);
        } else if (missing != before.missing()) {
            String text = "Some files that this scene uses are missing. If they have moved, choose their new folder.";
            notices.post(
                    document, MISSING, text, new Notices.Offer("Relink…", () -> Relink.start(workspace, document)));
        }
        if (damaged.isEmpty()) {
            notices.withdraw(document, DAMAGED);
        } else if (!damaged.equals(before.damaged())) {
            offerRepair(document, damaged.get());
        }
    }

    /** The offer stands until the file can be read, in case the user backs out. */
    private void offerRepair(SceneDocument document, FilePath file) {
        workspace
                .notices()
                .post(document, DAMAGED, file.fileName() + " cannot be read.", new Notices.Offer("Repair…", () -> {
                    offerRepair(document, file);
                    new RepairFlow(workspace, file).offerFor(document);
                }));
    }
}
