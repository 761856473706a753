package dev.groundline.pipeline.export;

import dev.groundline.art.Stencil;
import dev.groundline.disk.SafeFiles;
import dev.groundline.format.FileKind;
import dev.groundline.pipeline.work.Progress;
import dev.groundline.pipeline.work.UniqueNames;
import dev.groundline.references.Namespace;
import dev.groundline.references.Reference;
import dev.groundline.references.References;
import dev.groundline.scene.Action;
import dev.groundline.scene.Actor;
import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.Document;
import dev.groundline.scene.Effect;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameSpec;
import dev.groundline.scene.MenuSpec;
import dev.groundline.scene.MusicTrack;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Refers;
import dev.groundline.scene.SavedNames;
import dev.groundline.scene.Scatter;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Shadow;
import dev.groundline.scene.ThemeSpec;
import dev.groundline.scene.Tileset;
import dev.groundline.scene.TilesetSource;
import dev.groundline.translation.ShippedText;
import dev.groundline.world.Assets;
import dev.groundline.writing.DocumentWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/** Writes a story's files to a folder, with only what a player can see or hear, and naming only each other. */
final class AssetCollector {
    private final Assets assets;
    private final Path folder;
    private final boolean ownCode;
    private boolean heardByPage;
    private final PlainArt art;
    private final DocumentNames names = new DocumentNames();

    // By the located source.
    private final Map<FilePath, PrunedScene> scenes = new LinkedHashMap<>();
    private final Map<FilePath, CharacterUse> characters = new LinkedHashMap<>();
    private final Map<FilePath, UsedTiles> sharedTiles = new LinkedHashMap<>();
    private final Map<FilePath, UsedTiles> ownTiles = new HashMap<>();

    private final Set<FilePath> heard = new HashSet<>();

    /** What each stand-in is called in the export, by its own id. */
    private final Map<String, String> neutralIds = new HashMap<>();

    /** By their names in the export. */
    private final Map<String, Document> documents = new TreeMap<>();

    /** With {@code ownCode}, the files are for a game whose own code may show and play more than the story does. */
    AssetCollector(Assets assets, Path folder, boolean ownCode) {
        this.assets = assets;
        this.folder = folder;
        this.ownCode = ownCode;
        art = new PlainArt(assets.sprites(), this::save);
    }

    /** Keeps the story's {@code emit} actions, for a page's script to hear. */
    void keepEvents() {
        heardByPage = true;
    }

