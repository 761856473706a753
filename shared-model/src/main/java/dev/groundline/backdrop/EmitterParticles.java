package dev.groundline.backdrop;

import dev.groundline.art.Bitmap;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.ShapeRasterizer;
import dev.groundline.scene.BlendMode;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Emitter;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.PortableMath;
import dev.groundline.scene.Rgba;
import dev.groundline.scene.Seeded;
import java.util.Objects;

/** The particles of one emitter. Each lives again and again, and its place follows from its seed and its age alone. */
public final class EmitterParticles {
    private final Emitter emitter;
    private final KindDefaults kind;
    private final double size;
    private final double spread;
    private final Rgba color;

    /** How high the particles go, in pixels. */
    private final double rise;

    /** A white puff or halo, and the bright heart of what glows. */
    private final Bitmap body;

    private final Bitmap core;

    /** @param life the longest that a particle lives, in seconds */
    private record KindDefaults(double size, double spread, int color, double life, double rise) {
        static KindDefaults of(Emitter.EmitterKind kind) {
            return switch (kind) {
                case SMOKE -> new KindDefaults(110, 4, 0xffd8d6dc, 6, 190);
                case SPARKS -> new KindDefaults(10, 12, 0xffff8a24, 1.6, 130);
                case FIREFLIES -> new KindDefaults(26, 140, 0xffc4f050, 7, 90);
            };
        }
    }

    public EmitterParticles(Emitter emitter) {
        this.emitter = emitter;
        kind = KindDefaults.of(emitter.kind());
        size = Objects.requireNonNullElse(emitter.size(), kind.size);
        spread = Objects.requireNonNullElse(emitter.spread(), kind.spread);
        color = Objects.requireNonNullElse(emitter.color(), new Rgba(kind.color));
        rise = kind.rise * size / kind.size;
        boolean smoke = emitter.kind() == Emitter.EmitterKind.SMOKE;
        body = shape(size, smoke ? EmitterParticles::puff : (x, y) -> disc(x, y) * disc(x, y));
        core = shape(size / 4, (x, y) -> Math.min(1, 1.5 * disc(x, y)));
    }

    /** Holds all that it ever draws, in pixels from its ground point. */
    public Bounds box() {
        double blown = emitter.wind() * kind.life;
        double aside = spread + rise / 2 + 1.5 * size;
        return new Bounds(
                Math.min(0, blown) - aside,
                -emitter.height() - rise - 1.5 * size,
                Math.max(0, blown) + aside,
                -emitter.height() + 1.5 * size);
    }

    /** Draws them as they are at a moment, with the ground point at a place in the view. */
    public void draw(DrawList list, double groundX, double groundY, double seconds) {
        for (int i = 0; i < emitter.count(); i++) {
            long slot = Seeded.hash(emitter.seed(), i);
            double life = kind.life * (1 - 0.35 * Seeded.unit(slot, 0));
            double lives = seconds / life + (double) i / emitter.count();
            double age = lives - Math.floor(lives);
            long seed = Seeded.hash(slot, (long) lives);
            double x = groundX + spread * between(seed, 0, -1, 1) + emitter.wind() * life * age * (0.4 + 0.6 * age);
            double y = groundY - emitter.height();
            switch (emitter.kind()) {
                case SMOKE -> drawSmoke(list, seed, age, x, y);
                case SPARKS -> drawSpark(list, seed, age, x, y);
                case FIREFLIES -> drawFirefly(list, seed, age, x, y);
            }
        }
    }

    /** It swells, turns and thins as it rises. {@code age} runs from 0 to 1. */
    private void drawSmoke(DrawList list, long seed, double age, double x, double y) {
        double width = size * between(seed, 1, 0.7, 1) * (0.27 + 0.73 * age);
        double turns = between(seed, 2, 0, 1) + age * between(seed, 3, -0.3, 0.3);
        double aside = age * rise * (between(seed, 4, -0.1, 0.1) + 0.06 * wave(age + between(seed, 5, 0, 0.4)));
        double height = rise * between(seed, 6, 0.8, 1) * age * (1.2 - 0.2 * age);
        style(list, 0.8 * Math.min(1, age * 14) * (1 - age), color.argb(), BlendMode.NORMAL);
        place(list, body, x + aside, y - height, width * wave(turns + 0.25), width * wave(turns), 1);
    }

