package dev.groundline.editor.canvas.preview;

import dev.groundline.disk.SafeFiles;
import dev.groundline.editor.document.ObservableNames;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.Ticked;
import dev.groundline.editor.document.edit.IdAllocator;
import dev.groundline.editor.eventloop.LongWork;
import dev.groundline.editor.project.GameFiles;
import dev.groundline.editor.project.TrialGame;
import dev.groundline.editor.sound.PreviewSounds;
import dev.groundline.editor.sound.SoundMixer;
import dev.groundline.editor.workspace.ErrorMessages;
import dev.groundline.editor.workspace.FileType;
import dev.groundline.editor.workspace.Notices;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.format.FileKind;
import dev.groundline.format.ProblemException;
import dev.groundline.references.FreeNames;
import dev.groundline.references.References;
import dev.groundline.rename.ProjectFiles;
import dev.groundline.save.SaveStore;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Playthrough;
import dev.groundline.scene.Scene;
import dev.groundline.shell.GameShell;
import dev.groundline.story.Game;
import dev.groundline.story.PlaythroughRunner;
import dev.groundline.story.SoundChannel;
import dev.groundline.world.Assets;
import dev.groundline.world.World;
import dev.groundline.writing.DocumentWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/** A game of the open scene, unsaved edits included: played freely, being recorded, or following a playthrough. */
public final class PreviewSession {
    private static final String TOPIC = "playthrough";

    private final Workspace workspace;
    private final SceneDocument document;
    private final ReadOnlyObjectWrapper<PreviewMode> mode = new ReadOnlyObjectWrapper<>(PreviewMode.FREE);
    private final ObservableNames flags = new ObservableNames();
    private final PreviewSounds sounds;
    /** The preview leaves the player's own saves alone. */
    private final SaveStore saves = SaveStore.inMemory();

    private Game game;
    private GameShell shell;
    private @Nullable PlaythroughRecorder recording;
    private @Nullable PlaythroughRunner runner;

    /** Who is playing. */
    public enum PreviewMode {
        FREE,
        RECORDING,
        REPLAYING
    }

    public PreviewSession(Workspace workspace, SceneDocument document) {
        this.workspace = workspace;
        this.document = document;
        this.sounds = new PreviewSounds(
                new SoundMixer(),
                words -> Platform.runLater(() -> workspace.status().say(words)));
        this.game = newGame(document.viewState().flags().get());
        this.shell = attach(game);
        shell.startPlaying(saves);
        flags.set(Ticked.namesOf(game.world().flags().state()));
        flags.property().subscribe(wanted -> {
            // A playthrough has no step that sets a flag, so only free play may be meddled with.
            if (mode() == PreviewMode.FREE) {
                game.world()
                        .flags()
                        .setState(Ticked.applied(wanted, game.world().flags().state()));
            }
        });
    }

    /** The game's flags, items and counters, as of the last tick. In free play a change to them is a change to the game's. */
    ObservableNames flags() {
        return flags;
    }

    PreviewSounds sounds() {
        return sounds;
    }

    public Game game() {
        return game;
    }

    public GameShell shell() {
        return shell;
    }

    public PreviewMode mode() {
        return mode.get();
    }

    ReadOnlyObjectProperty<PreviewMode> modeProperty() {
        return mode.getReadOnlyProperty();
    }

    /** Starts again, with the flags that were set for editing. */
    void restart() {
        begin(newGame(document.viewState().flags().get()), PreviewMode.FREE);
    }

    void record() {
        // A playthrough can start with flags, but with no items or counters.
        begin(newGame(TrialGame.flagsOf(document)), PreviewMode.RECORDING);
        recording = new PlaythroughRecorder(game);
    }

    /** Ends a recording, and asks where to keep it. */
    void saveRecording() {
        PlaythroughRecorder done = recording;
        begin(game, PreviewMode.FREE);
        if (done == null || done.isEmpty()) {
            return;
        }
        Path suggestion = FreeNames.beside(
                        document.file(), IdAllocator.stemOf(document.file()), FileKind.PLAYTHROUGH.ending())
                .toPath();
        Playthrough located = done.finish();
        Optional<Path> file;
        do {
            file = workspace.dialogs().chooseNewFile("Save the Playthrough", FileType.PLAYTHROUGH, suggestion);
        } while (file.isPresent() && !write(file.get(), located));
    }

