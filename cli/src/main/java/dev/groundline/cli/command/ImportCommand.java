package dev.groundline.cli.command;

import dev.groundline.cli.support.DisplayPaths;
import dev.groundline.cli.support.ProgressLine;
import dev.groundline.cli.support.Subcommand;
import dev.groundline.format.DocumentReader;
import dev.groundline.format.FileKind;
import dev.groundline.format.FileSource;
import dev.groundline.format.Parsed;
import dev.groundline.format.Words;
import dev.groundline.pipeline.importing.Imported;
import dev.groundline.pipeline.importing.LayerImport;
import dev.groundline.pipeline.importing.LayerRole;
import dev.groundline.pipeline.importing.MapUpdate;
import dev.groundline.pipeline.tiled.TiledImport;
import dev.groundline.pipeline.work.Progress;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "import",
        description = "Make a scene from a PSD, OpenRaster, Aseprite or Tiled file.",
        footer = "%nImporting again adds a painting's new layers or a map's changes, and keeps your edits.")
public final class ImportCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", description = "A layered painting, or a .tmx or .tmj map.")
    Path source;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "SCENE",
            required = true,
            description = "The scene to write.")
    Path output;

    @Option(
            names = "--as",
            paramLabel = "LAYER=ROLE",
            description = "Make a layer a back_plane, prop or front_plane, or have it left_out. Repeatable.")
    Map<String, LayerRole> roles = new LinkedHashMap<>();

    @Option(names = "--replace", description = "Start afresh, and discard the scene that is there.")
    boolean replace;

    @Override
    public Integer call() throws IOException {
        FilePath file = FilePath.of(source);
        FilePath sceneFile = FilePath.of(output);
        boolean isScene = FileKind.of(sceneFile).orElse(FileKind.SCENE) == FileKind.SCENE;
        if (!isScene || !sceneFile.hasEnding(".json") || file.equals(sceneFile)) {
            throw wrongCall("-o must name a .scene.json file, not " + Words.quote(output) + ".");
        }
        Parsed<Scene> old = DocumentReader.read(sceneFile, FileSource.DISK, Scene.class);
        Scene existing = replace || !Files.exists(output) ? null : old.orThrow();
        Imported imported;
        try (ProgressLine progress = new ProgressLine("Importing")) {
            imported = TiledImport.handles(file)
                    ? map(file, sceneFile, existing, progress::step)
                    : painting(file, sceneFile, existing, progress::step);
        }
        imported.warnings().forEach(warning -> err().println(DisplayPaths.warning(file, warning)));
        imported.decisions().forEach(out()::println);
        if (imported.scene().equals(existing)) {
            imported.saveSidecars();
            out().println("Nothing is new, so " + DisplayPaths.line(sceneFile) + " is as it was.");
            return OK;
        }
        imported.save(sceneFile);
        if (old.value() != null) {
            new MapUpdate(file, sceneFile).dropOldBase(old.value(), imported.scene());
        }
        if (existing != null && imported.added().isEmpty()) {
            out().println("Nothing was added, and " + DisplayPaths.line(sceneFile) + " is up to date.");
        } else {
            String what = existing == null
                    ? Words.count(imported.scene().planes().size(), "plane") + " and "
                            + Words.count(imported.scene().props().size(), "prop")
                    : String.join(", ", imported.added());
            out().println("Added " + what + " to " + DisplayPaths.line(sceneFile) + ".");
        }
        return OK;
    }

    private Imported map(FilePath file, FilePath sceneFile, @Nullable Scene existing, Progress progress)
            throws IOException {
        if (!roles.isEmpty()) {
            throw wrongCall("--as is for the layers of a painting, not of a map.");
        }
        return new MapUpdate(file, sceneFile).into(existing, TiledImport.read(file, sceneFile, progress));
    }

    private Imported painting(FilePath file, FilePath sceneFile, @Nullable Scene existing, Progress progress)
            throws IOException {
        LayerImport painting = LayerImport.read(file, progress);
        Set<String> known = painting.suggestedRoles().keySet();
        for (String layer : roles.keySet()) {
            if (!known.contains(layer)) {
                throw wrongCall("--as names the layer " + Words.quote(layer) + ". The nearest there is "
                        + Words.quote(Words.nearest(layer, known).orElse("")) + ".");
            }
        }
        for (String layer : existing == null ? List.<String>of() : painting.leftOutOf(existing, sceneFile)) {
            if (!roles.containsKey(layer)) {
                err().println("The layer " + Words.quote(layer) + " stays out, until --as gives it a role.");
            }
        }
        return painting.into(existing, sceneFile, roles);
    }
}
