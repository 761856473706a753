package dev.groundline.editor.controls;

import dev.groundline.scene.Rgba;
import java.util.Arrays;
import javafx.scene.layout.Background;
import javafx.scene.layout.BackgroundFill;
import javafx.scene.layout.CornerRadii;
import javafx.scene.paint.Color;
import javafx.scene.paint.Paint;

/** Converts between the format's colours and the toolkit's. */
public final class Colors {
    private Colors() {}

    public static Color of(Rgba color) {
        return Color.web(color.toString());
    }

    public static Rgba rgba(Color color) {
        return new Rgba(level(color.getOpacity()) << 24
                | level(color.getRed()) << 16
                | level(color.getGreen()) << 8
                | level(color.getBlue()));
    }

    /** A rounded background of paints, each over the one before. */
    public static Background fill(Paint... paints) {
        return new Background(Arrays.stream(paints)
                .map(paint -> new BackgroundFill(paint, new CornerRadii(3), null))
                .toArray(BackgroundFill[]::new));
    }

    private static int level(double share) {
        return (int) Math.round(share * 255);
    }
}
