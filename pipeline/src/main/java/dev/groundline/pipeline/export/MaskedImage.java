package dev.groundline.pipeline.export;

import dev.groundline.art.ArtException;
import dev.groundline.art.Bitmap;
import dev.groundline.art.Cropping;
import dev.groundline.art.Frame;
import dev.groundline.art.FrameList;
import dev.groundline.art.Sprites;
import dev.groundline.format.FileSource;
import dev.groundline.pipeline.image.ImageFormat;
import dev.groundline.pipeline.photo.WebpFile;
import dev.groundline.pipeline.png.HiddenColour;
import dev.groundline.pipeline.png.IndexedPng;
import dev.groundline.pipeline.png.PngWriter;
import dev.groundline.pipeline.sheet.FrameListJson;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Frames;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Region;
import java.io.IOException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * A flat image, cleared wherever the game shows none of it. It keeps its size, so the regions, grids and cuts that name
 * its parts still hold.
 */
final class MaskedImage {
    private final Sprites sprites;
    private final FilePath file;
    private final Map<Picture, UsedFrames> views = new LinkedHashMap<>();

    MaskedImage(Sprites sprites, FilePath file) {
        this.sprites = sprites;
        this.file = file;
    }

    /** What is used of one way to cut it into frames. */
    UsedFrames view(Picture untimed) {
        return views.computeIfAbsent(untimed, absent -> new UsedFrames(sprites, untimed, null, true));
    }

    /** The content of a file, and its name's ending. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Encoded(byte[] content, String ending) {}

    /** A plain file that is all seen keeps its packed pixels, and so its size. Any other becomes a PNG. */
    Encoded encode() throws IOException {
        ImageFormat format = ImageFormat.of(file.toPath());
        // A photograph is shown whole even with things in front of it. To clear those parts would make it several times
        // larger.
        if (format != ImageFormat.PNG && !format.hasLayers() && isUsedWhole(Exposure::inReach)) {
            byte[] packed = FileSource.DISK.read(file);
            if (shipsAsItIs(format, packed)) {
                return new Encoded(format.stripped(packed), format.ending());
            }
        }
        Bitmap masked = isUsedWhole(Exposure.WHOLE::equals) ? null : masked();
        if (!format.hasLayers()
                && (masked == null
                        || Arrays.equals(
                                masked.pixels(), Cropping.canvas(whole()).pixels()))) {
            byte[] packed = FileSource.DISK.read(file);
            if (shipsAsItIs(format, packed)) {
                return new Encoded(format.stripped(packed), format.ending());
            }
        }
        Bitmap shipped = masked == null ? Cropping.canvas(whole()) : inOwnColours(masked);
        return new Encoded(IndexedPng.write(shipped).orElseGet(() -> PngWriter.writeSmall(shipped)), ".png");
    }

    /** It is written anew, because Aseprite's own export names the sheet by its full path, and every frame and tag. */
    byte[] frameList(UsedFrames view) throws IOException {
        List<FrameList.SheetCell> cells = cellsOf(view.picture());
        List<Integer> used = List.copyOf(view.frames().keySet());
        return FrameListJson.write(view.list(used, used.stream().map(cells::get).toList()));
    }

    private static boolean shipsAsItIs(ImageFormat format, byte[] packed) throws IOException {
        return format.isPlain(packed)
                && switch (format) {
                    case PNG -> !HiddenColour.isIn(packed);
                    case WEBP -> !new WebpFile(packed).hidesColour();
                    default -> true;
                };
    }

    private boolean isUsedWhole(Predicate<Exposure> wanted) {
        return views.values().stream().anyMatch(view -> view.isWholeImage(wanted));
    }

    private Bitmap masked() throws IOException {
        Frame whole = whole();
        Bitmap masked = new Bitmap(whole.width(), whole.height(), new int[whole.width() * whole.height()]);
        for (UsedFrames view : views.values()) {
            Region part = partOf(view.picture());
            List<FrameList.SheetCell> cells = cellsOf(view.picture());
            view.frames().forEach((index, frame) -> {
                Region source = cells.get(index).source();
                Region canvas = cells.get(index).canvas();
                Exposure.WHOLE.copy(
                        frame, masked, part.x() + source.x() - canvas.x(), part.y() + source.y() - canvas.y());
            });
        }
        return masked;
    }

    /** Gives blackened pixels a colour that is seen elsewhere with their alpha, so that a full palette still holds all. */
    private Bitmap inOwnColours(Bitmap masked) throws ArtException {
        int[] original = Cropping.canvas(whole()).pixels();
        int[] pixels = masked.pixels();
        int[] byAlpha = new int[256];
        Arrays.setAll(byAlpha, alpha -> alpha << 24);
        for (int i = 0; i < pixels.length; i++) {
            if (pixels[i] == original[i]) {
                byAlpha[pixels[i] >>> 24] = pixels[i];
            }
        }
        Arrays.setAll(pixels, i -> pixels[i] == original[i] ? pixels[i] : byAlpha[pixels[i] >>> 24]);
        return masked;
    }

    private List<FrameList.SheetCell> cellsOf(Picture picture) throws IOException {
        if (picture.frames() instanceof Frames.Listed listed) {
            return FrameList.read(listed.file(), FileSource.DISK.read(listed.file()))
                    .cells();
        }
        Region part = partOf(picture);
        Frames.Grid grid =
                picture.frames() instanceof Frames.Grid given ? given : new Frames.Grid(part.width(), part.height());
        return FrameList.grid(grid, Cropping.blank(part.width(), part.height(), 0))
                .cells();
    }

    private Region partOf(Picture picture) throws ArtException {
        Region region = picture.region();
        return region != null ? region : new Region(0, 0, whole().width(), whole().height());
    }

    private Frame whole() throws ArtException {
        return sprites.get(Picture.DEFAULT.withImage(file)).orThrow().frames().get(0);
    }
}
