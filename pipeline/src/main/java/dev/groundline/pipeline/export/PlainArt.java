package dev.groundline.pipeline.export;

import dev.groundline.art.ArtException;
import dev.groundline.art.Frame;
import dev.groundline.art.Sprite;
import dev.groundline.art.Sprites;
import dev.groundline.art.Stencil;
import dev.groundline.format.FileSource;
import dev.groundline.language.Localization;
import dev.groundline.language.PoReader;
import dev.groundline.pipeline.image.ImageFormat;
import dev.groundline.pipeline.png.PngWriter;
import dev.groundline.pipeline.sheet.FrameListJson;
import dev.groundline.pipeline.sheet.Strip;
import dev.groundline.pipeline.work.HeapRoom;
import dev.groundline.pipeline.work.Parallel;
import dev.groundline.pipeline.work.Progress;
import dev.groundline.pipeline.work.UniqueNames;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.FileRun;
import dev.groundline.scene.Frames;
import dev.groundline.scene.NameTable;
import dev.groundline.scene.Picture;
import dev.groundline.sound.SoundFile;
import dev.groundline.translation.PoWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Plans, then makes, the plain files that stand for artists' files: pictures, frame lists, sounds and fonts. They hold
 * only what the pictures that were asked for can show.
 */
final class PlainArt {
    /** What files and ids are called in place of a name that would tell of something hidden. */
    static final String UNSEEN = NameTable.STAND_IN;

    /** Mono, at 8,000 Hz and 16 bits. */
    private static final String SILENT_WAV =
            "RIFF&\0\0\0WAVEfmt \20\0\0\0\1\0\1\0@\37\0\0\200>\0\0\2\0\20\0data\2\0\0\0\0\0";

    private final Sprites sprites;
    private final Saver saver;
    private final UniqueNames names = new UniqueNames();
    private final Map<FilePath, MaskedImage> images = new HashMap<>();
    private final Map<SheetKey, UsedFrames> sheets = new HashMap<>();

    /** By what each is made from, in the order of planning. */
    private final Map<Object, PlannedFile> jobs = new LinkedHashMap<>();

    private record SheetKey(Picture untimed, @Nullable FilePath mask, boolean seen) {}

    /** Its work is given the planned name, and returns the name that it saved under. */
    private record PlannedFile(FilePath source, String name, Parallel.ItemTask<String, String> work) {}

    /** Saves a file under its name in the export. */
    interface Saver {
        void save(String name, byte[] content) throws IOException;
    }

    PlainArt(Sprites sprites, Saver saver) {
        this.sprites = sprites;
        this.saver = saver;
    }

    /** A picture that, as far as it is exposed, looks and moves just as the located one does. */
    Picture picture(Picture given, Exposure exposure) {
        return picture(given, Stencil.NONE, exposure, false);
    }

    /**
     * The same for a prop, with its cut. A mask is applied here, so neither it nor what it hides is shipped.
     *
     * @param scripted an action may play its frames
     */
    Picture picture(Picture given, Stencil stencil, Exposure exposure, boolean scripted) {
        Picture located = sprites.withSheet(given);
        FilePath image = located.image();
        if (image == null) {
            return located;
        }
        if (!exposure.isSeen()
                || stencil.mask() != null
                || located.layer() != null
                || isPicked(located)
                || !isFlat(image)) {
            return onOwnSheet(image, located, stencil, exposure, scripted);
        }
        MaskedImage masked = images.computeIfAbsent(image, absent -> new MaskedImage(sprites, image));
        UsedFrames view = masked.view(Sprites.untimed(located));
        view.add(located, stencil.cut(), exposure, scripted);
        Picture plain = located.withImage(plan(masked, image, "art/" + stem(image), ".png", name -> {
            MaskedImage.Encoded encoded = masked.encode();
            return save(withEnding(name, encoded.ending()), encoded.content());
        }));
        if (!(located.frames() instanceof Frames.Listed listed)) {
            return plain;
        }
        FilePath list = listed.file();
        return plain.withFrames(new Frames.Listed(
                plan(view, list, "art/" + stem(list), ".frames.json", name -> save(name, masked.frameList(view)))));
    }

    /** For a key that takes only a path: a picture, or the frame list that stands for an animation's sheet. */
    FilePath image(FilePath image) {
        Picture located = sprites.withSheet(Picture.DEFAULT.withImage(image));
        Picture plain = located.frames() == null
                ? picture(located, Exposure.WHOLE)
                : onOwnSheet(image, located, Stencil.NONE, Exposure.WHOLE, false);
        return plain.frames() instanceof Frames.Listed listed ? listed.file() : Objects.requireNonNull(plain.image());
    }

