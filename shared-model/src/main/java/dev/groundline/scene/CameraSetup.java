package dev.groundline.scene;

import io.soabase.recordbuilder.core.RecordBuilder;

/** How the camera moves. */
@RecordBuilder
public record CameraSetup(
        @Key("Follows the player, stays still, or lets the viewer pan and zoom.") Mode mode,
        @Key(value = "The view's top left, where there is nobody to follow.", unit = Unit.PIXELS) Point at,
        @Key(value = "Shifts the point that is followed from the player's feet.", unit = Unit.PIXELS) Point offset,
        @Key(
                        value = "A box about the view's centre in which the player moves without the camera.",
                        min = 0,
                        unit = Unit.PIXELS)
                Size deadZone,
        @Inline Notes notes)
        implements CameraSetupBuilder.With {
    public static final CameraSetup DEFAULT =
            new CameraSetup(Mode.FOLLOW, Point.ZERO, Point.ZERO, new Size(0, 0), Notes.DEFAULT);

    /** Who moves the camera. */
    public enum Mode {
        FOLLOW,
        FIXED,
        FREE
    }
}
