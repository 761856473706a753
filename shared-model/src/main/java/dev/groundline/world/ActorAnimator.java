package dev.groundline.world;

import dev.groundline.art.Frame;
import dev.groundline.format.SaveData;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.FrameContext;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.Direction;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Ramp;
import dev.groundline.scene.State;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How an actor looks now: its variant, state, frame, heading, size and loads. */
final class ActorAnimator {
    final CarriedProps carriedProps;
    final ActorHeading heading = new ActorHeading();
    private final Clock clock;
    private AnimationSet animations;
    private AnimationSet.VariantArt variantArt;
    private AnimationSet.Animation animation;

    /** The state that was asked for, and the direction of the art that shows it. */
    private String asked = State.IDLE;

    private Direction shown = Direction.RIGHT;
    private boolean mirrored;
    private boolean walking;

    /** The tick at which the state began. It is whole, unless a change of variant has stretched the state's time. */
    private double stateStart;

    private double scale = 1;

    /** The part of that scale that the actor and its character give. Loads keep their size whatever it is. */
    private double ownScale = 1;

    private double speed;

    // Worked out where it last stood, so that a plain stride touches no other object.
    private double left, top, right, bottom;
    private double suitsFrom, suitsTo;

    /** The variant that it shows in every band, if any. */
    @Nullable
    String pinnedVariant;

    ActorAnimator(AnimationSet animations, Clock clock, CarriedProps carriedProps) {
        this.carriedProps = carriedProps;
        this.clock = clock;
        this.animations = animations;
        this.variantArt = animations.variantAt(0);
        this.animation = choose(false);
        this.stateStart = (double) clock.ticks();
    }

    CharacterSpec character() {
        return animations.spec();
    }

    String variant() {
        return variantArt.variant().id();
    }

    String state() {
        return animation.name();
    }

    /** Those that it can show, in alphabetical order. */
    List<String> states() {
        return variantArt.states().keySet().stream().sorted().toList();
    }

    int frameIndex() {
        return animation.sprite().frameAt(clock.ticks() - stateStart);
    }

    double scale() {
        return scale;
    }

    /** How large it looks beside its full size, whether the ramp or smaller art makes it so. */
    double size() {
        return scale / ownScale * variantArt.variant().artScale();
    }

    /** Pixels a second. */
    double speed() {
        return speed;
    }

    double cycleTicks() {
        return animation.sprite().cycleTicks();
    }

    void setAnimations(AnimationSet other) {
        animations = other;
    }

    void show(String state) {
        asked = state;
        walking = false;
        show(choose(true));
    }

    void face(Direction direction) {
        heading.face(direction);
        show(choose(false));
    }

    void showWalking(double dx, double dy) {
        // A walk that has just begun takes the nearest art, whatever showed before.
        heading.follow(dx, dy, walking, walking && !animations.isSideOn());
        asked = State.WALK;
        show(choose(walking));
        walking = true;
    }

    void startStateAt(long tick) {
        stateStart = (double) tick;
    }

    /** Takes the variant, size and speed of a depth. A change of variant keeps the state and the fraction of its cycle. */
    @SuppressWarnings("ReferenceEquality") // Each variant's art is made once.
    void standAt(double depth, @Nullable Ramp ramp, double actorScale) {
        AnimationSet.VariantArt pinned = pinnedVariant == null ? null : animations.variantNamed(pinnedVariant);
        AnimationSet.VariantArt wanted = pinned != null ? pinned : animations.variantAt(depth);
        if (wanted != variantArt) {
            double before = cycleTicks();
            variantArt = wanted;
            animation = choose(true);
            if (before > 0 && cycleTicks() > 0 && before != cycleTicks()) {
                stateStart = clock.ticks() - (clock.ticks() - stateStart) * cycleTicks() / before;
            }
        }
        double pace = ramp == null ? variantArt.variant().speedScale() : ramp.scaleAt(depth);
        ownScale = actorScale * animations.spec().scale();
        scale = ownScale * (ramp == null ? 1 : pace / variantArt.variant().artScale());
        speed = animations.spec().speed() * pace;
        suitsFrom = ramp == null ? animations.bandTop(depth) : depth;
        suitsTo = ramp == null ? animations.bandBottom(depth) : depth;
        measure();
    }

