package dev.groundline.sorting;

import dev.groundline.frame.DrawList;
import dev.groundline.frame.FrameContext;
import dev.groundline.scene.Baseline;
import dev.groundline.scene.Bounds;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** Something that stands in a y-sorted layer. Coordinates are scene pixels. */
public abstract class DepthSortable {
    /** Back to front, leaving aside what sloped baselines change. */
    static final Comparator<DepthSortable> BY_LINE = (some, other) -> {
        if (some.line != other.line) {
            return some.line < other.line ? -1 : 1;
        }
        return some.rank != other.rank ? some.rank.compareTo(other.rank) : Long.compare(some.sequence, other.sequence);
    };

    /** The order of the file, which is how props on a plane are drawn. */
    public static final Comparator<DepthSortable> BY_SEQUENCE =
            (some, other) -> Long.compare(some.sequence, other.sequence);

    private final Rank rank;
    private @Nullable ActionLayer layer;
    long sequence;

    /** The ground line; for a sloped one, its highest point. */
    double line;

    // The rectangle of its picture, widened by its spill.
    double left;
    double top;
    double right;
    double bottom;

    private int spill;

    /** The one whose picture decides where slopes are read for it, so that a group is never split. */
    private DepthSortable leader = this;

    // Its place in a SpatialIndex.
    @Nullable
    DepthSortable previousInBucket;

    @Nullable
    DepthSortable nextInBucket;

    int tier = -1;
    int column;
    int row;

    /** Set only while its layer is sorting it. */
    boolean unplaced;

    /** Its number while a SlopeSolver works on it, else -1. */
    int node = -1;

    protected DepthSortable(Rank rank) {
        this.rank = rank;
    }

    /** Its id, or null for something that has none, such as a tile. */
    public abstract @Nullable String id();

    /** Adds its quads to a frame. */
    public abstract void draw(DrawList list, FrameContext frameContext);

    /** Its ground line where that is not flat. It must not change while the thing is in a layer. */
    public Baseline.@Nullable Sloped slope() {
        return null;
    }

    /** The rectangle of its picture. */
    public final Bounds bounds() {
        return new Bounds(left + spill, top + spill, right - spill, bottom - spill);
    }

    /** How many pixels past that rectangle a blur or a sway may draw. */
    public final int spill() {
        return spill;
    }

    /** Takes effect when it next {@link #occupy occupies} a rectangle. */
    protected final void setSpill(int spill) {
        this.spill = spill;
    }

    /** Has it compared with others as one that has the same ground line is. */
    protected final void sortWith(DepthSortable other) {
        leader = other.leader;
    }

    public final double width() {
        return right - left - 2 * spill;
    }

    public final double height() {
        return bottom - top - 2 * spill;
    }

    public final double centreY() {
        return (top + bottom) / 2;
    }

    /** The middle of its picture's rectangle, across. */
    public final double centreX() {
        return (left + right) / 2;
    }

    /** Whether a point is in its picture's rectangle or its spill, or within the pixel that rounding may add. */
    public final boolean isNear(double x, double y) {
        return overlaps(x - 1, y - 1, x + 1, y + 1);
    }

    /** Orders it among things of its rank on the same line. */
    public final void setSequence(long sequence) {
        this.sequence = sequence;
    }

    public final long sequence() {
        return sequence;
    }

    /** Whether it is drawn before another thing whose picture overlaps its own. */
    public final boolean isBehind(DepthSortable other) {
        if (slope() == null && other.slope() == null) {
            return BY_LINE.compare(this, other) < 0;
        }
        if (isSlopedTile() && other.standsOnPoint()) {
            return isBehindPoint(other.leader.footX(), other.line);
        }
        if (other.isSlopedTile() && standsOnPoint()) {
            return !other.isBehindPoint(leader.footX(), line);
        }
        double x = rank == Rank.ACTOR
                ? footX()
                : other.rank == Rank.ACTOR
                        ? other.footX()
                        : (Math.max(leader.left, other.leader.left) + Math.min(leader.right, other.leader.right)) / 2;
        double own = lineAt(x);
        double theirs = other.lineAt(x);
        if (own != theirs) {
            return own < theirs;
        }
        return rank != other.rank ? rank.compareTo(other.rank) < 0 : sequence < other.sequence;
    }

    /** Whether it is a tile with a {@link #slope}. A map may hold so many that they are never searched as a whole. */
    protected boolean isSlopedTile() {
        return false;
    }

    /** For a sloped tile: whether it is drawn before something that stands on a point. */
    protected boolean isBehindPoint(double footX, double footY) {
        return lineAt(footX) <= footY;
    }

    final boolean isProp() {
        return rank == Rank.PROP;
    }

    private boolean standsOnPoint() {
        return rank != Rank.TILE && slope() == null;
    }

    /** Its ground line at {@code x}. */
    public final double lineAt(double x) {
        Baseline.Sloped slope = slope();
        return slope == null ? line : slope.yAt(x);
    }

    /** Where a sloped baseline is read for an actor. */
    protected double footX() {
        return centreX();
    }

    /** Puts it in a layer, taking it from any other; null is none. */
    public final void standIn(@Nullable ActionLayer wanted) {
        if (wanted != layer) {
            if (layer != null) {
                layer.remove(this);
            }
            layer = wanted;
            if (wanted != null) {
                wanted.add(this);
            }
        }
    }

    /** Sets the rectangle of its picture, and its ground line. */
    protected final void occupy(double left, double top, double right, double bottom, double line) {
        this.left = left - spill;
        this.top = top - spill;
        this.right = right + spill;
        this.bottom = bottom + spill;
        this.line = line;
        if (layer != null) {
            layer.moved(this);
        }
    }

    final boolean overlaps(double otherLeft, double otherTop, double otherRight, double otherBottom) {
        return left < otherRight && otherLeft < right && top < otherBottom && otherTop < bottom;
    }

    /** What is drawn first among things on one ground line. */
    protected enum Rank {
        TILE,
        PROP,
        LEVEL,
        ACTOR,
        EMITTER
    }
}
