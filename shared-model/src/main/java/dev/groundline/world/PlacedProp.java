package dev.groundline.world;

import dev.groundline.api.Api;
import dev.groundline.art.Frame;
import dev.groundline.art.Sprite;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.FrameContext;
import dev.groundline.looks.GaussianBlur;
import dev.groundline.looks.LookPass;
import dev.groundline.looks.LookPasses;
import dev.groundline.scene.Appearance;
import dev.groundline.scene.Axes;
import dev.groundline.scene.Baseline;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Factor;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.PropTree;
import dev.groundline.scene.Ramp;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Ticks;
import dev.groundline.sorting.DepthSortable;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A prop with its template and art resolved. Its coordinates are scene pixels, or, for a prop that rides on a plane,
 * pixels from that plane's origin.
 */
@Api({"id", "keys", "pivot", "isShown"})
public final class PlacedProp extends DepthSortable {
    private final Prop source;
    private final Prop keys;

    /** Its keys before a parent has had its say. */
    final Prop own;

    final @Nullable PlacedProp parent;
    private final PlacedProp root;
    private final Sprite sprite;
    private final PropTransform transform;
    private final Baseline.@Nullable Sloped slope;
    private final int level;

    /** What the ramp multiplies its scale by. */
    private final double depthScale;

    /** The transform with no ramp, since a carrier's own applies. */
    private final PropTransform held;

    private final @Nullable Swaying swaying;

    // What each frame needs, kept here so that drawing a still prop touches few objects.
    private final @Nullable Frame still;
    private final double drawnX;
    private final double drawnY;
    private final LookPasses looks;

    private final boolean shrunk;

    /** It has no look but its opacity, and does not sway. */
    private final boolean plain;

    SeeThroughFade fade;

    /** Whether it is in a layer or on a plane now. */
    boolean standing;

    /** Whether an actor holds this very prop. */
    boolean inHand;

    /** Whether it is in hand, or attached to one that is. */
    boolean carried;

    /** While it is in hand: itself and all that goes with it, in file order. */
    List<PlacedProp> load = List.of();

    long appearedAt;

    PlacedProp(
            Prop source,
            Prop own,
            Prop keys,
            @Nullable PlacedProp parent,
            Sprite sprite,
            Scene scene,
            LookPasses looks) {
        super(Rank.PROP);
        this.own = own;
        this.parent = parent;
        this.root = parent == null ? this : parent.root;
        sortWith(root);
        this.source = source;
        this.keys = keys;
        this.sprite = sprite;
        this.looks = looks;
        this.level = scene.levelIndex(keys.level());
        this.depthScale = depthScale(scene);
        this.transform = transform(flip(), depthScale, rotation()).movedBy(rampShift());
        this.held = depthScale == 1 ? transform : transform(flip(), 1, rotation());
        this.still = sprite.frames().size() == 1 ? sprite.frames().get(0) : null;
        this.drawnX = Pixels.round(keys.position().x()) + transform.x();
        this.drawnY = Pixels.round(keys.position().y()) + transform.y();
        Appearance look = keys.look();
        this.fade = SeeThroughFade.of(look, Objects.requireNonNullElse(keys.seeThrough(), 1.0));
        Baseline baseline = baseline();
        double line = baseline.yAt(0);
        Baseline.Sloped uneven = null;
        if (baseline instanceof Baseline.Sloped sloped) {
            Bounds range = Bounds.of(sloped.corners());
            line = range.top();
            uneven = range.height() > 0 ? sloped : null;
        }
        this.slope = uneven;
        Bounds box = Bounds.of(outline());
        this.swaying = Swaying.of(keys.sway(), box, baseline.yAt(box.centre().x()));
        this.plain = swaying == null && look.withOpacity(null).equals(Appearance.DEFAULT);
        this.shrunk = transform.leastScale() < 1;
        int blurred = GaussianBlur.reach(look.deviation());
        setSpill(blurred + (swaying == null ? 0 : (int) Math.ceil(swaying.farthest(blurred))));
        occupy(box.left(), box.top(), box.right(), box.bottom(), line);
    }

