package dev.groundline.pipeline.tiled;

import dev.groundline.art.ArtException;
import dev.groundline.format.FileSource;
import dev.groundline.pipeline.xml.Element;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Point;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Reads a map, and the tilesets and templates that it names, each once. */
final class TiledFiles {
    private final Map<FilePath, Element> known = new HashMap<>();

    /** An object of the located file {@code namer}, with what its template gives. It has no tile yet. */
    MapObject object(Element own, FilePath namer, UnaryOperator<Point> space) throws IOException {
        if (!own.has("template")) {
            return new MapObject(own, List.of(own), null, 0, space);
        }
        Element base = read(templateOf(own, namer), "template").first("object").orElse(own);
        return new MapObject(MapObject.merged(base, own), List.of(base, own), null, 0, space);
    }

    static FilePath templateOf(Element object, FilePath namer) {
        return new FilePath(object.get("template", "")).from(namer);
    }

    /** @param root the kind of element that the file must hold */
    Element read(FilePath file, String root) throws IOException {
        Element element = known.get(file);
        try {
            if (element == null) {
                byte[] bytes = FileSource.DISK.read(file);
                boolean json = Stream.of(".tmj", ".tsj", ".tj", ".json").anyMatch(file::hasEnding);
                element = json ? TiledJson.parse(bytes) : Element.parse(bytes);
                known.put(file, element);
            }
            if (!element.name().equals(root)) {
                throw new IOException("it is not a Tiled " + root + ".");
            }
            return element;
        } catch (IOException e) {
            throw ArtException.reading("image", file, e);
        }
    }
}
