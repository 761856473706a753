package dev.groundline.art;

import dev.groundline.format.FileSource;
import dev.groundline.scene.FilePath;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the sheet of an Aseprite JSON export, and is thread-safe. The export may name it by a path on the artist's own
 * disk, and the two files may have been renamed together since. So the sheet is the first that exists of: a relative
 * path that the export gives, that file's name beside the export, and the PNG of the export's own name.
 */
final class ExportedSheets {
    static final String ENDING = ".json";

    private final FileSource files;
    private final Map<FilePath, Search> searches = new ConcurrentHashMap<>();

    private record Search(FilePath sheet, List<FilePath> places, boolean stale) {}

    ExportedSheets(FileSource files) {
        this.files = files;
    }

    /** The located sheet of a located export. Where there is none, it is the one that the export asks for. */
    FilePath of(FilePath export) {
        return searches.compute(export, (same, last) -> last == null || last.stale ? search(export, last) : last).sheet;
    }

    /** Has each search that looked at a changed file made again. */
    void forget(FilePath file) {
        searches.replaceAll((export, search) -> export.equals(file) || search.places.contains(file)
                ? new Search(search.sheet, search.places, true)
                : search);
    }

    /** The exports, and each place where one's sheet could appear. */
    Stream<FilePath> filesSought() {
        return Stream.concat(
                searches.keySet().stream(), searches.values().stream().flatMap(search -> search.places.stream()));
    }

    private Search search(FilePath export, @Nullable Search last) {
        String path = export.value();
        FilePath namesake = new FilePath(path.substring(0, path.length() - ENDING.length()) + ".png");
        FilePath named;
        try {
            named = new FilePath(AsepriteJson.sheetName(files.read(export)));
        } catch (IOException | IllegalArgumentException e) {
            // Reading its frames reports this. While it is being written, the last good picture stays.
            return last != null
                    ? new Search(last.sheet, last.places, false)
                    : new Search(namesake, List.of(namesake), false);
        }
        if (named.fileName().isEmpty()) {
            return new Search(namesake, List.of(namesake), false);
        }
        FilePath beside = new FilePath(named.fileName()).from(export);
        List<FilePath> places = Stream.of(named.isAbsolute() ? beside : named.from(export), beside, namesake)
                .distinct()
                .toList();
        // Looking for a sheet reads all of it, so look only where there is a choice.
        Stream<FilePath> found =
                places.size() == 1 ? places.stream() : places.stream().filter(this::exists);
        return new Search(found.findFirst().orElse(places.get(0)), places, false);
    }

    private boolean exists(FilePath file) {
        try {
            files.read(file);
            return true;
        } catch (IOException | IllegalArgumentException e) {
            return !(e instanceof NoSuchFileException);
        }
    }
}
