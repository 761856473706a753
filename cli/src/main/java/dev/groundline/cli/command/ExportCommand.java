package dev.groundline.cli.command;

import dev.groundline.cli.support.DisplayPaths;
import dev.groundline.cli.support.ProgressLine;
import dev.groundline.cli.support.Subcommand;
import dev.groundline.format.Words;
import dev.groundline.pipeline.export.Exporter;
import dev.groundline.scene.FilePath;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "export", description = "Write a game that runs by itself, as FOLDER/game.jar or as a web site.")
public final class ExportCommand extends Subcommand {
    @Parameters(paramLabel = "SCENE", description = "The first scene, or a game file.")
    Path start;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FOLDER",
            required = true,
            description = "Where to write it.")
    Path folder;

    @Option(names = "--assets", description = "Write only plain scenes, pictures and sounds, for your own libGDX game.")
    boolean assets;

    @Option(names = "--with-java", description = "Also write a program for this system that needs no Java installed.")
    boolean withJava;

    @Option(names = "--web", description = "Write a site that plays in a browser, from FOLDER/index.html.")
    boolean web;

    @Option(names = "--zip", description = "With --web, also write the site as a zip for itch.io.")
    boolean zip;

    @Option(names = "--one-file", description = "With --web, put everything in the page, which then opens from a disk.")
    boolean oneFile;

    @Override
    public Integer call() throws IOException {
        Exporter.Target target = target();
        Exporter.Result result;
        try (ProgressLine progress = new ProgressLine("Exporting")) {
            result = Exporter.export(FilePath.of(start), folder, target, progress::step);
        }
        result.warnings().forEach(problem -> err().println(DisplayPaths.problem(problem)));
        result.pastLimits().forEach(err()::println);
        err().println("Exported " + Words.count(result.files(), "file") + ", " + Words.count(result.bytes(), "byte")
                + " in all.");
        out().println(DisplayPaths.line(FilePath.of(result.start())));
        Path extra = result.extra();
        if (extra != null) {
            out().println(DisplayPaths.line(FilePath.of(extra)));
        }
        return OK;
    }

    private Exporter.Target target() {
        boolean site = web || zip || oneFile;
        if (assets && withJava) {
            throw wrongCall("--assets writes no program, so it cannot go with --with-java.");
        } else if (site && (assets || withJava)) {
            throw wrongCall("A web site cannot go with " + (assets ? "--assets." : "--with-java."));
        } else if (zip && oneFile) {
            throw wrongCall("--one-file writes nothing but the page, so it cannot go with --zip.");
        } else if (site) {
            return oneFile ? Exporter.Target.WEB_ONE_FILE : zip ? Exporter.Target.WEB_WITH_ZIP : Exporter.Target.WEB;
        }
        return assets ? Exporter.Target.ASSETS : withJava ? Exporter.Target.JAR_WITH_JAVA : Exporter.Target.JAR;
    }
}
