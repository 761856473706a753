package dev.groundline.world;

import dev.groundline.format.SaveData;
import dev.groundline.looks.LookPasses;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.NameTable;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.PropState;
import dev.groundline.scene.PropState.Carrier;
import dev.groundline.scene.PropState.Mounted;
import dev.groundline.scene.PropState.Origin;
import dev.groundline.scene.PropState.Placement;
import dev.groundline.scene.PropTree;
import dev.groundline.scene.Scene;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What has happened to props, in a saved game. A save names a prop, and its keys come from the game as it is now. */
public final class SavedProps {
    private static final FilePath NO_FILE = new FilePath("");
    private static final PropState BLANK =
            new PropState(new Origin(NO_FILE, ""), null, null, Mounted.NONE, null, null, false, null);

    private SavedProps() {}

    /** When reading, a prop that was brought from another scene has only its parent for keys, until it is {@link #resolve}d. */
    public static List<PropState> keep(SaveData data, List<PropState> states, NameTables names) {
        return data.list("props", states, BLANK, (part, state) -> keep(part, state, names));
    }

    private static @Nullable PropState keep(SaveData data, PropState state, NameTables names) {
        FilePath origin = names.keepFile(data, "origin", state.origin().scene());
        if (origin == null) {
            return null;
        }
        NameTable originIds = names.inScene(data, origin).ids();
        String id = data.name("id", state.origin().id(), originIds);
        FilePath scene = names.keepFile(data, "scene", state.scene());
        SaveData there = scene == null ? data : names.inScene(data, scene);
        if (id == null) {
            return null;
        }
        return new PropState(
                new Origin(origin, id),
                scene,
                data.optional(
                        "brought",
                        state.keys(),
                        Prop.DEFAULT,
                        (keys, prop) -> prop.withParent(keys.name("parent", prop.parent(), originIds))),
                state.mounted(),
                there.optional(
                        "placement", state.placement(), new Placement(Point.ZERO, null, null, false), SavedProps::keep),
                data.optionalBool("visible", state.visible()),
                data.bool("animated", state.animated()),
                there.optional("carrier", state.carry(), new Carrier("", null), SavedProps::keep));
    }

    /**
     * Gives the props that have been read the keys that their origins have for them. It leaves out one that its origin
     * has lost, and one in a scene that is gone, unless it is being carried.
     *
     * @param scenes gives null for a scene that the game no longer has
     */
    public static List<PropState> resolve(
            List<PropState> states, Function<FilePath, @Nullable Scene> scenes, Assets assets) {
        Map<Origin, PropState> all = new HashMap<>();
        states.forEach(state -> all.put(state.origin(), state));
        return states.stream()
                .flatMap(state -> resolve(state, all, scenes, assets).stream())
                .toList();
    }

    private static Optional<PropState> resolve(
            PropState state, Map<Origin, PropState> all, Function<FilePath, @Nullable Scene> scenes, Assets assets) {
        Prop saved = state.keys();
        if (saved == null) {
            return Optional.of(state);
        }
        FilePath file = state.origin().scene();
        Scene origin = scenes.apply(file);
        boolean stranded = state.scene() == null || scenes.apply(state.scene()) == null;
        if (origin == null || (stranded && !isCarried(state, all))) {
            return Optional.empty();
        }
        PropResolver resolver = new PropResolver(file, origin, assets, new LookPasses());
        return origin.props().stream()
                .filter(prop -> prop.id().equals(state.origin().id()))
                .findFirst()
                .map(prop -> (stranded ? state.withScene(null) : state)
                        .withKeys(PropResolver.located(state.applyTo(resolver.filledIn(prop)), file)
                                .withParent(saved.parent()))
                        .withMounted(Mounted.on(prop.id(), origin)));
    }

    /** Whether it is in hand, or attached to one that is. */
    private static boolean isCarried(PropState state, Map<Origin, PropState> all) {
        PropState each = state;
        for (int i = 0; each != null && each.carry() == null && i < PropTree.MOST_ANCESTORS; i++) {
            String parent =
                    each.keys() == null ? null : each.applyTo(each.keys()).parent();
            each = parent == null ? null : all.get(new Origin(each.origin().scene(), parent));
        }
        return each != null && each.carry() != null;
    }

    private static Placement keep(SaveData data, Placement placement) {
        return new Placement(
                data.point("at", placement.at()),
                data.name("level", placement.level(), data.levels()),
                data.name("plane", placement.plane(), data.ids()),
                data.bool("attached", placement.attached()));
    }

    private static @Nullable Carrier keep(SaveData data, Carrier carrier) {
        String actor = data.name("actor", carrier.actor(), data.ids());
        return actor == null ? null : new Carrier(actor, data.optionalPoint("offset", carrier.offset()));
    }
}
