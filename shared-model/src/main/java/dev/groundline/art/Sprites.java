package dev.groundline.art;

import dev.groundline.format.FileSource;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.FileRun;
import dev.groundline.scene.Frames;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Point;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns pictures into sprites, decoding each file once. It is thread-safe, and never throws for bad art: that gives a
 * placeholder with a {@link Sprite#problem}.
 *
 * <p>Only the trimmed bitmaps of sprites in use must stay in memory. Whole decoded files, and sprites that nobody holds,
 * go when memory is wanted.
 */
public final class Sprites {
    private final FileSource files;
    private final ImageSource images;
    private final ExportedSheets exports;
    private final GatheredFrames gathered;
    private final SoftCache<SpriteKey, Decoded> artworks = new SoftCache<>();
    private final SoftCache<SpriteKey, Sheet> sheets = new SoftCache<>();
    private final SoftCache<SpriteKey, Sprite> sprites = new SoftCache<>();
    private final Set<FilePath> filesRead = Collections.newSetFromMap(new ConcurrentHashMap<>());

    private final Map<FilePath, Set<String>> warnings = new ConcurrentHashMap<>();

    private record SpriteKey(Picture picture, Stencil stencil) {
        boolean uses(FilePath file) {
            return file.equals(picture.image())
                    || file.equals(stencil.mask())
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
        this.exports = new ExportedSheets(files);
        this.gathered = new GatheredFrames(files, this::artwork);
    }

    /** The sprite of a picture whose paths are located. */
    public Sprite get(Picture located) {
        return get(located, Stencil.NONE);
    }

    /** The part of a picture that is in the polygon {@code cut}. With fewer than three corners, nothing is cut. */
    public Sprite get(Picture located, List<Point> cut) {
        return get(located, new Stencil(cut, null));
    }

    /** The part of a picture that a stencil leaves. */
    public Sprite get(Picture located, Stencil stencil) {
        Picture picture = withSheet(located);
        return sprites.get(
                new SpriteKey(picture, stencil),
                !stencil.cut().isEmpty(),
                previous -> Sprite.of(picture, sheet(source(picture), stencil)));
    }

    /** What a located picture's {@code tag} may be: a file's tags, or a packed sheet's sprites and runs. */
    public List<String> tags(Picture located) {
        FilePath list = gathered.listOf(withSheet(located));
        try {
            return list != null
                    ? gathered.sheet(list).names()
                    : get(untimed(located)).tags().entrySet().stream()
                            .filter(tag -> !tag.getValue().isEmpty())
                            .map(Map.Entry::getKey)
                            .toList();
        } catch (ArtException unreadable) {
            return List.of();
        }
    }

    /** Whether a located picture is taken from a libGDX atlas or a TexturePacker sheet. */
    public boolean isPacked(Picture located) {
        return gathered.listOf(withSheet(located)) != null;
    }

    /** Has a changed file read again. Until it can be read whole, its pictures keep their last good frames. */
    public void forget(FilePath file) {
        warnings.remove(file);
        exports.forget(file);
        Set<FilePath> wholes = gathered.forget(file);
        Predicate<SpriteKey> affected =
                request -> request.uses(file) || wholes.stream().anyMatch(request::uses);
        artworks.forget(affected);
        sheets.forget(affected);
        sprites.forget(affected);
    }

    /** Every file that has been asked for, missing ones too. */
    public Set<FilePath> filesRead() {
        return Stream.concat(filesRead.stream(), Stream.concat(exports.filesSought(), gathered.filesSought()))
                .collect(Collectors.toUnmodifiableSet());
    }

    /** The {@link Sprite#warnings} of all that has been decoded from a file, sorted. */
    public List<String> warningsAbout(FilePath file) {
        return warnings.getOrDefault(file, Set.of()).stream().sorted().toList();
    }

    /** The keys of a picture that decide its pixels, without those that choose and time its frames. */
    public static Picture untimed(Picture picture) {
        return picture.withTag(null).withCells(null).withFps(null).withLoop(null);
    }

    /** A located picture with its sheet as the image, where it names an Aseprite JSON export in that place. */
    public Picture withSheet(Picture located) {
        FilePath image = located.image();
        if (image == null || !image.hasEnding(ExportedSheets.ENDING)) {
            return located;
        }
        return located.withImage(exports.of(image))
                .withFrames(located.frames() == null ? new Frames.Listed(image) : located.frames());
    }

    private Sheet sheet(Picture picture, Stencil stencil) {
        if (stencil.equals(Stencil.NONE)) {
            return sheet(picture);
        }
        boolean isCut = !stencil.cut().isEmpty();
        return sheets.get(new SpriteKey(picture, stencil), isCut, previous -> {
            Sheet whole = sheet(picture, isCut ? stencil.withoutCut() : Stencil.NONE);
            ArtProblem problem = whole.problem();
            if (whole.placeholder() && problem != null) {
                return failed(picture, problem, previous);
            }
            return isCut
                    ? whole.cut(stencil.cut())
                    : masked(picture, whole, Objects.requireNonNull(stencil.mask()), previous);
        });
    }

    private Sheet masked(Picture picture, Sheet whole, FilePath mask, @Nullable Sheet previous) {
        filesRead.add(mask);
        try {
            return whole.masked(mask, images.open(mask, null).frames().get(0));
        } catch (IOException | IllegalArgumentException e) {
            return failed(picture, ArtException.reading("mask", mask, e).problem(), previous);
        }
    }

    /** The keys that decide a picture's sheet. Only the sprites that it names are taken from a packed one. */
    private Picture source(Picture picture) {
        return gathered.listOf(picture) == null
                ? untimed(picture)
                : picture.withFps(null).withLoop(null);
    }

    private Sheet sheet(Picture picture) {
        return sheets.get(new SpriteKey(picture, Stencil.NONE), false, previous -> {
            if (picture.image() != null) {
                filesRead.add(picture.image());
            }
            try {
                FilePath packed = gathered.listOf(picture);
                if (packed != null) {
                    Picture rest = picture.frames() instanceof Frames.Listed ? picture.withFrames(null) : picture;
                    return Sheet.slice(rest, gathered.unpack(picture, packed), null);
                }
                // The list comes first, since a damaged one may be why its sheet was not found.
                FrameList list = picture.frames() instanceof Frames.Listed listed ? frameList(listed.file()) : null;
                return Sheet.slice(picture, artwork(picture), list);
            } catch (ArtException e) {
                return failed(picture, e.problem(), previous);
            }
        });
    }

    private FrameList frameList(FilePath file) throws ArtException {
        filesRead.add(file);
        try {
            return FrameList.read(file, files.read(file));
        } catch (IOException | IllegalArgumentException e) {
            throw ArtException.reading("frames", file, e);
        }
    }

    private static Sheet failed(Picture picture, ArtProblem problem, @Nullable Sheet previous) {
        return previous != null && !previous.placeholder() && problem.kind() == ArtProblem.Cause.UNREADABLE
                ? new Sheet(previous.art(), previous.bounds(), problem, false)
                : Sheet.placeholder(picture, problem);
    }

    private Artwork artwork(Picture picture) throws ArtException {
        FilePath image = picture.image();
        // A file that is used whole has nothing more to give, so its untrimmed pixels need not linger.
        return image != null && FileRun.isRun(image)
                ? gathered.run(picture, new FileRun(image))
                : artwork(picture, picture.region() == null && picture.frames() == null);
    }

    private Artwork artwork(Picture picture, boolean usedWhole) throws ArtException {
        FilePath image = picture.image();
        if (image == null) {
            throw new ArtException(
                    ArtProblem.Cause.NO_IMAGE, "image", null, "There is no \"image\". Name a picture file.");
        }
        SpriteKey whole =
                new SpriteKey(Picture.DEFAULT.withImage(image).withLayer(picture.layerAddress()), Stencil.NONE);
        return artworks.get(whole, usedWhole, previous -> decode(image, picture.layerAddress()))
                .get();
    }

    private Decoded decode(FilePath image, @Nullable String layer) {
        try {
            Artwork artwork = images.open(image, layer);
            artwork.warnings().forEach(warning -> warnings.computeIfAbsent(
                            image, file -> Collections.newSetFromMap(new ConcurrentHashMap<>()))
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
