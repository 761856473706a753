package dev.groundline.world;

import dev.groundline.backdrop.Backdrop;
import dev.groundline.format.SaveData;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.FrameContext;
import dev.groundline.looks.GaussianBlur;
import dev.groundline.looks.LookPass;
import dev.groundline.looks.LookPasses;
import dev.groundline.scene.Appearance;
import dev.groundline.scene.Baseline;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Factor;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Seeded;
import dev.groundline.scene.Size;
import java.util.Comparator;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A plane with its content ready to draw. */
public final class PlacedPlane {
    /** Copies overlap at most this deep along an axis. A shorter period would take all but for ever to draw. */
    public static final int MOST_OVERLAP = 16;

    /** Pixels. A pattern finer than half of this is drawn in blocks of about this side, to keep its quads few. */
    private static final int BLOCK_SIDE = 128;

    private final Plane plane;
    private final Backdrop backdrop;
    private final Riders riders;
    private final Scene scene;
    private final int level;
    private final @Nullable Baseline wallLine;

    /** The distance between copies, if it repeats. */
    private final Point spacing;

    /** What is drawn at a time, and how many copies that holds each way. */
    private final Backdrop block;

    private final Size inBlock;
    private final LookPasses looks;

    /** Its look in two parts: what is baked, and what is then done to all of it. */
    private final Appearance baking;

    private final Appearance finish;
    SeeThroughFade fade;
    final PlaneRepeats across = new PlaneRepeats();
    final PlaneRepeats down = new PlaneRepeats();
    private boolean shown;
    private long appearedAt;

    PlacedPlane(Plane plane, Backdrop backdrop, Riders riders, Scene scene, LookPasses looks) {
        this.looks = looks;
        this.baking = Appearance.DEFAULT
                .withGrade(plane.look().grade())
                .withBlur(plane.look().blur());
        this.finish = plane.look().withGrade(null).withBlur(null);
        this.fade = SeeThroughFade.of(plane.look(), plane.seeThrough());
        this.plane = plane;
        this.backdrop = backdrop;
        this.riders = riders;
        this.scene = scene;
        this.level = plane.level() == null ? -1 : scene.levelIndex(plane.level());
        this.wallLine = wallLineOf(plane, backdrop);
        Factor given = Objects.requireNonNullElse(plane.period(), Factor.of(0));
        this.spacing = new Point(spacing(given.x(), backdrop.width()), spacing(given.y(), backdrop.height()));
        Size copies =
                new Size(copiesInBlock(period().x(), backdrop.width()), copiesInBlock(period().y(), backdrop.height()));
        Backdrop several = copies.width() * copies.height() == 1
                ? null
                : backdrop.inBlock(copies, new Size((int) spacing.x(), (int) spacing.y()));
        this.block = several == null ? backdrop : several;
        this.inBlock = several == null ? new Size(1, 1) : copies;
    }

    public Plane source() {
        return plane;
    }

    /** The index of its level, or -1 where it has none. */
    public int level() {
        return level;
    }

    /** The line above which it stands as a wall, from its origin and after its scale and flip. Null where it has none. */
    public @Nullable Baseline wallLine() {
        return wallLine;
    }

    /** Whether it fades while it covers the player. */
    public boolean isSeenThrough() {
        return fade.isSeenThrough();
    }

    /** The distance between its copies across, or 0 where it does not repeat that way. */
    public double periodAcross() {
        return plane.repeat().hasX() ? spacing.x() : 0;
    }

    /** The size of one copy. A side is 0 where the content is endless or has no size. */
    public Size size() {
        return new Size(backdrop.width(), backdrop.height());
    }

    /** The distance between its copies along each axis, or 0 where it does not repeat. */
    public Point period() {
        return new Point(periodAcross(), plane.repeat().hasY() ? spacing.y() : 0);
    }

