package dev.groundline.pipeline.image;

import dev.groundline.pipeline.binary.Damage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;

/** The formats that pictures come in. A file is known by its first bytes, since extensions are often wrong. */
public enum ImageFormat {
    PNG(0, "\u0089PNG"),
    JPEG(0, "\u00ff\u00d8\u00ff"),
    WEBP(8, "WEBP"),
    PHOTOSHOP(0, "8BPS"),
    OPEN_RASTER(0, "PK\3\4"),
    ASEPRITE(4, "\u00e0\u00a5");

    private static final int HEAD_BYTES = 32;

    private final int offset;
    private final String signature;

    ImageFormat(int offset, String signature) {
        this.offset = offset;
        this.signature = signature;
    }

    public static ImageFormat of(Path file) throws IOException {
        if (!Files.readAttributes(file, BasicFileAttributes.class).isRegularFile()) {
            throw new IOException("it is a folder or a device. Name a picture file.");
        }
        String head;
        try (InputStream in = Files.newInputStream(file)) {
            head = new String(in.readNBytes(HEAD_BYTES), StandardCharsets.ISO_8859_1);
        }
        if (head.length() < HEAD_BYTES) {
            throw Damage.cutShort();
        }
        for (ImageFormat format : values()) {
            if (head.startsWith(format.signature, format.offset)) {
                return format;
            }
        }
        throw new IOException(
                head.startsWith("version https://git-lfs")
                        ? "it is a Git LFS pointer, not the picture. Run \"git lfs pull\"."
                        : "it is not a PNG, JPEG, WebP, Aseprite, PSD or OpenRaster file. Save it as one of those.");
    }

    public boolean hasLayers() {
        return this == PHOTOSHOP || this == OPEN_RASTER || this == ASEPRITE;
    }
}
