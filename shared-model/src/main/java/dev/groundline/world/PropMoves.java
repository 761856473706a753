package dev.groundline.world;

import dev.groundline.format.Words;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.PropState;
import dev.groundline.scene.PropState.Carrier;
import dev.groundline.scene.PropState.Mounted;
import dev.groundline.scene.PropState.Placement;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Carries, drops, moves and hides a world's props. Each change is kept in the game's state, and never in the scene. */
final class PropMoves {
    private final WorldContext context;
    private final PropStates states;
    private final Props props;
    private final Actors actors;
    private final TerrainUpdater terrainUpdater;

    PropMoves(WorldContext context, Props props, Actors actors, TerrainUpdater terrainUpdater) {
        this.context = context;
        this.states = context.propStates;
        this.props = props;
        this.actors = actors;
        this.terrainUpdater = terrainUpdater;
    }

    void carry(PlacedProp prop, Walker carrier, @Nullable Point offset) {
        change(states.of(prop.id()).withCarry(new Carrier(carrier.id(), offset)));
    }

    void drop(String originId, @Nullable Point pivotAt) {
        for (PropState state : states.here()) {
            Walker carrier = carrierOf(state);
            if (carrier != null && state.origin().id().equals(originId)) {
                Point at = (pivotAt != null ? pivotAt : carrier.spot().point())
                        .minus(require(state.id()).pivot());
                String level = context.scene.levelIds().get(carrier.level());
                change(state.withCarry(null).withPlacement(new Placement(at, level, null, false)));
                return;
            }
        }
    }

    void move(String id, Point at) {
        Prop keys = require(id).keys();
        change(states.of(id)
                .withCarry(null)
                .withPlacement(new Placement(at, keys.level(), keys.plane(), keys.parent() != null)));
    }

    void show(String id, boolean visible) {
        change(states.of(require(id).id()).withVisible(visible));
    }

    void endAnimation(String id, boolean atLastFrame) {
        PlacedProp prop = require(id);
        prop.scriptedPart = Double.NaN;
        prop.appearedAt = context.clock.ticks();
        if (!prop.keys().picture().loops()) {
            change(states.of(id).withAnimated(atLastFrame));
            require(id).restingPart = atLastFrame ? 1 : 0;
        }
    }

    /** Empties every actor's hands, ahead of an edit that may change what they hold. */
    void takeFromCarriers() {
        for (PropState state : states.here()) {
            Walker carrier = carrierOf(state);
            if (carrier != null && carrier.putDown(state.id())) {
                props.setInHand(require(state.id()), false);
            }
        }
    }

    void giveToCarriers() {
        states.here().forEach(this::giveToCarrier);
    }

    /** The states as the player leaves the scene, taking what it carries. */
    List<PropState> onLeaving() {
        Map<PropState.Origin, PropState> left = new LinkedHashMap<>();
        for (PropState state : states.all()) {
            Walker carrier = carrierOf(state);
            if (carrier == null || !carrier.equals(actors.player())) {
                left.putIfAbsent(state.origin(), state);
                continue;
            }
            // The next scene lists them in the order of their states.
            for (PlacedProp prop : require(state.id()).load) {
                PropState leaving = leaving(prop);
                left.remove(leaving.origin());
                left.put(leaving.origin(), leaving);
            }
        }
        return List.copyOf(left.values());
    }

    private PropState leaving(PlacedProp prop) {
        PropState state = states.of(prop.id()).withScene(null);
        if (state.origin().scene().equals(context.file)) {
            state = state.withMounted(Mounted.on(prop.id(), context.scene));
        }
        Prop keys = PropResolver.located(prop.own, context.file);
        return prop.inHand
                ? state.withKeys(keys.withParent(null))
                        .withPlacement(new Placement(prop.keys().position(), null, null, false))
                : state.withKeys(keys.withParent(states.of(Objects.requireNonNull(keys.parent()))
                        .origin()
                        .id()));
    }

    private void change(PropState state) {
        Walker carrier = carrierOf(states.of(state.id()));
        if (carrier != null) {
            carrier.putDown(state.id());
        }
        states.put(state);
        actors.avoid(terrainUpdater.watch(() -> {
            props.placeAgain(require(state.id()));
            giveToCarrier(state);
        }));
    }

    private void giveToCarrier(PropState state) {
        PlacedProp prop = require(state.id());
        Walker carrier = carrierOf(state);
        props.setInHand(prop, carrier != null);
        if (carrier != null) {
            carrier.pickUp(prop, Objects.requireNonNull(state.carry()).offset());
        }
    }

    private @Nullable Walker carrierOf(PropState state) {
        Carrier carry = state.carry();
        return carry != null && context.file.equals(state.scene()) ? actors.find(carry.actor()) : null;
    }

    private PlacedProp require(String id) {
        PlacedProp prop = props.find(id);
        if (prop == null) {
            throw new IllegalArgumentException("The scene has no prop " + Words.quote(id) + ".");
        }
        return prop;
    }
}
