package dev.groundline.editor.edit;

import dev.groundline.scene.Actor;
import dev.groundline.scene.Baseline;
import dev.groundline.scene.CameraSetup;
import dev.groundline.scene.Effect;
import dev.groundline.scene.Factor;
import dev.groundline.scene.Frames;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Level;
import dev.groundline.scene.Limits;
import dev.groundline.scene.Link;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Ramp;
import dev.groundline.scene.Region;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import dev.groundline.scene.State;
import dev.groundline.scene.Waypoint;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Multiplies coordinates, for art that has been repainted at another size. */
public record Rescale(double x, double y) {
    public static final Rescale NONE = new Rescale(1, 1);

    /** Results are kept to this many parts of a pixel, so that files stay readable. */
    private static final double PRECISION = 100;

    public static Rescale between(Size before, Size after) {
        return new Rescale((double) after.width() / before.width(), (double) after.height() / before.height());
    }

    /** Scales everything that is in scene pixels, but for props, whose places depend on their pictures. */
    public Scene scene(Scene scene) {
        Ramp ramp = scene.ramp();
        CameraSetup camera = scene.camera();
        Size size = scene.size();
        return scene.with()
                .view(size(scene.view(), Limits.PICTURE_SIDE))
                .size(size == null ? null : size(size, Limits.SCENE_SIDE))
                .camera(camera.withAt(point(camera.at()))
                        .withOffset(point(camera.offset()))
                        .withDeadZone(new Size(
                                across(camera.deadZone().width()),
                                down(camera.deadZone().height()))))
                .ramp(ramp == null ? null : ramp.withFar(mark(ramp.far())).withNear(mark(ramp.near())))
                .planes(each(scene.planes(), this::plane))
                .bands(each(scene.bands(), band -> band.withTop(height(band.top()))))
                .actors(each(scene.actors(), this::actor))
                .walk(each(scene.walk(), area -> area.withPoints(each(area.points(), this::point))))
                .levels(each(scene.levels(), this::level))
                .links(each(
                        scene.links(), link -> link.withFrom(end(link.from())).withTo(end(link.to()))))
                .hotspots(each(scene.hotspots(), this::hotspot))
                .entries(each(scene.entries(), entry -> entry.withAt(point(entry.at()))))
                .build();
    }

    /** Scales the keys of a prop that are in its picture's own pixels. */
    public Prop inPicture(Prop prop) {
        return prop.with()
                .picture(picture(prop.picture()))
                .baseline(ifGiven(prop.baseline(), this::baseline))
                .pivot(ifGiven(prop.pivot(), this::point))
                .cut(ifGiven(prop.cut(), corners -> each(corners, this::point)))
                .footprint(ifGiven(prop.footprint(), corners -> each(corners, this::point)))
                .build();
    }

    /** Scales a state's grid and its feet. */
    public State inPicture(State state) {
        return state.withPicture(picture(state.picture())).withFeet(ifGiven(state.feet(), this::point));
    }

    public Point point(Point point) {
        return new Point(tidy(point.x() * x), height(point.y()));
    }

    private Picture picture(Picture picture) {
        Picture scaled = picture.withRegion(ifGiven(
                picture.region(),
                part -> new Region(across(part.x()), down(part.y()), across(part.width()), down(part.height()))));
        return picture.frames() instanceof Frames.Grid grid
                ? scaled.withFrames(
                        new Frames.Grid(Math.max(1, across(grid.width())), Math.max(1, down(grid.height()))))
                : scaled;
    }

    private Baseline baseline(Baseline line) {
        return line instanceof Baseline.Sloped sloped
                ? new Baseline.Sloped(each(sloped.corners(), this::point))
                : new Baseline.Flat(height(line.yAt(0)));
    }

    private Plane plane(Plane plane) {
        PlaneContent content = plane.content();
        if (content instanceof PlaneContent.Gradient sky) {
            content = sky.withHeight(ifGiven(sky.height(), old -> Math.max(1, down(old))));
        } else if (content instanceof PlaneContent.Hills hills) {
            content = hills.withAmplitude(height(hills.amplitude()))
                    .withWavelength(Math.max(1, tidy(hills.wavelength() * x)));
        }
        return plane.withContent(content)
                .withAt(point(plane.at()))
                .withDrift(point(plane.drift()))
                .withPeriod(ifGiven(plane.period(), period -> new Factor(tidy(period.x() * x), height(period.y()))));
    }

    private Actor actor(Actor actor) {
        return actor.withAt(point(actor.at()))
                .withPatrol(each(actor.patrol(), this::waypoint))
                .withWander(ifGiven(
                        actor.wander(), wander -> wander.withRadius(ifGiven(wander.radius(), old -> tidy(old * x)))));
    }

    private Level level(Level level) {
        return level.withElevation(height(level.elevation())).withBaseline(ifGiven(level.baseline(), this::height));
    }

    private Hotspot hotspot(Hotspot hotspot) {
        return hotspot.withPoints(each(hotspot.points(), this::point))
                .withWalkTo(ifGiven(hotspot.walkTo(), this::waypoint))
                .withActions(each(hotspot.actions(), action -> action.withEffect(effect(action.effect()))));
    }

    private Effect effect(Effect effect) {
        if (effect instanceof Effect.WalkTo walk) {
            return new Effect.WalkTo(waypoint(walk.goal()), walk.actor());
        }
        return effect instanceof Effect.Drop drop
                ? new Effect.Drop(drop.prop(), ifGiven(drop.at(), this::point))
                : effect;
    }

    private Link.End end(Link.End end) {
        return end.withAt(point(end.at()));
    }

    private Ramp.Mark mark(Ramp.Mark mark) {
        return mark.withY(height(mark.y()));
    }

    private Waypoint waypoint(Waypoint goal) {
        return new Waypoint(point(goal.at()), goal.level());
    }

    private Size size(Size size, int most) {
        return new Size(
                (int) Pixels.clamp(across(size.width()), 1, most), (int) Pixels.clamp(down(size.height()), 1, most));
    }

    private double height(double value) {
        return tidy(value * y);
    }

    private int across(int pixels) {
        return (int) Pixels.round(pixels * x);
    }

    private int down(int pixels) {
        return (int) Pixels.round(pixels * y);
    }

    private static double tidy(double value) {
        return Pixels.round(value * PRECISION) / PRECISION;
    }

    private static <T> List<T> each(List<T> items, UnaryOperator<T> change) {
        return items.stream().map(change).toList();
    }

    private static <T> @Nullable T ifGiven(@Nullable T value, UnaryOperator<T> change) {
        return value == null ? null : change.apply(value);
    }
}
