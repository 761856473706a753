package dev.groundline.art;

import dev.groundline.format.FileSource;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Frames;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Point;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Turns pictures into sprites, decoding each file once. It is thread-safe, and never throws for bad art: that gives a
 * placeholder with a {@link Sprite#problem}.
 *
 * <p>Only the trimmed bitmaps of sprites in use must stay in memory. Whole decoded files, and sprites that nobody holds,
 * go when memory is wanted.
 */
public final class Sprites {
    private static final String JSON = ".json";

    private final FileSource files;
    private final ImageSource images;
    private final LooseCache<Request, Decoded> artworks = new LooseCache<>();
    private final LooseCache<Request, Sheet> sheets = new LooseCache<>();
    private final LooseCache<Request, Sprite> sprites = new LooseCache<>();
    private final Set<FilePath> filesRead = ConcurrentHashMap.newKeySet();

    private final Map<FilePath, Set<String>> warnings = new ConcurrentHashMap<>();

    private record Request(Picture picture, List<Point> cut) {
        boolean uses(FilePath file) {
            return file.equals(picture.image())
                    || (picture.frames() instanceof Frames.Listed listed
                            && listed.file().equals(file));
        }
    }

    /** An artwork, or why there is none. A bad sheet is then read once, however many regions are cut from it. */
    @FunctionalInterface
    private interface Decoded {
        Artwork get() throws ArtException;
    }

    public Sprites(FileSource files, ImageSource images) {
        this.files = files;
        this.images = images;
    }

    /** The sprite of a picture whose paths are located. */
    public Sprite get(Picture located) {
        return get(located, List.of());
    }

    /** The part of a picture that is in the polygon {@code cut}. With fewer than three corners, nothing is cut. */
    public Sprite get(Picture located, List<Point> cut) {
        List<Point> polygon = cut.size() < 3 ? List.of() : List.copyOf(cut);
        Picture picture = withSheet(located);
        return sprites.get(new Request(picture, polygon), !polygon.isEmpty(), previous -> {
            Picture untimed = untimed(picture);
            return Sprite.of(picture, polygon.isEmpty() ? sheet(untimed) : cutSheet(untimed, polygon));
        });
    }

    /** Has a changed file read again. Until it can be read whole, its pictures keep their last good frames. */
    public void forget(FilePath file) {
        Predicate<Request> affected = request -> request.uses(file);
        warnings.remove(file);
        artworks.forget(affected);
        sheets.forget(affected);
        sprites.forget(affected);
    }

    /** Every file that has been asked for, missing ones too. */
    public Set<FilePath> filesRead() {
        return Set.copyOf(filesRead);
    }

    /** The {@link Sprite#warnings} of all that has been decoded from a file, sorted. */
    public List<String> warningsAbout(FilePath file) {
        return warnings.getOrDefault(file, Set.of()).stream().sorted().toList();
    }

    /** The keys of a picture that decide its pixels, without those that choose and time its frames. */
    public static Picture untimed(Picture picture) {
        return picture.withTag(null).withFps(null).withLoop(null);
    }

    /** An Aseprite JSON export may be named as the image. Its sheet is then the PNG of the same name. */
    public static Picture withSheet(Picture picture) {
        FilePath image = picture.image();
        if (image == null || !image.hasEnding(JSON)) {
            return picture;
        }
        FilePath sheet = new FilePath(image.value().substring(0, image.value().length() - JSON.length()) + ".png");
        return picture.withImage(sheet)
                .withFrames(picture.frames() == null ? new Frames.Listed(image) : picture.frames());
    }

    private Sheet cutSheet(Picture picture, List<Point> cut) {
        return sheets.get(new Request(picture, cut), true, previous -> {
            Sheet whole = sheet(picture);
            ArtProblem problem = whole.problem();
            return whole.placeholder() && problem != null ? failed(picture, problem, previous) : whole.cut(cut);
        });
    }

    private Sheet sheet(Picture picture) {
        return sheets.get(new Request(picture, List.of()), false, previous -> {
            if (picture.frames() instanceof Frames.Listed listed) {
                filesRead.add(listed.file());
            }
            try {
                return Sheet.slice(picture, artwork(picture), files);
            } catch (ArtException e) {
                return failed(picture, e.problem(), previous);
            }
        });
    }

    private static Sheet failed(Picture picture, ArtProblem problem, @Nullable Sheet previous) {
        return previous != null && !previous.placeholder() && problem.kind() == ArtProblem.Kind.UNREADABLE
                ? new Sheet(previous.art(), previous.bounds(), problem, false)
                : Sheet.placeholder(picture, problem);
    }

    private Artwork artwork(Picture picture) throws ArtException {
        FilePath image = picture.image();
        if (image == null) {
            throw new ArtException(
                    ArtProblem.Kind.NO_IMAGE, "image", null, "There is no \"image\". Name a picture file.");
        }
        Request whole = new Request(Picture.DEFAULT.withImage(image).withLayer(picture.layer()), List.of());
        // A file that is used whole has nothing more to give, so its untrimmed pixels need not linger.
        boolean usedWhole = picture.region() == null && picture.frames() == null;
        return artworks.get(whole, usedWhole, previous -> decode(image, picture.layer()))
                .get();
    }

    private Decoded decode(FilePath image, @Nullable String layer) {
        filesRead.add(image);
        try {
            Artwork artwork = images.open(image, layer);
            artwork.warnings().forEach(warning -> warnings.computeIfAbsent(image, file -> ConcurrentHashMap.newKeySet())
                    .add(warning));
            return () -> artwork;
        } catch (IOException | IllegalArgumentException e) {
            ArtException failure = ArtException.reading("image", image, e);
            return () -> {
                throw failure;
            };
        }
    }
}
