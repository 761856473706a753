package dev.groundline.world;

import dev.groundline.api.Api;
import dev.groundline.format.SaveData;
import dev.groundline.format.Words;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.FrameContext;
import dev.groundline.looks.GaussianBlur;
import dev.groundline.navigation.Route;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.Actor;
import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.Direction;
import dev.groundline.scene.Facing;
import dev.groundline.scene.Point;
import dev.groundline.scene.State;
import dev.groundline.scene.Ticks;
import dev.groundline.scene.Variant;
import dev.groundline.sorting.DepthSortable;
import java.util.List;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** An actor in a running world. Its place is that of its feet, in scene pixels. */
@Api({
    "id",
    "x",
    "y",
    "level",
    "spot",
    "variant",
    "state",
    "states",
    "facing",
    "direction",
    "isWalking",
    "placeAt",
    "moveTo",
    "walkTo",
    "steer",
    "stop",
    "face",
    "play",
    "rest",
    "pinVariant"
})
public final class Walker extends DepthSortable {
    /** Pixels. A shorter step is only noise in a game's own sums. */
    private static final double LEAST_STEP = 1e-6;

    private final WorldContext context;
    private final Movement movement;
    private final RouteFollower follower;
    private final ActorAnimator animator;
    private final IdleBehaviour behaviour;
    private final ActorRenderer renderer;
    private Actor actor;

    private boolean present;
    private Spot lastJump;

    /** Until this tick it has nothing to do, unless something is done to it. Its animation runs by the clock. */
    private long asleepUntil;

    final Pursuit pursuit;
    boolean player;

    Walker(Actor actor, AnimationSet animations, WorldContext context, TerrainUpdater terrainUpdater, Props props) {
        super(Rank.ACTOR);
        this.actor = actor;
        this.context = context;
        this.movement = new Movement(context, terrainUpdater);
        this.follower = movement.follower;
        this.animator = new ActorAnimator(animations, context.clock, new CarriedProps(props, context.flags));
        this.behaviour = new IdleBehaviour(actor, context, terrainUpdater, movement);
        this.pursuit = new Pursuit(this, behaviour);
        this.renderer = new ActorRenderer(this, follower, animator, context);
        animator.face(actor.facing());
        lastJump = follower.spot();
        restart();
    }

    @Override
    public String id() {
        return actor.id();
    }

    /** The actor as the scene has it. */
    public Actor source() {
        return actor;
    }

    public CharacterSpec character() {
        return animator.character();
    }

    public double x() {
        return follower.x;
    }

    public double y() {
        return follower.y;
    }

    /** The index of its level. */
    public int level() {
        return follower.level;
    }

    public Spot spot() {
        return follower.spot();
    }

    /** The point over its feet that is level with the top of its art. */
    public Point crown() {
        return new Point(follower.x, follower.y + animator.crown());
    }

    /** What bands and the ramp read: its y and its elevation together. */
    public double depth() {
        return follower.y + follower.elevation;
    }

    public String variant() {
        return animator.variant();
    }

    public String state() {
        return animator.state();
    }

    /** The states that it can {@link #play}, in alphabetical order. */
    public List<String> states() {
        return animator.states();
    }

    public int frame() {
        return animator.frameIndex();
    }

    /** The side that it last walked or looked to. */
    public Facing facing() {
        return animator.heading.facing();
    }

    /** The way that it walks, or last walked or was turned, whatever art it has for that. */
    public Direction direction() {
        return animator.heading.direction();
    }

    /** The size that its art is drawn at: its own scale, its character's and the ramp's together. */
    public double scale() {
        return animator.scale();
    }

    /** Whether its condition holds. Otherwise it is not drawn and does not move. */
    public boolean isPresent() {
        return present;
    }

    public boolean isWalking() {
        return movement.isMoving();
    }

    /** Whether it stands, and is not about to step out of an obstacle that has appeared under it. */
    public boolean isStill() {
        return !present || !(isWalking() || behaviour.buried);
    }

    /** Whether its last walk ended at the goal, and not just as near as it could get. */
    public boolean reachedGoal() {
        return movement.reachedGoal();
    }

    /** A goal, and the route that was found for it. */
    public record PlannedWalk(Spot goal, Route route) {}

    /** The latest walk that it has set out on, which may have ended. */
    public @Nullable PlannedWalk lastWalk() {
        Spot goal = movement.lastGoal;
        Route route = movement.lastRoute;
        return goal == null || route == null ? null : new PlannedWalk(goal, route);
    }

