package dev.groundline.art;

import dev.groundline.format.FileSource;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.FileRun;
import dev.groundline.scene.Frames;
import dev.groundline.scene.Picture;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gathers an animation that no one image holds as it is: from a packed sheet, or a run of files. It is thread-safe. */
final class GatheredFrames {
    private final FileSource files;
    private final PartDecoder decoder;
    private final Map<FilePath, PackedList> lists = new ConcurrentHashMap<>();

    /** For each page or file of a run, the sheets and runs that it is a part of. */
    private final Map<FilePath, Set<FilePath>> wholes = new ConcurrentHashMap<>();

    @FunctionalInterface
    interface PartDecoder {
        /** A part that is {@code usedWhole} has nothing more to give, and need not stay in memory. */
        Artwork decode(Picture part, boolean usedWhole) throws ArtException;
    }

    /** What a file that may be a packed sheet's list was found to be. A damaged one stays the kind that it was. */
    private record PackedList(
            boolean packed, @Nullable PackedSheet sheet, @Nullable Exception failure, boolean stale) {}

    GatheredFrames(FileSource files, PartDecoder decoder) {
        this.files = files;
        this.decoder = decoder;
    }

    /** The list of the packed sheet that a located picture is taken from, or null where it is from none. */
    @Nullable
    FilePath listOf(Picture picture) {
        FilePath file = picture.frames() instanceof Frames.Listed listed ? listed.file() : picture.image();
        boolean possible = file != null && (file.hasEnding(AtlasFile.ENDING) || file.hasEnding(ExportedSheets.ENDING));
        if (possible && list(Objects.requireNonNull(file)).packed) {
            return file;
        }
        return picture.image() != null && picture.image().hasEnding(AtlasFile.ENDING) ? picture.image() : null;
    }

    PackedSheet sheet(FilePath file) throws ArtException {
        PackedList list = list(file);
        if (list.sheet == null) {
            throw ArtException.reading("image", file, Objects.requireNonNull(list.failure));
        }
        return list.sheet;
    }

    /** The sprites that a picture's tag names. With only {@code cells}, it picks among them all. */
    Artwork unpack(Picture picture, FilePath list) throws ArtException {
        String tag = picture.tag();
        List<Frame> frames = new ArrayList<>();
        PackedSheet sheet = sheet(list);
        for (PackedSprite sprite : tag == null && picture.cells() != null ? sheet.all() : sheet.named(tag)) {
            FilePath page = sprite.page().isEmpty()
                    ? Objects.requireNonNull(picture.image())
                    : new FilePath(sprite.page()).from(list);
            frames.add(sprite.restore(part(picture, page, list, false)));
        }
        List<Integer> all = TagDirection.FORWARD.cycle(0, frames.size() - 1);
        return new Artwork(frames, tag == null ? Map.of() : Map.of(tag, all), null, List.of());
    }

    Artwork run(Picture picture, FileRun run) throws ArtException {
        try {
            List<Frame> frames = new ArrayList<>();
            for (FilePath file : run.files(files.read(run.pattern()))) {
                Frame first = part(picture, file, run.pattern(), true);
                frames.add(Cropping.trim(first.withMillis(0)));
            }
            return new Artwork(frames, Map.of(), null, List.of());
        } catch (IOException | IllegalArgumentException e) {
            throw ArtException.reading("image", run.pattern(), e);
        }
    }

    /** Has a changed file read again, and gives the sheets and runs that change with it. */
    Set<FilePath> forget(FilePath file) {
        lists.computeIfPresent(file, (same, old) -> new PackedList(old.packed, null, null, true));
        return wholes.getOrDefault(file, Set.of());
    }

    Stream<FilePath> filesSought() {
        return Stream.concat(lists.keySet().stream(), wholes.keySet().stream());
    }

    private Frame part(Picture picture, FilePath file, FilePath whole, boolean usedWhole) throws ArtException {
        wholes.computeIfAbsent(file, absent -> Collections.newSetFromMap(new ConcurrentHashMap<>()))
                .add(whole);
        return decoder.decode(picture.withImage(file), usedWhole).frames().get(0);
    }

    private PackedList list(FilePath file) {
        return lists.compute(
                file, (same, old) -> old == null || old.stale ? read(file, old != null && old.packed) : old);
    }

    private PackedList read(FilePath file, boolean wasPacked) {
        boolean packed = file.hasEnding(AtlasFile.ENDING);
        try {
            byte[] bytes = files.read(file);
            if (packed) {
                return new PackedList(true, AtlasFile.read(bytes), null, false);
            }
            JsonValue root = JsonValue.parse(bytes);
            packed = TexturePackerJson.isPacked(root);
            return new PackedList(packed, packed ? TexturePackerJson.read(root) : null, null, false);
        } catch (IOException | IllegalArgumentException e) {
            return new PackedList(packed || wasPacked, null, e, false);
        }
    }
}
