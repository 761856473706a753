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
    private static final String UNCHECKED = "unchecked";
    private static final long DELAY_MILLIS = 200;

    /** The share of its size that a scene must shrink to, before checks that ran out of memory on it run again. */
    private static final double RETRY_SHARE = 0.75;

    private final Workspace workspace;
    private final SceneCheck checks;
    private final SerialExecutor executor = new SerialExecutor("checks");
    private final Map<SceneDocument, Trouble> troubles = new WeakHashMap<>();
    private boolean busy;
    private boolean stale;

    /** The {@link SceneDocument#bulk} at which a scene's checks ran out of memory. Trying again would starve a save. */
    private final Map<SceneDocument, Integer> tooLarge = new WeakHashMap<>();

    /** Finds the problems of a scene, as if it and some game files were saved. All paths are located. */
    interface SceneCheck {
        List<Problem> check(Assets assets, List<FilePath> games, FilePath file, Scene scene);
    }

    /** What the user was last told of. A notice that was dismissed comes back only when this changes. */
    private record Trouble(long missing, Optional<FilePath> damaged) {}

    public LiveChecks(Workspace workspace) {
        this(workspace, (assets, games, file, scene) -> new Validator(assets).checkAmong(games, file, scene));
    }

    LiveChecks(Workspace workspace, SceneCheck checks) {
        this.workspace = workspace;
        this.checks = checks;
        workspace.onEachDocument(opened -> {}, closed -> tryAgain());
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
            workspace.jobs().afterFirstFrames(() -> executor.runAfter(DELAY_MILLIS, () -> executor.back(this::start)));
        }
    }

    private void start() {
        stale = false;
        SceneDocument document = workspace.activeProperty().get();
        int bulk = document == null ? 0 : document.bulk();
        if (document == null || bulk > RETRY_SHARE * tooLarge.getOrDefault(document, Integer.MAX_VALUE)) {
            busy = false;
            return;
        }
        Scene scene = document.committed().scene();
        List<FilePath> games = unsavedGames();
        Assets assets = assetsOf(document, scene, games);
        executor.run(() -> {
            try {
                List<Problem> problems = checks.check(assets, games, document.file(), scene);
                Optional<FilePath> damaged = problems.stream()
                        .filter(problem -> problem.isError() && !problem.file().equals(document.file()))
                        .map(Problem::file)
                        .distinct()
                        .filter(this::isDamaged)
                        .findFirst();
                executor.back(() -> show(document, problems, damaged));
            } catch (OutOfMemoryError e) {
                executor.back(() -> showUnchecked(document, bulk));
            } finally {
                executor.back(this::finish);
            }
        });
    }

    private List<FilePath> unsavedGames() {
        return workspace.documents().stream()
                .flatMap(tab -> tab.linkedFiles().unsaved().keySet().stream())
                .filter(FileKind.GAME::names)
                .toList();
    }

    /** A scene that an exit leads to, or a game file, may be in another tab and never have been saved. */
    private Assets assetsOf(SceneDocument document, Scene scene, List<FilePath> unsavedGames) {
        Set<FilePath> beyond = scene.effects(Effect.GoTo.class).stream()
                .map(exit -> exit.scene().from(document.file()))
                .collect(Collectors.toSet());
        return !unsavedGames.isEmpty()
                        || workspace.project().tabsAmong(beyond).stream().anyMatch(SceneDocument::isModified)
                ? workspace.project().assetsAround(document)
                : document.assets();
    }

    /** The last problems are of an earlier version, and an empty list would pass for a sound scene. */
    private void showUnchecked(SceneDocument document, int bulk) {
        if (!workspace.documents().contains(document)) {
            return;
        }
        // A small scene ran short for another reason, and is tried again at its next edit.
        if (bulk > LongWork.FEW_ITEMS) {
            tooLarge.put(document, bulk);
        }
        String text = "Too little memory is left to check this scene. Save your work, then close other scenes or start"
                + " Groundline with more, such as JAVA_OPTS=-Xmx4g.";
        document.problemsProperty().set(List.of(Problem.inFile(document.file(), "limit", text)));
        workspace.notices().post(document, UNCHECKED, text, new Notices.Offer("Check Again", this::tryAgain));
    }

    private void tryAgain() {
        tooLarge.clear();
        request();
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
        tooLarge.remove(document);
        Notices notices = workspace.notices();
        notices.withdraw(document, UNCHECKED);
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
