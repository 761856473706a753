package dev.groundline.check;

import dev.groundline.frame.DrawList;
import dev.groundline.frame.FrameContext;
import dev.groundline.frame.ScratchList;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Level;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Point;
import dev.groundline.scene.Polygons;
import dev.groundline.sorting.DepthSortable;
import dev.groundline.world.PlacedPlane;
import dev.groundline.world.PlacedProp;
import dev.groundline.world.Walker;
import dev.groundline.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Says what is drawn over the player at a spot. It moves the player and the camera there to see. */
final class PlayerCover {
    private final World world;
    private final Walker player;
    private final List<PlacedPlane> planes;
    private final Predicate<PlacedProp> counts;
    private final DrawList list = new DrawList();
    private final FrameContext frameContext = new FrameContext();
    private final ScratchList<DepthSortable> near = new ScratchList<>();
    private final List<PlacedPlane> overRow = new ArrayList<>();
    private @Nullable Spot row;
    private int lastBare;

    /** Only the given planes, and the props that count, are looked at. */
    PlayerCover(World world, Walker player, List<PlacedPlane> planes, Predicate<PlacedProp> counts) {
        this.world = world;
        this.player = player;
        this.planes = planes;
        this.counts = counts;
    }

    /** Whether a plane is always there, and stays where it is. */
    static boolean isLasting(PlacedPlane placed, World world) {
        Plane plane = placed.source();
        return !(plane.content() instanceof PlaneContent.Weather)
                && plane.drift().equals(Point.ZERO)
                && plane.when().isAlways()
                && !(plane.content() instanceof PlaneContent.Image image
                        && world.assets()
                                .sprites()
                                .get(image.picture().from(world.file()))
                                .isPlaceholder());
    }

    /** A plane is drawn over a player on a level whose feet are above this y. */
    double coversUpTo(PlacedPlane plane, int level) {
        if (plane.level() <= level) {
            return plane.source().front() && (plane.level() < 0 || plane.level() == level) ? Double.MAX_VALUE : 0;
        }
        Level above = world.scene().allLevels().get(plane.level());
        Double baseline = above.baseline();
        return !above.alwaysVisible() ? 0 : baseline == null ? Double.MAX_VALUE : baseline;
    }

    /** False where a plane plainly misses a height, measured from the feet, wherever they are across the scene. */
    boolean mayCover(PlacedPlane plane, Spot feet, double fromFeet) {
        follow(feet);
        double y = frameContext.viewY(feet.y()) + fromFeet;
        return feet.y() <= coversUpTo(plane, feet.level()) && plane.maySpan(frameContext, y, y);
    }

    boolean mayAnyCover(Spot feet, double fromFeet) {
        for (PlacedPlane plane : planes) {
            if (mayCover(plane, feet, fromFeet)) {
                return true;
            }
        }
        return false;
    }

    /** The props that a figure can touch with its feet in a box, and that rise far enough to cover its head. */
    List<PlacedProp> tallProps(Bounds feet, Bounds figure, double height, int level) {
        collectNear(feet, figure, level);
        List<PlacedProp> tall = new ArrayList<>();
        for (int i = 0; i < near.size(); i++) {
            if (near.get(i) instanceof PlacedProp prop
                    && (prop.slope() != null || prop.lineAt(0) - prop.bounds().top() + 1 >= height)
                    && counts.test(prop)) {
                tall.add(prop);
            }
        }
        return tall;
    }

    boolean coversToe(PlacedPlane plane, Spot feet, ActorSamples samples) {
        follow(feet);
        begin(feet, samples);
        plane.draw(list, frameContext, this::isSeenThrough);
        return samples.isToeCovered(list, frameContext.viewX(feet.x()), frameContext.viewY(feet.y()));
    }

    /** The ids of what together hides all of the player at a spot that it can reach. Otherwise none. */
    Set<String> hiders(Spot feet, ActorSamples samples, Predicate<Spot> isReached) {
        List<PlacedPlane> over = planesOver(feet, samples);
        if (!over.isEmpty()) {
            follow(feet);
        }
        begin(feet, samples);
        collectNear(new Bounds(feet.x(), feet.y(), feet.x(), feet.y()), samples.bounds(), feet.level());
        for (int i = 0; i < near.size(); i++) {
            if (near.get(i) instanceof PlacedProp prop && prop.hides(feet.x(), feet.y()) && counts.test(prop)) {
                prop.draw(list, frameContext);
            }
        }
        for (PlacedPlane plane : over) {
            plane.draw(list, frameContext, this::isSeenThrough);
        }
        double x = frameContext.viewX(feet.x());
        double y = frameContext.viewY(feet.y());
        int bare = samples.findBare(list, x, y, lastBare);
        lastBare = Math.max(0, bare);
        return bare < 0 && !isOnAFootprint(feet) && isReached.test(feet) ? samples.coverers(list, x, y) : Set.of();
    }

    /** A closer look at the spot that {@link #hiders} was last asked about. */
    boolean showsThrough(Spot feet, ActorSamples samples) {
        return samples.showsThrough(list, frameContext.viewX(feet.x()), frameContext.viewY(feet.y()));
    }

    /** Most hidden spots are, and this takes no mesh to see. */
    private boolean isOnAFootprint(Spot feet) {
        for (int i = 0; i < near.size(); i++) {
            if (near.get(i) instanceof PlacedProp prop && Polygons.contains(prop.footprint(), feet.x(), feet.y())) {
                return true;
            }
        }
        return false;
    }

    private boolean isSeenThrough(String id) {
        PlacedProp rider = world.prop(id);
        return rider != null && rider.isSeenThrough();
    }

    /** The planes that may cover some of the player. A search goes row by row, and a row has one answer. */
    private List<PlacedPlane> planesOver(Spot feet, ActorSamples samples) {
        if (!planes.isEmpty() && (row == null || row.y() != feet.y() || row.level() != feet.level())) {
            row = feet;
            follow(feet);
            double y = frameContext.viewY(feet.y());
            overRow.clear();
            for (PlacedPlane plane : planes) {
                // With its heights exchanged, the test is for any overlap.
                if (feet.y() <= coversUpTo(plane, feet.level())
                        && plane.maySpan(
                                frameContext,
                                y + samples.bounds().bottom(),
                                y + samples.bounds().top())) {
                    overRow.add(plane);
                }
            }
        }
        return overRow;
    }

    private void collectNear(Bounds feet, Bounds figure, int level) {
        near.clear();
        world.levels()
                .layer(level)
                .collect(
                        feet.left() + figure.left(),
                        feet.top() + figure.top(),
                        feet.right() + figure.right(),
                        feet.bottom() + figure.bottom(),
                        near);
    }

    private void begin(Spot feet, ActorSamples samples) {
        Bounds figure = samples.bounds();
        list.begin(
                (int) (frameContext.viewX(feet.x()) + figure.left()) - 1,
                (int) (frameContext.viewY(feet.y()) + figure.top()) - 1,
                (int) figure.width() + 3,
                (int) figure.height() + 3);
    }

    private void follow(Spot feet) {
        player.placeAt(feet);
        world.snapCamera();
        world.aim(frameContext, 1);
    }
}