    /** The ids of the props that it carries. */
    public List<String> carried() {
        return animator.carriedProps.ids(prop -> true);
    }

    /** Where it was last put by {@link #placeAt}. Each jump gives a new object. */
    public Spot lastJump() {
        return lastJump;
    }

    /** Whether a game's own code is walking it, by {@link #moveTo}. */
    public boolean isMovedByGame() {
        return movement.isStepping();
    }

    /** Puts it somewhere at once, on the ground or not. It is a jump, and sets off no hotspot. */
    public void placeAt(Spot spot) {
        requireInScene(spot);
        movement.placeAt(spot.x(), spot.y(), spot.level());
        lastJump = follower.spot();
        showAtOnce();
    }

    /**
     * Takes one step of a walk that the game's own physics decides, on the ground or not. The actor turns and shows its
     * walk, and rests a few ticks after its last step. The player sets off the {@code enter} hotspots that it crosses.
     * A step to where it already is does nothing, so this may be called on every frame.
     */
    public void moveTo(Spot spot) {
        requireInScene(spot);
        if (spot.level() != level() || Math.abs(spot.x() - x()) > LEAST_STEP || Math.abs(spot.y() - y()) > LEAST_STEP) {
            movement.stepTo(spot);
            showAtOnce();
        }
    }

    /** Sends it by the shortest route to a goal, or to the nearest point that it can reach. */
    public void walkTo(Spot goal) {
        requireInScene(goal);
        behaviour.playing = null;
        pursuit.interrupt();
        movement.walkTo(goal, character().radius());
        settle();
    }

    /** Walks it in a direction, along any edge that it meets, until it is steered by {@code 0, 0}. The length of the direction is the share of its speed, up to 1. */
    public void steer(double dx, double dy) {
        boolean walked = movement.isBound();
        movement.steer(dx, dy);
        if (movement.isBound() != walked) {
            asleepUntil = 0;
        }
    }

    public void stop() {
        pursuit.interrupt();
        movement.stop();
        settle();
    }

    public void face(Facing facing) {
        face(Direction.of(facing));
    }

    public void face(Direction direction) {
        animator.face(direction);
        settle();
    }

    /**
     * Stops it, and shows a state from its start until it rests or walks.
     *
     * @return the length of one cycle, in ticks
     * @throws IllegalArgumentException where it has no such state
     */
    public double play(String state) {
        requireAmong("state", state, states());
        movement.stop();
        behaviour.playing = state;
        animator.startStateAt(context.clock.ticks());
        settle();
        return animator.cycleTicks();
    }

    /** Goes back to its resting state. */
    public void rest() {
        behaviour.playing = null;
        settle();
    }

    /**
     * Shows one variant in every band, or with null the band's own again.
     *
     * @throws IllegalArgumentException where it has no such variant
     */
    public void pinVariant(@Nullable String variant) {
        if (variant != null) {
            requireAmong(
                    "variant",
                    variant,
                    character().variants().stream().map(Variant::id).toList());
        }
        animator.pinnedVariant = variant;
        settle();
    }

    /** While it talks and stands, it shows its {@code talk} state, if it has one. */
    public void setTalking(boolean talking) {
        if (behaviour.talking != talking && states().contains(State.TALK)) {
            behaviour.talking = talking;
            settle();
        }
    }

    /** As {@link #placeAt} on its own level, for one step of a glide: frames show it on its way there. */
    public void slideTo(Point place) {
        movement.placeAt(place.x(), place.y(), level());
        pursuit.interrupt();
        lastJump = follower.spot();
        settle();
    }

    /** While it is busy it neither wanders nor patrols. */
    public void setBusy(boolean busy) {
        behaviour.busy = busy;
        asleepUntil = 0;
    }

    public ActorRenderer renderer() {
        return renderer;
    }

    @Override
    public void draw(DrawList list, FrameContext frameContext) {
        renderer.draw(list, frameContext);
    }

    @Override
    protected double footX() {
        return follower.x;
    }

    /** The ids of the props that it carries and that exist under the flags. */
    List<String> shownLoads() {
        return animator.carriedProps.ids(prop -> prop.existsUnder(context.flags));
    }

    void pickUp(PlacedProp prop, @Nullable Point offset) {
        animator.carriedProps.add(prop, offset, animator);
        settle();
    }

    boolean putDown(String prop) {
        return animator.carriedProps.remove(prop);
    }

    void bury() {
        behaviour.buried = true;
        asleepUntil = 0;
    }

