package dev.groundline.editor.controls.form;

import dev.groundline.format.Words;
import dev.groundline.scene.Action;
import dev.groundline.scene.CameraShot;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Effect;
import dev.groundline.scene.Point;
import dev.groundline.scene.Reply;
import org.jspecify.annotations.Nullable;

/** The lines of a script, in words. */
final class ScriptWords {
    private ScriptWords() {}

    /** An action or a reply; with null, the start of an {@code else}. */
    static String of(@Nullable Record item) {
        if (item instanceof Reply reply) {
            return "“" + FormLabels.brief(reply.text()) + "”" + (reply.once() ? " · once" : "")
                    + (reply.again() ? " · then ask again" : "") + guard(reply.when());
        }
        return item instanceof Action action ? of(action.effect(), action) + guard(action.when()) : "Else";
    }

    private static String of(Effect effect, Action action) {
        if (effect instanceof Effect.Say say && say.speaker() != null) {
            return say.speaker() + ": " + FormLabels.brief(say.text());
        } else if (effect instanceof Effect.Branch branch) {
            return "If " + (branch.test().isAlways() ? "…" : branch.test().inWords());
        } else if (effect instanceof Effect.OfferReplies || !effect.branches().isEmpty()) {
            return FormLabels.title(effect.getClass());
        } else if (effect instanceof Effect.AddToCounter add) {
            return "Add " + add.by() + " to " + add.counter();
        } else if (effect instanceof Effect.SlideTo slide) {
            return "Move " + slide.thing() + " to " + of(slide.to());
        } else if (effect instanceof Effect.WalkTo walk) {
            return (walk.actor() == null ? "Walk" : walk.actor() + " walks") + " to "
                    + of(walk.goal().at());
        } else if (effect instanceof Effect.Follow follow) {
            return (follow.actor() == null ? "The player" : follow.actor())
                    + (follow.stop() ? " stops following " : " follows ")
                    + follow.leader();
        } else if (effect instanceof Effect.MoveCamera camera) {
            CameraShot shot = camera.shot();
            String aim =
                    shot.on() != null ? " on " + shot.on() : shot.at() != null ? " to " + of(shot.at()) : " as usual";
            return "Camera" + aim + (shot.zoom() == 1 ? "" : " ×" + Words.number(shot.zoom()));
        }
        return FormLabels.summary(action);
    }

    private static String of(Point point) {
        return Words.number(point.x()) + ", " + Words.number(point.y());
    }

    private static String guard(Condition when) {
        return when.isAlways() ? "" : " · if " + when.inWords();
    }
}
