package dev.groundline.editor.canvas;

import dev.groundline.editor.controls.FrameClock;
import dev.groundline.editor.tools.Segments;
import dev.groundline.editor.tools.ToolContext;
import dev.groundline.editor.tools.landscape.CameraHandle;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.Size;
import dev.groundline.scene.Ticks;
import dev.groundline.world.World;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;

/** Sets the paused world's time, lets it run, and sweeps its camera. Nobody walks, and none of this is an edit. */
final class TimeControls {
    /** How long a sweep takes for each view's width or height of travel, and at the most, in seconds. */
    private static final double SECONDS_A_VIEW = 4;

    private static final double LONGEST_SWEEP = 20;

    private final World world;
    private final Runnable changed;
    private final DoubleProperty seconds = new SimpleDoubleProperty();
    private final BooleanProperty playing = new SimpleBooleanProperty();
    private final BooleanProperty sweeping = new SimpleBooleanProperty();
    private final FrameClock clock = new FrameClock(this::advance);
    private Point home = Point.ZERO;

    /** From 0 to 1 over the way there and back. */
    private double sweep;

    TimeControls(ToolContext context, Runnable changed) {
        this.world = context.world();
        this.changed = changed;
        seconds.subscribe((before, now) -> {
            world.seek(Ticks.in(now.doubleValue()));
            changed.run();
        });
        playing.subscribe((before, now) -> startOrStop());
        sweeping.subscribe((before, now) -> {
            home = now ? world.camera().toScene(0, 0) : home;
            sweep = 0;
            if (now && travel().equals(Point.ZERO)) {
                context.say("The camera has nowhere to go: make the scene's Size larger than its View");
            }
            CameraHandle.hold(world, home);
            startOrStop();
        });
    }

    DoubleProperty seconds() {
        return seconds;
    }

    BooleanProperty playing() {
        return playing;
    }

    /** The camera goes from one corner of the scene to the other and back, and then returns to where it was. */
    BooleanProperty sweeping() {
        return sweeping;
    }

    boolean isRunning() {
        return playing.get() || sweeping.get();
    }

    void stop() {
        playing.set(false);
        sweeping.set(false);
    }

    /** How far the camera can go from the scene's top left. */
    private Point travel() {
        Size view = world.scene().view();
        Size extent = world.scene().extent();
        return new Point(extent.width() - view.width(), extent.height() - view.height());
    }

    private void startOrStop() {
        if (isRunning()) {
            clock.start();
        } else {
            clock.stop();
        }
        changed.run();
    }

    private void advance(double elapsed) {
        if (playing.get()) {
            seconds.set(seconds.get() + elapsed);
        }
        if (sweeping.get()) {
            Size view = world.scene().view();
            Point travel = travel();
            double views = Math.max(travel.x() / view.width(), travel.y() / view.height());
            sweep += elapsed / Pixels.clamp(SECONDS_A_VIEW * views, 1, LONGEST_SWEEP);
            CameraHandle.hold(world, Segments.between(Point.ZERO, travel, (1 - Math.cos(2 * Math.PI * sweep)) / 2));
            sweeping.set(sweep < 1);
            changed.run();
        }
    }
}