    /** Resolves a prop of the scene in the located {@code file}. */
    public static PlacedProp of(Prop prop, FilePath file, Scene scene, Assets assets) {
        return placer(file, scene, assets).apply(prop);
    }

    /** As {@link #of}, for many props of one scene. */
    public static Function<Prop, PlacedProp> placer(FilePath file, Scene scene, Assets assets) {
        PropResolver resolver = new PropResolver(file, scene, assets, new LookPasses());
        PropTree tree = new PropTree(scene.props());
        return prop -> {
            List<Prop> above = tree.ancestorsOf(prop);
            PlacedProp parent = null;
            for (int i = above.size() - 1; i >= 0; i--) {
                parent = resolver.place(above.get(i), null, parent);
            }
            return resolver.place(prop, null, parent);
        };
    }

    /** Its own {@code at}, which is from its parent if it has one. */
    public Point offset() {
        return own.position();
    }

    public @Nullable PlacedProp parent() {
        return parent;
    }

    /** The prop at the top of its parents, or itself. */
    public PlacedProp root() {
        return root;
    }

    /** Its place in the world's list of props. */
    int index() {
        return (int) sequence();
    }

    /** A root and all that is attached to it come together at the root's place, in their own order. */
    void setIndex(int index) {
        setSequence((long) (parent == null ? index : root.index()) << Integer.SIZE | index);
    }

    /** The one in hand that takes it along: itself, or the nearest above it. */
    @Nullable
    PlacedProp holder() {
        return inHand ? this : parent == null ? null : parent.holder();
    }

    @Override
    public String id() {
        return source.id();
    }

    /** The prop as the scene has it. */
    public Prop source() {
        return source;
    }

    /**
     * The prop with its template's keys filled in, and with the place and conditions that its parent gives it, so that
     * {@code at} is from the scene or the plane. Its paths are located, or relative to the scene.
     */
    public Prop keys() {
        return keys;
    }

    public Sprite sprite() {
        return sprite;
    }

    public int level() {
        return level;
    }

    /** Whether it is drawn at its place: visible, with its condition holding, and not being carried. */
    public boolean isShown() {
        return standing;
    }

    /** Whether it exists under these flags. */
    public boolean existsUnder(Flags flags) {
        Boolean visible = keys.visible();
        Condition when = keys.when();
        return (visible == null || visible) && (when == null || flags.satisfy(when));
    }

    /** In the picture's own pixels. */
    public Point pivot() {
        Point pivot = keys.pivot();
        return pivot != null
                ? pivot
                : new Point(sprite.bounds().centre().x(), sprite.bounds().bottom());
    }

    public Axes flip() {
        return Objects.requireNonNullElse(keys.flip(), Axes.NONE);
    }

    /** Its own, without the ramp's. */
    public Factor scale() {
        return Objects.requireNonNullElse(keys.scale(), Factor.ONE);
    }

    /** Whether it fades while it covers the player. */
    public boolean isSeenThrough() {
        return fade.isSeenThrough();
    }

    public boolean scalesWithDepth() {
        return Boolean.TRUE.equals(keys.scaleWithDepth());
    }

    /** How far the ramp moves it, as it scales its root and all that is attached about the root's pivot. */
    public Point rampShift() {
        if (parent == null || root.depthScale == 1) {
            return Point.ZERO;
        }
        Point offset = keys.position().plus(pivot()).minus(root.keys.position()).minus(root.pivot());
        return new Point(offset.x() * (root.depthScale - 1), offset.y() * (root.depthScale - 1));
    }

    /** What the ramp multiplies its scale by: 1 unless it or its root scales with depth. */
    public double depthScale() {
        return depthScale;
    }

    /** Degrees clockwise. */
    public double rotation() {
        Double rotation = keys.rotation();
        return rotation == null ? 0 : rotation;
    }

    public Point toScene(Point pixel) {
        return transform.apply(pixel).plus(keys.position());
    }

    public Point toPicture(Point place) {
        return transform.invert(place.minus(keys.position()));
    }

