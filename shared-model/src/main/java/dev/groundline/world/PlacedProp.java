package dev.groundline.world;

import dev.groundline.api.Api;
import dev.groundline.art.Sprite;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.FrameContext;
import dev.groundline.looks.LookPasses;
import dev.groundline.scene.Axes;
import dev.groundline.scene.Baseline;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Factor;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.PropTree;
import dev.groundline.scene.Ramp;
import dev.groundline.scene.Scene;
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

    private final PropRenderer renderer;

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
    /** The part of its cycle, from 0 to 1, that a script is showing now. NaN while none is. */
    double scriptedPart = Double.NaN;
    /** The part that it stands still at otherwise. NaN where it runs by the clock. */
    double restingPart = Double.NaN;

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

        this.level = scene.levelIndex(keys.level());
        this.depthScale = depthScale(scene);
        this.transform = transform(flip(), depthScale, rotation()).movedBy(rampShift());
        this.fade = SeeThroughFade.of(keys.look(), Objects.requireNonNullElse(keys.seeThrough(), 1.0));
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
        PropTransform held = depthScale == 1 ? transform : transform(flip(), 1, rotation());
        Swaying swaying = Swaying.of(keys.sway(), box, baseline.yAt(box.centre().x()));
        this.renderer = new PropRenderer(this, transform, held, swaying, looks);
        setSpill(renderer.spill());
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

    /** Shows its animation at a part of one cycle, from 0 to 1, until {@link World#endAnimation}. */
    public void showPartOfCycle(double part) {
        scriptedPart = part;
    }

    public PropRenderer renderer() {
        return renderer;
    }

    @Override
    public void draw(DrawList list, FrameContext frameContext) {
        renderer.draw(list, frameContext);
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
