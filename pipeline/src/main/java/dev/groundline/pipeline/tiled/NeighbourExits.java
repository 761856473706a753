package dev.groundline.pipeline.tiled;

import dev.groundline.art.Cropping;
import dev.groundline.format.FileSource;
import dev.groundline.navigation.Ground;
import dev.groundline.navigation.Spot;
import dev.groundline.pipeline.image.ImageFiles;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.Direction;
import dev.groundline.scene.Entry;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import dev.groundline.scene.Scene;
import dev.groundline.tiles.GridProjection;
import dev.groundline.world.Assets;
import dev.groundline.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Joins the maps of a world: wherever one's ground runs on into another's, it gets an exit and the other an entry. */
final class NeighbourExits {
    /** In cells. The player arrives at the middle of an exit, so a wider opening has several. */
    private static final int WIDEST = 12;

    /** In pixels. An actor's feet stay its radius away from the edge, and must still get into the exit. */
    private static final double LEAST_DEPTH = 16;

    private final List<JoinedMap> members = new ArrayList<>();
    private final Assets assets = new Assets(FileSource.DISK, new ImageFiles());

    /** One map, and what it gains. */
    private final class JoinedMap {
        final WorldMap source;
        final MapGrid grid;
        final MapConversion draft;
        final Scene scene;
        private @Nullable Ground ground;

        JoinedMap(WorldMap source, MapGrid grid, MapConversion draft, Scene scene) {
            this.source = source;
            this.grid = grid;
            this.draft = draft;
            this.scene = scene;
        }

        /** Where a point of another's scene is in this one. */
        Point pointOf(JoinedMap other, Point point) {
            return point.minus(other.grid.shift())
                    .plus(other.source.at())
                    .minus(source.at())
                    .plus(grid.shift());
        }

        boolean holds(CellIndex cell) {
            return Math.min(cell.column(), cell.row()) >= 0
                    && cell.column() < grid.cells.width()
                    && cell.row() < grid.cells.height();
        }

        boolean isGround(Point point) {
            if (!holds(grid.projection.cellAt(point))) {
                return false;
            }
            if (ground == null) {
                ground = new World(source.sceneFile(), scene, assets).ground(0);
            }
            return ground.contains(new Spot(point.x(), point.y(), 0));
        }

        /** A cell's centre, or for one that the scene's edge cuts, the nearest point in the scene. */
        Point centre(CellIndex cell) {
            Point centre = grid.projection.centre(cell.column(), cell.row());
            return new Point(
                    Math.min(centre.x(), grid.box.width() - 0.5), Math.min(centre.y(), grid.box.height() - 0.5));
        }
    }

    /** A step from a cell at the edge of one map, which lands in another. */
    private record BorderStep(CellIndex cell, CellIndex beyond, JoinedMap to, Point landing, Point step) {}

    void add(WorldMap source, MapGrid grid, MapConversion draft, Scene scene) {
        members.add(new JoinedMap(source, grid, draft, scene));
    }

    /** Adds the exits and entries to the maps' drafts. */
    void join() {
        for (JoinedMap from : members) {
            Bounds reach = inWorld(from).widened(from.grid.tileset.size().width());
            List<JoinedMap> near = members.stream()
                    .filter(to -> !to.equals(from)
                            && to.source.storey().equals(from.source.storey())
                            && inWorld(to).overlaps(reach))
                    .toList();
            int columns = from.grid.cells.width();
            int rows = from.grid.cells.height();
            joinSide(from, near, columns, i -> new CellIndex(i, 0), beyond -> beyond.row() < 0);
            joinSide(from, near, rows, i -> new CellIndex(columns - 1, i), beyond -> beyond.column() >= columns);
            joinSide(from, near, columns, i -> new CellIndex(i, rows - 1), beyond -> beyond.row() >= rows);
            joinSide(from, near, rows, i -> new CellIndex(0, i), beyond -> beyond.column() < 0);
        }
    }

    private static Bounds inWorld(JoinedMap member) {
        return Bounds.of(
                member.grid.box.corners().stream().map(member.source.at()::plus).toList());
    }

    private static void joinSide(
            JoinedMap from,
            List<JoinedMap> near,
            int length,
            IntFunction<CellIndex> cellAt,
            Predicate<CellIndex> isBeyond) {
        List<BorderStep> opening = new ArrayList<>();
        for (int i = 0; i <= length && !near.isEmpty(); i++) {
            BorderStep crossing = i == length ? null : crossing(from, near, cellAt.apply(i), isBeyond);
            if (!opening.isEmpty() && (crossing == null || !crossing.to.equals(opening.get(0).to))) {
                int parts = (opening.size() + WIDEST - 1) / WIDEST;
                for (int part = 0; part < parts; part++) {
                    addExit(from, opening.subList(part * opening.size() / parts, (part + 1) * opening.size() / parts));
                }
                opening.clear();
            }
            if (crossing != null) {
                opening.add(crossing);
            }
        }
    }

    private static @Nullable BorderStep crossing(
            JoinedMap from, List<JoinedMap> near, CellIndex cell, Predicate<CellIndex> isBeyond) {
        GridProjection grid = from.grid.projection;
        for (CellIndex beyond : grid.neighbours(cell.column(), cell.row())) {
            Point outside = grid.centre(beyond.column(), beyond.row());
            for (JoinedMap to : isBeyond.test(beyond) ? near : List.<JoinedMap>of()) {
                Point landing = to.pointOf(from, outside);
                if (to.isGround(landing) && from.isGround(from.centre(cell))) {
                    return new BorderStep(
                            cell, beyond, to, landing, outside.minus(grid.centre(cell.column(), cell.row())));
                }
            }
        }
        return null;
    }

    /** The exit is the cells of the opening. The player arrives past those of the exit that leads back, if there is room. */
    private static void addExit(JoinedMap from, List<BorderStep> opening) {
        BorderStep middle = opening.get(opening.size() / 2);
        JoinedMap to = middle.to;
        Point step = middle.step;
        int depth = (int) Math.ceil(LEAST_DEPTH / step.distanceTo(Point.ZERO));
        Point arrival = middle.landing;
        for (int i = 0; i < depth && to.isGround(arrival.plus(step)); i++) {
            arrival = arrival.plus(step);
        }
        Entry entry = Entry.DEFAULT
                .with()
                .id(to.draft.id("from " + from.source.sceneFile().stem(), "entry"))
                .at(arrival)
                .facing(
                        Math.abs(step.x()) >= Math.abs(step.y())
                                ? (step.x() < 0 ? Direction.LEFT : Direction.RIGHT)
                                : (step.y() < 0 ? Direction.UP : Direction.DOWN))
                .build();
        to.draft.entries.add(entry);
        CellIndex first = opening.get(0).cell;
        CellIndex last = opening.get(opening.size() - 1).cell;
        Region cells = new Region(
                first.column(), first.row(), last.column() - first.column() + 1, last.row() - first.row() + 1);
        Region deeper = new Region(
                cells.x() - (depth - 1) * Integer.signum(middle.beyond.column() - middle.cell.column()),
                cells.y() - (depth - 1) * Integer.signum(middle.beyond.row() - middle.cell.row()),
                cells.width(),
                cells.height());
        FilePath target = to.source.sceneFile().relativeTo(from.source.sceneFile());
        Hotspot exit = Hotspot.DEFAULT
                .withId(from.draft.id("to " + target.stem(), "exit"))
                .withPoints(from.grid.projection.outline(Cropping.union(cells, deeper)));
        from.draft.addExit(exit, target, entry.id());
    }
}
