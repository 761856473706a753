package dev.groundline.pipeline.tiled;

import dev.groundline.art.ArtProblem;
import dev.groundline.art.Bitmap;
import dev.groundline.art.Cropping;
import dev.groundline.art.Frame;
import dev.groundline.art.FrameList;
import dev.groundline.art.Sprite;
import dev.groundline.art.Sprites;
import dev.groundline.format.FileSource;
import dev.groundline.format.Words;
import dev.groundline.pipeline.binary.Digest;
import dev.groundline.pipeline.binary.FormatErrors;
import dev.groundline.pipeline.image.ImageFiles;
import dev.groundline.pipeline.importing.MapUpdate;
import dev.groundline.pipeline.png.PngWriter;
import dev.groundline.pipeline.sheet.FrameListJson;
import dev.groundline.pipeline.sheet.Strip;
import dev.groundline.pipeline.xml.Element;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Frames;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Region;
import dev.groundline.scene.Rgba;
import dev.groundline.scene.Size;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The pictures that a map names, and the sidecar files for what a scene has no key for, such as a transparent colour. */
final class MapArt {
    private static final int NAME_LENGTH = 12;
    private static final int PIXEL_ART_COLOURS = 256;
    private static final int PIXEL_ART_ALPHAS = 4;

    private final MapConversion draft;
    private final Sprites sprites = new Sprites(FileSource.DISK, new ImageFiles());
    private final Map<FilePath, byte[]> sidecars = new LinkedHashMap<>();

    /** The pixels of the sidecars that are pictures, by their names in the scene. */
    private final Map<FilePath, Bitmap> made = new HashMap<>();

    private final Map<Recolouring, FilePath> changed = new HashMap<>();
    private final Map<Picture, int[]> palettes = new HashMap<>();

    private record Recolouring(FilePath image, Rgba colour) {}

    MapArt(MapConversion draft) {
        this.draft = draft;
    }

    /** By located path. */
    Map<FilePath, byte[]> sidecars() {
        return sidecars;
    }

    /** The picture of an {@code image} element in the located file {@code namer}, or null where it names no file. */
    @Nullable
    Picture picture(Element image, FilePath namer, String ownerKind, Element owner) {
        if (image.get("source", "").isEmpty()) {
            if (image.first("data").isPresent()) {
                draft.lost("the embedded image", ownerKind, owner);
            }
            return null;
        }
        FilePath located = new FilePath(image.get("source", "")).from(namer);
        ArtProblem problem = sprites.get(Picture.DEFAULT.withImage(located)).problem();
        if (problem != null) {
            draft.warnings.add(problem.message());
        }
        Picture picture = Picture.DEFAULT.withImage(located.relativeTo(draft.sceneFile));
        Rgba clear = Rgba.parse("#" + image.get("trans", "").replace("#", "")).orElse(null);
        return clear == null ? picture : cleared(picture, clear);
    }

    /** A picture that is one colour all over. */
    Picture swatch(Rgba colour, Size size) {
        int[] pixels = new int[size.width() * size.height()];
        Arrays.fill(pixels, Bitmap.premultiply(colour.argb()));
        return Picture.DEFAULT.withImage(keep(new Bitmap(size.width(), size.height(), pixels)));
    }

    boolean canRead(Element image, FilePath namer) {
        return !sprites.get(Picture.of(image.get("source", "")).from(namer)).isPlaceholder();
    }

    /** The size of an image element's file. Tiled goes by that too, since the size that it recorded may be old. */
    Size sizeOf(Element image, FilePath namer) throws IOException {
        Sprite sprite = sprites.get(Picture.of(image.get("source", "")).from(namer));
        return sprite.isPlaceholder()
                ? new Size(image.whole("width", 0), image.whole("height", 0))
                : new Size(sprite.width(), sprite.height());
    }

    /** Whether a still picture has nothing to see. */
    boolean isBlank(Picture picture) {
        int[] colours = coloursOf(picture);
        return picture.frames() == null
                && colours.length > 0
                && Arrays.stream(colours).allMatch(argb -> argb == 0);
    }

    /** Whether a picture has a small palette and hard edges, with at most a flat shadow or two. */
    boolean isPixelArt(Picture picture) {
        int[] colours = coloursOf(picture);
        return colours.length <= PIXEL_ART_COLOURS
                && Arrays.stream(colours).map(argb -> argb >>> 24).distinct().count() <= PIXEL_ART_ALPHAS;
    }

    /** Each colour once, with all clear pixels as 0. Empty where the picture cannot be read. */
    private int[] coloursOf(Picture picture) {
        return palettes.computeIfAbsent(picture, absent -> {
            Bitmap pixels = regionOf(picture);
            return pixels == null
                    ? new int[0]
                    : Arrays.stream(pixels.pixels())
                            .map(argb -> argb >>> 24 == 0 ? 0 : argb)
                            .distinct()
                            .limit(PIXEL_ART_COLOURS + 1)
                            .toArray();
        });
    }

