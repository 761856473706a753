package dev.groundline.solve;

import dev.groundline.format.SaveData;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameState;
import dev.groundline.scene.PropState;
import dev.groundline.story.Game;
import dev.groundline.world.World;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Opens scenes for a search. Loading one and meshing its ground costs far more than playing an input, so a world is
 * used again, taken back to its first tick as a saved game would be.
 */
final class WorldPool {
    private static final int MOST = 200;

    private final StoryModel model;

    /** The least recently used first. */
    private final Map<Layout, Kept> kept = new LinkedHashMap<>();

    /** Worlds of one layout differ only in flags, items and counters, and have the same ground. */
    private record Layout(FilePath scene, List<Object> places, List<Boolean> ground) {}

    private record Kept(World world, List<Object> places, SaveData firstTick) {}

    WorldPool(StoryModel model) {
        this.model = model;
    }

    /** It takes back any world of that scene that it gave out before. */
    World open(FilePath file, GameState state) {
        SceneSurvey survey = model.surveyOf(file);
        Layout layout = new Layout(
                file,
                placesIn(state),
                survey.obstacles.stream()
                        .flatMap(obstacle -> obstacle.conditions().stream())
                        .map(when -> when.holds(state))
                        .toList());
        Kept entry = kept.remove(layout);
        if (entry != null && entry.places.equals(placesIn(entry.world.state()))) {
            entry.world.flags().setState(state.withProps(List.of()));
            entry.world.keep(entry.firstTick);
        } else {
            World world = new World(file, survey.world.scene(), model.assets, state);
            SaveData firstTick = SaveData.forWriting();
            world.keep(firstTick);
            entry = new Kept(world, placesIn(world.state()), SaveData.parse(firstTick.json()));
        }
        kept.put(layout, entry);
        if (kept.size() > MOST) {
            kept.remove(kept.keySet().iterator().next());
        }
        return entry.world;
    }

    /** Has a game take the scenes that its exits lead to from here. */
    void supply(Game game) {
        game.preloadWith((file, load) -> () -> file.equals(game.world().file())
                ? load.get()
                : open(file, game.world().stateOnLeaving()));
    }

    /** A prop that is no part of the state may lie wherever the last input left it. */
    private List<Object> placesIn(GameState state) {
        List<PropState> props = state.props().stream()
                .filter(prop -> model.variables.numberOf(model.things.familyOf(prop.origin())) >= 0)
                .toList();
        return List.of(props, state.actors(), state.followers());
    }
}