    /** It shoots up, slows and cools, and is drawn long in the way that it flies. */
    private void drawSpark(DrawList list, long seed, double age, double x, double y) {
        double top = rise * between(seed, 1, 0.35, 1);
        double fan = top * between(seed, 2, -0.35, 0.35);
        double swirl = age * between(seed, 3, 0.6, 1.6) + between(seed, 4, 0, 1);
        double atX = x + age * (fan + 0.07 * top * wave(swirl));
        double atY = y - top * age * (2 - age);
        double speedX = fan + 0.4 * top * age * wave(swirl + 0.25) + emitter.wind() * kind.life * age;
        double speedY = -top * (2.1 - 2 * age);
        double width = size * between(seed, 5, 0.6, 1) * (1 - 0.4 * age);
        double unit = width / Math.sqrt(speedX * speedX + speedY * speedY);
        double strength = Math.min(1, Math.min(age * 20, (1 - age) * 2.5));
        drawGlow(list, strength, 1 - age, atX, atY, unit * speedX, unit * speedY, 1 + 1.2 * (1 - age));
    }

    /** It drifts round a place of its own, and brightens and dims as it goes. */
    private void drawFirefly(DrawList list, long seed, double age, double x, double y) {
        double atX = x + 0.35 * rise * wave(age * between(seed, 1, 0.4, 0.9) + between(seed, 2, 0, 1));
        double bob = 0.15 * wave(age * between(seed, 3, 0.8, 1.7) + between(seed, 4, 0, 1));
        double atY = y - rise * (between(seed, 5, 0.15, 0.85) + bob);
        double pulse = 0.65 + 0.35 * wave(age * between(seed, 6, 2, 4));
        double strength = pulse * Math.min(1, 5 * Math.min(age, 1 - age));
        drawGlow(list, strength, 1, atX, atY, size * between(seed, 7, 0.6, 1), 0, 1);
    }

    /** A halo in its colour, and a heart that is as white as it is hot. */
    private void drawGlow(
            DrawList list, double strength, double heat, double x, double y, double dx, double dy, double stretch) {
        style(list, 0.8 * strength, color.argb(), BlendMode.ADD);
        place(list, body, x, y, dx, dy, stretch);
        style(list, strength * heat, 0xfff4d8, BlendMode.ADD);
        place(list, core, x, y, dx / 4, dy / 4, stretch);
    }

    private void style(DrawList list, double opacity, int tint, BlendMode blend) {
        list.style(emitter.id(), opacity * color.alpha() / 255, true);
        list.tint(tint);
        list.blend(blend);
    }

    /** Centres a square bitmap on a point, with one side along {@code dx}, {@code dy} and stretched that way. */
    private static void place(DrawList list, Bitmap bitmap, double x, double y, double dx, double dy, double stretch) {
        int side = bitmap.width();
        list.image(
                bitmap,
                stretch * dx / side,
                stretch * dy / side,
                -dy / side,
                dx / side,
                x - (stretch * dx - dy) / 2,
                y - (stretch * dy + dx) / 2);
    }

    /** Paints a shape that is given from -1 to 1 each way. */
    private static Bitmap shape(double width, ShapeRasterizer.CoverageFunction shape) {
        int side = (int) Pixels.clamp(width, 4, 64);
        return ShapeRasterizer.paint(
                side, side, Rgba.WHITE.argb(), (x, y) -> shape.strengthAt(2 * x / side - 1, 2 * y / side - 1));
    }

    /** From 1 at the origin, smoothly to 0 at a distance of 1. */
    private static double disc(double x, double y) {
        double inside = Math.max(0, 1 - x * x - y * y);
        return inside * inside;
    }

    /** Three soft lumps, so that its turning shows. */
    private static double puff(double x, double y) {
        return 1
                - (1 - 0.8 * disc((x + 0.25) / 0.72, (y - 0.1) / 0.72))
                        * (1 - 0.7 * disc((x - 0.35) / 0.55, (y - 0.25) / 0.55))
                        * (1 - 0.7 * disc((x - 0.15) / 0.58, (y + 0.38) / 0.58));
    }

    private static double between(long seed, int index, double least, double most) {
        return least + (most - least) * Seeded.unit(seed, index);
    }

    /** The sine of some whole turns. */
    private static double wave(double turns) {
        return PortableMath.sin(2 * Math.PI * turns);
    }
}
