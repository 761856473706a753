package dev.groundline.cli.support;

import dev.groundline.format.Words;
import dev.groundline.pipeline.work.Parallel;
import dev.groundline.scene.FilePath;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/**
 * The base of every subcommand. To fail with status 1 and a clear message, throw a {@link CommandFailure}, an {@link
 * IOException} or a {@link dev.groundline.format.ProblemException}; to fail with status 2, throw {@link #wrongCall}.
 */
@Command(sortOptions = false, sortSynopsis = false)
public abstract class Subcommand implements Callable<Integer> {
    public static final int OK = 0;

    /** A fault in users' files, or a failed check. */
    public static final int FAILED = 1;

    @Spec
    protected CommandSpec spec;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            order = 1000,
            description = "Show this help.")
    boolean help;

    /** Starts work on another core while the call is parsed, which takes a new process as long as reading a scene. */
    public void prepare(List<String> arguments) {}

    /** For results. */
    protected PrintWriter out() {
        return spec.commandLine().getOut();
    }

    /** For progress, summaries and warnings. */
    protected PrintWriter err() {
        return spec.commandLine().getErr();
    }

    /** Does a job for each file on every core, with progress on a terminal. The results are in the files' order. */
    protected static <R> List<R> forEach(String doing, List<FilePath> files, Parallel.ItemTask<FilePath, R> job)
            throws IOException {
        if (files.size() == 1) {
            return List.of(job.run(files.get(0)));
        }
        try (ProgressLine progress = new ProgressLine(doing)) {
            return Parallel.map(files, FilePath::fileName, progress::step, job);
        }
    }

    /** Refuses an output whose name has the wrong ending, as when an option has swallowed the name of a user's file. */
    protected void requireEnding(String option, @Nullable Path output, String ending) {
        if (output != null && !FilePath.of(output).hasEnding(ending)) {
            throw wrongCall(option + " takes a name that ends in " + ending + ", not " + Words.quote(output) + ".");
        }
    }

    protected ParameterException wrongCall(String message) {
        return new ParameterException(spec.commandLine(), message);
    }
}
