package dev.groundline.world;

import dev.groundline.scene.Bounds;
import dev.groundline.scene.PortableMath;
import dev.groundline.scene.Sway;
import org.jspecify.annotations.Nullable;

/**
 * How one prop leans about its ground line.
 *
 * @param steepest pixels aside for each pixel up, at the end of a swing
 * @param delay the part of a swing by which it follows a prop at the origin
 * @param span how far the farther of its top and bottom is from the ground line
 */
record Swaying(double steepest, double period, double delay, double ground, double span) {
    /** Pixels between props that swing together. The wind crosses the scene from the left, a little aslant. */
    private static final double WAVE_ACROSS = 640;

    private static final double WAVE_DOWN = 1100;

    /** Null where it would not move. */
    static @Nullable Swaying of(@Nullable Sway sway, Bounds box, double ground) {
        if (sway == null || sway.amount() == 0) {
            return null;
        }
        // What hangs from a baseline at its top, such as a vine, swings by its bottom.
        double height = Math.max(1, ground - box.top() >= 1 ? ground - box.top() : box.bottom() - ground);
        return new Swaying(
                sway.amount() / height,
                sway.period(),
                box.centre().x() / WAVE_ACROSS + ground / WAVE_DOWN,
                ground,
                Math.max(ground - box.top(), box.bottom() - ground));
    }

    /** Pixels to the right for each pixel up. */
    double slope(double seconds) {
        double swings = seconds / period - delay;
        return steepest * PortableMath.sin(2 * Math.PI * (swings - Math.floor(swings)));
    }

    double shiftAt(double y, double seconds) {
        return slope(seconds) * (ground - y);
    }

    /** The most that any of it moves, with a margin round it. */
    double farthest(double margin) {
        return steepest * (span + margin);
    }
}