    /** Plays a playthrough from its located file. Open scenes are played as they are now. */
    public void replay(FilePath file) {
        document.assets().forget(file);
        replay(file, () -> document.assets()
                .documents()
                .read(file, Playthrough.class)
                .orThrow());
    }

    /** Plays a playthrough as if it were in a located file. */
    public void replay(FilePath file, Supplier<Playthrough> source) {
        try {
            Playthrough playthrough = source.get();
            FilePath start = playthrough.scene().from(file);
            workspace.notices().withdraw(document, TOPIC);
            begin(
                    start.equals(document.file())
                            ? new Game(new World(start, document.scene(), assets()))
                            : Game.open(start, assets()),
                    PreviewMode.REPLAYING);
            runner = new PlaythroughRunner(file, playthrough, game, PlaythroughRunner.PictureCheck.SKIP);
        } catch (ProblemException e) {
            workspace.dialogs().error(file.fileName() + " cannot be played", ErrorMessages.explain(e));
        }
    }

    /** Advances by 1/60 s. */
    public void tick() {
        if (recording != null) {
            recording.tick();
            shell.afterTick();
        } else if (runner == null) {
            shell.tick();
        } else if (runner.tick()) {
            shell.afterTick();
        } else {
            report(runner.failure());
            begin(game, PreviewMode.FREE);
        }
        flags.set(Ticked.namesOf(game.world().flags().state()));
    }

    /** Whether the user may act now. While a recording is between steps, asking hurries it to the next. */
    boolean admitsInput() {
        return recording != null ? recording.admitsInput() : runner == null;
    }

    private void report(PlaythroughRunner.@Nullable Failure failure) {
        Notices notices = workspace.notices();
        if (failure == null) {
            notices.inform(document, TOPIC, "The playthrough passed.");
        } else {
            notices.post(document, TOPIC, "Step " + (failure.step() + 1) + " failed. " + failure.message());
        }
    }

    private boolean write(Path file, Playthrough located) {
        try {
            SafeFiles.write(
                    file,
                    DocumentWriter.write(References.rewritePaths(located, path -> path.relativeTo(FilePath.of(file)))));
            workspace.status().say("Saved " + file.getFileName());
            return true;
        } catch (IOException e) {
            workspace.dialogs().error("The playthrough could not be saved", ErrorMessages.explain(e));
            return false;
        }
    }

    private void begin(Game next, PreviewMode how) {
        if (!next.equals(game)) {
            shell = attach(next);
        }
        if (how == PreviewMode.FREE) {
            shell.startPlaying(saves);
        }
        game = next;
        recording = null;
        runner = null;
        mode.set(how);
    }

    private GameShell attach(Game played) {
        played.addListener(new PreviewStatus(workspace.status()));
        sounds.follow(played);
        played.preloadWith((file, load) -> BackgroundLoad.start(load));
        GameShell made = new GameShell(played);
        made.clickWholePixels();
        made.settings().onChange(() -> {
            for (SoundChannel channel : SoundChannel.values()) {
                sounds.mixer().setGain(channel, made.settings().gain(channel));
            }
        });
        return made;
    }

    /** With the items, music and theme of the story's game file, if it has one that can be read. */
    private Game newGame(Collection<String> ticked) {
        Assets assets = assets();
        Scene scene = document.scene();
        ProjectFiles files = workspace.project().glanceAround(document);
        Optional<FilePath> file = LongWork.compute(scene.props().size(), () -> GameFiles.of(files))
                .map(GameFiles.LocatedGame::file);
        World world = LongWork.compute(
                document.bulk(), () -> new World(document.file(), scene, assets, Ticked.stateOf(ticked)));
        try {
            Game opened = file.isPresent() ? Game.openAt(file.get(), world) : new Game(world);
            opened.spec().flags().forEach(world.flags()::set);
            return opened;
        } catch (ProblemException e) {
            workspace.status().say("The preview goes without the game file. " + ErrorMessages.explain(e));
            return new Game(world);
        }
    }

    private Assets assets() {
        return workspace.project().assetsAround(document);
    }
}
