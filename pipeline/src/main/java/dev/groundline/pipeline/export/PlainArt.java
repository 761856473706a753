package dev.groundline.pipeline.export;

import dev.groundline.art.ArtException;
import dev.groundline.art.Cropping;
import dev.groundline.art.Frame;
import dev.groundline.art.FrameList;
import dev.groundline.art.Sprite;
import dev.groundline.art.Sprites;
import dev.groundline.format.FileSource;
import dev.groundline.pipeline.image.ImageFormat;
import dev.groundline.pipeline.png.PngWriter;
import dev.groundline.pipeline.sheet.FrameListJson;
import dev.groundline.pipeline.sheet.Strip;
import dev.groundline.pipeline.work.Names;
import dev.groundline.pipeline.work.Parallel;
import dev.groundline.pipeline.work.Progress;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Frames;
import dev.groundline.scene.Picture;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** Plans the plain files that stand for artists' files: pictures with no metadata, frame lists, sounds and fonts. */
final class PlainArt {
    private final Sprites sprites;
    private final Names names = new Names();

    /** By the picture that they stand for, with no tag or timing. */
    private final Map<Picture, Picture> sheets = new HashMap<>();

    private final Map<FilePath, FilePath> copies = new HashMap<>();
    private final List<Job> jobs = new ArrayList<>();

    /** Makes one or two files, by their names in the export. */
    private record Job(FilePath source, Parallel.Job<FilePath, Map<String, byte[]>> work) {}

    PlainArt(Sprites sprites) {
        this.sprites = sprites;
    }

    /** A picture that looks and moves just as the located one does. */
    Picture picture(Picture given) {
        Picture located = sprites.withSheet(given);
        FilePath image = located.image();
        if (image == null) {
            return located;
        }
        if (located.layer() == null && isFlat(sprites.get(Picture.DEFAULT.withImage(image)))) {
            Picture plain = located.withImage(still(image));
            return located.frames() instanceof Frames.Listed listed
                    ? plain.withFrames(new Frames.Listed(frameList(listed.file())))
                    : plain;
        }
        Picture untimed = Sprites.untimed(located);
        Picture sheet = sheets.computeIfAbsent(untimed, absent -> sheet(image, untimed));
        return located.with()
                .image(sheet.image())
                .layer(null)
                .region(null)
                .frames(sheet.frames())
                .build();
    }

    /** For a key that takes only a path: a picture, or the frame list that stands for an animation's sheet. */
    FilePath image(FilePath image) {
        Picture located = sprites.withSheet(Picture.DEFAULT.withImage(image));
        if (located.frames() == null && isFlat(sprites.get(located))) {
            return still(Objects.requireNonNull(located.image()));
        }
        Picture sheet = sheets.computeIfAbsent(located, absent -> sheet(image, located));
        return ((Frames.Listed) Objects.requireNonNull(sheet.frames())).file();
    }

    /** A plain file keeps its packed pixels, and so its size. Any other becomes a PNG. */
    private FilePath still(FilePath image) {
        FilePath known = copies.get(image);
        if (known != null) {
            return known;
        }
        try {
            ImageFormat format = ImageFormat.of(image.toPath());
            if (!format.hasLayers() && format.isPlain(FileSource.DISK.read(image))) {
                return plan(image, "art/", format.ending(), file -> format.stripped(FileSource.DISK.read(file)));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(ArtException.reading("image", image, e));
        }
        return plan(
                image,
                "art/",
                ".png",
                file -> PngWriter.writeSmall(Cropping.canvas(sprites.get(Picture.DEFAULT.withImage(file))
                        .orThrow()
                        .frames()
                        .get(0))));
    }

    /** A file as it is. */
    FilePath copy(FilePath file, String folder) {
        String extension =
                file.fileName().substring(file.fileName().lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        return plan(file, folder, "." + Names.safe(extension, "bin"), FileSource.DISK::read);
    }

    /** Makes all the files that have been planned. */
    Map<String, byte[]> make(Progress progress) throws IOException {
        Map<String, byte[]> files = new HashMap<>();
        Parallel.map(jobs, job -> job.source.fileName(), progress, PlainArt::run)
                .forEach(files::putAll);
        return files;
    }

    private static Map<String, byte[]> run(Job job) throws ArtException {
        try {
            return job.work.run(job.source);
        } catch (IOException e) {
            throw ArtException.reading("image", job.source, e);
        }
    }

    private static boolean isFlat(Sprite whole) {
        return whole.frames().size() == 1 && whole.tags().isEmpty() && whole.pivot() == null;
    }

    /** It is written anew, because Aseprite's own export names the sheet by its full path. */
    private FilePath frameList(FilePath list) {
        return plan(
                list,
                "art/",
                ".frames.json",
                file -> FrameListJson.write(FrameList.read(file, FileSource.DISK.read(file))));
    }

    private FilePath plan(FilePath source, String folder, String ending, Parallel.Job<FilePath, byte[]> work) {
        return copies.computeIfAbsent(source, absent -> {
            String name = names.claim(folder + Names.safe(Names.stem(source), "file"), ending);
            jobs.add(new Job(source, file -> Map.of(name, work.run(file))));
            return new FilePath(name);
        });
    }

    private Picture sheet(FilePath image, Picture untimed) {
        String wanted =
                "art/" + Names.safe(Names.stem(image) + " " + Objects.requireNonNullElse(untimed.layer(), ""), "file");
        String png = names.claim(wanted, ".png");
        String json = png.replaceFirst("png$", "json");
        jobs.add(new Job(image, file -> {
            Sprite sprite = sprites.get(untimed).orThrow();
            Strip strip = Strip.of(sprite.frames().stream().map(Frame::bitmap).toList());
            FrameList list =
                    new FrameList(strip.cells(sprite.frames()), sprite.tags(), sprite.pivot(), sprite.bounds());
            return Map.of(png, PngWriter.writeSmall(strip.sheet()), json, FrameListJson.write(list));
        }));
        return Picture.of(png).withFrames(new Frames.Listed(new FilePath(json)));
    }
}
