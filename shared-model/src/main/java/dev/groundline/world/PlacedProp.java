package dev.groundline.world;

import dev.groundline.api.Api;
import dev.groundline.art.Frame;
import dev.groundline.art.Sprite;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.FrameContext;
import dev.groundline.scene.Axes;
import dev.groundline.scene.Baseline;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Factor;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import dev.groundline.sorting.DepthSortable;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A prop with its template and art resolved. Its coordinates are scene pixels, or, for a prop that rides on a plane,
 * pixels from that plane's origin.
 */
@Api({"id", "keys", "pivot", "isShown"})
public final class PlacedProp extends DepthSortable {
    private final Prop source;
    private final Prop keys;
    private final Sprite sprite;
    private final PropTransform transform;
    private final Baseline.@Nullable Sloped slope;
    private final int level;

    // What each frame needs, kept here so that drawing a still prop touches few objects.
    private final @Nullable Frame still;
    private final double drawnX;
    private final double drawnY;
    private final double opacity;

    /** Whether it is in a layer or on a plane now. */
    boolean standing;

    boolean carried;
    long appearedAt;

    PlacedProp(Prop source, Prop keys, Sprite sprite, int level) {
        super(Rank.PROP);
        this.source = source;
        this.keys = keys;
        this.sprite = sprite;
        this.level = level;
        this.transform = PropTransform.of(sprite.bounds(), pivot(), flip(), scale(), rotation());
        this.still = sprite.frames().size() == 1 ? sprite.frames().get(0) : null;
        this.drawnX = Pixels.round(keys.position().x()) + transform.x();
        this.drawnY = Pixels.round(keys.position().y()) + transform.y();
        this.opacity = keys.look().alpha();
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
        occupy(box.left(), box.top(), box.right(), box.bottom(), line);
    }

    /** Resolves a prop of the scene in the located {@code file}. */
    public static PlacedProp of(Prop prop, FilePath file, Scene scene, Assets assets) {
        return new PropResolver(file, scene, assets).place(prop, null);
    }

    @Override
    public String id() {
        return source.id();
    }

    /** The prop as the scene has it. */
    public Prop source() {
        return source;
    }

    /** The prop with its template's keys filled in. Its paths are located, or relative to the scene. */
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

    public Factor scale() {
        return Objects.requireNonNullElse(keys.scale(), Factor.ONE);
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
        return baselineTransform().apply(pixel).plus(keys.position());
    }

    public Point baselineToPicture(Point place) {
        return baselineTransform().invert(place.minus(keys.position()));
    }

    /** The ground line in scene pixels. */
    public Baseline baseline() {
        Baseline given = keys.baseline();
        if (given instanceof Baseline.Sloped sloped && !sloped.corners().isEmpty()) {
            return new Baseline.Sloped(sloped.corners().stream()
                    .map(this::baselineToScene)
                    .sorted(Comparator.comparingDouble(Point::x))
                    .toList());
        }
        double y =
                given instanceof Baseline.Flat flat ? flat.y() : sprite.bounds().bottom();
        return new Baseline.Flat(baselineToScene(new Point(0, y)).y());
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
        Point pixel = transform.invert(place.plus(-Pixels.round(at.x()), -Pixels.round(at.y())));
        Frame frame = frameAt(ticks);
        int alpha = frame.bitmap()
                .alphaAt((int) Math.floor(pixel.x()) - frame.x(), (int) Math.floor(pixel.y()) - frame.y());
        return alpha >= DrawList.PICKABLE_ALPHA;
    }

    @Override
    public void draw(DrawList list, FrameContext frameContext) {
        drawFrom(list, frameContext, -frameContext.cameraX(), -frameContext.cameraY(), 1);
    }

    /** Draws it with the origin of its coordinates at a point of the view. */
    void drawFrom(DrawList list, FrameContext frameContext, double originX, double originY, double fade) {
        PropTransform t = transform;
        list.style(id(), fade * opacity, frameContext.smooth());
        list.frame(frameAt(frameContext.ticks()), t.a(), t.b(), t.c(), t.d(), originX + drawnX, originY + drawnY);
    }

    /** Draws it moved by {@code shift} from a carrier's feet, and with that carrier's mirroring and scale. */
    void drawHeld(
            DrawList list,
            FrameContext frameContext,
            double feetX,
            double feetY,
            Point shift,
            double across,
            double down) {
        PropTransform t = transform;
        double x = feetX + Pixels.round(across * (shift.x() + t.x()));
        double y = feetY + Pixels.round(down * (shift.y() + t.y()));
        list.style(id(), opacity, frameContext.smooth());
        list.frame(frameAt(frameContext.ticks()), across * t.a(), down * t.b(), across * t.c(), down * t.d(), x, y);
    }

    private Frame frameAt(long ticks) {
        return still != null ? still : sprite.frames().get(sprite.frameAt((double) (ticks - appearedAt)));
    }

    private PropTransform baselineTransform() {
        return PropTransform.of(sprite.bounds(), pivot(), Axes.of(flip().hasX(), false), scale(), 0);
    }
}
