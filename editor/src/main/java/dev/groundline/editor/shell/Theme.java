package dev.groundline.editor.shell;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.util.List;
import java.util.Objects;
import javafx.application.Application;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;

/** The look of the window: AtlantaFX in Groundline's own colours, set in one typeface on every system. */
final class Theme {
    private static final List<String> FACES = List.of("Regular", "Medium", "Bold");

    static {
        for (String face : FACES) {
            Font.loadFont(resource("/com/formdev/flatlaf/fonts/roboto/Roboto-" + face + ".ttf"), 12);
        }
    }

    private Theme() {}

    /** Chooses the styles that every window starts from. */
    static void choose(boolean dark) {
        Application.setUserAgentStylesheet((dark ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet());
    }

    static void apply(Scene scene, boolean dark) {
        String name = dark ? "dark" : "light";
        scene.getStylesheets().setAll(resource(name + ".css"), resource("controls.css"));
        if (!Platform.isSupported(ConditionalFeature.TRANSPARENT_WINDOW)) {
            scene.getStylesheets().add(resource("opaque.css"));
        }
        scene.setFill(Color.gray(dark ? 0.14 : 0.98));
        scene.getRoot().getStyleClass().removeAll("dark", "light");
        scene.getRoot().getStyleClass().add(name);
    }

    static String resource(String name) {
        return Objects.requireNonNull(Theme.class.getResource(name), name).toExternalForm();
    }
}
