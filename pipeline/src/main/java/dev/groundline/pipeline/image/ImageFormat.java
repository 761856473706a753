package dev.groundline.pipeline.image;

import dev.groundline.art.Artwork;
import dev.groundline.metadata.PictureMetadata;
import dev.groundline.pipeline.binary.FormatErrors;
import dev.groundline.pipeline.gif.GifReader;
import dev.groundline.pipeline.photo.JpegFile;
import dev.groundline.pipeline.photo.WebpFile;
import dev.groundline.pipeline.png.AnimatedPng;
import dev.groundline.pipeline.png.PngMetadata;
import dev.groundline.pipeline.png.PngReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;

/** The formats that pictures come in. A file is known by its first bytes, since extensions are often wrong. */
public enum ImageFormat {
    PNG(".png", 0, "\u0089PNG"),
    JPEG(".jpg", 0, "\u00ff\u00d8\u00ff"),
    WEBP(".webp", 8, "WEBP"),
    GIF(".gif", 0, "GIF8"),
    PHOTOSHOP(".psd", 0, "8BPS"),
    /** Or Krita's own, which is an archive too. */
    OPEN_RASTER(".ora", 0, "PK\3\4"),
    ASEPRITE(".aseprite", 4, "\u00e0\u00a5");

    private static final int HEAD_BYTES = 24;

    private final String ending;
    private final int offset;
    private final String signature;

    ImageFormat(String ending, int offset, String signature) {
        this.ending = ending;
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
            throw FormatErrors.cutShort();
        }
        for (ImageFormat format : values()) {
            if (head.startsWith(format.signature, format.offset)) {
                return format;
            }
        }
        throw new IOException(
                head.startsWith("version https://git-lfs")
                        ? "it is a Git LFS pointer, not the picture. Run \"git lfs pull\"."
                        : "it is not a PNG, JPEG, WebP, GIF, Aseprite, PSD, Krita or OpenRaster file. Save it as one of those.");
    }

    public String ending() {
        return ending;
    }

    public boolean hasLayers() {
        return this == PHOTOSHOP || this == OPEN_RASTER || this == ASEPRITE;
    }

    /** Decodes a file of a format that has no layers. */
    public Artwork decode(byte[] file) throws IOException {
        return switch (this) {
            case PNG ->
                PictureMetadata.ofPng(file).animated() ? AnimatedPng.read(file) : Artwork.of(PngReader.read(file));
            case JPEG -> Artwork.of(new JpegFile(file).decode());
            case WEBP -> new WebpFile(file).decode();
            case GIF -> GifReader.read(file);
            case PHOTOSHOP, OPEN_RASTER, ASEPRITE -> throw new IllegalStateException(this + " has layers");
        };
    }

    /** Whether the file is of a kind that holds one picture, with no layers and no frames. */
    public boolean isStill(byte[] file) throws IOException {
        return switch (this) {
            case PNG -> !PictureMetadata.ofPng(file).animated();
            case JPEG -> true;
            case WEBP -> !new WebpFile(file).isAnimated();
            case GIF, PHOTOSHOP, OPEN_RASTER, ASEPRITE -> false;
        };
    }

    /** Whether a game decodes the file, just as it is, to the pixels that the editor shows, rounding aside. */
    public boolean isPlain(byte[] file) throws IOException {
        return switch (this) {
            case PNG -> PngReader.isPlain(file);
            case JPEG -> new JpegFile(file).isPlainAndFlawless();
            case WEBP -> new WebpFile(file).isPlain();
            case GIF, PHOTOSHOP, OPEN_RASTER, ASEPRITE -> false;
        };
    }

    /** A plain file without its metadata. Its packed pixels are untouched. */
    public byte[] stripped(byte[] file) throws IOException {
        return switch (this) {
            case PNG -> PngMetadata.strip(file);
            case JPEG -> new JpegFile(file).stripped();
            case WEBP -> new WebpFile(file).stripped();
            case GIF, PHOTOSHOP, OPEN_RASTER, ASEPRITE -> throw new IllegalStateException(this + " is never plain");
        };
    }
}