    /** Whether it would look at another depth as it does where it last stood. */
    boolean suits(double depth) {
        return depth >= suitsFrom && depth < suitsTo;
    }

    /** The left edge, from its feet, of a box that holds every frame of its state and all that it carries. */
    double left() {
        return left;
    }

    double right() {
        return right;
    }

    double top() {
        return top;
    }

    double bottom() {
        return bottom;
    }

    /** The box of its state's frames, from its feet, as they would be drawn at full size. */
    Bounds fullSizeBox() {
        Bounds box = animation.box();
        double art = variantArt.variant().artScale() / ownScale;
        return new Bounds(box.left() / art, box.top() / art, box.right() / art, box.bottom() / art);
    }

    /** The top of its paint over a whole cycle, from its feet. */
    double crown() {
        return scale * (animation.box().top() + animation.sprite().painted().top());
    }

    /** Starts a list on the body's box, which leaves out what it carries. */
    void beginOnBody(DrawList list, double feetX, double feetY) {
        Bounds box = animation.box();
        list.begin(
                (int) (feetX + leftOf(box)),
                (int) (feetY + scale * box.top()),
                (int) (scale * box.width()) + 1,
                (int) (scale * box.height()) + 1);
    }

    /** Draws its frame in the list's style, with its feet at a whole pixel of the view. */
    void drawBody(DrawList list, double feetX, double feetY) {
        Frame frame = animation.sprite().frames().get(frameIndex());
        double across = mirrored ? -scale : scale;
        double x = feetX - across * Pixels.round(animation.feetX(frame));
        double y = feetY - scale * Pixels.round(animation.feetY(frame));
        list.frame(frame, across, 0, 0, scale, x, y);
    }

    /** Draws its loads, if they are now on the side of its body that is asked for. */
    void drawLoads(DrawList list, FrameContext frameContext, double feetX, double feetY, boolean behind) {
        if (!carriedProps.isEmpty() && (view().y() < 0) == behind) {
            carriedProps.draw(list, frameContext, feetX, feetY, this);
        }
    }

    /** The way that its body is turned in the art that shows. */
    Direction view() {
        return animations.isSideOn() ? Direction.of(heading.facing()) : shown;
    }

    double artWidth() {
        return scale * animation.box().width();
    }

    void keep(SaveData data) {
        heading.keep(data.part("heading"));
        carriedProps.keep(data);
        asked = data.text("state", asked);
        shown = data.word("shown", shown, Direction.values());
        walking = data.bool("walking", walking);
        stateStart = data.number("stateStart", stateStart);
        pinnedVariant = data.optionalText("pinned", pinnedVariant);
        String variant = data.text("variant", variant());
        if (data.isReading()) {
            variantArt = Objects.requireNonNullElse(animations.variantNamed(variant), variantArt);
            animation = choose(true);
        }
    }

    /** Where the left edge of a box of its art lies from its feet. */
    private double leftOf(Bounds box) {
        return scale * (mirrored ? -box.right() : box.left());
    }

    private void measure() {
        Bounds box = animation.box();
        left = leftOf(box);
        right = scale * (mirrored ? -box.left() : box.right());
        top = scale * box.top();
        bottom = scale * box.bottom();
        if (!carriedProps.isEmpty()) {
            double reach = carriedProps.reach() * size();
            left = Math.min(-reach, left);
            right = Math.max(reach, right);
            top = Math.min(-reach, top);
            bottom = Math.max(reach, bottom);
        }
    }

    /** Turns to the state's art that lies nearest the heading. To {@code hold} keeps its direction while that is almost as near. */
    private AnimationSet.Animation choose(boolean hold) {
        StateViews views = variantArt.named(asked);
        boolean sideOn = animations.isSideOn();
        shown = heading.nearest(views.directions(), hold && !sideOn ? shown : null);
        StateViews.DirectedArt art = views.towards(shown);
        boolean threeQuarter =
                sideOn && shown.x() == 0 && art.animation().name().startsWith(State.WALK);
        mirrored = threeQuarter ? heading.facing() != animations.spec().faces() : art.mirrored();
        return art.animation();
    }

    @SuppressWarnings("ReferenceEquality") // Each animation is made once.
    private void show(AnimationSet.Animation wanted) {
        if (wanted != animation) {
            animation = wanted;
            startStateAt(clock.ticks());
        }
    }
}
