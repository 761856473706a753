package dev.groundline.story;

import dev.groundline.format.SaveData;
import dev.groundline.frame.FrameContext;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.Easing;
import dev.groundline.scene.Effect;
import dev.groundline.scene.Point;
import dev.groundline.scene.Ticks;
import dev.groundline.world.PlacedProp;
import dev.groundline.world.Walker;
import dev.groundline.world.World;

/** An action that changes something a little on each tick, from where it found it. */
abstract class Tween extends RunningAction {
    final World world;
    private final Easing ease;
    Point from = Point.ZERO;

    Tween(World world, Easing ease) {
        this.world = world;
        this.ease = ease;
    }

    /** Notes where it starts {@link #from}, and returns its ticks. */
    abstract long start();

    /** Makes a part of the change, from 0 to 1. */
    abstract void apply(double way);

    @Override
    void begin() {
        length = start();
        show();
    }

    @Override
    void tick() {
        super.tick();
        show();
    }

    @Override
    void cutShort() {
        super.cutShort();
        show();
    }

    @Override
    void keep(SaveData data) {
        super.keep(data);
        from = data.point("from", from);
    }

    void show() {
        apply(isDone() ? 1 : ease.at((double) elapsed / length));
    }

    /** A {@code move} action. */
    static final class SlideTween extends Tween {
        private final Effect.SlideTo slide;
        private final Effects effects;

        SlideTween(Effect.SlideTo slide, Effects effects) {
            super(effects.world, slide.ease());
            this.slide = slide;
            this.effects = effects;
        }

        @Override
        long start() {
            Walker actor = world.actor(slide.thing());
            PlacedProp prop = world.prop(slide.thing());
            if (actor != null) {
                effects.takeOver(actor);
                from = actor.spot().point();
            } else if (prop != null) {
                from = prop.offset();
            }
            return actor == null && prop == null ? 0 : Ticks.in(slide.seconds());
        }

        @Override
        void apply(double way) {
            Point at = new Point(
                    FrameContext.blend(from.x(), slide.to().x(), way),
                    FrameContext.blend(from.y(), slide.to().y(), way));
            Walker actor = world.actor(slide.thing());
            if (actor != null && length == 0) {
                actor.placeAt(new Spot(at, actor.level()));
            } else if (actor != null) {
                actor.slideTo(at);
            } else if (world.prop(slide.thing()) != null) {
                world.moveProp(slide.thing(), at);
            }
        }

        @Override
        void end() {
            Walker actor = world.actor(slide.thing());
            if (actor != null) {
                world.leave(actor);
            }
        }
    }

    /** A {@code driftScale} action. */
    static final class DriftTween extends Tween {
        private final Effect.DriftScale drift;

        DriftTween(Effect.DriftScale drift, World world) {
            super(world, drift.ease());
            this.drift = drift;
        }

        @Override
        long start() {
            from = new Point(world.clock().driftScale(), 0);
            return Ticks.in(drift.seconds());
        }

        @Override
        void apply(double way) {
            world.clock().scaleDrift(FrameContext.blend(from.x(), drift.scale(), way));
        }
    }

    /** An {@code animate} action. */
    static final class FrameTween extends Tween {
        private final Effect.Animate animate;

        FrameTween(Effect.Animate animate, World world) {
            super(world, Easing.LINEAR);
            this.animate = animate;
        }

        @Override
        long start() {
            PlacedProp prop = world.prop(animate.prop());
            Double seconds = animate.seconds();
            return prop == null
                    ? 0
                    : seconds != null
                            ? Ticks.in(seconds)
                            : (long) Math.ceil(prop.sprite().cycleTicks());
        }

        @Override
        void apply(double way) {
            PlacedProp prop = world.prop(animate.prop());
            if (prop != null) {
                prop.showPartOfCycle(animate.reverse() ? 1 - way : way);
            }
        }

        @Override
        void end() {
            if (world.prop(animate.prop()) != null) {
                world.endAnimation(animate.prop(), !animate.reverse());
            }
        }

        @Override
        void keep(SaveData data) {
            super.keep(data);
            show();
        }
    }
}
