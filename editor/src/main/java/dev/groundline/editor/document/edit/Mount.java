package dev.groundline.editor.document.edit;

import dev.groundline.navigation.Spot;
import dev.groundline.scene.Emitter;
import dev.groundline.scene.Identified;
import dev.groundline.scene.Light;
import dev.groundline.scene.Limits;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import dev.groundline.world.Anchor;
import dev.groundline.world.World;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where a light or an emitter is.
 *
 * @param at the ground under it, or its offset from the ground under what it is on
 * @param height above that ground, in pixels
 * @param on the id of the actor or prop that it follows
 */
public record Mount(Point at, double height, @Nullable String on, @Nullable String level) {
    /** Null for an item of any other kind. */
    public static @Nullable Mount of(@Nullable Object item) {
        if (item instanceof Light light) {
            return new Mount(light.at(), light.height(), light.on(), light.level());
        }
        return item instanceof Emitter emitter
                ? new Mount(emitter.at(), emitter.height(), emitter.on(), emitter.level())
                : null;
    }

    /** The id of what an item is on, if it is a light or an emitter that is on something. */
    public static @Nullable String hostOf(Object item) {
        Mount mount = of(item);
        return mount == null ? null : mount.on;
    }

    /** A scene's lights and emitters. */
    public static Stream<Identified> itemsIn(Scene scene) {
        return Stream.concat(scene.lights().stream(), scene.emitters().stream());
    }

    /** A light or an emitter, put here. */
    public Record applyTo(Record item) {
        return item instanceof Light light
                ? light.with().at(at).height(height).on(on).level(level).build()
                : ((Emitter) item)
                        .with()
                        .at(at)
                        .height(height)
                        .on(on)
                        .level(level)
                        .build();
    }

    /** The ground under it, in scene pixels. */
    public Point groundIn(World world) {
        return spotIn(world).point();
    }

    /** The point itself, as it is seen. */
    public Point sourceIn(World world) {
        return groundIn(world).plus(0, -height);
    }

    public int levelIn(World world) {
        return spotIn(world).level();
    }

    public Mount movedBy(Point offset) {
        return new Mount(at.plus(offset), height, on, level);
    }

    public Mount raisedTo(double newHeight) {
        return new Mount(at, Pixels.clamp(newHeight, 0, Limits.SCENE_SIDE), on, level);
    }

    /** The same place, following another actor or prop, or none. */
    public Mount attachedTo(@Nullable String host, World world) {
        Scene scene = world.scene();
        int index = levelIn(world);
        String ownLevel = host != null || index == scene.levelIndex(null)
                ? null
                : scene.levelIds().get(index);
        Point offset = groundIn(world).minus(new Mount(Point.ZERO, 0, host, null).groundIn(world));
        return new Mount(new Point(Pixels.round(offset.x()), Pixels.round(offset.y())), height, host, ownLevel);
    }

    private Spot spotIn(World world) {

        Anchor anchor = new Anchor(world, on, at, level);
        anchor.locate(world.latestFrame());
        return new Spot(anchor.x(), anchor.y(), anchor.level());
    }
}
