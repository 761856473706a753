package dev.groundline.scene;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Which of a scene's props are attached to which. It costs nothing until it is asked about a prop with a parent. */
public final class PropTree {
    /** The most props that may lie above one. */
    public static final int MOST_ANCESTORS = 32;

    private final List<Prop> props;
    private final Map<String, Prop> byId = new HashMap<>();

    public PropTree(List<Prop> props) {
        this.props = props;
    }

    /** From its parent up to its root. Empty where its parents are {@link #isEndless endless}. */
    public List<Prop> ancestorsOf(Prop prop) {
        List<Prop> above = climb(prop);
        return above.size() > MOST_ANCESTORS ? List.of() : above;
    }

    /** Whether its parents form a cycle, or are too many. */
    public boolean isEndless(Prop prop) {
        return climb(prop).size() > MOST_ANCESTORS;
    }

    public Prop rootOf(Prop prop) {
        List<Prop> above = ancestorsOf(prop);
        return above.isEmpty() ? prop : above.get(above.size() - 1);
    }

    /** Whether it is attached to one of these, directly or through others. */
    public boolean isUnder(Prop prop, Set<String> ids) {
        return prop.parent() != null && ancestorsOf(prop).stream().anyMatch(above -> ids.contains(above.id()));
    }

    /** All that is attached to any of these, in file order. */
    public List<Prop> descendantsOf(Set<String> ids) {
        return props.stream().filter(prop -> isUnder(prop, ids)).toList();
    }

    /** The ids of the props that a scene's actions pick up, and of all that is attached to those. */
    public static Set<String> carriedIn(Scene scene) {
        return carriedIn(scene, GameSpec.DEFAULT);
    }

    /** With those that its game file's actions pick up. */
    public static Set<String> carriedIn(Scene scene, GameSpec game) {
        Set<String> ids = new HashSet<>();
        List.of(scene, game).forEach(file -> file.effects(Effect.Carry.class).forEach(carry -> ids.add(carry.prop())));
        new PropTree(scene.props()).descendantsOf(ids).forEach(prop -> ids.add(prop.id()));
        return ids;
    }

    /** A prop with no parent that lies just where this one does. */
    public Prop detached(Prop prop) {
        Prop placed = prop.withParent(null);
        for (Prop above : ancestorsOf(prop)) {
            placed = placed.placedFrom(above);
        }
        return placed;
    }

    private List<Prop> climb(Prop prop) {
        if (prop.parent() == null) {
            return List.of();
        }
        if (byId.isEmpty()) {
            props.forEach(each -> byId.putIfAbsent(each.id(), each));
        }
        List<Prop> above = new ArrayList<>();
        for (Prop next = byId.get(prop.parent());
                next != null && above.size() <= MOST_ANCESTORS;
                next = next.parent() == null ? null : byId.get(next.parent())) {
            above.add(next);
        }
        return above;
    }
}
