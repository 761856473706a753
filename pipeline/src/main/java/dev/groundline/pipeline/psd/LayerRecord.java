package dev.groundline.pipeline.psd;

import dev.groundline.pipeline.binary.FileCursor;
import dev.groundline.pipeline.binary.FormatErrors;
import dev.groundline.pipeline.layers.Blend;
import dev.groundline.pipeline.layers.Layer;
import dev.groundline.scene.Region;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** One entry of the file's flat list of layers. Two such entries bracket a group. */
final class LayerRecord {
    private static final int LARGEST_SIDE = 300_000;
    private static final int HIDDEN = 2;
    private static final int GROUP_END = 3;
    private static final Map<String, Blend> BLENDS = Map.ofEntries(
            Map.entry("norm", Blend.NORMAL),
            Map.entry("pass", Blend.PASS_THROUGH),
            Map.entry("mul ", Blend.MULTIPLY),
            Map.entry("scrn", Blend.SCREEN),
            Map.entry("over", Blend.OVERLAY),
            Map.entry("dark", Blend.DARKEN),
            Map.entry("lite", Blend.LIGHTEN),
            Map.entry("div ", Blend.COLOUR_DODGE),
            Map.entry("idiv", Blend.COLOUR_BURN),
            Map.entry("hLit", Blend.HARD_LIGHT),
            Map.entry("sLit", Blend.SOFT_LIGHT),
            Map.entry("diff", Blend.DIFFERENCE),
            Map.entry("smud", Blend.EXCLUSION),
            Map.entry("lddg", Blend.ADDITION),
            Map.entry("fsub", Blend.SUBTRACT),
            Map.entry("fdiv", Blend.DIVIDE),
            Map.entry("lbrn", Blend.LINEAR_BURN),
            Map.entry("vLit", Blend.VIVID_LIGHT),
            Map.entry("lLit", Blend.LINEAR_LIGHT),
            Map.entry("pLit", Blend.PIN_LIGHT),
            Map.entry("hue ", Blend.HUE),
            Map.entry("sat ", Blend.SATURATION),
            Map.entry("colr", Blend.COLOUR),
            Map.entry("lum ", Blend.LUMINOSITY));

    /** In these modes Photoshop's Fill changes the formula, and does not just fade the layer. */
    private static final Set<Blend> CHANGED_BY_FILL = Set.of(
            Blend.COLOUR_DODGE,
            Blend.COLOUR_BURN,
            Blend.LINEAR_BURN,
            Blend.ADDITION,
            Blend.VIVID_LIGHT,
            Blend.LINEAR_LIGHT,
            Blend.DIFFERENCE);

    private final PsdHeader header;
    private final Region box;
    private final List<Channel> channels = new ArrayList<>();
    private final String blendKey;
    private final int opacity;
    private final boolean clipped;
    private final int flags;
    private final FileCursor mask;
    private final FileCursor blendRanges;
    private final String oldName;
    private final TaggedBlocks blocks;
    private final int section;

    private record Channel(int id, long length) {}

    LayerRecord(PsdHeader header, FileCursor in) throws IOException {
        this.header = header;
        box = box(in);
        for (int count = in.u16(); count > 0; count--) {
            channels.add(new Channel(in.i16(), header.length(in)));
        }
        if (!in.ascii(4).equals("8BIM")) {
            throw FormatErrors.of("a layer's record near byte " + in.position() + " has no signature");
        }
        String ownBlend = in.ascii(4);
        opacity = in.u8();
        clipped = in.u8() != 0;
        flags = in.u8();
        in.skip(1);
        FileCursor extra = in.part(in.u32());
        mask = extra.part(extra.u32());
        blendRanges = extra.part(extra.u32());
        int nameLength = extra.u8();
        oldName = new String(extra.bytes(nameLength), StandardCharsets.UTF_8);
        extra.skip(Math.min(extra.remaining(), Math.floorMod(-1 - nameLength, 4)));
        blocks = new TaggedBlocks(header, extra, 1);
        FileCursor divider = blocks.find("lsct", "lsdk");
        section = divider == null ? 0 : divider.i32();
        blendKey =
                divider != null && divider.remaining() >= 8 ? divider.ascii(8).substring(4) : ownBlend;
    }

    /** Whether it is the marker under a group's lowest layer. */
    boolean startsGroup() {
        return section == GROUP_END;
    }

    /** Whether it is a group's own record, which comes after its layers. */
    boolean isGroup() {
        return section > 0 && section < GROUP_END;
    }

    boolean isClipped() {
        return clipped;
    }

    /** Makes the layer, and moves {@code pixels} past its channels. */
    Layer toLayer(FileCursor pixels, FlatCopy flat) throws IOException {
        SortedMap<Integer, FileCursor> paint = new TreeMap<>();
        Map<Integer, FileCursor> others = new HashMap<>();
        for (Channel channel : channels) {
            FileCursor data = pixels.part(channel.length);
            boolean isPaint = channel.id >= PsdRaster.ALPHA && channel.id < header.colourChannels();
            (isPaint ? paint : others).put(channel.id, data);
        }
        boolean painted = !isGroup() && box.width() > 0 && box.height() > 0;
        PsdFeatures features = new PsdFeatures(blocks, painted);
        List<String> unshown = features.unshown(blendRanges);
        Blend blend = BLENDS.getOrDefault(blendKey, Blend.NORMAL);
        if (!BLENDS.containsKey(blendKey)) {
            unshown.add("the blend mode " + PsdFeatures.blendName(blendKey));
        }
        int fill = blocks.firstByte("iOpa", 255);
        if (fill < 255 && CHANGED_BY_FILL.contains(blend)) {
            unshown.add("a Fill that changes its blend mode");
        }
        return Layer.DEFAULT
                .with()
                .name(name())
                .visible((flags & HIDDEN) == 0)
                .opacity(opacity * fill / (255.0 * 255))
                .blend(blend == Blend.PASS_THROUGH && !isGroup() ? Blend.NORMAL : blend)
                .paint(
                        painted
                                ? new LayerChannels(header, box, paint)
                                : features.isBareFill() && header.hasFlatCopy() ? flat : null)
                .approximate(blocks.has("TySh") || !header.isSrgb())
                .mask(PsdMask.read(header, mask, others, features.isShape(), unshown))
                .unshown(unshown)
                .build();
    }

    private String name() throws IOException {
        FileCursor name = blocks.find("luni");
        return name == null
                ? oldName
                : new String(name.bytes(2 * name.u32()), StandardCharsets.UTF_16BE).replace("\0", "");
    }

    static Region box(FileCursor in) throws IOException {
        long top = in.i32();
        long left = in.i32();
        long height = Math.max(0, in.i32() - top);
        long width = Math.max(0, in.i32() - left);
        if (width == 0 || height == 0) {
            return new Region(0, 0, 0, 0);
        }
        if (Math.max(Math.max(width, height), Math.max(Math.abs(left), Math.abs(top))) > LARGEST_SIDE) {
            throw FormatErrors.of("a layer is " + width + "x" + height + " pixels, at " + left + ", " + top);
        }
        return new Region((int) left, (int) top, (int) width, (int) height);
    }
}
