package dev.groundline.pipeline.aseprite;

import dev.groundline.pipeline.binary.Input;
import dev.groundline.pipeline.layers.Blend;
import dev.groundline.pipeline.layers.Layer;
import dev.groundline.pipeline.layers.LayerBuilder;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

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

    /** In the order of the format's numbers. Those that are not in {@link Blend} cannot be shown. */
    private static final List<String> MODES = List.of(
            "normal",
            "multiply",
            "screen",
            "overlay",
            "darken",
            "lighten",
            "colour_dodge",
            "colour_burn",
            "hard_light",
            "soft_light",
            "difference",
            "exclusion",
            "hue",
            "saturation",
            "colour",
            "luminosity",
            "addition",
            "subtract",
            "divide");

    static AseLayer read(AseHeader header, Input chunk) throws IOException {
        int flags = chunk.u16();
        int type = chunk.u16();
        int level = chunk.u16();
        chunk.skip(4);
        int number = chunk.u16();
        int opacity = chunk.u8();
        chunk.skip(3);
        // Aseprite leaves reference layers out of all that it exports.
        LayerBuilder look =
                Layer.DEFAULT.with().name(AseHeader.string(chunk)).visible((flags & (VISIBLE | REFERENCE)) == VISIBLE);
        boolean background = (flags & BACKGROUND) != 0;
        if (type == GROUP && !header.groupsAreComposed()) {
            look.blend(Blend.PASS_THROUGH);
        } else if (!background) {
            String mode = number < MODES.size() ? MODES.get(number) : "number " + number;
            Stream.of(Blend.values())
                    .filter(blend -> blend.name().equalsIgnoreCase(mode))
                    .findFirst()
                    .ifPresentOrElse(look::blend, () -> look.unshown(List.of("the blend mode " + mode)));
            look.blendsTwice(true).opacity(header.layersHaveOpacity() ? opacity / 255.0 : 1);
        }
        return new AseLayer(look.build(), type == GROUP, background, level, type == TILEMAP ? chunk.i32() : -1);
    }
}
