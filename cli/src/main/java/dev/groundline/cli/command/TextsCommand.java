package dev.groundline.cli.command;

import dev.groundline.cli.support.Subcommand;
import dev.groundline.format.Documents;
import dev.groundline.format.FileSource;
import dev.groundline.scene.FilePath;
import dev.groundline.translation.PoUpdate;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "texts", description = "Write or update a gettext file of all that a game's player reads.")
public final class TextsCommand extends Subcommand {
    @Parameters(paramLabel = "GAME", description = "A game file, or its first scene.")
    Path game;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE.po",
            description = "The file to write. Its translations and comments are kept.")
    Path output;

    @Override
    public Integer call() throws IOException {
        if (!FilePath.of(output).hasEnding(".pot")) {
            requireEnding("-o", output, ".po");
        }
        PoUpdate.TextCounts counts =
                PoUpdate.save(FilePath.of(output), FilePath.of(game), new Documents(FileSource.DISK));
        err().println("Wrote " + output + ": " + counts + ".");
        return OK;
    }
}
