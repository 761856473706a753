package dev.groundline.scene;

import org.jspecify.annotations.Nullable;

/** What a cutscene's camera looks at. With no place given, it is what the scene's own camera does. */
public record CameraShot(
        @Key(
                        value = "The point to have in the middle of the view, or its offset from what it is on.",
                        unit = Unit.PIXELS)
                @Nullable
                Point at,
        @Key(value = "An actor or prop to keep in the middle of the view.", refers = Refers.ACTOR_OR_PROP) @Nullable
                String on,
        @Key(value = "How much larger things look.", min = 1, max = 8, unit = Unit.RATIO) double zoom) {
    public static final CameraShot DEFAULT = new CameraShot(null, null, 1);
}
