package dev.groundline.cli.support;

import dev.groundline.format.FileKind;
import dev.groundline.format.Keys;
import dev.groundline.references.References;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Refers;
import dev.groundline.world.Assets;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;

/** Decodes a file's art on the spare cores, so that it is ready when the one thread that works on the file gets to it. */
public final class ReadAhead {
    private final Assets assets;
    private final Set<FilePath> visited = new HashSet<>();
    private final Set<Picture> pictures = new LinkedHashSet<>();

    private ReadAhead(Assets assets) {
        this.assets = assets;
    }

    /** Returns at once. Whatever is wrong with the file is left for that thread to find. */
    public static void start(FilePath file, Assets assets) {
        Thread reader = new Thread(() -> new ReadAhead(assets).run(file), "Reading ahead");
        reader.setDaemon(true);
        reader.setUncaughtExceptionHandler((thread, metAgainLater) -> {});
        reader.start();
    }

    private void run(FilePath file) {
        gather(file, Inputs.kindOf(file));
        pictures.parallelStream().forEach(assets.sprites()::get);
    }

    private void gather(FilePath file, FileKind kind) {
        Document document =
                visited.add(file) ? assets.documents().read(file, kind.type()).value() : null;
        if (document == null) {
            return;
        }
        Set<String> seen = new HashSet<>();
        References.forEach(document, named -> {
            if (named.isFile() && seen.add(named.text())) {
                FilePath located = named.path().from(file);
                if (named.key().group() == Picture.class) {
                    pictures.add(((Picture) Keys.of(Picture.class).convert(named.owner())).from(file));
                } else if (named.refers() != Refers.SCENE_FILE) {
                    FileKind.of(located).ifPresent(part -> gather(located, part));
                }
            }
        });
    }
}
