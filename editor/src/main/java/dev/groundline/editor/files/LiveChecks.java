package dev.groundline.editor.files;

import dev.groundline.check.Code;
import dev.groundline.check.Validator;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.workspace.Lane;
import dev.groundline.editor.workspace.Notices;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.format.Problem;
import dev.groundline.scene.Scene;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;

/** Checks the scene in front off the JavaFX thread, a moment after each edit and each change on disk. */
public final class LiveChecks implements AutoCloseable {
    private static final String TOPIC = "missing";
    private static final long DELAY_MILLIS = 200;

    private final Workspace workspace;
    private final Lane lane = new Lane("checks");
    private final Map<SceneDocument, Long> missingCounts = new WeakHashMap<>();
    private boolean busy;
    private boolean stale;

    public LiveChecks(Workspace workspace) {
        this.workspace = workspace;
        workspace.ofActive(SceneDocument::committedProperty).subscribe(draft -> request());
        workspace.diskChanges().listen(files -> request());
    }

    /** Checking writes nothing, so a run that is under way is not waited for. */
    @Override
    public void close() {
        lane.abandon();
    }

    /** However fast the edits come, one run is under way at most, and one more follows it. */
    private void request() {
        stale = true;
        if (!busy) {
            busy = true;
            lane.runAfter(DELAY_MILLIS, () -> lane.back(this::start));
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
        lane.run(() -> {
            try {
                List<Problem> problems = new Validator(document.assets()).check(document.file(), scene);
                lane.back(() -> show(document, problems));
            } finally {
                lane.back(this::finish);
            }
        });
    }

    private void finish() {
        busy = false;
        if (stale) {
            request();
        }
    }

    /** A problem names its subject by index, so results for a version that has gone are dropped. */
    private void show(SceneDocument document, List<Problem> problems) {
        if (stale) {
            return;
        }
        document.problemsProperty().set(problems);
        long missing = problems.stream()
                .filter(problem -> problem.code().equals(Code.MISSING_FILE.toString()))
                .count();
        if (missing == 0) {
            workspace.notices().withdraw(document, TOPIC);
        } else if (missing != missingCounts.getOrDefault(document, 0L)) {
            workspace
                    .notices()
                    .post(
                            document,
                            TOPIC,
                            "Some files that this scene uses are missing. If they have moved, choose their new folder.",
                            new Notices.Offer("Relink…", () -> Relink.start(workspace, document)));
        }
        missingCounts.put(document, missing);
    }
}
