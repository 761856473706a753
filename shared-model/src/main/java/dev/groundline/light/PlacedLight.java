package dev.groundline.light;

import dev.groundline.frame.FrameContext;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.Light;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Seeded;
import dev.groundline.world.Anchor;
import dev.groundline.world.World;

/** A light at its place in a world, and the rule by which it falls off. Coordinates are scene pixels. */
public final class PlacedLight {
    /** The part of a light that the front of a thing loses, once the light is well behind it. */
    private static final double BACKLIT_LOSS = 0.8;

    /** A light is well behind a thing at this part of its radius. */
    private static final double BACKLIT_DEPTH = 0.25;

    // A flame's brightness is two noises, which take new values this many times a second.
    private static final double SLOW_FLICKER = 6;
    private static final double FAST_FLICKER = 17;

    // Samples across a light's grain.
    private static final double GROUND_SAMPLES = 8;
    private static final double STANDING_SAMPLES = 12;
    private static final double SLOPE_SAMPLES = 40;

    private final Light light;
    private final World world;
    private final Anchor anchor;
    private final double perSquareRadius;

    private boolean present;

    /** Its {@link #qualify qualified} id. */
    final String name;

    /** The ground under it. */
    double x, y;

    double foreshortening;

    /** What it adds at its very centre, where 1 leaves art as it is. */
    float red, green, blue;

    /** Places a light of the world's scene as it is at the latest tick, whatever its condition. */
    public PlacedLight(World world, Light light) {
        this.light = light;
        this.world = world;
        this.name = qualify(light.id());
        this.anchor = new Anchor(world, light.on(), light.at(), light.level());
        this.perSquareRadius = 1 / (light.radius() * light.radius());
        place(world.latestFrame());
    }

    /** The name by which a light is hidden. Its id alone may also be that of a prop, such as the lamp that it is on. */
    public static String qualify(String id) {
        return "light:" + id;
    }

    public Light source() {
        return light;
    }

    /** The ground under it. */
    public Spot spot() {
        return new Spot(x, y, level());
    }

    /** False where what it is on does not show. */
    public boolean isPresent() {
        return present;
    }

    /** The part of its colour and intensity that reaches a standing thing, at a height above its ground line. */
    public double shareAt(double pointX, double line, double height) {
        return facing(line) * falloff(roomAt(pointX, line) - spent(height - light.height()));
    }

    /** Moves it to where it is in a frame. False where what it is on does not show. */
    boolean place(FrameContext frameContext) {
        present = anchor.locate(frameContext);
        x = anchor.x();
        y = anchor.y();
        foreshortening = world.scene().foreshortening();
        double dip = light.flicker() == 0 ? 0 : light.flicker() * flicker(frameContext.seconds());
        float strength = (float) (light.intensity() * (1 - dip) / 255);
        int color = light.color().argb();
        red = (color >> 16 & 255) * strength;
        green = (color >> 8 & 255) * strength;
        blue = (color & 255) * strength;
        return present;
    }

    int level() {
        return anchor.level();
    }

    /** {@code 1 - d² / radius²} at its own height above a point of the ground. It reaches where this is above 0. */
    double roomAt(double groundX, double groundY) {
        return 1 - spent(groundX - x) - spent((groundY - y) / foreshortening);
    }

    /** What a distance along one axis takes from {@link #roomAt}. */
    double spent(double distance) {
        return distance * distance * perSquareRadius;
    }

    static double falloff(double room) {
        return room > 0 ? room * room : 0;
    }

    /** The part of the light that falls on the front of a thing with this ground line. */
    double facing(double line) {
        double behind = (line - y) / foreshortening / (light.radius() * BACKLIT_DEPTH);
        return 1 - BACKLIT_LOSS * Pixels.clamp(behind, 0, 1);
    }

    /** How far to each side it lights the ground. */
    double groundReach() {
        return light.radius() * Math.sqrt(Math.max(0, 1 - spent(light.height())));
    }

    /** The most pixels between samples that keep the ground within a few steps of the exact sum. */
    static double stepOnGround(Light light, double foreshortening) {
        return grainOf(light) * foreshortening / GROUND_SAMPLES;
    }

    /** The same for what stands on a line of some steepness, along which the light passes behind it. */
    double stepOnLine(double steepness) {
        return grainOf(light) / Math.max(STANDING_SAMPLES, SLOPE_SAMPLES * steepness / foreshortening);
    }

    /** The least distance across which a light's share changes much. A bright one changes sooner. */
    private static double grainOf(Light light) {
        return light.radius() / Math.max(1, light.intensity());
    }

    private double flicker(double seconds) {
        long seed = light.id().hashCode();
        return 0.65 * noise(seed, seconds * SLOW_FLICKER) + 0.35 * noise(~seed, seconds * FAST_FLICKER);
    }

    private static double noise(long seed, double time) {
        long index = (long) Math.floor(time);
        double way = time - (double) index;
        return FrameContext.blend(Seeded.unit(seed, index), Seeded.unit(seed, index + 1), way * way * (3 - 2 * way));
    }
}
