package dev.groundline.editor.project;

import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.workspace.FileType;
import dev.groundline.scene.PlaneContent;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/** The icon of each kind of item and file. */
public final class Icons {
    private Icons() {}

    public static Ikon of(ItemKind kind) {
        return switch (kind) {
            case PLANE -> MaterialDesignI.IMAGE_OUTLINE;
            case PROP -> MaterialDesignP.PINE_TREE;
            case BAND -> MaterialDesignF.FORMAT_LINE_WEIGHT;
            case ACTOR -> MaterialDesignW.WALK;
            case AREA -> MaterialDesignV.VECTOR_POLYGON;
            case LEVEL -> MaterialDesignL.LAYERS_OUTLINE;
            case LINK -> MaterialDesignL.LADDER;
            case HOTSPOT -> MaterialDesignC.CURSOR_DEFAULT_CLICK_OUTLINE;
            case ENTRY -> MaterialDesignL.LOCATION_ENTER;
            case MOOD -> MaterialDesignT.THEME_LIGHT_DARK;
            case LIGHT -> MaterialDesignL.LIGHTBULB_ON_OUTLINE;
            case SHADE -> MaterialDesignB.BOX_SHADOW;
            case MIRROR -> MaterialDesignW.WAVES;
            case EMITTER -> MaterialDesignC.CREATION;
        };
    }

    public static Ikon of(PlaneContent content) {
        if (content instanceof PlaneContent.Gradient) {
            return MaterialDesignW.WEATHER_SUNSET;
        } else if (content instanceof PlaneContent.Hills) {
            return MaterialDesignI.IMAGE_FILTER_HDR;
        } else if (content instanceof PlaneContent.Weather weather) {
            return switch (weather.kind()) {
                case SNOW -> MaterialDesignW.WEATHER_SNOWY;
                case RAIN -> MaterialDesignW.WEATHER_POURING;
                case LEAVES -> MaterialDesignL.LEAF;
            };
        } else if (content instanceof PlaneContent.Tiles) {
            return MaterialDesignG.GRID;
        }
        return content instanceof PlaneContent.Group ? MaterialDesignG.GROUP : of(ItemKind.PLANE);
    }

    public static Ikon of(FileType type) {
        return switch (type) {
            case SCENE -> MaterialDesignP.PANORAMA_OUTLINE;
            case CHARACTER -> of(ItemKind.ACTOR);
            case PROP -> MaterialDesignP.PUZZLE_OUTLINE;
            case TILESET -> MaterialDesignG.GRID;
            case GAME -> MaterialDesignG.GAMEPAD_VARIANT_OUTLINE;
            case PLAYTHROUGH -> MaterialDesignP.PLAYLIST_CHECK;
            case SOUND -> MaterialDesignM.MUSIC_NOTE;
            case FONT -> MaterialDesignF.FORMAT_FONT;
            case TRANSLATION -> MaterialDesignT.TRANSLATE;
            case FRAMES -> MaterialDesignF.FILMSTRIP;
            default -> of(ItemKind.PLANE);
        };
    }
}
