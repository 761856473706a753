package dev.groundline.format;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import java.io.IOException;
import java.nio.file.NoSuchFileException;

/** Reads a file's bytes into a document, and reports every problem of its structure in one run. */
public final class DocumentReader {
    private DocumentReader() {}

    /**
     * Reads UTF-8 or UTF-16. Nothing in the bytes makes it throw. They are kept, to find places, and must not change.
     *
     * @param file the located file, for its problems to name
     */
    public static <T extends Document> Parsed<T> read(FilePath file, byte[] bytes, Class<T> type) {
        try {
            Parsed<T> parsed = read(file, SourceText.of(bytes), type);
            return parsed.value() != null ? parsed : orWrongKind(parsed, type);
        } catch (IOException e) {
            return Parsed.failed(Problem.inFile(file, "syntax", SyntaxErrors.NOT_TEXT));
        } catch (OutOfMemoryError e) {
            // All that the reader had made is garbage by now, so there is room to go on.
            String message = "This file needs more memory than Java has. Split it, or raise -Xmx.";
            return Parsed.failed(Problem.inFile(file, "limit", message));
        }
    }

    /** Reads a file from a source. A file that is missing or cannot be read is a problem like any other. */
    public static <T extends Document> Parsed<T> read(FilePath file, FileSource files, Class<T> type) {
        try {
            return read(file, files.read(file), type);
        } catch (NoSuchFileException e) {
            String message = "There is no file " + Words.quote(file.fileName()) + " here. Check the path.";
            return Parsed.failed(Problem.inFile(file, "missing-file", message));
        } catch (IOException e) {
            String message = Words.quote(file.fileName()) + " cannot be read: " + Words.cause(e) + ".";
            return Parsed.failed(Problem.inFile(file, "unreadable-file", message));
        }
    }

    private static <T extends Document> Parsed<T> read(FilePath file, SourceText text, Class<T> type)
            throws IOException {
        ProblemCollector findings = new ProblemCollector(file, text);
        try (JsonParser parser = Json.parser(text.bytes(), 0)) {
            T document = type.cast(readRoot(new TokenCursor(parser, text, findings), type));
            DocumentRules.check(document, findings);
            return findings.parsed(document);
        } catch (ProblemCollector.Stop stop) {
            return findings.stopped(stop);
        }
    }

    /** Where the name gives a file another kind, that one cause stands for every key that did not fit. */
    private static <T extends Document> Parsed<T> orWrongKind(Parsed<T> refused, Class<T> type) {
        FileKind wanted = FileKind.of(type);
        FileKind named = FileKind.of(refused.file()).orElse(wanted);
        if (named == wanted
                || refused.problems().stream()
                        .noneMatch(problem -> problem.code().equals("unknown-key"))) {
            return refused;
        }
        String message = "This is a " + named + " file, where a " + wanted + " file is needed. Name one that ends in "
                + wanted.ending() + ".";
        return Parsed.failed(Problem.inFile(refused.file(), "wrong-kind", message));
    }

    private static Record readRoot(TokenCursor in, Class<?> type) {
        try {
            JsonToken first = in.parser.nextToken();
            if (first != JsonToken.START_OBJECT) {
                String cause = first == null ? "The file is empty." : "The file does not start with {.";
                throw in.findings.stop(
                        in.offset(), "", "syntax", cause + " It should be one object, such as {\"version\": 1}.");
            }
            Record root = new ObjectReader(in).object(type);
            if (in.parser.nextToken() != null) {
                in.reject(
                        "syntax", "There is more after the file's closing }. Delete it, or check the brackets above.");
            }
            return root;
        } catch (IOException e) {
            int offset = (int) (e instanceof JsonProcessingException json && json.getLocation() != null
                            ? json.getLocation()
                            : in.parser.currentLocation())
                    .getByteOffset();
            String message = SyntaxErrors.explain(e, in.text.bytes(), offset);
            throw in.findings
                    .stop(offset, in.pointer(), SyntaxErrors.code(e), message)
                    .afterEarlier();
        }
    }
}
