package dev.groundline.cli;

import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;

/** Runs the everyday commands once, so that the launcher can archive the classes that they load. */
public final class StartupTraining {
    private StartupTraining() {}

    /** Takes the folder of the demos, and a file that it may overwrite with a picture. */
    public static void main(String[] args) {
        String demos = args[0];
        String scene = Path.of(demos, "field.scene.json").toString();
        call("validate", demos);
        call("validate", "--format", "json", scene);
        call("format", "--check", scene);
        call("trace", scene, "--ticks", "2", "--walk-to", "700,400");
        call("render", scene, "-o", args[1]);
        Groundline.main(new String[] {"validate", scene});
    }

    private static void call(String... args) {
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        Groundline.run(args, nowhere, nowhere);
    }
}
