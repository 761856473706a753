package dev.groundline.rename;

import dev.groundline.format.Words;
import dev.groundline.world.Assets;

/** A name that files share: an item's id, a flag, a counter, an inventory item, or a character's state or variant. */
public sealed interface Name permits SheetName, ItemName, SharedName, StateName, VariantName {
    String text();

    /**
     * What the project's files must say once this is called {@code to}. It reads them, which takes a while.
     *
     * @param assets to play playthroughs with, which show the project's unsaved work
     * @throws Unavailable where {@code to} is taken, or cannot be such a name
     */
    Rewrite renameTo(String to, ProjectFiles project, Assets assets);

    /** Says why a new name will not do, in words for the user. */
    final class Unavailable extends RuntimeException {
        private static final long serialVersionUID = 1;

        Unavailable(String reason) {
            super(reason);
        }

        static Unavailable taken(String name) {
            return new Unavailable(Words.quote(name) + " is already in use.");
        }
    }
}
