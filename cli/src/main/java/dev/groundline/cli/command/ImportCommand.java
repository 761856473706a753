package dev.groundline.cli.command;

import dev.groundline.cli.support.DisplayPaths;
import dev.groundline.cli.support.ProgressLine;
import dev.groundline.cli.support.Subcommand;
import dev.groundline.format.FileKind;
import dev.groundline.format.Words;
import dev.groundline.pipeline.importing.Imported;
import dev.groundline.pipeline.importing.LayerImport;
import dev.groundline.pipeline.importing.LayerRole;
import dev.groundline.pipeline.maps.MapImport;
import dev.groundline.pipeline.maps.MapImport.ImportedSceneFile;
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
        description = "Make scenes from a layered painting, or from Tiled or LDtk.",
        footer = "%nImporting again adds a painting's new layers or a map's changes, and keeps your edits.")
public final class ImportCommand extends Subcommand {
    @Parameters(
            paramLabel = "FILE",
            description = "A layered painting, a .tmx or .tmj map, a .world, or an .ldtk project.")
    Path source;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "PATH",
            required = true,
            description = "The scene to write, or for a world or a project the folder.")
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
        FilePath target = FilePath.of(output);
        boolean isScene = FileKind.readAs(target) == FileKind.SCENE && target.hasEnding(".json");
        if (MapImport.isWorld(file) && (target.hasEnding(".json") || Files.isRegularFile(output))) {
            throw wrongCall(Words.quote(file.fileName()) + " holds several maps, so -o must name a folder.");
        } else if (!MapImport.isWorld(file) && (!isScene || file.equals(target))) {
            throw wrongCall("-o must name a .scene.json file, not " + Words.quote(output) + ".");
        } else if (MapImport.handles(file) && !roles.isEmpty()) {
            throw wrongCall("--as is for the layers of a painting, not of a map.");
        }
        List<ImportedSceneFile> scenes;
        try (ProgressLine progress = new ProgressLine("Importing")) {
            if (MapImport.handles(file)) {
                scenes = MapImport.saveAll(MapImport.read(file, target, progress::step), replace);
            } else {
                Scene existing = replace ? null : Imported.sceneAt(target);
                Imported imported = painting(file, target, existing, progress::step);
                imported.saveOver(existing, target);
                scenes = List.of(new ImportedSceneFile(target, existing, imported));
            }
        }
        scenes.stream()
                .flatMap(scene -> scene.imported().warnings().stream())
                .distinct()
                .forEach(warning -> err().println(DisplayPaths.warning(file, warning)));
        for (ImportedSceneFile scene : scenes) {
            if (!scene.file().equals(scenes.get(0).file())) {
                out().println();
            }
            scene.imported().decisions().forEach(out()::println);
            out().println(summary(scene));
        }
        return OK;
    }

    private static String summary(ImportedSceneFile ready) {
        Scene scene = ready.imported().scene();
        String name = DisplayPaths.line(ready.file());
        if (scene.equals(ready.before())) {

            return "Nothing is new, so " + name + " is as it was.";
        }
        if (ready.before() != null) {
            return ready.imported().added().isEmpty()
                    ? "Nothing was added, and " + name + " is up to date."
                    : "Added " + String.join(", ", ready.imported().added()) + " to " + name + ".";
        }
        int layers =
                scene.levels().stream().mapToInt(level -> level.layers().size()).sum();
        if (layers > 0 && scene.planes().isEmpty() && scene.props().isEmpty()) {
            return "Added " + Words.count(layers, "tile layer") + " to " + name + ".";
        }
        return "Added " + (layers == 0 ? "" : Words.count(layers, "tile layer") + ", ")
                + Words.count(scene.planes().size(), "plane") + " and "
                + Words.count(scene.props().size(), "prop") + " to " + name + ".";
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
