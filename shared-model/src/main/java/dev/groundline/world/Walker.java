package dev.groundline.world;

import dev.groundline.frame.DrawList;
import dev.groundline.frame.Shot;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.Actor;
import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.Facing;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.Ticks;
import dev.groundline.sorting.ActionLayer;
import dev.groundline.sorting.Standing;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An actor in a running world. Its place is that of its feet, in scene pixels. */
public final class Walker extends Standing {
    /** Pixels. In a steady walk its gap to the camera settles, perhaps on a half, where noise must not tip the rounding. */
    private static final double SETTLING = 1e-6;

    private final Stage stage;
    private final Walkways walkways;
    private final Props props;
    private final Legs legs;
    private final Journey journey;
    private final Figure figure;
    private final List<Load> loads = new ArrayList<>();
    private Actor actor;
    private Errands errands;
    private @Nullable ActionLayer layer;
    private int layerLevel;
    private @Nullable String playing;
    private double previousX;
    private double previousY;
    private boolean present;
    private boolean busy;
    boolean player;

    Walker(Actor actor, Costume costume, Stage stage, Walkways walkways, Props props) {
        super(Rank.ACTOR);
        this.actor = actor;
        this.stage = stage;
        this.walkways = walkways;
        this.props = props;
        this.legs = new Legs(stage, walkways);
        this.journey = legs.journey;
        this.figure = new Figure(costume);
        this.errands = new Errands(actor, stage, walkways);
        figure.facing = actor.facing();
        placeAt(new Spot(actor.at(), stage.scene.levelIndex(actor.level())));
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
        return legs.isWalking() || journey.isUnderway();
    }

    /** Whether its last walk ended at the goal, and not just as near as it could get. */
    public boolean reachedGoal() {
        return legs.reachedGoal();
    }

    /** The ids of the props that it carries. */
    public List<String> carried() {
        return loads.stream().map(Load::prop).toList();
    }

    /** Puts it somewhere at once, on the ground or not. */
    public void placeAt(Spot spot) {
        legs.placeAt(spot.x(), spot.y(), spot.level());
        previousX = spot.x();
        previousY = spot.y();
        settle();
    }

    /** Sends it by the shortest route to a goal, or to the nearest point that it can reach. */
    public void walkTo(Spot goal) {
        playing = null;
        legs.walkTo(goal, character().radius());
        settle();
    }

    /** Walks it in a direction, along any edge that it meets, until it is steered by {@code 0, 0}. */
    public void steer(double dx, double dy) {
        legs.steer(dx, dy);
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
     */
    public double play(String state) {
        legs.stop();
        playing = state;
        figure.setStateTicks(0);
        settle();
        return figure.cycleTicks();
    }

    /** Goes back to its resting state. */
    public void rest() {
        playing = null;
        settle();
    }

    /** While it is busy it neither wanders nor patrols. */
    public void setBusy(boolean busy) {
        this.busy = busy;
    }

    @Override
    public void draw(DrawList list, Shot shot) {
        double x = Shot.blend(previousX, journey.x, shot.between());
        double y = Shot.blend(previousY, journey.y, shot.between());
        // Rounded apart, a followed actor and its camera would step back and forth by a pixel.
        boolean followed = player && (previousX != journey.x || previousY != journey.y);
        double feetX = followed ? Pixels.round(x - shot.exactCameraX() + SETTLING) : shot.viewX(x);
        double feetY = followed ? Pixels.round(y - shot.exactCameraY() + SETTLING) : shot.viewY(y);
        list.style(id(), 1, shot.smooth());
        figure.draw(list, feetX, feetY);
        for (int i = 0; i < loads.size(); i++) {
            Load load = loads.get(i);
            PlacedProp prop = props.find(load.prop);
            if (prop != null && prop.existsUnder(stage.flags)) {
                // A load keeps its size against the carrier, whichever variant or ramp made that smaller.
                double size = figure.size();
                prop.drawHeld(list, shot, feetX, feetY, load.shift, facing() == Facing.LEFT ? -size : size, size);
            }
        }
    }

    @Override
    protected double footX() {
        return journey.x;
    }

    void pickUp(PlacedProp prop, @Nullable Point offset) {
        Point held = offset != null
                ? offset
                : new Point(figure.width() / figure.size() / 3, figure.top() / figure.size() / 2);
        loads.add(new Load(prop.id(), held.minus(prop.pivot())));
    }

    boolean putDown(String prop) {
        return loads.removeIf(load -> load.prop.equals(prop));
    }

    /** True if it has just arrived. */
    boolean tick() {
        previousX = journey.x;
        previousY = journey.y;
        if (!present) {
            return false;
        }
        double radius = character().radius();
        if (!isWalking()) {
            if (walkways.hasBuried(journey.x, journey.y, journey.level)) {
                legs.walkTo(spot(), radius);
            } else if (playing == null && !busy) {
                errands.idle(legs, radius);
            }
        }
        boolean arrived = legs.step(figure.speed() / Ticks.PER_SECOND, radius);
        figure.advance();
        settle();
        return arrived;
    }

    void seek(long ticks) {
        figure.setStateTicks((double) ticks);
        settle();
    }

    /** Follows an edit. It stays where it has walked to, unless the edit moved it or {@code level} is gone. */
    void update(Actor edited, Costume costume, int level, boolean afresh) {
        Actor before = actor;
        actor = edited;
        figure.dressIn(costume);
        if (afresh || !edited.equals(before)) {
            errands = new Errands(edited, stage, walkways);
        }
        if (edited.facing() != before.facing()) {
            figure.facing = edited.facing();
        }
        boolean unmoved = !isWalking() && before.at().equals(spot().point());
        if (level < 0
                || !edited.at().equals(before.at())
                || !Objects.equals(edited.level(), before.level())
                || (unmoved && afresh)) {
            placeAt(new Spot(edited.at(), stage.scene.levelIndex(edited.level())));
        } else if (afresh || !isWalking()) {
            journey.placeAt(journey.x, journey.y, level, stage.scene);
        }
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

    /** Brings its look, and its place in the action layer, into line with where it is. */
    private void settle() {
        if (isWalking()) {
            playing = null;
            if (Math.abs(journey.headingX) > SETTLING) {
                figure.facing = journey.headingX < 0 ? Facing.LEFT : Facing.RIGHT;
            }
            figure.showWalking(journey.headingX, journey.headingY);
        } else {
            figure.show(playing != null ? playing : actor.state());
        }
        figure.standAt(depth(), stage.scene.ramp());
        double left = journey.x + figure.left();
        double top = journey.y + figure.top();
        occupy(left, top, left + figure.width(), top + figure.height(), journey.y);

        if (layer != null && (!present || layerLevel != journey.level)) {
            layer.remove(this);
            layer = null;
        }
        if (layer != null) {
            layer.moved(this);
        } else if (present) {
            layerLevel = journey.level;
            layer = stage.layer(layerLevel);
            layer.add(this);
        }
    }

    /** A carried prop, and how far its picture is moved from the feet. */
    private record Load(String prop, Point shift) {}
}
