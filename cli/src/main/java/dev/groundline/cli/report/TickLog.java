package dev.groundline.cli.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.groundline.format.Json;
import dev.groundline.format.Words;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Scene;
import dev.groundline.story.Game;
import dev.groundline.story.GameListener;
import dev.groundline.world.Walker;
import dev.groundline.world.World;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Describes a game's ticks as lines of JSON. */
public final class TickLog {
    private final Game game;

    /** Since the last line; each is names and values in turn. */
    private final List<List<String>> events = new ArrayList<>();

    /** Starts to listen to a game. */
    public TickLog(Game game) {
        this.game = game;
        World first = game.world();
        game.addListener(new GameListener() {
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
            public void sceneOpened(World world) {
                if (!world.equals(first)) {
                    events.add(List.of(
                            "type",
                            "goTo",
                            "scene",
                            world.file().relativeTo(first.file()).value()));
                }
            }
        });
    }

    /** The game as it is now, with what has happened since the last line. */
    public String line(long tick) {
        World world = game.world();
        return Json.text(json -> {
            json.writeStartObject();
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
            writeEvents(json);
            json.writeEndObject();
        });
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
        events.clear();
    }
}
