package dev.groundline.cli.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.groundline.cli.support.DisplayPaths;
import dev.groundline.format.Json;
import dev.groundline.format.Problem;
import dev.groundline.format.Words;
import dev.groundline.scene.FilePath;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;

/** The ways that {@code validate} and {@code solve} print problems. */
public enum ProblemFormat {
    /** {@code file:line:column: severity code: message}, which editors and terminals turn into links. */
    TEXT,
    JSON,
    /** Workflow commands, which GitHub Actions shows on the lines of a pull request. */
    GITHUB;

    public void print(List<Problem> problems, PrintWriter out) {
        switch (this) {
            case TEXT -> problems.forEach(problem -> out.println(DisplayPaths.problem(problem)));
            case JSON -> out.println(Json.text(json -> writeJson(problems, json)));
            case GITHUB -> problems.forEach(problem -> out.println(annotation(problem)));
        }
        out.flush();
    }

    @Override
    public String toString() {
        return Words.word(this);
    }

    private static void writeJson(List<Problem> problems, JsonGenerator json) throws IOException {
        json.writeStartObject();
        writeList(problems, json);
        json.writeEndObject();
    }

    /** Writes the key {@code problems} of the object that is open. */
    public static void writeList(List<Problem> problems, JsonGenerator json) throws IOException {
        json.writeArrayFieldStart("problems");
        Json.breakLines(json);
        for (Problem problem : problems) {
            json.writeStartObject();
            json.writeStringField("file", DisplayPaths.path(problem.file()));
            json.writeNumberField("line", problem.line());
            json.writeNumberField("column", problem.column());
            json.writeStringField("pointer", problem.pointer());
            json.writeStringField("severity", problem.severity().toString());
            json.writeStringField("code", problem.code());
            json.writeStringField("message", problem.message());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    /** GitHub looks for the file from the repository's root, whichever folder the step runs in. */
    private static String annotation(Problem problem) {
        FilePath root = FilePath.of(Path.of(System.getenv().getOrDefault("GITHUB_WORKSPACE", "")));
        return "::" + problem.severity() + " file=" + property(DisplayPaths.path(problem.file(), root)) + ",line="
                + problem.line() + ",col=" + problem.column() + ",title=" + property(problem.code()) + "::"
                + data(problem.message());
    }

    private static String data(String text) {
        return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A");
    }

    private static String property(String text) {
        return data(text).replace(":", "%3A").replace(",", "%2C");
    }
}
