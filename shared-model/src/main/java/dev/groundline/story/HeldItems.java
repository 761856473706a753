package dev.groundline.story;

import dev.groundline.scene.GameSpec;
import dev.groundline.scene.GameState;
import dev.groundline.scene.InventoryItem;
import java.util.List;
import java.util.Objects;

/** The items that a state holds, as a game file describes them, or else by their ids alone. A bar asks on every frame, so the list is kept until either changes. */
final class HeldItems {
    private List<InventoryItem> items = List.of();
    private List<String> ids = List.of();
    private GameSpec spec = GameSpec.DEFAULT;

    @SuppressWarnings("ReferenceEquality") // Each is one object until it changes.
    List<InventoryItem> of(GameState state, GameSpec game) {
        if (state.items() != ids || game != spec) {
            ids = state.items();
            spec = game;
            items = ids.stream()
                    .map(id -> Objects.requireNonNullElse(game.findItem(id), InventoryItem.DEFAULT.withId(id)))
                    .toList();
        }
        return items;
    }
}
