package dev.groundline.editor.workspace;

import dev.groundline.editor.document.SceneDocument;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.ListChangeListener;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** The open scenes, and which of them is in front. Use it on the JavaFX thread only. */
public interface OpenScenes {
    /** The open scenes, in the order of their tabs. */
    ObservableList<SceneDocument> documents();

    /** The scene in front, or null while the welcome page shows. */
    ObjectProperty<@Nullable SceneDocument> activeProperty();

    default Optional<SceneDocument> active() {
        return Optional.ofNullable(activeProperty().get());
    }

    /** A property of whichever scene is in front, such as {@code ofActive(SceneDocument::selectionProperty)}. */
    default <T> ObservableValue<T> ofActive(Function<SceneDocument, ObservableValue<T>> property) {
        return activeProperty().flatMap(property);
    }

    /** Whether a scene is open: the usual condition of a command. */
    default ObservableValue<Boolean> hasDocument() {
        return activeProperty().isNotNull();
    }

    default ObservableValue<Boolean> hasSelection() {
        return ofActive(SceneDocument::selectionProperty)
                .map(selection -> !selection.isEmpty())
                .orElse(false);
    }

    /** A command's action that needs the scene in front. */
    default Runnable onActive(Consumer<SceneDocument> action) {
        return () -> active().ifPresent(action);
    }

    /** Tells of each scene as it is opened and as it is closed. */
    default void onEachDocument(Consumer<SceneDocument> opened, Consumer<SceneDocument> closed) {
        documents().addListener((ListChangeListener<SceneDocument>) change -> {
            while (change.next()) {
                change.getRemoved().forEach(closed);
                change.getAddedSubList().forEach(opened);
            }
        });
    }
}