    /**
     * Some parts of a picture, laid in rows of cells, each stretched to one box of its cell. It is the picture itself
     * where that cannot be read.
     */
    Picture stretched(Picture picture, List<Region> parts, int columns, Size cell, Region box) throws IOException {
        Bitmap source = regionOf(picture);
        if (source == null || parts.isEmpty()) {
            return picture;
        }
        int width = columns * cell.width();
        int height = parts.size() / columns * cell.height();
        FormatErrors.checkSize(width, height);
        int[] pixels = new int[width * height];
        for (int i = 0; i < parts.size(); i++) {
            Bitmap tile = Cropping.resized(Cropping.pixels(Frame.of(source), parts.get(i)), box.width(), box.height());
            int corner = (i / columns * cell.height() + box.y()) * width + i % columns * cell.width() + box.x();
            for (int y = 0; y < box.height(); y++) {
                System.arraycopy(tile.pixels(), y * box.width(), pixels, corner + y * width, box.width());
            }
        }
        draft.warnings.add("The scene uses stretched copies of some tiles. Import again after repainting them.");
        return Picture.DEFAULT.withImage(keep(new Bitmap(width, height, pixels)));
    }

    /** The same for one whole tile. */
    Picture stretched(TiledTile tile, Size cell, Region box) throws IOException {
        Region whole = new Region(0, 0, tile.size().width(), tile.size().height());
        return tile.size().equals(cell) ? tile.picture() : stretched(tile.picture(), List.of(whole), 1, cell, box);
    }

    /** Shows still pictures in turn, each for its own number of milliseconds. Null where one cannot be read. */
    @Nullable
    Picture animation(List<Picture> stills, List<Integer> millis) throws IOException {
        Picture sheet = stills.get(0).withRegion(null);
        List<Region> places = stills.stream()
                .filter(still -> still.withRegion(null).equals(sheet))
                .map(Picture::region)
                .filter(Objects::nonNull)
                .toList();
        if (places.size() == stills.size()) {
            return listed(sheet, places, millis);
        }
        Map<Picture, Bitmap> frames = new HashMap<>();
        for (Picture still : stills) {
            Bitmap pixels = regionOf(still);
            if (pixels == null) {
                return null;
            }
            frames.put(still, pixels);
        }
        Strip strip = Strip.of(stills.stream().map(frames::get).toList());
        draft.warnings.add(
                "The scene uses a sheet of the separate images that a tile's animation shows. Import again after repainting them.");
        return listed(Picture.DEFAULT.withImage(keep(strip.sheet())), strip.places(), millis);
    }

    private Picture listed(Picture sheet, List<Region> places, List<Integer> millis) {
        List<FrameList.SheetCell> cells = new ArrayList<>();
        for (Region place : places) {
            cells.add(new FrameList.SheetCell(
                    place, new Region(0, 0, place.width(), place.height()), millis.get(cells.size())));
        }
        return sheet.withFrames(
                new Frames.Listed(keep(FrameListJson.write(new FrameList(cells, Map.of(), null, null)), ".json")));
    }

    private Picture cleared(Picture picture, Rgba colour) {
        FilePath image = Objects.requireNonNull(picture.image());
        return picture.withImage(changed.computeIfAbsent(new Recolouring(image, colour), absent -> {
            Bitmap original = pixelsOf(picture);
            if (original == null) {
                return image;
            }
            draft.warnings.add("The scene uses a copy of " + Words.quote(image.fileName())
                    + " with its transparent colour cleared. Import again after repainting it.");
            return keep(new Bitmap(
                    original.width(),
                    original.height(),
                    Arrays.stream(original.pixels())
                            .map(pixel -> pixel == colour.argb() ? 0 : pixel)
                            .toArray()));
        }));
    }

    private @Nullable Bitmap regionOf(Picture picture) {
        Bitmap whole = pixelsOf(picture);
        Region region = picture.region();
        return whole == null || region == null ? whole : Cropping.pixels(Frame.of(whole), region);
    }

    /** The whole of a picture's image, or null where that cannot be read. */
    private @Nullable Bitmap pixelsOf(Picture picture) {
        Bitmap own = made.get(picture.image());
        if (own != null) {
            return own;
        }
        Sprite sprite = sprites.get(Picture.DEFAULT.withImage(picture.image()).from(draft.sceneFile));
        return sprite.isPlaceholder() ? null : Cropping.canvas(sprite.frames().get(0));
    }

    private FilePath keep(Bitmap picture) {
        FilePath name = keep(PngWriter.writeSmall(picture), ".png");
        made.put(name, picture);
        return name;
    }

    /** Keeps a file to be written beside the scene, and returns its name there. */
    private FilePath keep(byte[] content, String ending) {
        FilePath name =
                MapUpdate.sidecarName(draft.sceneFile, Digest.of(content).substring(0, NAME_LENGTH) + ending);
        sidecars.put(name.from(draft.sceneFile), content);
        return name;
    }
}