    /** How long a plane must be, along each axis, to cover the view over the camera's whole travel. */
    public static Point neededSize(Plane plane, Scene scene) {
        Size view = scene.view();
        Size extent = scene.extent();
        return new Point(
                view.width() + plane.parallax().x() * (extent.width() - view.width()),
                view.height() + plane.parallax().y() * (extent.height() - view.height()));
    }

    /** Draws it and the props that ride on it, leaving out hidden ids. */
    public void draw(DrawList list, FrameContext frameContext, Predicate<String> hidden) {
        if (!shown || (fade.opacity() == 0 && !fade.isSeenThrough()) || hidden.test(plane.id())) {
            return;
        }
        placeCopies(frameContext);
        LookPass whole = looks.open(finish, 0, 0);
        whole.begin(list);
        boolean blurred = baking.deviation() > 0;
        boolean smooth = plane.look().isSmooth(frameContext.smooth());
        LookPass pass = looks.open(baking, across.position(0), down.position(0)).smooth(smooth, backdrop.leastScale());
        if (blurred) {
            shapeBlur(pass);
        }
        DrawList bare = pass.begin(list);
        drawCopies(bare, frameContext, smooth);
        boolean ridersApart = blurred && frameContext.picking();
        if (!ridersApart) {
            riders.draw(bare, frameContext, this, Appearance.DEFAULT, hidden);
        }
        pass.end(1);
        if (ridersApart) {
            riders.draw(list, frameContext, this, baking, hidden);
        }
        whole.end(fade.opacity());
    }

    /** Whether it is put together from many pieces that lie still on it, and no blur has made them one. */
    public boolean isCollage() {
        return (hasRiders() || plane.content() instanceof PlaneContent.Tiles)
                && !backdrop.hasMovingParts()
                && baking.deviation() == 0;
    }

    /** It changes whenever anything that {@link #draw} does not mark as animated does. */
    public long version() {
        return Seeded.hash(riders.revision(), shown ? Double.doubleToLongBits(fade.opacity()) : -1);
    }

    /** Whether a mood or a light may ever fall on it. */
    boolean isLit() {
        return !plane.unlit() && !(scene.moods().isEmpty() && scene.lights().isEmpty());
    }

    void keep(SaveData data) {
        appearedAt = data.count(data.ids().keyAmong(data.keys(), plane.id()), appearedAt);
    }

    private void shapeBlur(LookPass pass) {
        Size view = scene.view();
        Size extent = scene.extent();
        pass.parts(backdrop.hasMovingParts() || riders.anySways(), plane.content() instanceof PlaneContent.Weather);
        across.shapeBlur(
                pass.across(),
                backdrop.width(),
                plane.at().x(),
                plane.drift().x(),
                plane.parallax().x() * (extent.width() - view.width()),
                view.width());
        down.shapeBlur(
                pass.down(),
                backdrop.height(),
                plane.at().y(),
                plane.drift().y(),
                plane.parallax().y() * (extent.height() - view.height()),
                view.height());
    }

    private void drawCopies(DrawList list, FrameContext frameContext, boolean smooth) {
        list.style(plane.id(), 1, smooth);
        // Endless content is drawn once, though its riders repeat.
        int margin = backdrop.overhang();
        long firstColumn = backdrop.width() == 0 ? 0 : across.first(list.left() - backdrop.width() - margin);
        long lastColumn = backdrop.width() == 0 ? 0 : across.last(list.right() + margin);
        long lastRow = backdrop.height() == 0 ? 0 : down.last(list.bottom() + margin);
        long firstRow = backdrop.height() == 0 ? 0 : down.first(list.top() - backdrop.height() - margin);
        for (long row = firstRow; row <= lastRow; row += inBlock.height()) {
            for (long column = firstColumn; column <= lastColumn; column += inBlock.width()) {
                block.draw(
                        list,
                        frameContext,
                        plane,
                        across.position(column),
                        down.position(row),
                        frameContext.ticks() - appearedAt);
            }
        }
    }

    boolean hasRiders() {
        return !riders.isEmpty();
    }

