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

@Command(name = "export", description = "Write a game that runs by itself, as FOLDER/game.jar.")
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

    @Override
    public Integer call() throws IOException {
        if (assets && withJava) {
            throw wrongCall("--assets writes no program, so it cannot go with --with-java.");
        }
        Exporter.Target target =
                assets ? Exporter.Target.ASSETS : withJava ? Exporter.Target.JAR_WITH_JAVA : Exporter.Target.JAR;
        Exporter.Result result;
        try (ProgressLine progress = new ProgressLine("Exporting")) {
            result = Exporter.export(FilePath.of(start), folder, target, progress::step);
        }
        result.warnings().forEach(problem -> err().println(DisplayPaths.problem(problem)));
        err().println("Exported " + Words.count(result.files(), "file") + ", " + Words.count(result.bytes(), "byte")
                + " in all.");
        out().println(DisplayPaths.line(FilePath.of(result.start())));
        Path program = result.program();
        if (program != null) {
            out().println(DisplayPaths.line(FilePath.of(program)));
        }
        return OK;
    }
}
