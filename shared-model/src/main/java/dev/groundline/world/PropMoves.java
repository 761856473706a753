package dev.groundline.world;

import dev.groundline.format.Words;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.PropState;
import dev.groundline.scene.PropState.Carry;
import dev.groundline.scene.PropState.Placement;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Carries, drops, moves and hides a world's props. Each change is kept in the game's state, and never in the scene. */
final class PropMoves {
    private final Stage stage;
    private final PropStates states;
    private final Props props;
    private final Cast cast;
    private final Walkways walkways;

    PropMoves(Stage stage, Props props, Cast cast, Walkways walkways) {
        this.stage = stage;
        this.states = stage.propStates;
        this.props = props;
        this.cast = cast;
        this.walkways = walkways;
    }

    void carry(PlacedProp prop, Walker carrier, @Nullable Point offset) {
        change(states.of(prop.id()).withCarry(new Carry(carrier.id(), offset)));
    }

    void drop(String originId, @Nullable Point pivotAt) {
        for (PropState state : states.here()) {
            Walker carrier = carrierOf(state);
            if (carrier != null && state.origin().id().equals(originId)) {
                Point at = (pivotAt != null ? pivotAt : carrier.spot().point())
                        .minus(require(state.id()).pivot());
                String level = stage.scene.levelIds().get(carrier.level());
                change(state.withCarry(null).withPlacement(new Placement(at, level, null)));
                return;
            }
        }
    }

    void move(String id, Point at) {
        Prop keys = require(id).keys();
        change(states.of(id).withCarry(null).withPlacement(new Placement(at, keys.level(), keys.plane())));
    }

    void show(String id, boolean visible) {
        change(states.of(require(id).id()).withVisible(visible));
    }

    /** Empties every actor's hands, ahead of an edit that may change what they hold. */
    void takeFromCarriers() {
        for (PropState state : states.here()) {
            Walker carrier = carrierOf(state);
            if (carrier != null && carrier.putDown(state.id())) {
                props.setCarried(require(state.id()), false);
            }
        }
    }

    void giveToCarriers() {
        states.here().forEach(this::giveToCarrier);
    }

    /** The states as the player leaves the scene, taking what it carries. */
    List<PropState> onLeaving() {
        return states.all().stream().map(this::onLeaving).toList();
    }

    private PropState onLeaving(PropState state) {
        Walker carrier = carrierOf(state);
        if (carrier == null || !carrier.equals(cast.player())) {
            return state;
        }
        Prop keys = require(state.id()).keys();
        return state.withScene(null)
                .withKeys(keys.withPicture(keys.picture().from(stage.file)))
                .withPlacement(new Placement(keys.position(), null, null));
    }

    private void change(PropState state) {
        Walker carrier = carrierOf(states.of(state.id()));
        if (carrier != null) {
            carrier.putDown(state.id());
        }
        states.put(state);
        cast.avoid(walkways.watch(() -> {
            props.placeAgain(require(state.id()));
            giveToCarrier(state);
        }));
    }

    private void giveToCarrier(PropState state) {
        PlacedProp prop = require(state.id());
        Walker carrier = carrierOf(state);
        props.setCarried(prop, carrier != null);
        if (carrier != null) {
            carrier.pickUp(prop, Objects.requireNonNull(state.carry()).offset());
        }
    }

    private @Nullable Walker carrierOf(PropState state) {
        Carry carry = state.carry();
        return carry != null && stage.file.equals(state.scene()) ? cast.find(carry.actor()) : null;
    }

    private PlacedProp require(String id) {
        PlacedProp prop = props.find(id);
        if (prop == null) {
            throw new IllegalArgumentException("The scene has no prop " + Words.quote(id) + ".");
        }
        return prop;
    }
}
