package dev.groundline.story;

import dev.groundline.format.FileKind;
import dev.groundline.format.Problem;
import dev.groundline.format.SaveData;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameSpec;
import dev.groundline.scene.GameState;
import dev.groundline.scene.PropState;
import dev.groundline.scene.Scene;
import dev.groundline.world.Assets;
import dev.groundline.world.NameTables;
import dev.groundline.world.SavedProps;
import dev.groundline.world.Walker;
import dev.groundline.world.World;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** A saved game on its way to being a world. The game may have been updated since, so it takes only what still fits. */
final class SaveLoad {
    final SaveData data;

    private final NameTables names;
    private final GameSpec spec;
    private final Assets assets;
    private final Preloader preloader;

    /** Null where its name has passed to another scene. */
    private final @Nullable FilePath scene;

    private final List<BooleanSupplier> fetches;
    private Preloader.@Nullable Pending opening;

    // Known once the world has opened.
    volatile SaveFit fit = SaveFit.EXACT;
    volatile @Nullable Checkpoint checkpoint;

    /** Where a game goes on from. */
    enum SaveFit {
        /** The very tick of the save. */
        EXACT,
        /** The script that was running has changed. */
        CHECKPOINT,
        /** The saved scene is gone. */
        FIRST_SCENE
    }

    SaveLoad(SaveData saved, NameTables names, GameSpec spec, Assets assets, Preloader preloader) {
        this.names = names;
        this.spec = spec;
        this.assets = assets;
        this.preloader = preloader;
        scene = names.keepFile(saved, "scene", first());
        data = scene == null ? saved : names.inScene(saved, scene);
        FilePath start = Objects.requireNonNullElse(scene, first());
        Set<FilePath> needed = new LinkedHashSet<>(List.of(start, first()));
        List<PropState> props = new ArrayList<>(stateIn(data).props());
        props.addAll(Objects.requireNonNullElse(
                        data.optional("checkpoint", null, GameState.NEW, (part, blank) -> stateIn(part)), GameState.NEW)
                .props());
        for (PropState prop : props) {
            if (prop.keys() != null) {
                needed.add(prop.origin().scene());
                needed.add(prop.scene() != null ? prop.scene() : start);
            }
        }
        fetches = needed.stream().map(preloader::fetch).toList();
    }

    /** Writes what one of these reads. */
    static SaveData capture(Game game) {
        NameTables names = game.saveNames();
        World world = game.world();
        SaveData data = names.inScene(SaveData.forWriting(), world.file());
        data.text("title", world.scene().title(world.file()));
        data.bool("ended", game.ended() != null);
        data.names("firstFlags", game.spec().flags(), names.flags);
        names.keepFile(data, "scene", world.file());
        SavedFacts.keep(data.part("state"), game.state(), names);
        world.keep(data.part("world"));
        Script script = game.flow.session.script;
        Checkpoint checkpoint = script.checkpoint();
        if (checkpoint != null) {
            checkpoint.keep(data.part("checkpoint"), world.scene(), names);
            // Of what is running, which a reload may have made older than the files.
            data.text("fingerprint", Checkpoint.fingerprint(script.runningActions()));
        }
        game.flow.keep(data, checkpoint);
        return data;
    }

    boolean isLoading() {
        return !fetches.stream().allMatch(BooleanSupplier::getAsBoolean)
                || opening().isRunning();
    }

    /** Throws {@link dev.groundline.format.ProblemException} where a scene has an error. */
    World await() {
        return opening().await();
    }

    private Preloader.Pending opening() {
        if (opening == null) {
            FilePath file = scene != null && find(scene) != null ? scene : first();
            opening = preloader.start(file, () -> open(file));
        }
        return opening;
    }

    private World open(FilePath file) {
        Scene opened = SceneFiles.read(file, assets);
        Checkpoint before =
                data.optional("checkpoint", null, Checkpoint.BLANK, (part, blank) -> blank.keep(part, opened, names));
        boolean changed = before != null
                && !Checkpoint.fingerprint(before.actionsIn(opened, spec)).equals(data.text("fingerprint", ""));
        checkpoint = before;
        fit = !file.equals(scene) ? SaveFit.FIRST_SCENE : changed ? SaveFit.CHECKPOINT : SaveFit.EXACT;
        GameState state = before != null && fit != SaveFit.EXACT ? before.state() : stateIn(data);
        World world = new World(file, opened, assets, updated(state));
        Walker player = world.player();
        if (fit == SaveFit.EXACT) {
            world.keep(data.part("world"));
        } else if (fit == SaveFit.CHECKPOINT && before != null && before.player() != null && player != null) {
            player.placeAt(before.player());
            world.snapCamera();
        }
        return world;
    }

    private GameState stateIn(SaveData part) {
        return SavedFacts.keep(part.part("state"), GameState.NEW, names);
    }

    private GameState updated(GameState saved) {
        // A flag that the game has come to start with is set, as it would have been from the start.
        List<String> firstFlags = data.names("firstFlags", List.of(), names.flags);
        Set<String> flags = new HashSet<>(saved.flags());
        spec.flags().stream().filter(flag -> !firstFlags.contains(flag)).forEach(flags::add);
        boolean listsItems = FileKind.GAME.names(names.game);
        return saved.withFlags(flags)
                .withItems(saved.items().stream()
                        .filter(item -> !listsItems || spec.findItem(item) != null)
                        .toList())
                .withProps(SavedProps.resolve(saved.props(), this::find, assets));
    }

    private FilePath first() {
        return spec.scene().from(names.game);
    }

    /** Null where the game no longer has it. */
    private @Nullable Scene find(FilePath file) {
        List<Problem> problems = assets.documents().read(file, Scene.class).problems();
        return problems.stream().anyMatch(problem -> problem.code().equals("missing-file"))
                ? null
                : SceneFiles.read(file, assets);
    }
}