    /** A sound without its tags. */
    FilePath sound(FilePath file) {
        return plan(file, file, "sounds/" + stem(file), ".wav", name -> {
            SoundFile sound = SoundFile.read(file, FileSource.DISK.read(file));
            return save(withEnding(name, sound.ending()), sound.bytes());
        });
    }

    /** One sample of silence, to stand for a sound that is never heard. */
    FilePath silence(FilePath file) {
        return plan(
                file,
                file,
                "sounds/" + UNSEEN,
                ".wav",
                name -> save(name, SILENT_WAV.getBytes(StandardCharsets.ISO_8859_1)));
    }

    FilePath font(FilePath file) {
        return plan(file, file, "fonts/" + stem(file), ".ttf", name -> save(name, FileSource.DISK.read(file)));
    }

    /** A gettext file without its comments, guesses and struck-out entries. */
    FilePath translations(FilePath file) {
        return plan(
                file,
                file,
                "languages/" + stem(file),
                ".po",
                name -> save(name, PoWriter.bare(Localization.translationsIn(PoReader.read(file, FileSource.DISK)))));
    }

    /**
     * Saves all that has been planned, as many files at a time as the heap has room for.
     *
     * @return the real name for each planned one, which may have another ending
     */
    Map<FilePath, FilePath> make(Progress progress) throws IOException {

        Map<FilePath, FilePath> made = new ConcurrentHashMap<>();
        Parallel.map(List.copyOf(jobs.values()), job -> job.source.fileName(), progress, job -> {
            try {
                made.put(new FilePath(job.name), new FilePath(HeapRoom.run(job.name, job.work)));
                return job;
            } catch (UncheckedIOException unsaved) {
                throw unsaved.getCause();
            } catch (IOException e) {
                throw ArtException.reading("image", job.source, e);
            }
        });
        return made;
    }

    /** Whether its frames are picked in a way that a plain list's tags cannot say. */
    private boolean isPicked(Picture located) {
        return located.cells() != null || sprites.isPacked(located);
    }

    private boolean isFlat(FilePath image) {
        if (images.containsKey(image) || FileRun.isRun(image)) {
            return images.containsKey(image);
        }
        try {
            ImageFormat format = ImageFormat.of(image.toPath());
            if (!format.hasLayers() && format.isStill(FileSource.DISK.read(image))) {
                return true;
            }
        } catch (IOException e) {
            throw new UncheckedIOException(ArtException.reading("image", image, e));
        }
        Sprite whole = sprites.get(Picture.DEFAULT.withImage(image));
        return whole.frames().size() == 1 && whole.tags().isEmpty() && whole.pivot() == null;
    }

    /** The frames that are used, trimmed and packed on a PNG, with a frame list of the same name. */
    private Picture onOwnSheet(FilePath image, Picture located, Stencil stencil, Exposure exposure, boolean scripted) {
        boolean picked = isPicked(located);
        Picture source = picked ? located.withFps(null).withLoop(null) : Sprites.untimed(located);
        SheetKey key = new SheetKey(source, stencil.mask(), exposure.isSeen());
        UsedFrames used =
                sheets.computeIfAbsent(key, absent -> new UsedFrames(sprites, key.untimed, key.mask, key.seen));
        String tag = used.add(picked ? located.withTag(null) : located, stencil.cut(), exposure, scripted);
        String stem = key.seen
                ? UniqueNames.safe(
                        UniqueNames.stem(image) + " " + Objects.requireNonNullElse(located.layer(), ""), "file")
                : UNSEEN;
        FilePath png = plan(used, image, "art/" + stem, ".png", name -> {
            SortedMap<Integer, Frame> byIndex = used.frames();
            List<Frame> frames = List.copyOf(byIndex.values());
            Strip strip = Strip.of(frames.stream().map(Frame::bitmap).toList());
            save(
                    withEnding(name, ".json"),
                    FrameListJson.write(used.list(List.copyOf(byIndex.keySet()), strip.cells(frames))));
            return save(name, PngWriter.writeSmall(strip.sheet()));
        });
        return Picture.DEFAULT
                .with()
                .image(png)
                .frames(new Frames.Listed(new FilePath(withEnding(png.value(), ".json"))))
                .tag(tag)
                .fps(located.fps())
                .loop(located.loop())
                .build();
    }

    private FilePath plan(
            Object key, FilePath source, String stem, String ending, Parallel.ItemTask<String, String> work) {
        return new FilePath(
                jobs.computeIfAbsent(key, absent -> new PlannedFile(source, names.claim(stem, ending), work)).name);
    }

    /** A failure is unchecked, so that it is not taken for a fault of the artist's file. */
    private String save(String name, byte[] content) {
        try {
            saver.save(name, content);
            return name;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String stem(FilePath file) {
        return UniqueNames.safe(UniqueNames.stem(file), "file");
    }

    private static String withEnding(String name, String ending) {
        return name.substring(0, name.lastIndexOf('.')) + ending;
    }
}
