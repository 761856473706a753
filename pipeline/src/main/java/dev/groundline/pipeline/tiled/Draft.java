package dev.groundline.pipeline.tiled;

import dev.groundline.art.ArtProblem;
import dev.groundline.art.Bitmap;
import dev.groundline.art.Cropping;
import dev.groundline.art.Sprite;
import dev.groundline.art.Sprites;
import dev.groundline.format.FileSource;
import dev.groundline.format.Words;
import dev.groundline.pipeline.binary.Digest;
import dev.groundline.pipeline.image.ImageFiles;
import dev.groundline.pipeline.png.PngWriter;
import dev.groundline.pipeline.work.Names;
import dev.groundline.pipeline.xml.Element;
import dev.groundline.scene.Entry;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Plane;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Rgba;
import dev.groundline.scene.Size;
import dev.groundline.scene.WalkArea;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The scene that a map is becoming, and what has had to be left out of it. */
final class Draft {
    final FilePath sceneFile;
    final List<Plane> planes = new ArrayList<>();
    final List<Prop> props = new ArrayList<>();
    final List<WalkArea> walk = new ArrayList<>();
    final List<Hotspot> hotspots = new ArrayList<>();
    final List<Entry> entries = new ArrayList<>();
    final Map<FilePath, byte[]> sidecars = new LinkedHashMap<>();
    final Set<String> warnings = new LinkedHashSet<>();
    private final Map<Map.Entry<FilePath, Rgba>, FilePath> keyed = new HashMap<>();
    private final Sprites sprites = new Sprites(FileSource.DISK, new ImageFiles());
    private final Names ids = new Names();

    Draft(FilePath sceneFile) {
        this.sceneFile = sceneFile;
    }

    String id(String name, String fallback) {
        return ids.claim(Names.id(name, fallback));
    }

    /** Lists something that is not carried over, such as "the tint colour" of "layer" "sky". */
    void lost(String what, String ownerKind, Element owner) {
        String name = owner.get("name", "").isEmpty() ? owner.get("id", "?") : Words.quote(owner.get("name", ""));
        warnings.add("Not carried over: " + what + " of the " + ownerKind + " " + Words.oneLine(name) + ".");
    }

    /** The picture of an {@code image} element in the located file {@code namer}, or null where it names no file. */
    @Nullable
    Picture picture(Element image, FilePath namer, String ownerKind, Element owner) {
        if (image.get("source", "").isEmpty()) {
            if (image.first("data").isPresent()) {
                lost("the embedded image", ownerKind, owner);
            }
            return null;
        }
        FilePath located = new FilePath(image.get("source", "")).from(namer);
        Sprite sprite = sprites.get(Picture.DEFAULT.withImage(located));
        ArtProblem problem = sprite.problem();
        Rgba key = Rgba.parse("#" + image.get("trans", "").replace("#", "")).orElse(null);
        if (problem != null) {
            warnings.add(problem.message());
        } else if (key != null) {
            warnings.add("The scene uses a copy of " + Words.quote(located.fileName())
                    + " with its transparent colour cleared. Import again after repainting it.");
            return Picture.DEFAULT.withImage(
                    keyed.computeIfAbsent(Map.entry(located, key), absent -> keyedCopy(sprite, key)));
        }
        return Picture.DEFAULT.withImage(located.relativeTo(sceneFile));
    }

    /** The size of an image element's file. Tiled goes by that too, since the size that it recorded may be old. */
    Size sizeOf(Element image, FilePath namer) throws IOException {
        Sprite sprite = sprites.get(Picture.of(image.get("source", "")).from(namer));
        return sprite.isPlaceholder()
                ? new Size(image.whole("width", 0), image.whole("height", 0))
                : new Size(sprite.width(), sprite.height());
    }

    /** Keeps a file to be written beside the scene, and returns its name there. */
    FilePath sidecar(byte[] content, String ending) {
        String folder = Names.safe(Names.stem(sceneFile), "map") + "-tiles/";
        FilePath name = new FilePath(folder + Digest.of(content).substring(0, 12) + ending);
        sidecars.put(name.from(sceneFile), content);
        return name;
    }

    private FilePath keyedCopy(Sprite sprite, Rgba key) {
        Bitmap original = Cropping.canvas(sprite.frames().get(0));
        int[] pixels = Arrays.stream(original.pixels())
                .map(pixel -> pixel == key.argb() ? 0 : pixel)
                .toArray();
        return sidecar(PngWriter.writeSmall(new Bitmap(original.width(), original.height(), pixels)), ".png");
    }
}
