package dev.groundline.solve;

import dev.groundline.navigation.Ground;
import dev.groundline.navigation.Island;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Limits;
import dev.groundline.scene.Link;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.operation.buffer.BufferOp;
import org.locationtech.jts.operation.buffer.BufferParameters;
import org.locationtech.jts.simplify.DouglasPeuckerSimplifier;

/**
 * Picks the few places of a scene that stand for all its ground: in and round each {@code enter} hotspot, on and to
 * either side of each obstacle that varies, at the end of each one-way link, and in sight of what is clicked from afar.
 */
final class Standpoints {
    /** Pixels between an {@code enter} hotspot and the corners of a way round it. */
    private static final double BERTH = 3;

    private final SceneSurvey survey;
    private final List<Ground> grounds;
    private final Geometry clickable;
    private final Set<Spot> found = new LinkedHashSet<>();

    private Standpoints(SceneSurvey survey, List<Ground> grounds) {
        this.survey = survey;
        this.grounds = grounds;
        clickable = survey.hotspots(Hotspot.Trigger.CLICK).stream()
                .filter(hotspot -> hotspot.item() == null)
                .map(survey::shapeOf)
                .reduce(Outlines.polygon(List.of()), Geometry::union)
                .buffer(1, 1);
    }

    /** {@code grounds} are the player's at its most open and, if that is another, at its most closed. */
    static Set<Spot> of(SceneSurvey survey, List<Ground> grounds) {
        Standpoints points = new Standpoints(survey, grounds);
        Scene scene = survey.world.scene();
        for (Link link : scene.links()) {
            if (link.oneWay()) {
                points.addNear(
                        new Spot(link.to().at(), scene.levelIndex(link.to().level())));
            }
        }
        for (int level = 0; level < scene.allLevels().size(); level++) {
            points.addOn(level);
        }
        return points.found;
    }

    private void addOn(int level) {
        for (Hotspot hotspot : survey.world.scene().hotspots()) {
            int own = SceneSurvey.levelOf(hotspot, survey.world);
            boolean isHere = own == level || own < 0;
            if (isHere && hotspot.on() == Hotspot.Trigger.ENTER) {
                addTrigger(survey.shapeOf(hotspot), level);
                survey.areaOf(hotspot).places().stream()
                        .skip(1)
                        .filter(Standpoints::isPlace)
                        .forEach(place -> addTrigger(Outlines.box(place), level));
            } else if (survey.needsLookingFor(hotspot)
                    && !survey.shapeOf(hotspot).isEmpty()) {
                Coordinate middle = survey.shapeOf(hotspot).getCentroid().getCoordinate();
                addNear(new Spot(middle.x, middle.y, level));
            }
        }
        for (SceneFeature obstacle : survey.obstacles) {
            obstacle.places().stream()
                    .filter(Standpoints::isPlace)
                    .forEach(place -> addWithin(Outlines.box(place), grounds.get(0), level));
        }
        if (!survey.obstacles.isEmpty()) {
            for (Island island : grounds.get(grounds.size() - 1).islands(level)) {
                Spot inside = island.inside();
                addWithin(Outlines.box(Bounds.of(List.of(inside.point())).widened(1)), grounds.get(0), level);
            }
        }
    }

    private void addTrigger(Geometry area, int level) {
        BufferParameters mitred = new BufferParameters(1, BufferParameters.CAP_SQUARE, BufferParameters.JOIN_MITRE, 2);
        Geometry round = DouglasPeuckerSimplifier.simplify(BufferOp.bufferOp(area, BERTH, mitred), BERTH / 2);
        for (Ground ground : grounds) {
            addWithin(area, ground, level);
            Geometry beside = Outlines.onGround(round.difference(area), ground, level);
            // A trigger that lies across the way has two sides, and perhaps no corner on the ground.
            if (beside.getNumGeometries() > 1) {
                addWithin(beside, ground, level);
            }
        }
        int before = found.size();
        for (Coordinate corner : round.getCoordinates()) {
            Spot spot = wholePixel(corner, level);
            if (grounds.get(0).contains(spot)) {
                found.add(spot);
            }
        }
        if (found.size() == before) {
            addWithin(round.difference(area), grounds.get(0), level);
        }
    }

    /** One in each piece of an area that is on the ground, where a click walks if there is such a place. */
    private void addWithin(Geometry area, Ground ground, int level) {
        Geometry pieces = Outlines.onGround(area, ground, level);
        for (int i = 0; i < pieces.getNumGeometries() && !pieces.isEmpty(); i++) {
            Geometry bare = pieces.getGeometryN(i).difference(clickable);
            found.add(wholePixel(
                    (bare.isEmpty() ? pieces.getGeometryN(i) : bare)
                            .getInteriorPoint()
                            .getCoordinate(),
                    level));
        }
    }

    private void addNear(Spot spot) {
        Point near = grounds.get(0).wholePixelNear(spot);
        if (near != null) {
            Geometry around = Outlines.box(Bounds.of(List.of(near)).widened(1));
            addWithin(
                    clickable.contains(around)
                            ? around.buffer(clickable.getBoundary().distance(around) + 8 * BERTH, 2)
                            : around,
                    grounds.get(0),
                    spot.level());
        }
    }

    private static boolean isPlace(Bounds place) {
        return place.width() < Limits.SCENE_SIDE;
    }

    private static Spot wholePixel(Coordinate at, int level) {
        return new Spot(Pixels.round(at.x), Pixels.round(at.y), level);
    }
}
