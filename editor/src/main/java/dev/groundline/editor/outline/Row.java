package dev.groundline.editor.outline;

import dev.groundline.editor.edit.Kind;

/** One line of the outline. An item's row holds only its place, so that editing the item changes no row. */
sealed interface Row {
    /** The scene itself. */
    record Whole() implements Row {}

    record Heading(Kind kind) implements Row {}

    record Item(Kind kind, int index) implements Row {}

    /** Where props and actors come among the planes. */
    record ActionLayer() implements Row {}
}
