package dev.groundline.editor.shell;

import dev.groundline.editor.workspace.Settings;
import dev.groundline.scene.Pixels;
import javafx.animation.PauseTransition;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.util.Duration;

/** Puts the window where it was last, if that place is still on a screen. */
final class WindowPlacement {
    private static final double USUAL_WIDTH = 1680;
    private static final double USUAL_HEIGHT = 1000;
    private static final double LEAST_WIDTH = 1000;
    private static final double LEAST_HEIGHT = 560;

    private WindowPlacement() {}

    static void remember(Stage stage, Settings settings) {
        Rectangle2D main = Screen.getPrimary().getVisualBounds();
        DoubleProperty width = settings.number("window.width", Math.min(USUAL_WIDTH, main.getWidth()));
        DoubleProperty height = settings.number("window.height", Math.min(USUAL_HEIGHT, main.getHeight()));
        DoubleProperty x = settings.number("window.x", main.getMinX() + (main.getWidth() - width.get()) / 2);
        DoubleProperty y = settings.number("window.y", main.getMinY() + (main.getHeight() - height.get()) / 2);
        BooleanProperty maximized = settings.flag("window.maximized", false);
        Rectangle2D screen = Screen.getScreensForRectangle(x.get(), y.get(), Math.max(1, width.get()), 1).stream()
                .findFirst()
                .map(Screen::getVisualBounds)
                .orElse(main);
        stage.setWidth(Math.min(Math.max(width.get(), LEAST_WIDTH), screen.getWidth()));
        stage.setHeight(Math.min(Math.max(height.get(), LEAST_HEIGHT), screen.getHeight()));
        stage.setX(Pixels.clamp(x.get(), screen.getMinX(), screen.getMaxX() - stage.getWidth()));
        stage.setY(Pixels.clamp(y.get(), screen.getMinY(), screen.getMaxY() - stage.getHeight()));
        stage.setMaximized(maximized.get());
        // While a GTK window gets its frame it may fall back to its least size, so that starts out as the wanted size.
        stage.setMinWidth(stage.getWidth());
        stage.setMinHeight(stage.getHeight());
        PauseTransition settling = new PauseTransition(Duration.seconds(1));
        stage.setOnShown(event -> settling.play());
        settling.setOnFinished(event -> {
            stage.setMinWidth(Math.min(LEAST_WIDTH, screen.getWidth()));
            stage.setMinHeight(Math.min(LEAST_HEIGHT, screen.getHeight()));
        });
        stage.setOnHiding(event -> {
            maximized.set(stage.isMaximized());
            if (!stage.isMaximized() && !stage.isIconified()) {
                x.set(stage.getX());
                y.set(stage.getY());
                width.set(stage.getWidth());
                height.set(stage.getHeight());
            }
        });
    }
}