    /** False where it plainly ends short of one of two heights in the view. */
    public boolean maySpan(FrameContext frameContext, double top, double bottom) {
        if (backdrop.height() == 0 || plane.repeat().hasY() || !riders.isEmpty()) {
            return true;
        }
        double y = frameContext.planeY(plane);
        int margin = backdrop.overhang() + GaussianBlur.reach(baking.deviation());
        return top >= y - margin && bottom <= y + backdrop.height() + margin;
    }

    /** Whether any copy of a prop that rides on it has a visible pixel at a point of the view. */
    boolean shows(PlacedProp rider, FrameContext frameContext, double x, double y) {
        placeCopies(frameContext);
        Bounds box = rider.bounds().widened(rider.spill());
        for (long row = down.first(y - box.bottom());
                shown && rider.isShown() && row <= down.last(y - box.top());
                row++) {
            for (long column = across.first(x - box.right()); column <= across.last(x - box.left()); column++) {
                if (rider.renderer()
                        .covers(x - across.position(column), y - down.position(row), frameContext.ticks())) {
                    return true;
                }
            }
        }
        return false;
    }

    Backdrop backdrop() {
        return backdrop;
    }

    void follow(Flags flags, long ticks) {
        boolean holds = flags.satisfy(plane.when());
        if (holds && !shown) {
            appearedAt = ticks;
        }
        shown = holds;
    }

    void continueFrom(PlacedPlane earlier) {
        fade = fade.following(earlier.fade);
        shown = earlier.shown;
        appearedAt = earlier.appearedAt;
    }

    private void placeCopies(FrameContext frameContext) {
        boolean extend = frameContext.whole() && backdrop.width() > 0;
        boolean shortAcross = extend && fallsShortAcross();
        boolean shortDown = extend && fallsShortDown();
        across.set(frameContext.planeX(plane), plane.repeat().hasX() || shortAcross ? spacing.x() : 0);
        down.set(frameContext.planeY(plane), plane.repeat().hasY() || shortDown ? spacing.y() : 0);
    }

    /**
     * Whether it is a strip with parallax that leaves part of the scene bare from some camera. A small picture, such as
     * a moon, is none, and nor is a strip that starts within the scene and runs to its end.
     */
    private boolean fallsShortAcross() {
        int view = scene.view().width();
        int extent = scene.extent().width();
        boolean strip = plane.parallax().x() != 1 && extent > view && 2 * backdrop.width() >= view;
        return strip && (plane.at().x() <= 0 || plane.at().x() + backdrop.width() < extent);
    }

    /** Downwards, only what fills the view is a backdrop. A strip of hills is meant to end. */
    private boolean fallsShortDown() {
        int view = scene.view().height();
        boolean fills = plane.at().y() <= 0 && plane.at().y() + backdrop.height() >= view;
        return plane.parallax().y() != 1 && fills && scene.extent().height() > view;
    }

    private static @Nullable Baseline wallLineOf(Plane plane, Backdrop backdrop) {
        Baseline given = plane.baseline();
        if (given == null || !(plane.content() instanceof PlaneContent.Image image)) {
            return given;
        }
        Factor scale = image.scale();
        if (!(given instanceof Baseline.Sloped sloped)) {
            return new Baseline.Flat(given.yAt(0) * scale.y());
        }
        return new Baseline.Sloped(sloped.corners().stream()
                .map(corner -> new Point(
                        image.flip().hasX() ? backdrop.width() - corner.x() * scale.x() : corner.x() * scale.x(),
                        corner.y() * scale.y()))
                .sorted(Comparator.comparingDouble(Point::x))
                .toList());
    }

    /** Only copies that lie on whole pixels and do not overlap look the same when joined. */
    private static int copiesInBlock(double period, int size) {
        boolean joinable = period == Math.floor(period) && period >= size && size > 0;
        return joinable && period < BLOCK_SIDE / 2.0 ? (int) (BLOCK_SIDE / period) : 1;
    }

    private static double spacing(double period, int size) {
        return period >= 1 ? Math.max(period, (double) size / MOST_OVERLAP) : size;
    }
}
