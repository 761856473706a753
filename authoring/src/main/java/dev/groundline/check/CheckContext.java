package dev.groundline.check;

import dev.groundline.format.FileKind;
import dev.groundline.frame.Quad;
import dev.groundline.navigation.Ground;
import dev.groundline.navigation.Spot;
import dev.groundline.project.ProjectGraph;
import dev.groundline.scene.Entry;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameSpec;
import dev.groundline.scene.Polygons;
import dev.groundline.scene.Scene;
import dev.groundline.scene.WalkArea;
import dev.groundline.world.Assets;
import dev.groundline.world.Walker;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The files round the one being checked, and what has been learnt of them. Threads may share it. */
final class CheckContext {
    /** How many folders above a scene's are always searched for game files. Past those, the first with one is the last. */
    private static final int FOLDERS_UP = 2;

    private record Landing(FilePath scene, Spot spot) {}

    private final Assets assets;
    private final List<FilePath> namedGames;
    private final FolderListings folders = new FolderListings();
    private final Map<String, StoryMap> stories = new ConcurrentHashMap<>();
    private final Map<String, StoryMap> wideStories = new ConcurrentHashMap<>();
    private final Map<FilePath, Map<String, Entry>> entries = new ConcurrentHashMap<>();
    private final Map<Landing, Boolean> landings = new ConcurrentHashMap<>();
    private final Map<ActorSamples.SampleKey, ActorSamples> samples = new ConcurrentHashMap<>();
    private final Map<PathChecks.Mention, Optional<PathChecks.Fault>> pathFaults = new ConcurrentHashMap<>();

    /** @param namedGames game files that count as lying above every scene */
    CheckContext(Assets assets, List<FilePath> namedGames) {
        this.namedGames = namedGames;
        this.assets = assets;
    }

    Assets assets() {
        return assets;
    }

    FolderListings folders() {
        return folders;
    }

    Map<PathChecks.Mention, Optional<PathChecks.Fault>> pathFaults() {
        return pathFaults;
    }

    /** Whether there is a scene file at a located path, however broken. */
    boolean exists(FilePath scene) {
        return assets.documents().read(scene, Scene.class).problems().stream()
                .noneMatch(problem -> problem.code().equals(ProblemCode.MISSING_FILE.toString()));
    }

    /** A scene's entries by their ids, in its own order. */
    Map<String, Entry> entriesOf(FilePath file, Scene scene) {
        return entries.computeIfAbsent(file, unused -> scene.entries().stream()
                .collect(Collectors.toMap(Entry::id, entry -> entry, (first, later) -> first, LinkedHashMap::new)));
    }

    /** Whether a spot in a scene is known to be off all the ground that its areas and tiles can give. */
    boolean lacksGround(FilePath file, Scene scene, Spot spot) {
        return !isPlainlyOnGround(scene, spot)
                && landings.computeIfAbsent(new Landing(file, spot), unused -> {
                    Ground ground = BareGround.of(file, scene, assets);
                    return ground != null && !ground.contains(spot);
                });
    }

    /** Most landings lie in an open area and clear of all else, which takes no mesh to see. */
    private static boolean isPlainlyOnGround(Scene scene, Spot spot) {
        boolean isInOpenArea = false;
        for (WalkArea area : scene.walk()) {
            if (scene.levelIndex(area.level()) == spot.level()
                    && Polygons.contains(area.points(), spot.x(), spot.y())) {
                if (area.blocked()) {
                    return false;
                }
                isInOpenArea = true;
            }
        }
        return isInOpenArea && scene.tileset() == null;
    }

    /** Many scenes share one hero. */
    ActorSamples samplesOf(Walker actor) {
        Quad figure = ActorSamples.figureOf(actor);
        return samples.computeIfAbsent(ActorSamples.SampleKey.of(figure), unused -> new ActorSamples(figure));
    }

    /**
     * The story that a scene may be part of: the scenes beside it, the games above it, and all that they lead to. Where
     * none of those games leads to it, so are the games of other folders that do.
     */
    StoryMap storyAround(FilePath scene) {
        String folder = FolderListings.folderOf(scene.value());
        StoryMap near = stories.computeIfAbsent(folder, unused -> story(folder, List.of()));
        return near.isInAGame(scene) ? near : wideStories.computeIfAbsent(folder, unused -> widened(near, folder));
    }

    /** The games that lead to a scene and pass a test. No scene is read unless some game does. */
    List<GameSpec> gamesOf(FilePath scene, Predicate<GameSpec> test) {
        String folder = FolderListings.folderOf(scene.value());
        List<FilePath> above = gamesAbove(folder);
        boolean anyPasses = (above.isEmpty() ? folders.gamesAround(folder) : above)
                .stream()
                        .map(file -> ProjectGraph.sceneOrGame(assets.documents(), file))
                        .anyMatch(document -> document instanceof GameSpec game && test.test(game));
        return anyPasses
                ? storyAround(scene).gamesOf(scene).stream().filter(test).toList()
                : List.of();
    }

    private StoryMap widened(StoryMap near, String folder) {
        List<FilePath> games = folders.gamesAround(folder);
        ProjectGraph graph = ProjectGraph.ofExits(assets.documents(), games);
        List<FilePath> scenes = folders.filesIn(folder, FileKind.SCENE);
        List<FilePath> more = games.stream()
                .filter(game -> !near.has(game) && scenes.stream().anyMatch(scene -> graph.leadsTo(game, scene)))
                .toList();
        return more.isEmpty() ? near : story(folder, more);
    }

    private StoryMap story(String folder, List<FilePath> moreGames) {
        return new StoryMap(
                assets.documents(),
                Stream.of(folders.filesIn(folder, FileKind.SCENE), gamesAbove(folder), moreGames)
                        .flatMap(List::stream)
                        .toList());
    }

    private List<FilePath> gamesAbove(String own) {
        List<FilePath> games = new ArrayList<>();
        String folder = own;
        for (int up = 0; !folder.isEmpty() && (up <= FOLDERS_UP || games.isEmpty()); up++) {
            games.addAll(folders.filesIn(folder, FileKind.GAME));
            folder = FolderListings.folderOf(folder);
        }
        games.addAll(namedGames);
        return games;
    }
}
