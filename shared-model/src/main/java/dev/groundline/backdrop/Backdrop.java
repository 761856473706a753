package dev.groundline.backdrop;

import dev.groundline.art.Sprites;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.FrameContext;
import dev.groundline.looks.LookPasses;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Size;
import dev.groundline.tiles.TileMap;
import org.jspecify.annotations.Nullable;

/** The content of a plane, ready to draw. */
public interface Backdrop {
    Backdrop NOTHING = (list, frameContext, plane, x, y, shownTicks) -> {};

    /** Makes the backdrop for content whose paths are relative to the located {@code file}. Tiles share rows with an earlier map, which may be empty. */
    static Backdrop of(
            PlaneContent content, FilePath file, Size view, Sprites sprites, TileMap earlierTiles, LookPasses looks) {
        if (content instanceof PlaneContent.Image image) {
            return new ImageBackdrop(sprites.get(image.picture().from(file)), image);
        } else if (content instanceof PlaneContent.Gradient gradient) {
            // A file that is only being checked may give no colours.
            return gradient.colors().isEmpty() ? NOTHING : new GradientBackdrop(gradient, view);
        } else if (content instanceof PlaneContent.Hills hills) {
            return new HillsBackdrop(hills, ScatteredTrees.on(hills, file, view, sprites));
        } else if (content instanceof PlaneContent.Weather weather) {
            return new WeatherBackdrop(weather);
        } else if (content instanceof PlaneContent.Tiles tiles) {
            return TilesBackdrop.of(tiles, earlierTiles, looks);
        }
        return NOTHING;
    }

    /**
     * Draws one copy.
     *
     * @param x the copy's position in the view, a whole pixel, as is {@code y}
     * @param shownTicks how long the plane has been shown, which picks its frame
     */
    void draw(DrawList list, FrameContext frameContext, Plane plane, double x, double y, long shownTicks);

    /** Whether parts of it move against each other, so that a blur of it is not worth keeping. */
    default boolean hasMovingParts() {
        return false;
    }

    /** The scale of the axis along which its art is shrunk most. */
    default double leastScale() {
        return 1;
    }

    /** Several copies as one, so many pixels apart, or null where it cannot make that. Equal calls share their work. */
    default @Nullable Backdrop inBlock(Size copies, Size spacing) {
        return null;
    }

    /** The width of one copy in pixels, or 0 where it has none, as endless content does. */
    default int width() {
        return 0;
    }

    /** The height of one copy in pixels, or 0 where it has none. */
    default int height() {
        return 0;
    }

    /** How far a copy can draw outside its own size, in pixels. */
    default int overhang() {
        return 0;
    }
}