    /** Writes all that a valid scene or game file leads to, and returns the name of the file to load. */
    String write(FilePath start, FileKind kind, Progress progress) throws IOException {
        GameSpec game = kind == FileKind.GAME ? read(start, GameSpec.class) : GameSpec.DEFAULT.withScene(start);
        StoryReachability story;
        String entry;
        try {
            story = new StoryReachability(assets, start, game, ownCode, ownCode || heardByPage);
            entry = plan(start, kind, story);
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
        Map<FilePath, FilePath> made = art.make(progress);
        PrivateKeys privateKeys = new PrivateKeys(story);
        documents.replaceAll((name, document) ->
                privateKeys.removedFrom(References.rewritePaths(document, path -> made.getOrDefault(path, path))));
        if (documents.get(entry) instanceof GameSpec shipped) {
            SavedNames renames = new ShippedRenames(documents, neutralIds)
                    .of(shipped.savedAs(), story, start, path -> names.ofScene(new FilePath(path), start, !ownCode));
            documents.put(entry, shipped.withSavedAs(renames));
        }
        for (Map.Entry<String, Document> file : documents.entrySet()) {
            save(file.getKey(), DocumentWriter.write(file.getValue()));
        }
        if (!ownCode) {
            new ShippedText(FilePath.of(folder.resolve(entry))).dropTheRest();
        }
        return entry;
    }

    /** Assets are the export itself. Any other files are only packed into it. */
    private void save(String name, byte[] content) throws IOException {
        if (ownCode) {
            SafeFiles.write(folder.resolve(name), content);
        } else {
            SafeFiles.writeScratch(folder.resolve(name), content);
        }
    }

    private String plan(FilePath start, FileKind kind, StoryReachability story) {
        GameSpec game = story.game();
        noteSounds(game, start);
        story.scenes().forEach((file, scene) -> use(file, new PrunedScene(file, scene, story, assets), story));

        if (!ownCode) {
            names.nameScenes(scenes.keySet(), start, game.menu() != null);
        }
        chooseNeutralIds();
        scenes.forEach((file, pruned) -> add(
                nameOf(file, FileKind.SCENE),
                References.rename(plain(pruned, file, story), Namespace.THINGS, neutralIds),
                file));
        characters.forEach((file, use) -> add(
                nameOf(file, FileKind.CHARACTER),
                use.pruned((picture, exposure) -> art.picture(picture.from(file), Exposure.of(exposure))),
                file));
        sharedTiles.forEach((file, used) -> add(nameOf(file, FileKind.TILESET), plain(used, file), file));
        if (ownCode && kind == FileKind.SCENE) {
            return nameOf(start, kind);
        }
        String name = ownCode ? nameOf(start, kind) : GameJar.START;
        // The file's name is about to be lost.
        GameSpec shipped = game.givenTitle().isEmpty() && !ownCode ? game.withSaves(game.savesId(start)) : game;
        add(name, References.rename(plain(shipped, start), Namespace.THINGS, neutralIds), start);
        return name;
    }

    /** Notes what a scene needs of the files that scenes share. */
    private void use(FilePath file, PrunedScene pruned, StoryReachability story) {
        scenes.put(file, pruned);
        Scene scene = pruned.scene();
        for (Actor actor : scene.actors()) {
            CharacterUse use = characters.computeIfAbsent(
                    actor.character().from(file), character -> new CharacterUse(read(character, CharacterSpec.class)));
            if (ownCode) {
                use.addAll();
            } else {
                use.add(
                        actor,
                        scene,
                        story,
                        pruned.mayWalk(actor),
                        pruned.exposureOf(actor.id()).ofAll());
            }
        }
        tilesOf(scene, file).add(scene, pruned.tiles());
        noteSounds(scene, file);
    }

    /** Music at volume 0 stays, because it stops other music, but its file is not heard. */
    private void noteSounds(Document document, FilePath file) {
        References.forEach(document, named -> {
            boolean silent = (named.owner() instanceof MusicTrack track && track.volume() == 0)
                    || (named.owner() instanceof Action action
                            && action.effect() instanceof Effect.PlayMusic music
                            && music.volume() == 0);
            if (named.refers() == Refers.SOUND_FILE && (ownCode || !silent)) {
                heard.add(named.path().from(file));
            }
        });
    }

    private UsedTiles tilesOf(Scene scene, FilePath file) {
        if (scene.tileset() instanceof TilesetSource.Shared shared) {
            return sharedTiles.computeIfAbsent(
                    shared.file().from(file), tileset -> new UsedTiles(read(tileset, Tileset.class)));
        }
        return ownTiles.computeIfAbsent(
                file, absent -> new UsedTiles(scene.tileset() instanceof Tileset own ? own : Tileset.DEFAULT));
    }

    /**
     * New ids for stand-ins, whose own often come from a hidden layer's name. They hold for the whole story, since a
     * carried prop is named in other scenes; and an id that something else has is no secret.
     */
    private void chooseNeutralIds() {
        Set<String> hidden = new LinkedHashSet<>();
        Set<String> open = new HashSet<>();
        for (PrunedScene pruned : scenes.values()) {
            hidden.addAll(pruned.standIns());
            References.forEach(pruned.scene(), reference -> {
                if (reference.refers() == Refers.SELF && !pruned.standIns().contains(reference.text())) {
                    open.add(reference.text());
                }
            });
        }
        UniqueNames ids = new UniqueNames();
        open.forEach(ids::reserve);
        hidden.removeAll(open);
        hidden.forEach(id -> neutralIds.put(id, ids.claim(PlainArt.UNSEEN)));
    }

    private Scene plain(PrunedScene pruned, FilePath file, StoryReachability story) {
        UsedTiles tiles = tilesOf(pruned.scene(), file);
        Scene scene = tiles.respelled(pruned.scene());
        boolean renamed = !scene.title(file).equals(scene.title(new FilePath(nameOf(file, FileKind.SCENE))));
        return scene.with()
                .name(renamed ? scene.title(file) : scene.name())
                .tileset(scene.tileset() instanceof Tileset ? plain(tiles, file) : scene.tileset())
                .planes(scene.planes().stream()
                        .map(plane -> plane.content() instanceof PlaneContent.Image image
                                ? plane.withContent(image.withPicture(
                                        art.picture(image.picture().from(file), pruned.exposureOf(plane.id()))))
                                : plane)
                        .toList())
                .props(scene.props().stream()
                        .map(prop -> withoutMask(prop)
                                .withPicture(art.picture(
                                        prop.picture().from(file),
                                        Stencil.of(prop, file),
                                        pruned.exposureOf(prop.id()),
                                        story.mayAnimate(prop))))
                        .toList())
                .build();
    }

    /** With no font where it shows no text. */
    private GameSpec plain(GameSpec game, FilePath file) {
        boolean showsText = ownCode
                || game.menu() != null
                || !game.items().isEmpty()
                || scenes.values().stream().map(PrunedScene::scene).anyMatch(AssetCollector::showsText);
        return game.withFont(showsText ? game.font() : null)
                .withItems(game.items().stream()
                        .map(item -> item.withPicture(art.picture(item.picture().from(file), Exposure.WHOLE)))
                        .toList());
    }

    private static boolean showsText(Scene scene) {
        Set<Refers> kinds = new HashSet<>();
        References.forEach(Scene.DEFAULT.withHotspots(scene.hotspots()), reference -> kinds.add(reference.refers()));
        return kinds.contains(Refers.PLAYER_TEXT)
                || !scene.effects(Effect.EndGame.class).isEmpty();
    }

    /** Its picture has the mask applied, and it must still cast no shadow, as a cut-out does not. */
    private static Prop withoutMask(Prop prop) {
        return prop.mask() == null
                ? prop
                : prop.withMask(null).withShadow(Objects.requireNonNullElse(prop.shadow(), Shadow.NONE));
    }

    private Tileset plain(UsedTiles used, FilePath file) {
        return used.pruned((picture, exposure) -> art.picture(picture.from(file), exposure));
    }

    /** Adds a document from the located {@code file}, whose pictures are plain already. */
    private void add(String name, Document document, FilePath file) {
        documents.put(name, References.rewrite(document, reference -> rename(reference, file)));
    }

    private String nameOf(FilePath located, FileKind kind) {
        CharacterUse character = characters.get(located);
        return names.of(located, kind, character == null || character.isSeen());
    }

    private String rename(Reference reference, FilePath namer) {
        FilePath file = reference.isFile() ? reference.path().from(namer) : namer;
        return switch (reference.refers()) {
            case SCENE_FILE -> nameOf(file, FileKind.SCENE);
            case CHARACTER_FILE -> nameOf(file, FileKind.CHARACTER);
            case TILESET_FILE -> nameOf(file, FileKind.TILESET);
            case SOUND_FILE -> (heard.contains(file) ? art.sound(file) : art.silence(file)).value();
            case FONT_FILE -> art.font(file).value();
            case TRANSLATION_FILE -> art.translations(file).value();
            case IMAGE_FILE ->
                isWholePicture(reference.owner()) ? art.image(file).value() : reference.text();
            default -> reference.text();
        };
    }

    /** Whether a record names its pictures by their files alone. */
    private static boolean isWholePicture(Object owner) {
        return owner instanceof Scatter || owner instanceof MenuSpec || owner instanceof ThemeSpec;
    }

    private <T extends Document> T read(FilePath file, Class<T> type) {
        return assets.documents().read(file, type).orThrow();
    }
}
