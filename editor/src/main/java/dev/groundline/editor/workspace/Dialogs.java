package dev.groundline.editor.workspace;

import java.net.URI;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;

/** Questions that wait for the user's answer. An empty answer means that the user cancelled. */
public interface Dialogs {
    /** Asks for an existing file, starting in a folder. */
    Optional<Path> chooseFile(String title, FileType type, Path folder);

    /** Asks where to write a file. The answer ends in the type's first ending, and may be replaced. */
    Optional<Path> chooseNewFile(String title, FileType type, Path suggestion);

    Optional<Path> chooseFolder(String title, Path folder);

    Optional<String> askText(String title, String label, String initial);

    /** Offers some choices and Cancel. The first is the default, and the answer is the one that was picked. */
    Optional<String> ask(String question, String detail, String... choices);

    /**
     * Does work that an edit cannot go on without, off the JavaFX thread. Input waits its turn meanwhile. What the
     * work throws is thrown here, and cancelling drops its result.
     */
    <T> Optional<T> waitFor(String title, Supplier<T> work);

    /** Hands an address to the user's browser, and says whether one could be started. */
    boolean browse(URI address);

    /** Says what failed, and why. */
    void error(String what, String why);
}
