package dev.groundline.cli.command;

import dev.groundline.cli.support.DisplayPaths;
import dev.groundline.cli.support.ProgressLine;
import dev.groundline.cli.support.Subcommand;
import dev.groundline.disk.SafeFiles;
import dev.groundline.format.DocumentReader;
import dev.groundline.format.FileSource;
import dev.groundline.format.Words;
import dev.groundline.pipeline.variant.FarVariant;
import dev.groundline.pipeline.variant.Placeholders;
import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.FilePath;
import dev.groundline.writing.DocumentWriter;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "variant",
        description = "Add a placeholder variant to a character, made from its first.",
        footer = "%nRunning it again remakes only the placeholder art. What was drawn or typed stays.")
public final class VariantCommand extends Subcommand {
    private static final double LEAST_SCALE = 0.01;
    private static final double GREATEST_SCALE = 16;

    @Parameters(paramLabel = "CHARACTER", description = "A .character.json file.")
    Path path;

    @Option(names = "--id", paramLabel = "ID", description = "The variant's name. The default is ${DEFAULT-VALUE}.")
    String id = "far";

    @Option(
            names = "--scale",
            paramLabel = "SCALE",
            description = "Its size, for the first variant's. The default is the size that it has, or else "
                    + FarVariant.USUAL_SCALE + ".")
    @Nullable
    Double scale;

    @Option(names = "--list", description = "Change nothing. List the placeholder art that is still to be drawn.")
    boolean list;

    @Override
    public Integer call() throws IOException {
        if (scale != null && !(scale >= LEAST_SCALE && scale <= GREATEST_SCALE)) {
            throw wrongCall("--scale must be from " + LEAST_SCALE + " to " + Words.number(GREATEST_SCALE) + ", not "
                    + scale + ".");
        }
        if (id.isBlank()) {
            throw wrongCall("--id must not be empty.");
        }
        FilePath file = FilePath.of(path);
        CharacterSpec character =
                DocumentReader.read(file, FileSource.DISK, CharacterSpec.class).orThrow();
        if (list) {
            for (Placeholders.Undrawn undrawn : Placeholders.in(character, file)) {
                out().println(Words.oneLine(
                        undrawn.variant() + " " + undrawn.state() + " " + DisplayPaths.path(undrawn.image())));
            }
            return OK;
        }
        double size =
                scale != null ? scale : FarVariant.scaleOf(character, file, id).orElse(FarVariant.USUAL_SCALE);
        FarVariant made;
        try (ProgressLine progress = new ProgressLine("Shrinking")) {
            made = FarVariant.make(character, file, id, size, progress::step);
        }
        if (!made.character().equals(character)) {
            SafeFiles.write(path, DocumentWriter.write(made.character()));
        }
        made.written().forEach(written -> out().println(DisplayPaths.line(written)));
        made.kept().forEach(state -> err().println(
                        "The state " + Words.quote(state) + " has real art, and was left alone."));
        return OK;
    }
}
