package dev.groundline.pipeline.png;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Set;

/** Changes what a PNG says about itself, and leaves its packed pixels as they are. */
public final class PngMetadata {
    private static final Set<String> ESSENTIAL = Set.of("IHDR", "PLTE", "tRNS", "IDAT", "IEND");
    private static final String COMMENT = "Comment\0";

    private PngMetadata() {}

    /** The file with only what decides its pixels. Paint programs also store paths, names and dates. */
    public static byte[] strip(byte[] png) throws IOException {
        return withComment(png, "");
    }

    /** The stripped file, with one comment in Latin-1. */
    public static byte[] withComment(byte[] png, String comment) throws IOException {
        ByteArrayOutputStream file = PngChunks.start();
        for (var chunk : PngChunks.split(png)) {
            if (ESSENTIAL.contains(chunk.getKey())) {
                PngChunks.append(file, chunk.getKey(), chunk.getValue());
            }
            if (chunk.getKey().equals("IHDR") && !comment.isEmpty()) {
                PngChunks.append(file, "tEXt", StandardCharsets.ISO_8859_1.encode(COMMENT + comment));
            }
        }
        return file.toByteArray();
    }

    /** The file's comment, or an empty text. */
    public static String comment(byte[] png) throws IOException {
        return PngChunks.split(png).stream()
                .filter(chunk -> chunk.getKey().equals("tEXt"))
                .map(chunk ->
                        StandardCharsets.ISO_8859_1.decode(chunk.getValue()).toString())
                .filter(text -> text.startsWith(COMMENT))
                .findFirst()
                .map(text -> text.substring(COMMENT.length()))
                .orElse("");
    }
}
