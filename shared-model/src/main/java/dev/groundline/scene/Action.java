package dev.groundline.scene;

import io.soabase.recordbuilder.core.RecordBuilder;

/** One step of a hotspot's script. */
@RecordBuilder
public record Action(
        @Inline Effect effect,
        @Key("What must hold when its turn comes; otherwise it is skipped.") Condition when,
        @Inline Notes notes)
        implements ActionBuilder.With {
    public static final Action DEFAULT = of(Effect.Say.DEFAULT);

    public static Action of(Effect effect) {
        return new Action(effect, Condition.ALWAYS, Notes.DEFAULT);
    }
}
