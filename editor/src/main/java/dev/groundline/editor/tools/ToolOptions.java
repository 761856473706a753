package dev.groundline.editor.tools;

import dev.groundline.editor.workspace.Settings;
import java.util.List;
import javafx.beans.Observable;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;

/** What the user has chosen to see on the canvas, and how the tools behave. All of it is remembered between runs. */
public record ToolOptions(
        BooleanProperty guides,
        BooleanProperty standIn,
        BooleanProperty xray,
        BooleanProperty ground,
        BooleanProperty hotspots,
        BooleanProperty minimap,
        BooleanProperty grid,
        DoubleProperty gridSize,
        BooleanProperty snapToThings,
        DoubleProperty scatterRadius,
        DoubleProperty scatterSpacing,
        DoubleProperty scatterVariation,
        DoubleProperty scatterSeed) {
    public static ToolOptions in(Settings settings) {
        return new ToolOptions(
                settings.flag("canvas.guides", true),
                settings.flag("canvas.standIn", true),
                settings.flag("canvas.xray", true),
                settings.flag("canvas.ground", false),
                settings.flag("canvas.hotspots", false),
                settings.flag("canvas.minimap", true),
                settings.flag("canvas.grid", false),
                settings.number("canvas.gridSize", 16),
                settings.flag("canvas.snapToThings", false),
                settings.number("scatter.radius", 60),
                settings.number("scatter.spacingPercent", 80),
                settings.number("scatter.variation", 20),
                settings.number("scatter.seed", 1));
    }

    /** Those that change what the canvas shows. */
    public List<Observable> shown() {
        return List.of(guides, standIn, xray, ground, hotspots, minimap, grid, gridSize, scatterRadius);
    }
}
