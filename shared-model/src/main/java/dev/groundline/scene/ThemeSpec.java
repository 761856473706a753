package dev.groundline.scene;

import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/** How all that is drawn over the scene looks, with the game's icon and cursor. */
@RecordBuilder
public record ThemeSpec(
        @Key(
                        value = "The colour of menus, replies, labels, the inventory bar and speech bubbles.",
                        absent = "dark grey, with cream bubbles")
                @Nullable
                Rgba panel,
        @Key(value = "The colour of the words on them.", absent = "light or dark, to suit the panel") @Nullable
                Rgba text,
        @Key("The colour of what has the focus.") Rgba accent,
        @Key(
                        value = "How round corners are: 0 is square, and 1 makes a button's ends half circles.",
                        min = 0,
                        max = 1,
                        unit = Unit.RATIO)
                double rounding,
        @Key(value = "A picture for the window and the browser's tab.", refers = Refers.IMAGE_FILE) @Nullable
                FilePath icon,
        @Key(
                        value = "A picture for the mouse's pointer, at the scale of the scene.",
                        absent = "the system's",
                        refers = Refers.IMAGE_FILE)
                @Nullable
                FilePath cursor,
        @Key(
                        value = "The pointer over what can be clicked.",
                        absent = "the cursor, or else the system's hand",
                        refers = Refers.IMAGE_FILE)
                @Nullable
                FilePath hoverCursor,
        @Key(
                        value = "The pixel of those two pictures that points.",
                        min = 0,
                        max = Limits.PICTURE_SIDE,
                        unit = Unit.PICTURE_PIXELS)
                Point cursorTip,
        @Inline Notes notes)
        implements ThemeSpecBuilder.With {
    public static final ThemeSpec DEFAULT =
            new ThemeSpec(null, null, new Rgba(0xfff0a04b), 0.4, null, null, null, Point.ZERO, Notes.DEFAULT);

    private static final Rgba DARK_PANEL = new Rgba(0xf01c2029);

    /** The panel's colour, whether or not the file gives one. */
    public Rgba panelColor() {
        return panel != null ? panel : DARK_PANEL;
    }
}
