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
import dev.groundline.scene.Point;
import dev.groundline.world.NameTables;
import dev.groundline.world.SavedProps;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A {@link GameState} in a saved game. */
final class SavedFacts {
    private SavedFacts() {}

    /** The ids of followers and carriers hold in every scene, and are taken as those of the scene that {@code data} is in. */
    static GameState keep(SaveData data, GameState state, NameTables names) {
        FilePath game = names.game;
        Set<String> flags = Set.copyOf(data.names("flags", state.flags(), names.flags));
        SaveData counters = data.part("counters");
        SaveData followers = data.part("followers");
        return new GameState(
                flags,
                counters.byName(state.counters(), 0, names.counters, counters::index),
                data.names("items", state.items(), names.items),
                new LinkedHashSet<>(data.list(
                        "replies",
                        state.replies(),
                        new UsedReply(game, List.of("")),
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
                data.optional("music", state.music(), MusicTrack.DEFAULT, (part, track) -> keep(part, track, names)),
                data.optional(
                        "ending",
                        state.ending(),
                        Effect.EndGame.DEFAULT,
                        (part, end) -> new Effect.EndGame(
                                part.text("name", end.name()), part.optionalText("text", end.text()))));
    }

    private static @Nullable ActorState keep(SaveData data, ActorState actor, NameTables names) {
        FilePath scene = names.keepFile(data, "scene", actor.scene());
        if (scene == null) {
            return null;
        }
        SaveData there = names.inScene(data, scene);
        String id = there.name("id", actor.id(), there.ids());
        Point at = there.point("at", actor.at());
        String level = there.name("level", actor.level(), there.levels());
        return id == null || level == null ? null : new ActorState(scene, id, at, level);
    }

    private static @Nullable UsedReply keep(SaveData data, UsedReply reply, NameTables names) {
        FilePath file = names.keepFile(data, "file", reply.file());
        if (file == null) {
            return null;
        }
        ScriptNames scripts = ScriptNames.of(!FileKind.GAME.names(file), names.inScene(data, file), names.items);
        List<String> path = new ArrayList<>(reply.path());
        path.set(0, scripts.inSave(path.get(0)));
        path = ScriptScope.withKeys(data.texts("path", path));
        String script = scripts.inGame(path.get(0));
        if (script == null) {
            return null;
        }
        path.set(0, script);
        return new UsedReply(file, path);
    }

    private static @Nullable Following keep(SaveData data, Following following) {
        String leader = data.name("leader", following.leader(), data.ids());
        return leader == null ? null : new Following(leader, data.number("distance", following.distance()));
    }

    private static @Nullable MusicTrack keep(SaveData data, MusicTrack track, NameTables names) {
        FilePath file = names.keepFile(data, "file", track.file());
        return file == null
                ? null
                : track.withFile(file)
                        .withVolume(data.number("volume", track.volume()))
                        .withFade(data.number("fade", track.fade()));
    }
}
