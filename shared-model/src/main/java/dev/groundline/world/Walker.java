package dev.groundline.world;

import dev.groundline.format.Words;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.Shot;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.Actor;
import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.Facing;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.Ticks;
import dev.groundline.scene.Variant;
import dev.groundline.sorting.Standing;
import java.util.List;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** An actor in a running world. Its place is that of its feet, in scene pixels. */
public final class Walker extends Standing {
    /** Pixels. In a steady walk its gap to the camera settles, perhaps on a half, where noise must not tip the rounding. */
    private static final double SETTLING = 1e-6;

    private final Stage stage;
    private final Legs legs;
    private final Journey journey;
    private final Figure figure;
    private final Agenda agenda;
    private Actor actor;
    private double previousX;
    private double previousY;
    private boolean present;
    private Spot lastJump;

    /** Until this tick it has nothing to do, unless something is done to it. Its animation runs by the clock. */
    private long asleepUntil;

    boolean player;

    Walker(Actor actor, Costume costume, Stage stage, Walkways walkways, Props props) {
        super(Rank.ACTOR);
        this.actor = actor;
        this.stage = stage;
        this.legs = new Legs(stage, walkways);
        this.journey = legs.journey;
        this.figure = new Figure(costume, stage.clock, new Loads(props, stage.flags));
        this.agenda = new Agenda(actor, stage, walkways, legs);
        figure.facing = actor.facing();
        lastJump = journey.spot();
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
        return figure.character();
    }

    public double x() {
        return journey.x;
    }

    public double y() {
        return journey.y;
    }

    /** The index of its level. */
    public int level() {
        return journey.level;
    }

    public Spot spot() {
        return journey.spot();
    }

    /** The point over its feet that is level with the top of its art. */
    public Point crown() {
        return new Point(journey.x, journey.y + figure.crown());
    }

    /** What bands and the ramp read: its y and its elevation together. */
    public double depth() {
        return journey.y + journey.elevation;
    }

    public String variant() {
        return figure.variant();
    }

    public String state() {
        return figure.state();
    }

    /** The states that it can {@link #play}, in alphabetical order. */
    public List<String> states() {
        return figure.states();
    }

    public int frame() {
        return figure.frameIndex();
    }

    public Facing facing() {
        return figure.facing;
    }

    /** The size that its art is drawn at: 1 unless the scene has a ramp. */
    public double scale() {
        return figure.scale();
    }

    /** Whether its condition holds. Otherwise it is not drawn and does not move. */
    public boolean isPresent() {
        return present;
    }

    public boolean isWalking() {
        return legs.isMoving();
    }

    /** Whether it stands, and is not about to step out of an obstacle that has appeared under it. */
    public boolean isStill() {
        return !present || !(isWalking() || agenda.buried);
    }

    /** Whether its last walk ended at the goal, and not just as near as it could get. */
    public boolean reachedGoal() {
        return legs.reachedGoal();
    }

    /** The ids of the props that it carries. */
    public List<String> carried() {
        return figure.loads.ids();
    }

    /** Where it was last put by {@link #placeAt}. Each jump gives a new object. */
    public Spot lastJump() {
        return lastJump;
    }

    /** Whether a game's own code is walking it, by {@link #moveTo}. */
    public boolean isMovedByGame() {
        return legs.isStepping();
    }

    /** Puts it somewhere at once, on the ground or not. It is a jump, and sets off no hotspot. */
    public void placeAt(Spot spot) {
        requireInScene(spot);
        legs.placeAt(spot.x(), spot.y(), spot.level());
        lastJump = journey.spot();
        showAtOnce();
    }

    /**
     * Takes one step of a walk that the game's own physics decides, on the ground or not. The actor turns and shows its
     * walk, and rests a few ticks after its last step. The player sets off the {@code enter} hotspots that it crosses.
     * A step to where it already is does nothing, so this may be called on every frame.
     */
    public void moveTo(Spot spot) {
        requireInScene(spot);
        if (spot.level() != level() || Math.abs(spot.x() - x()) > SETTLING || Math.abs(spot.y() - y()) > SETTLING) {
            legs.stepTo(spot);
            showAtOnce();
        }
    }

    /** Sends it by the shortest route to a goal, or to the nearest point that it can reach. */
    public void walkTo(Spot goal) {
        requireInScene(goal);
        agenda.playing = null;
        legs.walkTo(goal, character().radius());
        settle();
    }

    /** Walks it in a direction, along any edge that it meets, until it is steered by {@code 0, 0}. The length of the direction is the share of its speed, up to 1. */
    public void steer(double dx, double dy) {
        boolean walked = legs.isBound();
        legs.steer(dx, dy);
        if (legs.isBound() != walked) {
            asleepUntil = 0;
        }
    }

    public void stop() {
        legs.stop();
        settle();
    }

    public void face(Facing facing) {
        figure.facing = facing;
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
        legs.stop();
        agenda.playing = state;
        figure.startStateAt(stage.clock.ticks());
        settle();
        return figure.cycleTicks();
    }

    /** Goes back to its resting state. */
    public void rest() {
        agenda.playing = null;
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
        figure.pinnedVariant = variant;
        settle();
    }

