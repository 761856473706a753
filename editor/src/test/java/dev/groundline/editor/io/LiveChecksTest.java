package dev.groundline.editor.io;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.editor.WorkspaceTest;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.eventloop.LongWork;
import dev.groundline.editor.workspace.Notices;
import dev.groundline.editor.workspace.Settings;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.format.Problem;
import dev.groundline.pipeline.image.ImageFiles;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Checks that run out of memory. */
class LiveChecksTest extends WorkspaceTest {
    private static final int MANY = LongWork.FEW_ITEMS + 100;

    /** The number of props in each scene that was checked. */
    private final List<Integer> checked = new CopyOnWriteArrayList<>();

    private volatile boolean isMemoryShort;
    private LiveChecks checks;

    @BeforeEach
    void start() {
        picture("bush.png", 4, 4, 0xff40a040);
        fx(() -> {
            workspace = new Workspace(new Settings(settings), dialogs);
            checks = new LiveChecks(workspace, (assets, games, file, scene) -> {
                checked.add(scene.props().size());
                if (isMemoryShort) {
                    throw new OutOfMemoryError();
                }
                return List.of(Problem.inFile(file, "found", "Something is wrong."));
            });
        });
    }

    @AfterEach
    void stop() {
        fx(checks::close);
    }

    @Test
    void theProblemsOfAnEarlierVersionGiveWayToANoticeThatOffersAnotherTry() {
        SceneDocument document = add("large", MANY);
        awaitProblem(document, "found");
        isMemoryShort = true;
        resize(document, MANY + 1);
        awaitProblem(document, "limit");
        Notices.Notice notice = fx(() -> workspace.notices().all().get(0));
        assertThat(notice.text()).contains("Too little memory", "Save your work");

        isMemoryShort = false;
        fx(notice.offers().get(0).action());

        awaitProblem(document, "found");
        assertThat(fx(() -> List.copyOf(workspace.notices().all()))).isEmpty();
    }

    @Test
    void aLargeSceneIsLeftAloneUntilItHasShrunkWhileOthersAreStillChecked() {
        SceneDocument document = addUnchecked(MANY);
        resize(document, MANY - 1);
        awaitProblem(add("larger", MANY + 1), "found");
        fx(() -> workspace.activeProperty().set(document));
        resize(document, MANY / 2);

        awaitProblem(document, "found");
        assertThat(checked).containsExactly(MANY, MANY + 1, MANY / 2);
    }

    @Test
    void closingAnotherSceneMakesRoomToTryAgain() {
        SceneDocument other = add("other", 1);
        SceneDocument document = addUnchecked(MANY);

        fx(() -> workspace.documents().remove(other));

        awaitProblem(document, "found");
    }

    @Test
    void aSmallSceneIsTriedAgainAtItsNextEdit() {
        SceneDocument document = addUnchecked(1);

        resize(document, 2);

        awaitProblem(document, "found");
    }

    private SceneDocument addUnchecked(int props) {
        isMemoryShort = true;
        SceneDocument document = add("test", props);
        awaitProblem(document, "limit");
        isMemoryShort = false;
        return document;
    }

    private SceneDocument add(String name, int props) {
        FilePath file = FilePath.of(folder.resolve(name + ".scene.json"));
        SceneDocument document = new SceneDocument(file, crowd(props), new ImageFiles());
        fx(() -> workspace.add(document));
        return document;
    }

    private void resize(SceneDocument document, int props) {
        fx(() -> document.apply("Resize", scene -> crowd(props)));
    }

    private static Scene crowd(int props) {
        return Scene.DEFAULT.withProps(IntStream.range(0, props)
                .mapToObj(i -> Prop.of("bush-" + i, "bush.png", new Point(i, 0)))
                .toList());
    }

    private void awaitProblem(SceneDocument document, String code) {
        await(() -> document.problemsProperty().get().stream()
                .map(Problem::code)
                .toList()
                .equals(List.of(code)));
    }
}
