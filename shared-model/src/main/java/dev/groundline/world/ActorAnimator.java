package dev.groundline.world;

import dev.groundline.art.Frame;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.FrameContext;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.Facing;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Ramp;
import dev.groundline.scene.State;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How an actor looks now: its variant, state, frame, facing, size and loads. */
final class ActorAnimator {
    final CarriedProps carriedProps;
    private final Clock clock;
    private AnimationSet animations;
    private AnimationSet.VariantArt variantArt;
    private AnimationSet.Animation animation;

    /** The tick at which the state began. It is whole, unless a change of variant has stretched the state's time. */
    private double stateStart;

    private double scale = 1;
    private double speed;

    // Worked out where it last stood, so that a plain stride touches no other object.
    private double left, top, right, bottom;
    private double suitsFrom, suitsTo;

    Facing facing = Facing.RIGHT;

    /** The variant that it shows in every band, if any. */
    @Nullable
    String pinnedVariant;

    ActorAnimator(AnimationSet animations, Clock clock, CarriedProps carriedProps) {
        this.carriedProps = carriedProps;
        this.clock = clock;
        this.animations = animations;
        this.variantArt = animations.variantAt(0);
        this.animation = variantArt.idle();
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
        return Stream.concat(variantArt.states().keySet().stream(), Stream.of(State.WALK))
                .distinct()
                .sorted()
                .toList();
    }

    int frameIndex() {
        return animation.sprite().frameAt(clock.ticks() - stateStart);
    }

    double scale() {
        return scale;
    }

    /** How large it looks beside its full size, whether the ramp or smaller art makes it so. */
    double size() {
        return scale * variantArt.variant().artScale();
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
        show(variantArt.named(state));
    }

    void showWalking(double dx, double dy) {
        show(variantArt.walking(dx, dy));
    }

    void startStateAt(long tick) {
        stateStart = (double) tick;
    }

    /** Takes the variant, size and speed of a depth. A change of variant keeps the state and the fraction of its cycle. */
    @SuppressWarnings("ReferenceEquality") // Each outfit is made once.
    void standAt(double depth, @Nullable Ramp ramp) {
        AnimationSet.VariantArt pinned = pinnedVariant == null ? null : animations.variantNamed(pinnedVariant);
        AnimationSet.VariantArt wanted = pinned != null ? pinned : animations.variantAt(depth);
        if (wanted != variantArt) {
            double before = cycleTicks();
            variantArt = wanted;
            animation = wanted.named(animation.name());
            if (before > 0 && cycleTicks() > 0 && before != cycleTicks()) {
                stateStart = clock.ticks() - (clock.ticks() - stateStart) * cycleTicks() / before;
            }
        }
        double pace = ramp == null ? variantArt.variant().speedScale() : ramp.scaleAt(depth);
        scale = ramp == null ? 1 : pace / variantArt.variant().artScale();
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
        double art = variantArt.variant().artScale();
        return new Bounds(box.left() / art, box.top() / art, box.right() / art, box.bottom() / art);
    }

    /** The top of its paint over a whole cycle, from its feet. */
    double crown() {
        return scale * (animation.box().top() + animation.sprite().painted().top());
    }

    /** Draws it and its loads, with its feet at a whole pixel of the view. */
    void draw(DrawList list, FrameContext frameContext, double feetX, double feetY) {
        Frame frame = animation.sprite().frames().get(frameIndex());
        double across = isMirrored() ? -scale : scale;
        double x = feetX - across * Pixels.round(animation.feetX(frame));
        double y = feetY - scale * Pixels.round(animation.feetY(frame));
        list.frame(frame, across, 0, 0, scale, x, y);
        carriedProps.draw(list, frameContext, feetX, feetY, this);
    }

    private void measure() {
        Bounds box = animation.box();
        left = scale * (isMirrored() ? -box.right() : box.left());
        right = scale * (isMirrored() ? -box.left() : box.right());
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

    private boolean isMirrored() {
        return facing != animations.spec().faces();
    }

    @SuppressWarnings("ReferenceEquality") // Each animation is made once.
    private void show(AnimationSet.Animation wanted) {
        if (wanted != animation) {
            animation = wanted;
            startStateAt(clock.ticks());
        }
    }
}
