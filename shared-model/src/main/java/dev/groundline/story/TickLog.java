package dev.groundline.story;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.groundline.format.Json;
import dev.groundline.format.Words;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameState;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Reply;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Step;
import dev.groundline.world.Walker;
import dev.groundline.world.World;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Describes a game's ticks as lines of JSON. */
public final class TickLog {
    private final Game game;
    private final FilePath firstFile;

    /** Since the last line; each is names and values in turn. */
    private final List<List<String>> events = new ArrayList<>();

    /** Starts to listen to a game. */
    public TickLog(Game game) {
        this.game = game;
        firstFile = game.world().file();
        game.addListener(new GameListener() {
            /** The scene that is open at the start is announced too, but no exit led there. */
            private World open = game.world();

            @Override
            public void arrived(Walker actor) {
                events.add(List.of("type", "arrive", "actor", actor.id()));
            }

            @Override
            public void said(String speaker, String text) {
                events.add(List.of("type", "say", "speaker", speaker, "text", text));
            }

            @Override
            public void emitted(String event) {
                events.add(List.of("type", "emit", "name", event));
            }

            @Override
            public void resumed(World world) {
                open = world;
            }

            @Override
            public void acted(Step.Move move) {
                if (move instanceof Step.PickReply pick) {
                    events.add(List.of("type", "choose", "text", pick.text()));
                }
            }

            @Override
            public void ended(String ending) {
                events.add(List.of("type", "end", "name", ending));
            }

            @Override
            public void sceneOpened(World world) {
                if (!world.equals(open)) {
                    open = world;
                    events.add(List.of("type", "goTo", "scene", nameOf(world)));
                }
            }
        });
    }

    /** The game as it is now, with what has happened since the last line. */
    public String line(long tick) {
        String line = Json.text(json -> {
            json.writeStartObject();
            writeTick(tick, json);
            json.writeEndObject();
        });
        forgetEvents();
        return line;
    }

    /** As {@link #line}, with the open scene and the flags. The events are kept. */
    public String state(long tick) {
        return Json.text(json -> {
            json.writeStartObject();
            writeTick(tick, json);
            json.writeStringField("scene", nameOf(game.world()));
            json.writeArrayFieldStart("flags");
            for (String flag : game.world().flags().snapshot()) {
                json.writeString(flag);
            }
            json.writeEndArray();
            json.writeEndObject();
        });
    }

    /** Leaves what has happened so far out of later lines. */
    public void forgetEvents() {
        events.clear();
    }

    private String nameOf(World world) {
        return world.file().relativeTo(firstFile).value();
    }

    private void writeTick(long tick, JsonGenerator json) throws IOException {
        World world = game.world();
        json.writeNumberField("tick", tick);
        json.writeFieldName("camera");
        Json.numbers(
                json,
                Pixels.round(world.camera().x()),
                Pixels.round(world.camera().y()));
        json.writeArrayFieldStart("order");
        for (String id : world.order()) {
            json.writeString(id);
        }
        json.writeEndArray();
        json.writeArrayFieldStart("actors");
        for (Walker actor : world.actors()) {
            if (actor.isPresent()) {
                writeActor(actor, world.scene(), json);
            }
        }
        json.writeEndArray();
        writeStory(json);
        writeEvents(json);
    }

    /** Each key is left out where the story has nothing for it. */
    private void writeStory(JsonGenerator json) throws IOException {
        GameState state = game.world().flags().state();
        if (game.world().camera().scale() != 1) {
            json.writeFieldName("zoom");
            Json.number(json, game.world().camera().scale());
        }
        writeTexts("items", state.items(), json);
        if (!state.counters().isEmpty()) {
            json.writeObjectFieldStart("counters");
            for (String counter : state.counters().keySet()) {
                json.writeNumberField(counter, state.count(counter));
            }
            json.writeEndObject();
        }
        writeTexts("replies", game.replies().stream().map(Reply::text).toList(), json);
        if (state.ending() != null) {
            json.writeStringField("ended", state.ending().name());
        }
    }

    private static void writeTexts(String key, List<String> texts, JsonGenerator json) throws IOException {
        if (!texts.isEmpty()) {
            json.writeArrayFieldStart(key);
            for (String text : texts) {
                json.writeString(text);
            }
            json.writeEndArray();
        }
    }

    private static void writeActor(Walker actor, Scene scene, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeStringField("id", actor.id());
        json.writeFieldName("at");
        Json.numbers(json, actor.x(), actor.y());
        json.writeStringField("level", scene.allLevels().get(actor.level()).id());
        json.writeStringField("variant", actor.variant());
        json.writeStringField("state", actor.state());
        json.writeNumberField("frame", actor.frame());
        json.writeStringField("facing", Words.word(actor.facing()));
        json.writeStringField("direction", Words.word(actor.direction()));
        json.writeEndObject();
    }

    private void writeEvents(JsonGenerator json) throws IOException {
        json.writeArrayFieldStart("events");
        for (List<String> event : events) {
            json.writeStartObject();
            for (int i = 0; i < event.size(); i += 2) {
                json.writeStringField(event.get(i), event.get(i + 1));
            }
            json.writeEndObject();
        }
        json.writeEndArray();
    }
}
