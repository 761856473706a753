package dev.groundline.pipeline.image;

import dev.groundline.api.Api;
import dev.groundline.art.ArtException;
import dev.groundline.art.Artwork;
import dev.groundline.art.ImageSource;
import dev.groundline.format.FileSource;
import dev.groundline.format.Words;
import dev.groundline.pipeline.aseprite.AseReader;
import dev.groundline.pipeline.layers.Flattener;
import dev.groundline.pipeline.layers.NamedLayer;
import dev.groundline.pipeline.layers.PaintSignature;
import dev.groundline.pipeline.layers.Painting;
import dev.groundline.pipeline.ora.LayerArchive;
import dev.groundline.pipeline.psd.PsdReader;
import dev.groundline.pipeline.work.HeapRoom;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.FileRun;
import dev.groundline.scene.Picture;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Decodes image files from disk, and never changes them. It is thread-safe; share one, so that repaints are quick. */
@Api("new")
public final class ImageFiles implements ImageSource {
    /** Photoshop's own limit. */
    private static final int MOST_LAYERS = 8000;

    private final Flattener flattener = new Flattener();
    private final OpenPaintings paintings = new OpenPaintings(ImageFiles::painting);

    @Override
    public Artwork open(FilePath image, @Nullable String layer) throws IOException {
        return HeapRoom.run(image, same -> decode(image, layer));
    }

    private Artwork decode(FilePath image, @Nullable String layer) throws IOException {
        Path file = image.toPath();
        ImageFormat format = ImageFormat.of(file);
        if (format.hasLayers()) {
            return paintings.use(file, painting -> flatten(painting, image, layer));
        }
        if (layer != null) {
            throw ArtException.unknownLayer(image, layer, List.of());
        }
        return format.decode(FileSource.DISK.read(image));
    }

    /** Whether the painting hides the layer of a {@link Picture#layerAddress}, or a group that holds it. */
    public boolean hides(FilePath image, String layer) throws IOException {
        return paintings.use(
                image.toPath(), painting -> !layerAt(painting, image, layer).isShown());
    }

    /** What a picture's {@code layer} key may be, from the bottom up. No pixels are decoded. */
    public static List<String> layers(FilePath image) throws IOException {
        if (FileRun.isRun(image) || !ImageFormat.of(image.toPath()).hasLayers()) {
            return List.of();
        }
        try (Painting painting = painting(image.toPath())) {
            return List.copyOf(painting.outline().paths());
        }
    }

    /** Opens a PSD, OpenRaster, Krita or Aseprite file to list its layers. The caller closes it. */
    public static Painting painting(Path file) throws IOException {
        Painting painting =
                switch (ImageFormat.of(file)) {
                    case PHOTOSHOP -> PsdReader.open(file);
                    case OPEN_RASTER -> LayerArchive.open(file);
                    case ASEPRITE -> AseReader.open(file);
                    default ->
                        throw new IOException("it has no layers. Start a scene from it with \"groundline edit\".");
                };
        if (painting.outline().layers().size() > MOST_LAYERS) {
            painting.close();
            throw new IOException("it has more than " + Words.count(MOST_LAYERS, "layer") + ". Merge some of them.");
        }
        return painting;
    }

    private Artwork flatten(Painting painting, FilePath image, @Nullable String layer) throws IOException {
        return layer == null ? flattener.whole(painting) : flattener.layer(painting, layerAt(painting, image, layer));
    }

    /** The layer of a {@link Picture#layerAddress}. */
    private NamedLayer layerAt(Painting painting, FilePath image, String layer) throws IOException {
        int sign = painting.outline().find(layer) != null ? -1 : layer.lastIndexOf(Picture.FINGERPRINT_SIGN);
        String path = sign < 0 ? layer : layer.substring(0, sign);
        NamedLayer named = sign < 0
                ? painting.outline().find(path)
                : find(painting, path, layer.substring(sign + Picture.FINGERPRINT_SIGN.length()));
        if (named == null) {
            throw painting.outline().find(path) == null
                    ? ArtException.unknownLayer(image, path, painting.outline().paths())
                    : ArtException.replacedLayer(image, path);
        }
        return named;
    }

    private @Nullable NamedLayer find(Painting painting, String path, String fingerprint) throws IOException {
        try {
            return painting.outline().finder(named -> look(painting, named)).find(path, fingerprint);
        } catch (UncheckedIOException e) {
            throw Objects.requireNonNull(e.getCause());
        }
    }

    private PaintSignature look(Painting painting, NamedLayer named) {
        try {
            return PaintSignature.of(flattener.layer(painting, named));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
