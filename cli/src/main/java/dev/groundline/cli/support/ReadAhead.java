package dev.groundline.cli.support;

import dev.groundline.format.FileKind;
import dev.groundline.format.Keys;
import dev.groundline.references.References;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameSpec;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Playthrough;
import dev.groundline.scene.Refers;
import dev.groundline.world.Assets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Reads a scene and decodes its art on the spare cores, so that they are ready when the command gets to them. */
final class ReadAhead {
    private final Assets assets;
    private final Set<FilePath> visited = new HashSet<>();
    private final Set<Picture> pictures = new LinkedHashSet<>();

    private ReadAhead(Assets assets) {
        this.assets = assets;
    }

    /**
     * Starts on the first of a call's arguments that is named as one of our files, and returns at once. Whatever is
     * wrong with the file is left for the command to find.
     */
    static void start(List<String> arguments, Assets assets) {
        Thread reader = new Thread(() -> new ReadAhead(assets).run(arguments), "Reading ahead");
        reader.setDaemon(true);
        reader.setUncaughtExceptionHandler((thread, metAgainLater) -> {});
        reader.start();
    }

    private void run(List<String> arguments) {
        for (int i = 0; i < arguments.size() && visited.isEmpty(); i++) {
            gather(FilePath.of(Path.of(arguments.get(i))));
        }
        // The command starts from the other end, so that neither waits for the other.
        List<Picture> lastFirst = new ArrayList<>(pictures);
        Collections.reverse(lastFirst);
        lastFirst.parallelStream().forEach(assets.sprites()::get);
    }

    private void gather(FilePath file) {
        FileKind kind = FileKind.of(file).orElse(null);
        Document document = kind != null && visited.add(file)
                ? assets.documents().read(file, kind.type()).value()
                : null;
        if (document instanceof GameSpec game) {
            gather(game.scene().from(file));
        } else if (document instanceof Playthrough playthrough) {
            gather(playthrough.scene().from(file));
        } else if (document != null) {
            gatherArt(document, file);
        }
    }

    private void gatherArt(Document document, FilePath file) {
        Set<String> seen = new HashSet<>();
        References.forEach(document, named -> {
            if (named.isFile() && seen.add(named.text())) {
                if (named.key().group() == Picture.class) {
                    pictures.add(((Picture) Keys.of(Picture.class).convert(named.owner())).from(file));
                } else if (named.refers() != Refers.SCENE_FILE) {
                    gather(named.path().from(file));
                }
            }
        });
    }
}
