package dev.groundline.pipeline.maps;

import dev.groundline.art.ArtException;
import dev.groundline.format.DocumentReader;
import dev.groundline.format.FileKind;
import dev.groundline.format.FileSource;
import dev.groundline.pipeline.importing.Imported;
import dev.groundline.pipeline.importing.MapUpdate;
import dev.groundline.pipeline.ldtk.LdtkProject;
import dev.groundline.pipeline.tiled.TiledImport;
import dev.groundline.pipeline.tiled.TiledWorld;
import dev.groundline.pipeline.tiled.WorldMap;
import dev.groundline.pipeline.work.Progress;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Scene;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Imports a Tiled map as one scene, or a Tiled world or an LDtk project as a folder of scenes that lead to each other. */
public final class MapImport {
    private MapImport() {}

    /** A scene as a map has it now, and what brings that into the scene's file. */
    public record MapScene(FilePath sceneFile, Imported fresh, MapUpdate update) {
        /** The scene with the edits of the one that is there. It fails where that would lose or misplace one. */
        public Imported into(@Nullable Scene existing) throws IOException {
            return update.into(existing, fresh);
        }
    }

    /** What became of a scene's file, and the scene that its edits were kept from. */
    public record ImportedSceneFile(FilePath file, @Nullable Scene before, Imported imported) {}

    /**
     * Brings each map into its scene's file. Nothing is written until every scene is known to take its changes.
     *
     * @param replace whether the scenes that are there are discarded
     */
    public static List<ImportedSceneFile> saveAll(List<MapScene> maps, boolean replace) throws IOException {
        List<ImportedSceneFile> scenes = new ArrayList<>();
        for (MapScene map : maps) {
            Scene before = replace ? null : Imported.sceneAt(map.sceneFile);
            scenes.add(new ImportedSceneFile(map.sceneFile, before, map.into(before)));
        }
        Set<FilePath> formerBases = new HashSet<>();
        for (int i = 0; i < maps.size(); i++) {
            ImportedSceneFile scene = scenes.get(i);
            Scene old = replace
                    ? DocumentReader.read(scene.file, FileSource.DISK, Scene.class)
                            .value()
                    : scene.before;
            scene.imported.saveOver(scene.before, scene.file);
            if (old != null) {
                maps.get(i).update.formerBase(old, scene.imported.scene()).ifPresent(formerBases::add);
            }
        }
        if (!formerBases.isEmpty()) {
            deleteUnshared(formerBases, maps.get(0).sceneFile.toPath().resolveSibling(""));
        }
        return scenes;
    }

    /** A copy of a scene names the original's base. It is found by its text, since it may hold a mistake just now. */
    private static void deleteUnshared(Set<FilePath> bases, Path sceneFolder) throws IOException {
        try (Stream<Path> files = Files.list(sceneFolder)) {
            for (FilePath scene : files.filter(Files::isRegularFile)
                    .map(FilePath::of)
                    .filter(FileKind.SCENE::names)
                    .toList()) {
                String text = new String(FileSource.DISK.read(scene), StandardCharsets.UTF_8);
                bases.removeIf(base -> text.contains(base.relativeTo(scene).value()));
            }
        } catch (IOException unreadable) {
            // That scene may need them, and a spare base does no harm.
            return;
        }
        for (FilePath base : bases) {
            Files.deleteIfExists(base.toPath());
        }
    }

    /** Whether a file's name says that it is a map or a world. */
    public static boolean handles(FilePath file) {
        return isWorld(file) || Stream.of(".tmx", ".tmj", ".json").anyMatch(file::hasEnding);
    }

    /** Whether a file holds several maps. */
    public static boolean isWorld(FilePath file) {
        return file.hasEnding(".world") || file.hasEnding(".ldtk");
    }

    /**
     * Reads a located file. Nothing is written.
     *
     * @param output the located scene file, or for a world the folder
     * @throws IOException with a message for the user
     */
    public static List<MapScene> read(FilePath file, FilePath output, Progress progress) throws IOException {
        if (!isWorld(file)) {
            return List.of(
                    new MapScene(output, TiledImport.read(file, output, progress), new MapUpdate(file, file, output)));
        }
        List<WorldMap> maps;
        try {
            maps = file.hasEnding(".ldtk")
                    ? LdtkProject.read(file, output.toPath())
                    : TiledWorld.read(file, output.toPath());
        } catch (IOException e) {
            throw ArtException.reading("image", file, e);
        }
        List<Imported> scenes = TiledImport.readWorld(maps, progress);
        return IntStream.range(0, maps.size())
                .mapToObj(i -> new MapScene(
                        maps.get(i).sceneFile(),
                        scenes.get(i),
                        new MapUpdate(file, maps.get(i).file(), maps.get(i).sceneFile())))
                .toList();
    }
}