    /** While it is busy it neither wanders nor patrols. */
    public void setBusy(boolean busy) {
        agenda.busy = busy;
        asleepUntil = 0;
    }

    @Override
    public void draw(DrawList list, Shot shot) {
        double x = Shot.blend(previousX, journey.x, shot.between());
        double y = Shot.blend(previousY, journey.y, shot.between());
        // Rounded apart, a followed actor and its camera would step back and forth by a pixel.
        boolean followed = player && (previousX != journey.x || previousY != journey.y || legs.isStepping());
        double feetX = followed ? Pixels.round(x - shot.exactCameraX() + SETTLING) : shot.viewX(x);
        double feetY = followed ? Pixels.round(y - shot.exactCameraY() + SETTLING) : shot.viewY(y);
        list.style(id(), 1, shot.smooth());
        figure.draw(list, shot, feetX, feetY);
    }

    @Override
    protected double footX() {
        return journey.x;
    }

    void pickUp(PlacedProp prop, @Nullable Point offset) {
        figure.loads.add(prop, offset, figure);
        settle();
    }

    boolean putDown(String prop) {
        return figure.loads.remove(prop);
    }

    void bury() {
        agenda.buried = true;
        asleepUntil = 0;
    }

    /** Takes the tick's number and the ground's revision. True if it has just arrived. */
    boolean tick(long now, long ground) {
        if (now < asleepUntil) {
            return false;
        }
        previousX = journey.x;
        previousY = journey.y;
        double distance = figure.speed() / Ticks.PER_SECOND;
        if (present && journey.stride(distance, ground)) {
            if (!figure.suits(depth())) {
                figure.standAt(depth(), stage.scene.ramp());
            }
            stand();
            return false;
        }
        long wake = present ? agenda.findWork(character().radius()) : Long.MAX_VALUE;
        if (!present || !isWalking()) {
            settle();
            asleepUntil = wake;
            return false;
        }
        boolean arrived = legs.step(distance, character().radius());
        if (arrived) {
            // A patrol goes straight on, with no idle frame at its corners.
            agenda.findWork(character().radius());
        }
        settle();
        return arrived;
    }

    void seek() {
        figure.startStateAt(0);
        settle();
    }

    /** Puts it where the scene has it. */
    void restart() {
        placeAt(new Spot(actor.at(), stage.scene.levelIndex(actor.level())));
    }

    /**
     * Follows an edit. It stays where it has walked to, unless the edit moved it or its level is gone.
     *
     * @param renumbered each old level's new index, or -1; null where the levels are as they were
     */
    void update(Actor edited, Costume costume, @Nullable IntUnaryOperator renumbered) {
        Actor before = actor;
        actor = edited;
        figure.dressIn(costume);
        if (renumbered != null || !Objects.equals(edited, before)) {
            agenda.restartErrands(edited);
        }
        if (edited.facing() != before.facing()) {
            figure.facing = edited.facing();
        }
        boolean moved = !edited.at().equals(before.at()) || !Objects.equals(edited.level(), before.level());
        boolean atHome = !isWalking() && before.at().equals(spot().point());
        if (moved || (renumbered != null && (atHome || renumbered.applyAsInt(journey.level) < 0))) {
            restart();
        } else if (renumbered != null) {
            legs.renumber(renumbered);
        }
        journey.refreshElevation(stage.scene);
        followFlags();
    }

    void followFlags() {
        present = stage.flags.satisfy(actor.when());
        settle();
    }

    void leave() {
        present = false;
        settle();
    }

    private void requireInScene(Spot spot) {
        if (!Double.isFinite(spot.x() + spot.y()) || spot.level() < 0 || spot.level() >= stage.levelCount()) {
            throw new IllegalArgumentException(
                    spot + " is no place in a scene of " + Words.count(stage.levelCount(), "level") + ".");
        }
    }

    private void requireAmong(String kind, String name, List<String> known) {
        if (!known.contains(name)) {
            throw new IllegalArgumentException(Words.lacks("The actor " + Words.quote(id()), kind, name, known));
        }
    }

    /** Has the next frame show it where it is, and not on its way there. */
    private void showAtOnce() {
        previousX = journey.x;
        previousY = journey.y;
        settle();
    }

    /** Brings its look, and its place in the action layer, into line with where it is. */
    private void settle() {
        asleepUntil = 0;
        if (isWalking()) {
            agenda.playing = null;
            if (Math.abs(journey.headingX) > SETTLING) {
                figure.facing = journey.headingX < 0 ? Facing.LEFT : Facing.RIGHT;
            }
            figure.showWalking(journey.headingX, journey.headingY);
        } else {
            figure.show(agenda.playing != null ? agenda.playing : actor.state());
        }
        figure.standAt(depth(), stage.scene.ramp());
        stand();
        standIn(present ? stage.layer(journey.level) : null);
    }

    private void stand() {
        double x = journey.x;
        double y = journey.y;
        occupy(x + figure.left(), y + figure.top(), x + figure.right(), y + figure.bottom(), y);
    }
}
