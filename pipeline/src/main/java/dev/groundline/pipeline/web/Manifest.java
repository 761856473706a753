package dev.groundline.pipeline.web;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import dev.groundline.format.Json;
import dev.groundline.scene.FilePath;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Tells the page what to fetch, and when. It holds none of the user's text: exported names are letters, digits and a
 * few marks, so it can stand in a script element as it is.
 *
 * @param start the located game file, which lies at the top of the game's files
 * @param font the file that stands for the built-in font, unless the game has its own
 * @param saved each bundle's file
 * @param inline the files go in the manifest itself, and are not named
 */
record Manifest(
        FilePath start,
        StoryFiles story,
        @Nullable String font,
        Path player,
        List<Bundle> bundles,
        List<Path> saved,
        boolean inline) {
    /** A multiple of three, so that only a file's last piece is padded. */
    private static final int PIECE_BYTES = 3 << 14;

    void writeTo(OutputStream page) throws IOException {
        JsonFactory factory = JsonFactory.builder()
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                .build();
        try (JsonGenerator out = factory.createGenerator(page)) {
            out.writeStartObject();
            out.writeFieldName("view");
            Json.numbers(out, story.view().width(), story.view().height());
            out.writeStringField("start", nameOf(start));
            out.writeStringField("first", nameOf(story.firstScene()));
            if (font != null) {
                out.writeStringField("font", font);
            }
            out.writeObjectFieldStart("player");
            download(out, player);
            out.writeEndObject();
            out.writeArrayFieldStart("bundles");
            for (int i = 0; i < bundles.size(); i++) {
                bundle(out, bundles.get(i), saved.get(i));
            }
            out.writeEndArray();
            out.writeObjectFieldStart("scenes");
            for (FilePath scene : story.scenes()) {
                scene(out, scene);
            }
            out.writeEndObject();
            out.writeEndObject();
        }
    }

    private void bundle(JsonGenerator out, Bundle bundle, Path file) throws IOException {
        out.writeStartObject();
        download(out, file);
        out.writeArrayFieldStart("files");
        for (Bundle.Member member : bundle.members()) {
            out.writeStartArray();
            out.writeString(member.name());
            out.writeNumber(member.bytes());
            out.writeEndArray();
        }
        out.writeEndArray();
        out.writeEndObject();
    }

    private void download(JsonGenerator out, Path file) throws IOException {
        out.writeNumberField("bytes", Files.size(file));
        out.writeFieldName("url");
        if (!inline) {
            out.writeString(String.valueOf(file.getFileName()));
            return;
        }
        out.writeRawValue("\"data:application/octet-stream;base64,");
        try (InputStream in = Files.newInputStream(file)) {
            for (byte[] piece = in.readNBytes(PIECE_BYTES); piece.length > 0; piece = in.readNBytes(PIECE_BYTES)) {
                out.writeRaw(Base64.getEncoder().encodeToString(piece));
            }
        }
        out.writeRaw('"');
    }

    private void scene(JsonGenerator out, FilePath scene) throws IOException {
        out.writeObjectFieldStart(nameOf(scene));
        for (boolean sounds : new boolean[] {false, true}) {
            out.writeFieldName(sounds ? "later" : "bundles");
            Json.numbers(
                    out,
                    IntStream.range(0, bundles.size())
                            .filter(i -> bundles.get(i).holdsSounds() == sounds
                                    && bundles.get(i).isNeededBy(scene))
                            .asDoubleStream()
                            .toArray());
        }
        out.writeArrayFieldStart("next");
        for (FilePath next : story.exitsOf(scene)) {
            out.writeString(nameOf(next));
        }
        out.writeEndArray();
        out.writeEndObject();
    }

    private String nameOf(FilePath located) {
        return located.relativeTo(start).value();
    }
}
