package dev.groundline.editor.io;

import dev.groundline.art.ImageSource;
import dev.groundline.art.Sprite;
import dev.groundline.art.Sprites;
import dev.groundline.editor.document.edit.FilePlacement;
import dev.groundline.editor.document.edit.IdAllocator;
import dev.groundline.editor.document.edit.PlaneStack;
import dev.groundline.format.FileKind;
import dev.groundline.format.FileSource;
import dev.groundline.references.FreeNames;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Rgba;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.function.Predicate;

/** The scenes that work starts from. */
final class NewScenes {
    private static final Rgba PAPER = new Rgba(0xffdfe8ea);

    private NewScenes() {}

    static Scene empty() {
        return Scene.DEFAULT.withBackground(PAPER);
    }

    /** A scene the size of a located picture, which is its one plane. */
    static Scene over(FilePath image, FilePath file, ImageSource images) throws IOException {
        Sprite sprite = FilePlacement.requireReadable(
                new Sprites(FileSource.DISK, images).get(Picture.DEFAULT.withImage(image)));
        Size size = new Size(sprite.width(), sprite.height());
        Size view = PlaneStack.viewOf(size);
        return Scene.DEFAULT
                .withView(view)
                .withSize(view.equals(size) ? null : size)
                .withPlanes(List.of(Plane.of(
                        IdAllocator.stemOf(image), image.relativeTo(file).value())));
    }

    /** Whether a scene is no more than {@link #over} makes. */
    static boolean isBare(Scene scene) {
        List<Plane> plain = scene.planes().stream()
                .limit(1)
                .filter(plane -> plane.content() instanceof PlaneContent.Image
                        && plane.equals(Plane.of(plane.id(), plane.content())))
                .toList();
        return scene.equals(
                Scene.DEFAULT.withView(scene.view()).withSize(scene.size()).withPlanes(plain));
    }

    /** A name beside a file, for a scene, that is neither on disk nor otherwise taken. */
    static FilePath nameBeside(FilePath source, Predicate<FilePath> taken) {
        return FreeNames.beside(
                source,
                IdAllocator.nameOf(source),
                FileKind.SCENE.ending(),
                file -> !taken.test(file) && !Files.exists(file.toPath()));
    }
}
