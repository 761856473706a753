package dev.groundline.editor.canvas;

import dev.groundline.editor.tools.Tool;
import dev.groundline.editor.tools.ToolContext;
import dev.groundline.editor.tools.depth.CutOutTool;
import dev.groundline.editor.tools.depth.DepthTool;
import dev.groundline.editor.tools.depth.PolygonCutTool;
import dev.groundline.editor.tools.ground.AreaTool;
import dev.groundline.editor.tools.ground.FloorTool;
import dev.groundline.editor.tools.ground.FootprintTool;
import dev.groundline.editor.tools.ground.LinkTool;
import dev.groundline.editor.tools.ground.RouteTool;
import dev.groundline.editor.tools.landscape.ScatterTool;
import dev.groundline.editor.tools.light.SourceTool;
import dev.groundline.editor.tools.light.SurfaceTool;
import dev.groundline.editor.tools.select.SelectTool;
import dev.groundline.editor.tools.story.ExitTool;
import dev.groundline.editor.tools.story.HotspotTool;
import dev.groundline.editor.tools.tiles.CellSelectTool;
import dev.groundline.editor.tools.tiles.TileTool;
import dev.groundline.format.Words;
import dev.groundline.scene.Emitter;
import dev.groundline.scene.Scene;
import java.util.List;
import java.util.function.Function;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/** Every tool, in the order of the tool strip. A line here gives a new tool its button, its key and its menu item. */
record ToolChoice(String id, String label, Ikon icon, String key, Family family, Function<ToolContext, Tool> maker) {
    static final ToolChoice SELECT = new ToolChoice(
            "select", "Select", MaterialDesignC.CURSOR_DEFAULT_OUTLINE, "V", Family.ARRANGE, SelectTool::new);

    static final List<ToolChoice> ALL = List.of(
            SELECT,
            new ToolChoice("scatter", "Scatter Brush", MaterialDesignS.SPRAY, "S", Family.ARRANGE, ScatterTool::new),
            new ToolChoice("depth", "Depth", MaterialDesignA.ALIGN_VERTICAL_BOTTOM, "D", Family.DEPTH, DepthTool::new),
            new ToolChoice("cutOut", "Cut-Out", MaterialDesignA.AUTO_FIX, "C", Family.CUT, CutOutTool::new),
            new ToolChoice("cutPolygon", "Polygon", MaterialDesignL.LASSO, "", Family.CUT, PolygonCutTool::new),
            new ToolChoice("cutFloor", "Floor", MaterialDesignT.TEXTURE_BOX, "", Family.CUT, FloorTool::new),
            new ToolChoice(
                    "area",
                    "Walk Area",
                    MaterialDesignV.VECTOR_POLYGON,
                    "W",
                    Family.GROUND,
                    context -> new AreaTool(context, false)),
            new ToolChoice(
                    "obstacle",
                    "Blocked Area",
                    MaterialDesignC.CANCEL,
                    "O",
                    Family.GROUND,
                    context -> new AreaTool(context, true)),
            new ToolChoice(
                    "footprint", "Footprint", MaterialDesignS.SHOE_PRINT, "F", Family.GROUND, FootprintTool::new),
            new ToolChoice("link", "Link", MaterialDesignL.LADDER, "L", Family.GROUND, LinkTool::new),
            new ToolChoice("route", "Route and Patrol", MaterialDesignW.WALK, "R", Family.GROUND, RouteTool::new),
            new ToolChoice("hotspot", "Hotspot", MaterialDesignG.GESTURE_TAP, "H", Family.STORY, HotspotTool::new),
            new ToolChoice("exit", "Exit", MaterialDesignD.DOOR_OPEN, "Shift+X", Family.STORY, ExitTool::new),
            new ToolChoice(
                    "light",
                    "Light",
                    MaterialDesignL.LIGHTBULB_ON_OUTLINE,
                    "Shift+L",
                    Family.LIGHT,
                    context -> new SourceTool(context, null)),
            emitter(Emitter.EmitterKind.SMOKE, MaterialDesignW.WEATHER_WINDY),
            emitter(Emitter.EmitterKind.SPARKS, MaterialDesignF.FIRE),
            emitter(Emitter.EmitterKind.FIREFLIES, MaterialDesignC.CREATION),
            new ToolChoice(
                    "shade",
                    "Shade",
                    MaterialDesignB.BOX_SHADOW,
                    "",
                    Family.LIGHT,
                    context -> new SurfaceTool(context, false)),
            new ToolChoice(
                    "mirror",
                    "Mirror",
                    MaterialDesignW.WAVES,
                    "",
                    Family.LIGHT,
                    context -> new SurfaceTool(context, true)),
            tiles("brush", "Tile Brush", MaterialDesignB.BRUSH, "B", TileTool.PaintMode.BRUSH),
            tiles("line", "Tile Line", MaterialDesignV.VECTOR_LINE, "Shift+B", TileTool.PaintMode.LINE),
            tiles("rectangle", "Tile Rectangle", MaterialDesignR.RECTANGLE_OUTLINE, "U", TileTool.PaintMode.RECTANGLE),
            tiles("fill", "Tile Fill", MaterialDesignF.FORMAT_COLOR_FILL, "G", TileTool.PaintMode.FILL),
            tiles("pick", "Tile Picker", MaterialDesignE.EYEDROPPER_VARIANT, "I", TileTool.PaintMode.PICK),
            tiles("erase", "Tile Eraser", MaterialDesignE.ERASER, "E", TileTool.PaintMode.ERASE),
            new ToolChoice(
                    "cells", "Select Cells", MaterialDesignS.SELECTION, "Shift+V", Family.TILES, CellSelectTool::new));

    /** Tools that stand together in the strip and the menu. */
    enum Family {
        ARRANGE,
        DEPTH,
        CUT,
        GROUND,
        STORY,
        LIGHT,
        TILES
    }

    /** The tool with this id, or else Select. */
    static ToolChoice of(String id) {
        return ALL.stream().filter(choice -> choice.id.equals(id)).findFirst().orElse(SELECT);
    }

    String commandId() {
        return "tool." + id;
    }

    /** Whether it has a button in the strip. The rest show over the canvas, with their family. */
    boolean isInStrip() {
        return isListed() && (family != Family.TILES || id.equals("brush"));
    }

    /** Whether a scene has anything for it to work on. */
    boolean suits(Scene scene) {
        return switch (id) {
            case "cutOut" -> !scene.planes().isEmpty();
            case "footprint" -> !scene.props().isEmpty();
            case "depth" ->
                !scene.props().isEmpty()
                        || !scene.bands().isEmpty()
                        || scene.ramp() != null
                        || scene.levels().size() > 1;
            case "link", "route" -> !scene.actors().isEmpty();
            default -> true;
        };
    }

    /** Whether it has a key and a menu item. */
    boolean isListed() {
        return !key.isEmpty();
    }

    private static ToolChoice emitter(Emitter.EmitterKind kind, Ikon icon) {
        String word = Words.word(kind);
        return new ToolChoice(
                word, Words.capital(word), icon, "", Family.LIGHT, context -> new SourceTool(context, kind));
    }

    private static ToolChoice tiles(String id, String label, Ikon icon, String key, TileTool.PaintMode mode) {
        return new ToolChoice(id, label, icon, key, Family.TILES, context -> new TileTool(context, mode));
    }
}
