package dev.groundline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.platform.JavaProcess;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** One call of a command: its exit status and what it printed. */
public record Call(int status, String out, String err) {
    /** The project's own folder. */
    public static final Path ROOT = Path.of(System.getProperty("groundline.root"));

    /** Runs the command in this process. Each argument is given as its text. */
    public static Call of(Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] words = Arrays.stream(args).map(Object::toString).toArray(String[]::new);
        int status = Groundline.run(words, new PrintWriter(out), new PrintWriter(err));
        assertThat(err.toString()).as("no stack trace").doesNotContain("\tat ");
        return new Call(status, out.toString(), err.toString());
    }

    /** Runs any process to its end. */
    public static Call of(ProcessBuilder program) throws IOException, InterruptedException {
        Path err = Files.createTempFile("groundline", ".err");
        try {
            Process process = program.redirectError(err.toFile()).start();
            process.getOutputStream().close();
            String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            return new Call(process.waitFor(), out, Files.readString(err));
        } finally {
            Files.delete(err);
        }
    }

    /** The command line that runs the command in a process of its own. */
    public static List<String> commandLine(String... javaOptions) {
        List<String> line = new ArrayList<>();
        line.addAll(List.of(JavaProcess.tool("java"), JavaProcess.NATIVE_ACCESS));
        line.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
        line.addAll(List.of(javaOptions));
        line.addAll(List.of("-cp", System.getProperty("java.class.path"), Groundline.class.getName()));
        return line;
    }

    /** This call, once it is known to have ended with {@code expected}. */
    public Call exits(int expected) {
        assertThat(status).as("exit status, after:%n%s%s", out, err).isEqualTo(expected);
        return this;
    }
}
