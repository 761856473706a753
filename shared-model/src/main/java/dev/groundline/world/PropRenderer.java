package dev.groundline.world;

import dev.groundline.art.Frame;
import dev.groundline.art.Sprite;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.FrameContext;
import dev.groundline.looks.GaussianBlur;
import dev.groundline.looks.LookPass;
import dev.groundline.looks.LookPasses;
import dev.groundline.scene.Appearance;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Ticks;
import org.jspecify.annotations.Nullable;

/** Turns one prop into quads, where it stands, on a plane or in an actor's hands, and knows which pixels those cover. */
public final class PropRenderer {
    private final PlacedProp prop;
    private final Prop keys;
    private final Sprite sprite;
    private final LookPasses looks;
    private final PropTransform transform;
    /** The transform with no ramp, since a carrier's own applies. */
    private final PropTransform held;

    private final @Nullable Swaying swaying;

    // What each frame needs, kept here so that drawing a still prop touches few objects.
    private final @Nullable Frame still;
    private final double drawnX;
    private final double drawnY;
    private final boolean shrunk;
    /** It has no look but its opacity, and does not sway. */
    private final boolean plain;

    PropRenderer(
            PlacedProp prop, PropTransform transform, PropTransform held, @Nullable Swaying swaying, LookPasses looks) {
        this.prop = prop;
        this.keys = prop.keys();
        this.sprite = prop.sprite();
        this.looks = looks;
        this.transform = transform;
        this.held = held;
        this.swaying = swaying;
        this.still = sprite.frames().size() == 1 ? sprite.frames().get(0) : null;
        this.drawnX = Pixels.round(keys.position().x()) + transform.x();
        this.drawnY = Pixels.round(keys.position().y()) + transform.y();
        this.shrunk = transform.leastScale() < 1;
        this.plain = swaying == null && keys.look().withOpacity(null).equals(Appearance.DEFAULT);
    }

    /** How many pixels past its picture a blur or a sway may draw. */
    int spill() {
        int blurred = GaussianBlur.reach(keys.look().deviation());
        return blurred + (swaying == null ? 0 : (int) Math.ceil(swaying.farthest(blurred)));
    }

    /** Whether a visible pixel of it lies at a place, at a tick. */
    boolean covers(double x, double y, long ticks) {
        double leaned = swaying == null ? 0 : swaying.shiftAt(y, (double) ticks / Ticks.PER_SECOND);
        double uprightX = x + (-Pixels.round(keys.position().x()) - leaned);
        double uprightY = y - Pixels.round(keys.position().y());
        Frame frame = frameAt(ticks);
        double blur = keys.look().deviation();
        double alpha = blur == 0
                ? transform.alphaAt(frame, uprightX, uprightY)
                : GaussianBlur.estimate(blur, (dx, dy) -> transform.alphaAt(frame, uprightX + dx, uprightY + dy));
        return alpha >= DrawList.PICKABLE_ALPHA;
    }

    boolean sways() {
        return swaying != null;
    }

    boolean takesLight() {
        return !keys.look().glows() && !Boolean.TRUE.equals(keys.unlit());
    }

    void draw(DrawList list, FrameContext frameContext) {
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
        if (still == null || swaying != null || prop.fade.isSeenThrough()) {
            list.markAnimated();
        }
        Frame frame = frameAt(frameContext.ticks());
        if (plain && around == Appearance.DEFAULT && !(smooth && shrunk)) {
            list.style(prop.id(), prop.fade.opacity(), smooth);
            transform.draw(list, frame, originX + drawnX, originY + drawnY);
            return;
        }
        boolean filtered = keys.look().isSmooth(smooth);
        LookPass outer = looks.open(around, originX + drawnX, originY + drawnY).smooth(filtered, 1);
        if (swaying != null) {
            double farthest = prop.spill() + swaying.farthest(GaussianBlur.reach(around.deviation()));
            outer.lean(swaying.slope(frameContext.seconds()), originY + swaying.ground(), farthest);
        }
        DrawList upright = outer.begin(list);
        LookPass own =
                looks.open(keys.look(), originX + drawnX, originY + drawnY).smooth(filtered, transform.leastScale());
        DrawList bare = own.begin(upright);
        bare.style(prop.id(), 1, filtered);
        transform.draw(bare, frame, originX + drawnX, originY + drawnY);
        own.end(1);
        outer.end(prop.fade.opacity());
    }

    /** Starts a list on its box, and draws its bare picture there, upright and in its own coordinates. */
    public void drawFigure(DrawList list) {
        Bounds box = prop.bounds();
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
                                + (keys.position().x()
                                        - holder.keys().position().x())));
        double y = feetY
                + Pixels.round(down
                        * (shift.y()
                                + t.y()
                                + (keys.position().y()
                                        - holder.keys().position().y())));
        boolean filtered = keys.look().isSmooth(frameContext.smooth());
        LookPass pass = looks.open(keys.look(), x, y).smooth(filtered, down * t.leastScale());
        if (down != 1) {
            pass.changingScale(down, x, y, down * t.leastScale() * (sprite.width() + sprite.height()));
        }
        DrawList bare = pass.begin(list);
        bare.style(prop.id(), 1, filtered);
        bare.frame(frameAt(frameContext.ticks()), across * t.a(), down * t.b(), across * t.c(), down * t.d(), x, y);
        pass.end(keys.look().alpha());
    }

    private Frame frameAt(long ticks) {
        if (still != null) {
            return still;
        }
        double part = Double.isNaN(prop.scriptedPart) ? prop.restingPart : prop.scriptedPart;
        double time = Double.isNaN(part) ? (double) (ticks - prop.appearedAt) : part * sprite.cycleTicks();
        return sprite.frames().get(part == 1 ? sprite.frames().size() - 1 : sprite.frameAt(time));
    }
}
