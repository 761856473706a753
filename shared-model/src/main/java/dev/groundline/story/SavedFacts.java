package dev.groundline.story;

import dev.groundline.format.FileKind;
import dev.groundline.format.SaveData;
import dev.groundline.scene.Effect;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameState;
import dev.groundline.scene.GameState.ActorState;
import dev.groundline.scene.GameState.Following;
import dev.groundline.scene.GameState.UsedReply;
import dev.groundline.scene.MusicTrack;
import dev.groundline.scene.NameTable;
import dev.groundline.scene.Point;
import dev.groundline.scene.SavedNames;
import dev.groundline.world.SavedProps;
import dev.groundline.world.SceneNames;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** A {@link GameState} in a saved game. */
final class SavedFacts {
    private SavedFacts() {}

    /** The ids of followers and carriers hold in every scene, and are taken as those of the scene that {@code data} is in. */
    static GameState keep(SaveData data, GameState state, SceneNames names) {
        FilePath game = names.game();
        SavedNames savedAs = names.savedAs();
        Set<String> flags = Set.copyOf(data.names("flags", state.flags(), new NameTable(savedAs.flags())));
        SaveData counters = data.part("counters");
        SaveData followers = data.part("followers");
        return new GameState(
                flags,
                counters.byName(state.counters(), 0, new NameTable(savedAs.counters()), counters::index),
                data.names("items", state.items(), new NameTable(savedAs.items())),
                new LinkedHashSet<>(data.list(
                        "replies",
                        state.replies(),
                        new UsedReply(game, List.of()),
                        (part, reply) -> keep(part, reply, names))),
                SavedProps.keep(data, state.props(), names),
                data.list(
                        "actors",
                        state.actors(),
                        new ActorState(game, "", Point.ZERO, ""),
                        (part, actor) -> keep(part, actor, names)),
                followers.byName(
                        state.followers(),
                        new Following("", 1),
                        data.ids(),
                        (key, following) -> keep(followers.part(key), following)),
                data.optional("music", state.music(), MusicTrack.DEFAULT, (part, track) -> track.withFile(
                                names.keep(part, "file", track.file()))
                        .withVolume(part.number("volume", track.volume()))
                        .withFade(part.number("fade", track.fade()))),
                data.optional(
                        "ending",
                        state.ending(),
                        Effect.EndGame.DEFAULT,
                        (part, end) -> new Effect.EndGame(
                                part.text("name", end.name()), part.optionalText("text", end.text()))));
    }

    private static ActorState keep(SaveData data, ActorState actor, SceneNames names) {
        FilePath scene = names.keep(data, "scene", actor.scene());
        SaveData there = names.inScene(data, scene);
        return new ActorState(
                scene,
                there.name("id", actor.id(), there.ids()),
                there.point("at", actor.at()),
                there.name("level", actor.level(), there.levels()));
    }

    private static UsedReply keep(SaveData data, UsedReply reply, SceneNames names) {
        FilePath file = names.keep(data, "file", reply.file());
        // The game file's scripts are named by their items, and a scene's by their hotspots.
        NameTable table = FileKind.GAME.names(file)
                ? new NameTable(names.savedAs().items())
                : names.inScene(data, file).ids();
        List<String> path = withScript(data.texts("path", withScript(reply.path(), table::inSave)), table::inGame);
        return new UsedReply(file, ScriptScope.withKeys(path));
    }

    private static List<String> withScript(List<String> path, UnaryOperator<String> rename) {
        List<String> changed = new ArrayList<>(path);
        if (!path.isEmpty()) {
            changed.set(0, Arrays.stream(path.get(0).split("/", -1)).map(rename).collect(Collectors.joining("/")));
        }
        return changed;
    }

    private static Following keep(SaveData data, Following following) {
        return new Following(
                data.name("leader", following.leader(), data.ids()), data.number("distance", following.distance()));
    }
}
