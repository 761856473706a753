package dev.groundline.pipeline.aseprite;

import dev.groundline.pipeline.binary.FileCursor;
import dev.groundline.pipeline.layers.Blend;
import dev.groundline.pipeline.layers.Layer;
import dev.groundline.pipeline.layers.LayerBuilder;
import java.io.IOException;
import java.util.List;

/**
 * What a layer chunk says. Its pixels are in the cels of each frame.
 *
 * @param look the layer with no paint and no members
 * @param level how many groups hold it
 * @param tileset the id of its tileset, or -1
 */
record AseLayer(Layer look, boolean group, boolean background, int level, int tileset) {
    private static final int VISIBLE = 1;
    private static final int BACKGROUND = 8;
    private static final int REFERENCE = 64;
    private static final int GROUP = 1;
    private static final int TILEMAP = 2;

    /** In the order of the format's numbers. */
    private static final List<Blend> MODES = List.of(
            Blend.NORMAL,
            Blend.MULTIPLY,
            Blend.SCREEN,
            Blend.OVERLAY,
            Blend.DARKEN,
            Blend.LIGHTEN,
            Blend.COLOUR_DODGE,
            Blend.COLOUR_BURN,
            Blend.HARD_LIGHT,
            Blend.SOFT_LIGHT,
            Blend.DIFFERENCE,
            Blend.EXCLUSION,
            Blend.HUE,
            Blend.SATURATION,
            Blend.COLOUR,
            Blend.LUMINOSITY,
            Blend.ADDITION,
            Blend.SUBTRACT,
            Blend.DIVIDE);

    static AseLayer read(AseHeader header, FileCursor chunk) throws IOException {
        int flags = chunk.u16();
        int type = chunk.u16();
        int level = chunk.u16();
        chunk.skip(4);
        int mode = chunk.u16();
        int opacity = chunk.u8();
        chunk.skip(3);
        // Aseprite leaves reference layers out of all that it exports.
        LayerBuilder look =
                Layer.DEFAULT.with().name(AseHeader.string(chunk)).visible((flags & (VISIBLE | REFERENCE)) == VISIBLE);
        boolean background = (flags & BACKGROUND) != 0;
        if (type == GROUP && !header.groupsAreComposed()) {
            look.blend(Blend.PASS_THROUGH);
        } else if (!background) {
            if (mode < MODES.size()) {
                look.blend(MODES.get(mode));
            } else {
                look.unshown(List.of("the blend mode number " + mode));
            }
            look.blendsTwice(true).opacity(header.layersHaveOpacity() ? opacity / 255.0 : 1);
        }
        return new AseLayer(look.build(), type == GROUP, background, level, type == TILEMAP ? chunk.i32() : -1);
    }
}
