package dev.groundline.editor.controls;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import javafx.fxml.FXMLLoader;
import javafx.scene.Parent;

/** Loads the layout that belongs to a controller. */
public final class Fxml {
    private Fxml() {}

    /**
     * Loads {@code Name.fxml} from beside the controller's class {@code Name}, fills the controller's {@code @FXML}
     * fields, and adds {@code Name.css} where there is one. The file names no {@code fx:controller}.
     */
    public static <T extends Parent> T load(Object controller, Class<T> rootType) {
        Class<?> type = controller.getClass();
        FXMLLoader loader = new FXMLLoader(type.getResource(type.getSimpleName() + ".fxml"));
        loader.setController(controller);
        try {
            T root = rootType.cast(loader.load());
            URL styles = type.getResource(type.getSimpleName() + ".css");
            if (styles != null) {
                root.getStylesheets().add(styles.toExternalForm());
            }
            return root;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
