package dev.groundline.editor.document.edit;

import dev.groundline.format.KeySpec;
import dev.groundline.format.Pointers;
import dev.groundline.scene.CameraShot;
import dev.groundline.scene.Effect;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.NestedAction;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.ScriptSource;
import dev.groundline.scene.Waypoint;
import dev.groundline.world.PlacedProp;
import dev.groundline.world.Walker;
import dev.groundline.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The points of the scene that actions name. */
public final class ActionPoints {
    /** From an action to its point. */
    private static final Map<Class<?>, String> POINTERS = Map.of(
            Effect.WalkTo.class,
            "/walkTo",
            Effect.SlideTo.class,
            "/to",
            Effect.Drop.class,
            "/at",
            Effect.MoveCamera.class,
            "/camera/at");

    private ActionPoints() {}

    /**
     * One action's point.
     *
     * @param pointer from its hotspot, or from its game file
     * @param origin added to the value, it gives the point that is shown
     */
    public record ActionPoint(Effect effect, String pointer, Point value, Point origin) {
        public Point shown() {
            return value.plus(origin);
        }

        public <R extends Record> R movedTo(R owner, Point shown) {
            Point point = shown.minus(origin);
            return Pointers.with(
                    owner,
                    pointer,
                    Pointers.get(owner, pointer) instanceof Waypoint old ? new Waypoint(point, old.level()) : point);
        }
    }

    public static boolean isPointOfAction(KeySpec key) {
        Class<?> type = key.type().javaType();
        return (type == Point.class || type == Waypoint.class)
                && (POINTERS.containsKey(key.group()) || key.group() == CameraShot.class);
    }

    /** Those of a hotspot's actions, at any depth. */
    public static List<ActionPoint> of(Hotspot hotspot, World world) {
        return of(new ScriptSource("", "/do", hotspot.when(), hotspot.actions()), effect -> originOf(effect, world));
    }

    static List<ActionPoint> of(ScriptSource script, Function<Effect, Point> origins) {
        List<ActionPoint> points = new ArrayList<>();
        for (NestedAction nested : script.allActions()) {
            String own = POINTERS.get(nested.effect().getClass());
            Object value = own == null ? null : Pointers.get(nested.action(), own);
            if ((value instanceof Waypoint place ? place.at() : value) instanceof Point point) {
                points.add(new ActionPoint(
                        nested.effect(), nested.pointer() + own, point, origins.apply(nested.effect())));
            }
        }
        return points;
    }

    /** A prop that slides is shown and picked by its pivot, and its key is its top left. */
    public static Point originOf(Effect effect, World world) {
        PlacedProp prop = effect instanceof Effect.SlideTo slide ? world.prop(slide.thing()) : null;
        if (prop != null) {
            return whole(pivotOf(prop, world).minus(prop.offset()));
        }
        return effect instanceof Effect.MoveCamera camera ? originOf(camera.shot(), world) : Point.ZERO;
    }

    public static Point originOf(CameraShot shot, World world) {
        return shot.on() == null ? Point.ZERO : whole(placeOf(shot.on(), world));
    }

    /** An actor's feet, or a prop's pivot. */
    public static Point placeOf(String thing, World world) {
        Walker actor = world.actor(thing);
        PlacedProp prop = world.prop(thing);
        return actor != null ? actor.spot().point() : prop != null ? pivotOf(prop, world) : Point.ZERO;
    }

    private static Point pivotOf(PlacedProp prop, World world) {
        String plane = prop.keys().plane();
        return prop.toScene(prop.pivot()).plus(plane == null ? Point.ZERO : world.planeOrigin(plane));
    }

    private static Point whole(Point point) {
        return new Point(Pixels.round(point.x()), Pixels.round(point.y()));
    }
}
