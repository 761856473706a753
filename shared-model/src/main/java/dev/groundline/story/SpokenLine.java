package dev.groundline.story;

import dev.groundline.format.SaveData;
import dev.groundline.scene.Effect;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Ticks;
import dev.groundline.world.Walker;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A {@code say} action under way: it lasts until its time is up, or the viewer skips it. */
final class SpokenLine extends RunningAction {
    final Speech speech;
    private final Effect.Say say;
    private final @Nullable FilePath voice;
    private final Effects effects;
    /** Its voice, and the sounds that came just before it. */
    private final List<FilePath> sounds = new ArrayList<>();

    SpokenLine(Effect.Say say, ScriptScope scope, Effects effects) {
        this.say = say;
        this.effects = effects;
        this.voice = say.voice() == null ? null : say.voice().from(scope.file());
        String player = Objects.requireNonNullElse(effects.world.scene().playerId(), "");
        this.speech = new Speech(say.text(), Objects.requireNonNullElse(say.speaker(), player));
    }

    @Override
    void begin() {
        // A wanderer stands still to speak. The player may be passing through, and walks on.
        effects.hold(speech.speaker());
        length = Ticks.in(say.seconds() != null ? say.seconds() : usualSeconds());
        sounds.addAll(effects.freshSounds);
        show();
        if (voice != null) {
            sounds.add(voice);
            effects.listener.voiced(voice);
        }
        // Told last, so that a listener finds the line showing and can skip it.
        effects.listener.said(speech.speaker(), speech.text());
    }

    void silence() {
        sounds.forEach(effects.listener::soundStopped);
        sounds.clear();
    }

    @Override
    void cutShort() {
        super.cutShort();
        silence();
    }

    @Override
    void end() {
        effects.lines.remove(this);
        setTalking(effects.lines.stream().anyMatch(line -> line.speech.speaker().equals(speech.speaker())));
    }

    @Override
    void keep(SaveData data) {
        super.keep(data);
        if (data.isReading()) {
            show();
        }
    }

    private double usualSeconds() {
        return voice != null
                ? LineLength.toHear(say.text(), voice, effects.world.assets())
                : Math.max(LineLength.toRead(say.text()), LineLength.toRead(effects.game.translate(say.text())));
    }

    private void show() {
        effects.lines.add(this);
        setTalking(true);
    }

    private void setTalking(boolean talking) {
        Walker actor = effects.world.actor(speech.speaker());
        if (actor != null) {
            actor.setTalking(talking);
        }
    }
}
