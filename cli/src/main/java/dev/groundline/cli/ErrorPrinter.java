package dev.groundline.cli;

import dev.groundline.cli.support.CommandFailure;
import dev.groundline.cli.support.DisplayPaths;
import dev.groundline.cli.support.Subcommand;
import dev.groundline.format.ProblemException;
import dev.groundline.format.Words;
import dev.groundline.scene.FilePath;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Says why a call failed. Only a fault in Groundline itself gets a stack trace. */
final class ErrorPrinter {
    private ErrorPrinter() {}

    static int unknownCommand(String typed, List<String> known, PrintWriter err) {
        String meant = typed.contains(".")
                ? "edit " + typed
                : typed.equals("help") ? "--help" : Words.nearest(typed, known).orElseThrow();
        say(err, "There is no command " + Words.quote(typed) + ". Did you mean " + Words.quote(meant) + "?");
        err.println("Run groundline --help to list the commands.");
        return ExitCode.USAGE;
    }

    static int wrongCall(ParameterException wrong, PrintWriter err) {
        CommandLine command = wrong.getCommandLine();
        boolean noCommand = wrong.getMessage() != null && wrong.getMessage().startsWith("Missing required subcommand");
        if (noCommand) {
            command.usage(err);
        } else {
            String name = command.getCommandSpec().qualifiedName();
            // Picocli calls numbers by their Java types.
            String message = String.valueOf(wrong.getMessage())
                    .replaceFirst(" is not a long$", " is not a whole number")
                    .replaceFirst(" is not a double$", " is not a number, such as 1.5");
            err.println(name + ": " + Words.oneLine(message));
            UnmatchedArgumentException.printSuggestions(wrong, err);
            err.println("Run " + name + " --help to see how to call it.");
        }
        return ExitCode.USAGE;
    }

    static int report(Throwable thrown, PrintWriter err) {
        Throwable failure =
                thrown instanceof UncheckedIOException wrapper ? Objects.requireNonNull(wrapper.getCause()) : thrown;
        if (failure instanceof ProblemException found) {
            found.problems().forEach(problem -> err.println(DisplayPaths.problem(problem)));
        } else if (failure instanceof FileSystemException fault && fault.getFile() != null) {
            say(err, DisplayPaths.path(new FilePath(fault.getFile())) + ": " + Words.cause(fault) + ".");
        } else if (failure instanceof InvalidPathException path) {
            say(err, "This system does not allow the path " + Words.quote(path.getInput()) + ".");
        } else if (failure instanceof CommandFailure || failure instanceof IOException) {
            say(err, String.valueOf(failure.getMessage()));
        } else if (failure instanceof OutOfMemoryError) {
            say(err, "Java ran out of memory. Give it more, as in JAVA_OPTS=-Xmx4g.");
        } else {
            say(err, "This is a fault in Groundline, not in your files. Please report it, with these lines:");
            failure.printStackTrace(err);
        }
        return Subcommand.FAILED;
    }

    private static void say(PrintWriter err, String message) {
        err.println("groundline: " + Words.oneLine(message));
    }
}
