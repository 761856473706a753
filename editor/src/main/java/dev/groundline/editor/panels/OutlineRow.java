package dev.groundline.editor.panels;

import dev.groundline.editor.document.edit.ItemKind;

/** One line of the outline. An item's row holds only its place, so that editing the item changes no row. */
sealed interface OutlineRow {
    /** The scene itself. */
    record Whole() implements OutlineRow {}

    record Heading(ItemKind kind) implements OutlineRow {}

    record Item(ItemKind kind, int index) implements OutlineRow {}

    /** Heads the props whose {@code folder} is this name. */
    record Folder(String name) implements OutlineRow {}

    /** Where props and actors come among the planes. */
    record ActionLayerRow() implements OutlineRow {}
}
