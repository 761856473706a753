package dev.groundline.cli;

import dev.groundline.cli.support.CommandFailure;
import dev.groundline.cli.support.Subcommand;
import dev.groundline.platform.JavaProcess;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** The {@code groundline} command. It exits with 0 for success, 1 for a fault in users' files, and 2 for a wrong call. */
public final class Groundline {
    /** Each is the class {@code command.NameCommand}, which is loaded only when it is called or listed. */
    private static final List<String> COMMANDS = List.of(
            "edit",
            "play",
            "validate",
            "render",
            "trace",
            "route",
            "test",
            "solve",
            "format",
            "import",
            "variant",
            "cutout",
            "texts",
            "export",
            "diff",
            "merge",
            "completion");

    private Groundline() {}

    public static void main(String[] args) {
        // Otherwise picocli searches every jar for Groovy, and loads classes for types that no option has.
        System.setProperty("picocli.disable.closures", "true");
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");

        // Output is UTF-8 under every locale, as the files are.
        StandardOutput results = new StandardOutput();
        PrintWriter err = new PrintWriter(System.err, true, StandardCharsets.UTF_8);
        int status = run(arguments(args), new PrintWriter(results, false, StandardCharsets.UTF_8), err);
        System.exit(results.loss()
                .map(cause -> ErrorPrinter.report(
                        new CommandFailure("The results could not be written: " + cause + "."), err))
                .orElse(status));
    }

    /** Runs one call, and returns its exit status. */
    public static int run(String[] args, PrintWriter out, PrintWriter err) {
        boolean named = args.length > 0 && COMMANDS.contains(args[0]) && !args[0].equals("completion");
        if (args.length > 0 && !args[0].startsWith("-") && !COMMANDS.contains(args[0])) {
            return ErrorPrinter.unknownCommand(args[0], COMMANDS, err);
        }
        String[] rest = named ? Arrays.copyOfRange(args, 1, args.length) : args;
        CommandLine line = named ? subcommand(args[0], rest) : withAllCommands();
        line.setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setUsageHelpWidth(100)
                .setParameterExceptionHandler((wrong, given) -> ErrorPrinter.wrongCall(wrong, err))
                .setExecutionExceptionHandler((failure, command, parsed) -> ErrorPrinter.report(failure, err));
        try {
            return line.execute(rest);
        } catch (OutOfMemoryError e) {
            return ErrorPrinter.report(e, err);
        } finally {
            out.flush();
            err.flush();
        }
    }

    private static String[] arguments(String[] given) {
        return Boolean.getBoolean("groundline.cmd")
                ? WindowsCommandLine.arguments(System.getenv().getOrDefault("GROUNDLINE_LINE", ""))
                : JavaProcess.arguments(given);
    }

    private static CommandLine subcommand(String name, String[] arguments) {
        Subcommand command = create(name);
        command.prepare(List.of(arguments));
        return new CommandLine(command).setCommandName("groundline " + name);
    }

    private static CommandLine withAllCommands() {
        CommandSpec root = CommandSpec.create().name("groundline").mixinStandardHelpOptions(true);
        root.versionProvider(() -> new String[] {"groundline " + version()});
        root.usageMessage()
                .description("Edits, plays and checks scenes for 2D games with depth.")
                .synopsisSubcommandLabel("COMMAND")
                .footer("%nRun groundline COMMAND --help for a command's options.");
        CommandLine line = new CommandLine(root);
        COMMANDS.forEach(name -> line.addSubcommand(name, create(name)));
        return line;
    }

    private static Subcommand create(String name) {
        String simpleName = Character.toUpperCase(name.charAt(0)) + name.substring(1) + "Command";
        try {
            return Class.forName("dev.groundline.cli.command." + simpleName)
                    .asSubclass(Subcommand.class)
                    .getConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private static String version() throws IOException {
        try (InputStream in = Objects.requireNonNull(Groundline.class.getResourceAsStream("version.txt"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).strip();
        }
    }
}
