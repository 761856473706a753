package dev.groundline.world;

import dev.groundline.format.SaveData;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.FrameContext;
import dev.groundline.frame.ScratchList;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.Level;
import dev.groundline.scene.Point;
import dev.groundline.sorting.ActionLayer;
import dev.groundline.sorting.DepthSortable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Which levels the viewer sees, and the order of what stands on them. */
public final class LevelStack {
    private final WorldContext context;
    private final Actors actors;
    private final TileLevels tiles;
    private final TerrainUpdater terrainUpdater;
    private final List<Deck> decks = new ArrayList<>();

    /** The level that the viewer has picked, or null while the view follows the player. */
    private @Nullable String picked;

    LevelStack(WorldContext context, Actors actors, TileLevels tiles, TerrainUpdater terrainUpdater) {
        this.context = context;
        this.actors = actors;
        this.tiles = tiles;
        this.terrainUpdater = terrainUpdater;
    }

    public int count() {
        return context.levelCount();
    }

    /** The index of the level in view. Those above it are hidden, unless they are always visible. */
    public int viewLevel() {
        int index = picked == null ? -1 : context.scene.findLevel(picked);
        Walker player = actors.player();
        return index >= 0 ? index : player != null ? player.level() : context.scene.levelIndex(null);
    }

    /** Looks at a level, or at the nearest that exists, until the view follows the player again. */
    public void lookAt(int level) {
        picked = context.scene
                .allLevels()
                .get(Math.max(0, Math.min(count() - 1, level)))
                .id();
    }

    public void followPlayer() {
        picked = null;
    }

    /** Whether the viewer has picked the level in view. */
    public boolean isPicked() {
        return picked != null;
    }

    public boolean isShown(int level) {
        return level <= viewLevel() || context.scene.allLevels().get(level).alwaysVisible();
    }

    /**
     * Whether a level is sorted as one thing into the action layer of the shown level below it. A depth tint must lie
     * over all of the level below, so a level that it is laid under is drawn whole and after it.
     */
    public boolean isDeck(int level) {
        Level source = context.scene.allLevels().get(level);
        boolean overTint = context.scene.depthTint() != null && level <= viewLevel();
        return level > 0 && source.alwaysVisible() && source.baseline() != null && !overTint;
    }

    public ActionLayer layer(int level) {
        return context.layer(level);
    }

    /** Adds to the things of a level the deck that is sorted among them, if there is one, and puts all in drawing order. */
    public void sort(int level, ScratchList<DepthSortable> things) {
        int above = level + 1;
        while (above < count() && !isShown(above)) {
            above++;
        }
        if (above < count() && isDeck(above)) {
            things.add(decks.get(above));
        }
        context.layer(level).sort(things);
    }

    /** Whether an actor is drawn before a prop whose picture overlaps its own. */
    boolean isBehind(Walker actor, PlacedProp prop) {
        if (actor.level() == prop.level()) {
            return actor.isBehind(prop);
        }
        int upper = Math.max(actor.level(), prop.level());
        if (!isDeck(upper)) {
            return upper == prop.level();
        }
        return upper == prop.level()
                ? actor.isBehind(decks.get(upper))
                : decks.get(upper).isBehind(prop);
    }

    /** The ids of the props and actors in the shown levels' action layers, in view or not, from back to front. */
    public List<String> order() {
        List<String> ids = new ArrayList<>();
        for (int level = 0; level < count(); level++) {
            if (isShown(level) && !isDeck(level)) {
                addOrder(level, ids);
            }
        }
        return ids;
    }

    /** The props of the shown levels' action layers whose pictures overlap an area. */
    public List<PlacedProp> propsIn(Bounds area) {
        ScratchList<DepthSortable> found = new ScratchList<>();
        for (int level = 0; level < count(); level++) {
            if (isShown(level)) {
                context.layer(level).collect(area.left(), area.top(), area.right(), area.bottom(), found);
            }
        }
        found.sort(DepthSortable.BY_SEQUENCE);
        return IntStream.range(0, found.size())
                .mapToObj(found::get)
                .filter(PlacedProp.class::isInstance)
                .map(PlacedProp.class::cast)
                .toList();
    }

    /** Whether a tile of a shown level above lies over a point of this one. */
    public boolean isCovered(int level, double x, double y) {
        for (int above = level + 1; above < count(); above++) {
            if (isShown(above) && tiles.at(above, x, y) != null) {
                return true;
            }
        }
        return false;
    }

    /** Where a click goes: to the topmost shown level with ground or a tile under it, else to the level in view. */
    public Spot spotUnder(Point point) {
        for (int level = count() - 1; level >= 0 && count() > 1; level--) {
            Spot spot = new Spot(point, level);
            if (isShown(level)
                    && (tiles.at(level, point.x(), point.y()) != null
                            || terrainUpdater.terrain().ground(0).contains(spot))) {
                return spot;
            }
        }
        return new Spot(point, viewLevel());
    }

    /** Where a click sends someone who is on a level: to {@link #spotUnder} it, or up or down that level's stairs there. */
    public Spot goalOfClick(Point point, int from) {
        Spot spot = spotUnder(point);
        CellIndex cell = tiles.palette().grid().cellAt(point);
        if (spot.level() != from) {
            return spot;
        }
        if (hasStairs(from, cell)) {
            return new Spot(point, from + 1);
        }
        return hasStairs(from - 1, cell) ? new Spot(point, from - 1) : spot;
    }

    /** Whether stairs join a level to the one above it in a cell. */
    public boolean hasStairs(int lower, CellIndex cell) {
        return lower >= 0
                && lower + 1 < count()
                && tiles.map(lower).leadsUp(cell.column(), cell.row())
                && tiles.map(lower + 1).leadsDown(cell.column(), cell.row());
    }

    void update() {
        decks.clear();
        for (Level level : context.scene.allLevels()) {
            decks.add(new Deck(decks.size(), Objects.requireNonNullElse(level.baseline(), 0.0)));
        }
    }

    void keep(SaveData data) {
        picked = data.name("viewLevel", picked, data.levels());
    }

    private void addOrder(int level, List<String> ids) {
        ScratchList<DepthSortable> things = new ScratchList<>();
        context.layer(level).collectAll(things);
        sort(level, things);
        for (int i = 0; i < things.size(); i++) {
            DepthSortable thing = things.get(i);
            String id = thing.id();
            if (thing instanceof Deck deck) {
                addOrder(deck.level(), ids);
            } else if (id != null && !(thing instanceof PlacedEmitter)) {
                ids.add(id);
                ids.addAll(thing instanceof Walker walker ? walker.shownLoads() : List.of());
            }
        }
    }

    /** Holds the place of a whole level, such as a bridge, in the action layer below it. */
    public static final class Deck extends DepthSortable {
        private final int level;

        Deck(int level, double baseline) {
            super(Rank.LEVEL);
            this.level = level;
            occupy(0, baseline, 0, baseline, baseline);
        }

        public int level() {
            return level;
        }

        @Override
        public @Nullable String id() {
            return null;
        }

        /** Whoever draws the levels draws this one in its turn. */
        @Override
        public void draw(DrawList list, FrameContext frameContext) {}
    }
}
