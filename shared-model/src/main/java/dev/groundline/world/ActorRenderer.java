package dev.groundline.world;

import dev.groundline.format.SaveData;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.FrameContext;
import dev.groundline.frame.Quad;
import dev.groundline.looks.LookPass;
import dev.groundline.scene.Appearance;
import dev.groundline.scene.Pixels;

/** Turns one actor and its loads into quads, at a place between where it stood on the last two ticks. */
public final class ActorRenderer {
    /** Pixels. In a steady walk its gap to the camera settles, perhaps on a half, where noise must not tip the rounding. */
    private static final double SETTLING = 1e-6;

    private final Walker walker;
    private final RouteFollower follower;
    private final ActorAnimator animator;
    private final WorldContext context;
    private double previousX;
    private double previousY;

    ActorRenderer(Walker walker, RouteFollower follower, ActorAnimator animator, WorldContext context) {
        this.walker = walker;
        this.follower = follower;
        this.animator = animator;
        this.context = context;
    }

    /** Has frames start from where the actor is now. */
    void catchUp() {
        previousX = follower.x;
        previousY = follower.y;
    }

    void draw(DrawList list, FrameContext frameContext) {
        double feetX = drawnX(frameContext);
        double feetY = drawnY(frameContext);
        int first = list.size();
        animator.drawLoads(list, frameContext, feetX, feetY, true);
        drawBody(list, frameContext, feetX, feetY);
        animator.drawLoads(list, frameContext, feetX, feetY, false);
        int shade = Shades.tintAt(context, follower.level, follower.x, follower.y);
        for (int i = first; shade != Quad.NO_TINT && i < list.size(); i++) {
            list.get(i).shade(shade, 0);
        }
    }

    /** Whether a visible pixel of its own art lies over a point of the scene. */
    boolean covers(FrameContext frameContext, double x, double y) {
        DrawList figure = context.scratch;
        drawFigure(figure, frameContext);
        return figure.size() > 0
                && figure.get(0)
                                .alphaAt(
                                        Math.floor(x) + 0.5 - frameContext.cameraX(),
                                        Math.floor(y) + 0.5 - frameContext.cameraY())
                        >= DrawList.PICKABLE_ALPHA;
    }

    /** Starts a list on its box, and draws its bare frame there. */
    public void drawFigure(DrawList list, FrameContext frameContext) {
        double feetX = frameContext.viewX(follower.x);
        double feetY = frameContext.viewY(follower.y);
        animator.beginOnBody(list, feetX, feetY);
        animator.drawBody(list, feetX, feetY);
    }

    void keep(SaveData data) {
        previousX = data.number("previousX", previousX);
        previousY = data.number("previousY", previousY);
    }

    @SuppressWarnings("ReferenceEquality") // An actor with no look has the one default.
    private void drawBody(DrawList list, FrameContext frameContext, double feetX, double feetY) {
        Appearance look = walker.source().look();
        boolean smooth = look.isSmooth(frameContext.smooth());
        if (look == Appearance.DEFAULT && !(smooth && animator.scale() < 1)) {
            list.style(walker.id(), 1, smooth);
            animator.drawBody(list, feetX, feetY);
            return;
        }
        LookPass pass = context.looks
                .open(look, feetX + animator.left(), feetY + animator.top())
                .smooth(smooth, animator.scale());
        if (walker.isWalking() && context.scene.ramp() != null) {
            pass.changingScale(animator.scale(), feetX, feetY, animator.right() - animator.left() - animator.top());
        }
        DrawList bare = pass.begin(list);
        bare.style(walker.id(), 1, smooth);
        animator.drawBody(bare, feetX, feetY);
        pass.end(look.alpha());
    }

    /** Where in the view a frame shows its feet. */
    public double drawnX(FrameContext frameContext) {
        double x = FrameContext.blend(previousX, follower.x, frameContext.between());
        return isFollowed() ? Pixels.round(x - frameContext.exactCameraX() + SETTLING) : frameContext.viewX(x);
    }

    public double drawnY(FrameContext frameContext) {
        double y = FrameContext.blend(previousY, follower.y, frameContext.between());
        return isFollowed() ? Pixels.round(y - frameContext.exactCameraY() + SETTLING) : frameContext.viewY(y);
    }

    /** The width of its own art, without what it carries. */
    public double artWidth() {
        return animator.artWidth();
    }

    /** How far to the right of its feet it holds a prop, or NaN where it does not carry that. */
    double heldAhead(String prop) {
        return animator.carriedProps.ahead(prop, animator);
    }

    /** Rounded apart, a followed actor and its camera would step back and forth by a pixel. */
    private boolean isFollowed() {
        return walker.player && (previousX != follower.x || previousY != follower.y || walker.isMovedByGame());
    }
}