    /** Where a point of a baseline lands. Baselines follow scale and an x flip, and not rotation. */
    public Point baselineToScene(Point pixel) {
        return baselineTransform(depthScale).apply(pixel).plus(keys.position());
    }

    public Point baselineToPicture(Point place) {
        return baselineTransform(depthScale).invert(place.minus(keys.position()));
    }

    /** The ground line in scene pixels, which is that of its root. */
    public Baseline baseline() {
        return baseline(depthScale);
    }

    private Baseline baseline(double rampScale) {
        if (parent != null) {
            return root.baseline();
        }
        PropTransform placing = baselineTransform(rampScale);
        Baseline given = keys.baseline();
        if (given instanceof Baseline.Sloped sloped && !sloped.corners().isEmpty()) {
            return new Baseline.Sloped(sloped.corners().stream()
                    .map(corner -> placing.apply(corner).plus(keys.position()))
                    .sorted(Comparator.comparingDouble(Point::x))
                    .toList());
        }
        double y =
                given instanceof Baseline.Flat flat ? flat.y() : sprite.bounds().bottom();
        return new Baseline.Flat(
                placing.apply(new Point(0, y)).y() + keys.position().y());
    }

    @Override
    public Baseline.@Nullable Sloped slope() {
        return slope;
    }

    /** Whether it is drawn over an actor whose feet are here, where their pictures overlap. */
    public boolean hides(double feetX, double feetY) {
        return feetY < lineAt(feetX);
    }

    /** The corners of its picture, clockwise from the one that was the top left. */
    public List<Point> outline() {
        Bounds box = sprite.bounds();
        return List.of(
                toScene(new Point(box.left(), box.top())),
                toScene(new Point(box.right(), box.top())),
                toScene(new Point(box.right(), box.bottom())),
                toScene(new Point(box.left(), box.bottom())));
    }

    /** The polygon that actors walk round. It is empty where there is none, and for a prop on a plane. */
    public List<Point> footprint() {
        List<Point> footprint = keys.footprint();
        return footprint == null || footprint.size() < 3 || keys.plane() != null
                ? List.of()
                : footprint.stream().map(this::toScene).toList();
    }

    /** Whether a visible pixel of it lies at a place, at a tick. */
    boolean covers(Point place, long ticks) {
        Point at = keys.position();
        double leaned = swaying == null ? 0 : swaying.shiftAt(place.y(), (double) ticks / Ticks.PER_SECOND);
        Point upright = place.plus(-Pixels.round(at.x()) - leaned, -Pixels.round(at.y()));
        Frame frame = frameAt(ticks);
        double alpha = GaussianBlur.estimate(keys.look().deviation(), (dx, dy) -> {
            Point pixel = transform.invert(upright.plus(dx, dy));
            return frame.bitmap()
                    .alphaAt((int) Math.floor(pixel.x()) - frame.x(), (int) Math.floor(pixel.y()) - frame.y());
        });
        return alpha >= DrawList.PICKABLE_ALPHA;
    }

    /** Whether it can be baked into one picture with its plane, since it neither moves, fades nor mixes by itself. */
    boolean joinsPlane() {
        return swaying == null && !fade.isSeenThrough() && !keys.look().blends() && !Boolean.TRUE.equals(keys.unlit());
    }

    @Override
    public void draw(DrawList list, FrameContext frameContext) {
        drawFrom(
                list,
                frameContext,
                -frameContext.cameraX(),
                -frameContext.cameraY(),
                frameContext.smooth(),
                Appearance.DEFAULT);
    }

