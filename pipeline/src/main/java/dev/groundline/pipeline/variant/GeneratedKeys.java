package dev.groundline.pipeline.variant;

import dev.groundline.scene.Point;
import dev.groundline.scene.State;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The keys that were generated with a placeholder, as its PNG records them. One that has another value now was typed.
 *
 * @param text {@code name=value} pairs with a space before each; it has none where there is no record
 */
record GeneratedKeys(String text) {
    private static final Pattern SCALE = Pattern.compile(" scale=(\\d+\\.\\d+(E-?\\d+)?) ");

    static GeneratedKeys of(State state, double scale) {
        return new GeneratedKeys(" scale=" + scale + pair("feet", spelled(state.feet()))
                + pair("fps", state.picture().fps())
                + pair("loop", state.picture().loop()) + " ");
    }

    /** The scale that the art was made at, where that is recorded. */
    @Nullable
    Double scale() {
        Matcher scale = SCALE.matcher(text);
        return scale.find() ? Double.valueOf(scale.group(1)) : null;
    }

    /**
     * A state with new art, and with all that was typed in it.
     *
     * @param growth the new art's size for the old art's, by which typed feet move to stay on their point of it
     */
    State remake(State old, State fresh, double growth) {
        Point feet = isTyped("feet", spelled(old.feet())) ? grown(old.feet(), growth) : fresh.feet();
        State timed = isTyped("fps", old.picture().fps()) ? old : fresh;
        State looped = isTyped("loop", old.picture().loop()) ? old : fresh;
        // A layer, a tag or a region of other art, which has gone, would pick nothing out of the new strip.
        boolean wasPlaceholder = scale() != null
                || Objects.equals(old.picture().image(), fresh.picture().image());
        return old.withFeet(feet)
                .withPicture((wasPlaceholder ? old : fresh)
                        .picture()
                        .with()
                        .image(fresh.picture().image())
                        .frames(fresh.picture().frames())
                        .fps(timed.picture().fps())
                        .loop(looped.picture().loop())
                        .build());
    }

    /** With no record, any value may have been typed. */
    private boolean isTyped(String key, @Nullable Object value) {
        return scale() == null ? value != null : !text.contains(pair(key, value) + " ");
    }

    private static @Nullable Point grown(@Nullable Point feet, double growth) {
        return feet == null || growth == 1 ? feet : ShrunkState.scaled(feet, growth);
    }

    private static @Nullable String spelled(@Nullable Point point) {
        return point == null ? null : point.x() + "," + point.y();
    }

    private static String pair(String key, @Nullable Object value) {
        return " " + key + "=" + Objects.toString(value, "");
    }
}
