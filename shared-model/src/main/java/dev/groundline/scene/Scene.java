package dev.groundline.scene;

import dev.groundline.api.Api;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A {@code .scene.json} file. */
@RecordBuilder
@Api({"name", "notes", "view", "extent", "levelIds"})
public record Scene(
        @Key(value = SCHEMA, name = "$schema", section = Section.NOTES, after = "ignore") @Nullable String schema,
        @Key(value = "Shown in titles and menus.", absent = "the file's name") @Nullable String name,
        @Key(value = "What the camera shows.", min = 1, max = Limits.PICTURE_SIDE, unit = Unit.PIXELS, after = "size")
                Size view,
        @Key(
                        value = "The whole scene, at least as large as the view.",
                        absent = "the view",
                        impliedBy = "view",
                        min = 1,
                        max = Limits.SCENE_SIDE,
                        unit = Unit.PIXELS)
                @Nullable
                Size size,
        @Key("The colour under everything.") Rgba background,
        @Key("Scaled and rotated pictures are filtered. Otherwise their pixels stay square.") boolean smooth,
        @Key(
                        value = "The actor that clicks move and the camera follows.",
                        absent = "the first actor",
                        refers = Refers.ACTOR,
                        section = Section.CAMERA)
                @Nullable
                String player,
        @Key(
                        value = "Holds whatever names no level, planes aside.",
                        absent = "the first level",
                        refers = Refers.LEVEL,
                        section = Section.LEVELS)
                @Nullable
                String defaultLevel,
        @Key(value = "How the camera moves.", section = Section.CAMERA) CameraSetup camera,
        @Key(value = "Scales actors smoothly with depth.", section = Section.DEPTH, scenery = false) @Nullable
                Ramp ramp,
        @Key(value = "Laid over each level below the viewer's, once for each level between.", section = Section.LEVELS)
                @Nullable
                Rgba depthTint,
        @Key(
                        value =
                                "How long a step into the scene looks beside a step across it. A view from straight above uses 1.",
                        min = 0.05,
                        max = 1,
                        unit = Unit.RATIO,
                        section = Section.LIGHT)
                double foreshortening,
        @Key(value = "A sound that loops while the scene is open.", refers = Refers.SOUND_FILE) @Nullable
                FilePath ambient,
        @Key(
                        value = "The last whose condition holds plays, in place of the game file's.",
                        scenery = false,
                        section = Section.STORY)
                List<MusicTrack> music,
        @Key(
                        value = "Tile kinds, or a .tileset.json file that holds them.",
                        refers = Refers.TILESET_FILE,
                        section = Section.LEVELS)
                @Nullable
                TilesetSource tileset,
        @Key(
                        value = "The top left of the box round the first cell.",
                        absent = "[0, 0], or the middle of the top edge if isometric",
                        min = -Limits.SCENE_SIDE,
                        max = Limits.SCENE_SIDE,
                        unit = Unit.PIXELS,
                        section = Section.LEVELS)
                @Nullable
                Point tileOrigin,
        @Inline Notes notes,
        @Key("Layers behind and in front of the action, each drawn over the one before.") List<Plane> planes,
        @Key(value = "Pictures that actors pass behind and in front of.", scenery = false) List<Prop> props,
        @Key(value = "Strips of depth that pick each actor's variant.", scenery = false) List<Band> bands,
        @Key(value = "The characters in the scene.", scenery = false) List<Actor> actors,
        @Key(value = "Where actors may and may not walk.", scenery = false) List<WalkArea> walk,
        @Key("Storeys, from the bottom up.") List<Level> levels,
        @Key(value = "Ways between levels.", scenery = false) List<Link> links,
        @Key(value = "Where things happen. A click picks the last that matches.", scenery = false)
                List<Hotspot> hotspots,
        @Key(value = "Places to arrive from other scenes.", scenery = false) List<Entry> entries,
        @Key("Ambient light, sun and haze. The last whose flags hold is the one that shows.") List<Mood> moods,
        @Key(value = "Lamps, which light the ground and what stands on it.", scenery = false) List<Light> lights,
        @Key("Ground that tints the actors on it.") List<Shade> shades,
        @Key("Water and polished floors, which reflect what stands by them.") List<Mirror> mirrors,
        @Key("Sources of smoke, sparks and fireflies.") List<Emitter> emitters,
        @Key("Written by import: what it took from each file, so that importing again keeps every edit.")
                Map<String, Map<String, String>> imported)
        implements Document, Scripted, SceneBuilder.With {
    public static final Scene DEFAULT = new Scene(
            null,
            null,
            new Size(800, 600),
            null,
            Rgba.BLACK,
            false,
            null,
            null,
            CameraSetup.DEFAULT,
            null,
            null,
            0.5,
            null,
            List.of(),
            null,
            null,
            Notes.DEFAULT,
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            Map.of());

    private static final List<Level> ONE_LEVEL = List.of(Level.MAIN);

    public Scene {
        music = List.copyOf(music);
        planes = List.copyOf(planes);
        props = SharedList.copyOf(props);
        bands = List.copyOf(bands);
        actors = List.copyOf(actors);
        walk = List.copyOf(walk);
        levels = List.copyOf(levels);
        links = List.copyOf(links);
        hotspots = List.copyOf(hotspots);
        entries = List.copyOf(entries);
        moods = List.copyOf(moods);
        lights = List.copyOf(lights);
        shades = List.copyOf(shades);
        mirrors = List.copyOf(mirrors);
        emitters = List.copyOf(emitters);
        imported = Collections.unmodifiableMap(new LinkedHashMap<>(imported));
    }

    /** The scene's size, whether or not the file gives one. */
    public Size extent() {
        return size == null ? view : size;
    }

    /** The scene's name, whether or not the file gives one. */
    public String title(FilePath file) {
        return name != null && !name.isBlank() ? name : file.stem();
    }

    /** The levels from the bottom up; never empty. */
    public List<Level> allLevels() {
        return levels.isEmpty() ? ONE_LEVEL : levels;
    }

    public List<String> levelIds() {
        return allLevels().stream().map(Level::id).toList();
    }

    /** The index in {@link #allLevels} of the named level, or -1. */
    public int findLevel(@Nullable String id) {
        List<Level> all = allLevels();
        for (int i = 0; i < all.size(); i++) {
            if (all.get(i).id().equals(id)) {
                return i;
            }
        }
        return -1;
    }

    /** The index of the level that holds something with this {@code level} key. Unknown names fall to the default. */
    public int levelIndex(@Nullable String id) {
        int index = findLevel(id);
        return index >= 0 ? index : Math.max(0, findLevel(defaultLevel));
    }

    /** The player's id, or null in a scene with no actors. */
    public @Nullable String playerId() {
        return player != null || actors.isEmpty() ? player : actors.get(0).id();
    }

    /** The first actor with this id, if there is one. */
    public Optional<Actor> findActor(@Nullable String id) {
        return actors.stream().filter(actor -> actor.id().equals(id)).findFirst();
    }

    @Override
    public List<ScriptSource> scripts() {
        return IntStream.range(0, hotspots.size())
                .mapToObj(i -> hotspots.get(i).script(i))
                .toList();
    }
}
