package dev.groundline.pipeline.psd;

import dev.groundline.format.Words;
import dev.groundline.pipeline.binary.FileCursor;
import dev.groundline.pipeline.binary.FormatErrors;
import dev.groundline.pipeline.layers.Layer;
import dev.groundline.pipeline.layers.Painting;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;

/** Reads the layer tree of a Photoshop file, and notes where each layer's pixels are. */
public final class PsdReader {

    private static final String CMYK_WARNING =
            "The file is in CMYK with no profile, so its colours are only close. Under Image > Mode, choose RGB.";

    private PsdReader() {}

    public static Painting open(Path file) throws IOException {
        return FileCursor.open(file, ByteOrder.BIG_ENDIAN, PsdReader::read);
    }

    private static Painting read(FileCursor in) throws IOException {
        PsdHeader header = PsdHeader.read(in);

        FileCursor info = layerInfo(header, in.part(header.length(in)));
        // A negative count says that the flat copy has transparency.
        int count = info.remaining() == 0 ? 0 : info.i16();
        FlatCopy flat = new FlatCopy(header, in.copy(), count < 0);
        List<Layer> layers = layers(header, info, Math.abs(count), flat);
        flat.checkLength();
        if (layers.isEmpty()) {
            layers = List.of(Layer.DEFAULT.withName("Background").withPaint(flat));
        }
        List<String> warnings =
                header.mode() == PsdHeader.CMYK && !header.profile().hasRemaining() ? List.of(CMYK_WARNING) : List.of();
        return Painting.still(header.size(), layers, header.hasFlatCopy() ? flat : null, warnings, in);
    }

    /** A 16-bit file leaves the usual place empty, and keeps its layers in a tagged block further on. */
    private static FileCursor layerInfo(PsdHeader header, FileCursor section) throws IOException {
        if (section.remaining() == 0) {
            return section;
        }
        FileCursor info = section.part(header.length(section));
        if (info.remaining() > 0 || section.remaining() < 4) {
            return info;
        }
        section.skip(section.u32());
        return Objects.requireNonNullElse(new TaggedBlocks(header, section, 4).find("Lr16", "Layr"), info);
    }

    private static List<Layer> layers(PsdHeader header, FileCursor info, int count, FlatCopy flat) throws IOException {
        List<LayerRecord> records = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            records.add(new LayerRecord(header, info));
        }
        Deque<List<Layer>> outer = new ArrayDeque<>();
        List<Layer> current = new ArrayList<>();
        for (LayerRecord record : records) {
            Layer layer = record.toLayer(info, flat);
            if (record.startsGroup()) {
                outer.push(current);
                current = new ArrayList<>();
                if (outer.size() > Layer.DEEPEST) {
                    throw FormatErrors.of("its groups nest more than " + Layer.DEEPEST + " deep");
                }
                continue;
            }
            if (record.isGroup()) {
                if (outer.isEmpty()) {
                    throw FormatErrors.of("the group " + Words.quote(layer.name()) + " has no start");
                }
                layer = layer.withChildren(current);
                current = outer.pop();
            }
            if (record.isClipped() && !current.isEmpty()) {
                current.get(current.size() - 1).clips().add(layer);
            } else {
                current.add(layer.withClips(new ArrayList<>()));
            }
        }
        if (!outer.isEmpty()) {
            throw FormatErrors.of("a group has no end");
        }
        return current;
    }
}
