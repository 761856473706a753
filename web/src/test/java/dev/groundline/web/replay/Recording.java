package dev.groundline.web.replay;

import dev.groundline.art.Artwork;
import dev.groundline.art.Bitmap;
import dev.groundline.art.ImageSource;
import dev.groundline.format.FileSource;
import dev.groundline.scene.FilePath;
import dev.groundline.world.Assets;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The files and the decoded images that a run on the JVM asked for, packed so that a page can do the same run. */
public final class Recording {
    private final Map<FilePath, byte[]> files = new LinkedHashMap<>();
    private final Map<FilePath, Bitmap> images = new LinkedHashMap<>();

    /** Assets that keep here whatever they read. */
    public Assets record(FileSource source, ImageSource decoder) {
        return new Assets(
                file -> {
                    files.put(file, source.read(file));
                    return files.get(file);
                },
                (image, layer) -> {
                    images.put(image, decoder.open(image, layer).frames().get(0).bitmap());
                    return Artwork.of(images.get(image));
                });
    }

    Assets play() {
        return new Assets(file -> find(files, file), (image, layer) -> Artwork.of(find(images, image)));
    }

    /** In the order that they were first read. */
    List<FilePath> files() {
        return List.copyOf(files.keySet());
    }

    public byte[] pack() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.writeInt(files.size());
        for (Map.Entry<FilePath, byte[]> file : files.entrySet()) {
            out.writeUTF(file.getKey().value());
            out.writeInt(file.getValue().length);
            out.write(file.getValue());
        }
        for (Map.Entry<FilePath, Bitmap> image : images.entrySet()) {
            out.writeUTF(image.getKey().value());
            out.writeInt(image.getValue().width());
            out.writeInt(image.getValue().height());
            for (int pixel : image.getValue().pixels()) {
                out.writeInt(pixel);
            }
        }
        return bytes.toByteArray();
    }

    static Recording unpack(byte[] bytes) throws IOException {
        Recording recording = new Recording();
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
        for (int left = in.readInt(); left > 0; left--) {
            recording.files.put(new FilePath(in.readUTF()), in.readNBytes(in.readInt()));
        }
        while (in.available() > 0) {
            FilePath image = new FilePath(in.readUTF());
            int width = in.readInt();
            int height = in.readInt();
            int[] pixels = new int[width * height];
            for (int i = 0; i < pixels.length; i++) {
                pixels[i] = in.readInt();
            }
            recording.images.put(image, new Bitmap(width, height, pixels));
        }
        return recording;
    }

    private static <T> T find(Map<FilePath, T> held, FilePath file) throws IOException {
        if (!held.containsKey(file)) {
            throw new NoSuchFileException(file.value());
        }
        return held.get(file);
    }
}
