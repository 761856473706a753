package dev.groundline.platform;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Starts another Java program. Its arguments go by the environment, which keeps them exact. A command line on Windows
 * does not: it is limited in length, and {@code java} expands its wildcards and reads it in the ANSI code page.
 */
public final class JavaProcess {
    /** Lets a game load its native libraries with no warning on Java 24 and later. */
    public static final String NATIVE_ACCESS = "--enable-native-access=ALL-UNNAMED";

    private static final String COUNT = "--arguments-in-environment=";
    private static final String VARIABLE = "GROUNDLINE_ARGUMENT_";

    private JavaProcess() {}

    /** The path of {@code java} or another program of the installation that this one runs on. */
    public static String tool(String name) {
        return Path.of(System.getProperty("java.home"), "bin", name).toString();
    }

    /** The call that runs a main class on this program's own class path. */
    public static List<String> command(String mainClass, String... javaOptions) {
        List<String> command = new ArrayList<>(List.of(tool("java")));
        command.addAll(List.of(javaOptions));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), mainClass));
        return command;
    }

    /** A call of a program that gets its {@code arguments} back from {@link #arguments}. */
    public static ProcessBuilder call(List<String> command, List<String> arguments) {
        ProcessBuilder call = new ProcessBuilder(new ArrayList<>(command));
        call.command().add(COUNT + arguments.size());
        for (int i = 0; i < arguments.size(); i++) {
            call.environment().put(VARIABLE + i, arguments.get(i));
        }
        return call;
    }

    /** What {@code main} was given, with any arguments that {@link #call} passed. */
    public static String[] arguments(String[] given) {
        int last = given.length - 1;
        if (last < 0 || !given[last].startsWith(COUNT)) {
            return given;
        }
        Stream<String> passed = IntStream.range(0, Integer.parseInt(given[last].substring(COUNT.length())))
                .mapToObj(i -> System.getenv().getOrDefault(VARIABLE + i, ""));
        return Stream.concat(Arrays.stream(given, 0, last), passed).toArray(String[]::new);
    }
}