    /**
     * Draws it with the origin of its coordinates at a point of the view.
     *
     * @param smooth whether it is filtered, where it does not say
     * @param around a look that it takes after its own, and before it leans
     */
    @SuppressWarnings("ReferenceEquality") // A shortcut: an equal look comes to the same the long way.
    void drawFrom(
            DrawList list,
            FrameContext frameContext,
            double originX,
            double originY,
            boolean smooth,
            Appearance around) {
        Frame frame = frameAt(frameContext.ticks());
        if (plain && around == Appearance.DEFAULT && !(smooth && shrunk)) {
            list.style(id(), fade.opacity(), smooth);
            transform.draw(list, frame, originX + drawnX, originY + drawnY);
            return;
        }
        boolean filtered = keys.look().isSmooth(smooth);
        LookPass outer = looks.open(around, originX + drawnX, originY + drawnY).smooth(filtered, 1);
        if (swaying != null) {
            double farthest = spill() + swaying.farthest(GaussianBlur.reach(around.deviation()));
            outer.lean(swaying.slope(frameContext.seconds()), originY + swaying.ground(), farthest);
        }
        DrawList upright = outer.begin(list);
        LookPass own =
                looks.open(keys.look(), originX + drawnX, originY + drawnY).smooth(filtered, transform.leastScale());
        DrawList bare = own.begin(upright);
        bare.style(id(), 1, filtered);
        transform.draw(bare, frame, originX + drawnX, originY + drawnY);
        own.end(1);
        outer.end(fade.opacity());
    }

    /** Starts a list on its box, and draws its bare picture there, upright and in its own coordinates. */
    public void drawFigure(DrawList list) {
        Bounds box = bounds();
        list.begin((int) box.left() - 1, (int) box.top() - 1, (int) box.width() + 3, (int) box.height() + 3);
        transform.draw(list, sprite.frames().get(0), drawnX, drawnY);
    }

    /** Draws it with its holder moved by {@code shift} from a carrier's feet, and with that carrier's mirroring and scale. */
    void drawHeld(
            DrawList list,
            FrameContext frameContext,
            double feetX,
            double feetY,
            PlacedProp holder,
            Point shift,
            double across,
            double down) {
        PropTransform t = held;
        double x = feetX
                + Pixels.round(across
                        * (shift.x()
                                + t.x()
                                + (keys.position().x() - holder.keys.position().x())));
        double y = feetY
                + Pixels.round(down
                        * (shift.y()
                                + t.y()
                                + (keys.position().y() - holder.keys.position().y())));
        boolean filtered = keys.look().isSmooth(frameContext.smooth());
        LookPass pass = looks.open(keys.look(), x, y).smooth(filtered, down * t.leastScale());
        if (down != 1) {
            pass.changingScale(down, x, y, down * t.leastScale() * (sprite.width() + sprite.height()));
        }
        DrawList bare = pass.begin(list);
        bare.style(id(), 1, filtered);
        bare.frame(frameAt(frameContext.ticks()), across * t.a(), down * t.b(), across * t.c(), down * t.d(), x, y);
        pass.end(keys.look().alpha());
    }

    private Frame frameAt(long ticks) {
        return still != null ? still : sprite.frames().get(sprite.frameAt((double) (ticks - appearedAt)));
    }

    /** The ramp's scale at its baseline. Scaling moves a baseline that is off the pivot, so the two settle in turns. */
    private double depthScale(Scene scene) {
        if (parent != null && root.scalesWithDepth()) {
            return root.depthScale;
        }
        Ramp ramp = scene.ramp();
        if (ramp == null || !scalesWithDepth()) {
            return 1;
        }
        double offset = scene.planes().stream()
                .filter(plane -> plane.id().equals(keys.plane()))
                .mapToDouble(plane -> plane.at().y())
                .findFirst()
                .orElse(scene.allLevels().get(level).elevation());
        double x = keys.position().x() + pivot().x();
        double scale = 1;
        for (int turn = 0; turn < 12; turn++) {
            scale = ramp.scaleAt(baseline(scale).yAt(x) + offset);
        }
        return scale;
    }

    private PropTransform baselineTransform(double rampScale) {
        return transform(Axes.of(flip().hasX(), false), rampScale, 0);
    }

    private PropTransform transform(Axes flip, double rampScale, double degrees) {
        Factor scale = rampScale == 1 ? scale() : new Factor(scale().x() * rampScale, scale().y() * rampScale);
        return PropTransform.of(sprite.bounds(), pivot(), flip, scale, degrees);
    }
}