    /** Takes the tick's number and the ground's revision. True if it has just arrived. */
    boolean tick(long now, long ground) {
        if (now < asleepUntil) {
            return false;
        }
        renderer.catchUp();
        double distance = animator.speed() / Ticks.PER_SECOND;
        if (present && follower.stride(distance, ground)) {
            if (!animator.suits(depth())) {
                animator.standAt(depth(), context.scene.ramp(), actor.scale());
            }
            stand();
            return false;
        }
        long wake = present ? behaviour.findWork(character().radius()) : Long.MAX_VALUE;
        if (!present || !isWalking()) {
            settle();
            asleepUntil = wake;
            return false;
        }
        boolean arrived = movement.step(distance, character().radius());
        if (arrived) {
            // A patrol goes straight on, with no idle frame at its corners.
            behaviour.findWork(character().radius());
        }
        settle();
        return arrived;
    }

    void seek() {
        animator.startStateAt(0);
        settle();
    }

    /** Puts it where the scene has it. */
    void restart() {
        placeAt(new Spot(actor.at(), context.scene.levelIndex(actor.level())));
    }

    /**
     * Follows an edit. It stays where it has walked to, unless the edit moved it or its level is gone.
     *
     * @param renumbered each old level's new index, or -1; null where the levels are as they were
     */
    void update(Actor edited, AnimationSet animations, @Nullable IntUnaryOperator renumbered) {
        Actor before = actor;
        actor = edited;
        animator.setAnimations(animations);
        if (renumbered != null || !Objects.equals(edited, before)) {
            behaviour.restartRoaming(edited);
        }
        if (edited.facing() != before.facing()) {
            animator.face(edited.facing());
        }
        boolean moved = !edited.at().equals(before.at()) || !Objects.equals(edited.level(), before.level());
        boolean atHome = !isWalking() && before.at().equals(spot().point());
        if (moved || (renumbered != null && (atHome || renumbered.applyAsInt(follower.level) < 0))) {
            restart();
        } else if (renumbered != null) {
            movement.renumber(renumbered);
        }
        follower.refreshElevation(context.scene);
        followFlags();
    }

    void followFlags() {
        present = context.flags.satisfy(actor.when());
        settle();
    }

    void leave() {
        present = false;
        settle();
    }

    /** An actor that an update to the game has put elsewhere starts from there, unless it is the player. */
    void keep(SaveData data) {
        if (!data.point("home", actor.at()).equals(actor.at()) && !player) {
            return;
        }
        movement.keep(data.part("movement"), character().radius());
        behaviour.keep(data.part("behaviour"));
        animator.keep(data.part("animation"));
        renderer.keep(data);
        pursuit.keep(data);
        boolean onGround = player && movement.isOnGround();
        behaviour.buried |= data.bool("onGround", onGround) && player && !onGround;
        if (data.isReading()) {
            asleepUntil = 0;
            follower.refreshElevation(context.scene);
            takePlace();
        }
    }

    private void requireInScene(Spot spot) {
        if (!Double.isFinite(spot.x() + spot.y()) || spot.level() < 0 || spot.level() >= context.levelCount()) {
            throw new IllegalArgumentException(
                    spot + " is no place in a scene of " + Words.count(context.levelCount(), "level") + ".");
        }
    }

    private void requireAmong(String kind, String name, List<String> known) {
        if (!known.contains(name)) {
            throw new IllegalArgumentException(Words.lacks("The actor " + Words.quote(id()), kind, name, known));
        }
    }

    /** Has the next frame show it where it is, and not on its way there. */
    private void showAtOnce() {
        renderer.catchUp();
        settle();
    }

    /** Brings its look, and its place in the action layer, into line with where it is. */
    private void settle() {
        asleepUntil = 0;
        if (isWalking()) {
            behaviour.playing = null;
            animator.showWalking(follower.headingX, follower.headingY);
        } else {
            animator.show(
                    behaviour.playing != null ? behaviour.playing : behaviour.talking ? State.TALK : actor.state());
        }
        takePlace();
    }

    private void takePlace() {
        animator.standAt(depth(), context.scene.ramp(), actor.scale());
        setSpill(GaussianBlur.reach(actor.look().deviation()));
        stand();
        standIn(present ? context.layer(follower.level) : null);
    }

    private void stand() {
        double x = follower.x;
        double y = follower.y;
        occupy(x + animator.left(), y + animator.top(), x + animator.right(), y + animator.bottom(), y);
    }
}
