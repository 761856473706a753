package dev.groundline.pipeline.export;

import dev.groundline.format.DocumentWriter;
import dev.groundline.format.Documents;
import dev.groundline.format.FileKind;
import dev.groundline.format.Keys;
import dev.groundline.format.Reference;
import dev.groundline.format.References;
import dev.groundline.pipeline.work.Names;
import dev.groundline.pipeline.work.Progress;
import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameSpec;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scatter;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Tileset;
import dev.groundline.world.Assets;
import dev.groundline.world.PlacedProp;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;

/** Follows a scene or a game to every file that it can reach, and rewrites each to name only the export's own files. */
final class Gathering {
    private final Assets assets;
    private final Documents documents;
    private final PlainArt art;
    private final Names names = new Names();
    private final Map<FilePath, String> exportedAs = new HashMap<>();
    private final Deque<Map.Entry<FilePath, FileKind>> waiting = new ArrayDeque<>();
    private final Map<String, byte[]> files = new TreeMap<>();

    Gathering(Assets assets) {
        this.assets = assets;
        documents = assets.documents();
        art = new PlainArt(assets.sprites());
    }

    /** Adds a file, and returns its name in the export. */
    String add(FilePath located, FileKind kind) {
        return exportedAs.computeIfAbsent(located, absent -> {
            waiting.add(Map.entry(located, kind));

            return names.claim(Names.safe(located.stem(), "file"), kind.ending());
        });
    }

    /** Adds a game file under a name that the player knows, and returns that. Given a scene, it makes a game that starts there. */
    String addAsGame(FilePath located, FileKind kind, String name) {
        GameSpec game = kind == FileKind.GAME
                ? documents.read(located, GameSpec.class).orThrow()
                : GameSpec.DEFAULT.withScene(located);
        files.put(name, DocumentWriter.write(plain(game, located)));
        return name;
    }

    /** Every file of the export, sorted by name. */
    Map<String, byte[]> finish(Progress progress) throws IOException {
        while (!waiting.isEmpty()) {
            Map.Entry<FilePath, FileKind> next = waiting.remove();
            FilePath file = next.getKey();
            Document document = documents.read(file, next.getValue().type()).orThrow();
            try {
                files.put(add(file, next.getValue()), DocumentWriter.write(plain(document, file)));
            } catch (UncheckedIOException e) {
                throw e.getCause();
            }
        }
        files.putAll(art.make(progress));
        return files;
    }

    private Document plain(Document document, FilePath file) {
        Document pictured = document;
        if (document instanceof Scene scene) {
            pictured = scene(scene, file);
        } else if (document instanceof Tileset tileset) {
            pictured = tileset(tileset, file);
        } else if (document instanceof CharacterSpec character) {
            pictured = character.withVariants(character.variants().stream()
                    .map(variant -> variant.withStates(
                            eachValue(variant.states(), state -> state.withPicture(picture(state.picture(), file)))))
                    .toList());
        }
        return (Document) withoutAuthorsKeys(References.rewrite(pictured, reference -> rename(reference, file)));
    }

    private Scene scene(Scene scene, FilePath file) {
        boolean renamed = !scene.title(file).equals(scene.title(new FilePath(add(file, FileKind.SCENE))));
        return scene.with()
                .name(renamed ? scene.title(file) : scene.name())
                .tileset(scene.tileset() instanceof Tileset own ? tileset(own, file) : scene.tileset())
                .planes(scene.planes().stream().map(plane -> plane(plane, file)).toList())
                .props(scene.props().stream()
                        .map(prop -> prop(prop, file, scene))
                        .toList())
                .build();
    }

    private Plane plane(Plane plane, FilePath file) {
        return plane.content() instanceof PlaneContent.Image image
                ? plane.withContent(new PlaneContent.Image(picture(image.picture(), file)))
                : plane;
    }

    /** A template is written into its props, since a prop and its template may each give a part of one picture. */
    private Prop prop(Prop prop, FilePath file, Scene scene) {
        Prop whole = prop.use() == null
                ? prop
                : PlacedProp.of(prop, file, scene, assets).keys();
        return whole.withPicture(picture(whole.picture(), file));
    }

    private Tileset tileset(Tileset tileset, FilePath file) {
        return tileset.withKinds(eachValue(tileset.kinds(), kind -> kind.withPicture(picture(kind.picture(), file))));
    }

    private Picture picture(Picture picture, FilePath file) {
        return art.picture(picture.from(file));
    }

    private String rename(Reference reference, FilePath namer) {
        FilePath file = reference.isFile() ? reference.path().from(namer) : namer;
        return switch (reference.refers()) {
            case SCENE_FILE -> add(file, FileKind.SCENE);
            case CHARACTER_FILE -> add(file, FileKind.CHARACTER);
            case TILESET_FILE -> add(file, FileKind.TILESET);
            case SOUND_FILE -> art.copy(file, "sounds/").value();
            case FONT_FILE -> art.copy(file, "fonts/").value();
            case IMAGE_FILE ->
                reference.owner() instanceof Scatter ? art.image(file).value() : reference.text();
            default -> reference.text();
        };
    }

    /** Notes are the team's own, and a schema is often named by a path on the author's disk. */
    private static Object withoutAuthorsKeys(Object value) {
        if (value instanceof List<?> items) {
            return items.stream().map(Gathering::withoutAuthorsKeys).toList();
        }
        if (value instanceof Map<?, ?> entries) {
            return eachValue(entries, Gathering::withoutAuthorsKeys);
        }
        if (!Keys.describes(value)) {
            return value;
        }
        Record record = (Record) value;
        Keys keys = Keys.of(record);
        return keys.build(keys.all().stream()
                .map(key -> Set.of("note", "$schema", "fingerprint").contains(key.name())
                        ? null
                        : key.name().equals("imported") ? Map.of() : key.get(record))
                .map(each -> each == null ? null : withoutAuthorsKeys(each))
                .toArray());
    }

    private static <K, V, R> Map<K, R> eachValue(Map<K, V> map, Function<? super V, R> change) {
        Map<K, R> changed = new LinkedHashMap<>();
        map.forEach((key, value) -> changed.put(key, change.apply(value)));
        return changed;
    }
}
