package dev.groundline.editor.panels;

import dev.groundline.editor.controls.SearchQuery;
import dev.groundline.editor.project.Asset;
import dev.groundline.editor.workspace.FileType;
import dev.groundline.scene.FilePath;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which assets the browser shows, and which of them are selected. */
final class AssetsModel {
    private static final Set<FileType> PLACEABLE = EnumSet.of(FileType.IMAGE, FileType.PROP, FileType.CHARACTER);

    /** Everything that can be put in a scene, with each character standing for its sheets. */
    static final AssetFilter ART = new AssetFilter("All art", asset -> isPlaceable(asset) && !asset.sheet());

    private List<Asset> all = List.of();
    private List<Asset> shown = List.of();
    private AssetFilter filter = ART;
    private SearchQuery search = new SearchQuery("");
    private @Nullable Asset anchor;

    /** A named part of the assets. */
    record AssetFilter(String name, Predicate<Asset> test) {}

    static boolean isPlaceable(Asset asset) {
        return PLACEABLE.contains(asset.type());
    }

    List<Asset> shown() {
        return shown;
    }

    AssetFilter filter() {
        return filter;
    }

    void show(List<Asset> assets, String typed) {
        all = assets;
        search = new SearchQuery(typed);
        filter(filter);
    }

    /** A search among all art finds the other files too. */
    void filter(AssetFilter next) {
        filter = next;
        shown = all.stream()
                .filter(asset ->
                        filter.test().test(asset) || (filter.equals(ART) && !search.isEmpty() && isListed(asset)))
                .filter(asset ->
                        search.matches(asset.file().fileName(), asset.folder().fileName()))
                .toList();
    }

    /** All art, then each type of file that there is. */
    List<AssetFilter> byType() {
        Stream<AssetFilter> types = all.stream()
                .filter(AssetsModel::isListed)
                .map(Asset::type)
                .distinct()
                .map(type -> new AssetFilter(type.description(), asset -> asset.type() == type));
        return Stream.concat(Stream.of(ART), types).toList();
    }

    /** Each folder that has art, named as the located scene would name it. */
    List<AssetFilter> byFolder(FilePath scene) {
        return all.stream()
                .filter(AssetsModel::isPlaceable)
                .map(Asset::folder)
                .distinct()
                .sorted(Comparator.comparing(FilePath::value))
                .map(folder -> new AssetFilter(
                        folder.relativeTo(scene).value().replace("../", "") + "/",
                        asset -> isListed(asset) && asset.folder().equals(folder)))
                .toList();
    }

    /** The selected files after a click: the asset alone, the asset toggled, or the range from the last click. */
    List<FilePath> click(List<FilePath> selected, Asset asset, boolean toggle, boolean range) {
        int from = range && anchor != null ? shown.indexOf(anchor) : -1;
        int to = shown.indexOf(asset);
        if (from >= 0 && to >= 0) {
            return shown.subList(Math.min(from, to), Math.max(from, to) + 1).stream()
                    .map(Asset::file)
                    .toList();
        }
        anchor = asset;
        List<FilePath> files = new ArrayList<>(toggle ? selected : List.of());
        if (!files.remove(asset.file())) {
            files.add(asset.file());
        }
        return List.copyOf(files);
    }

    private static boolean isListed(Asset asset) {
        return asset.type() != FileType.FRAMES;
    }
}
