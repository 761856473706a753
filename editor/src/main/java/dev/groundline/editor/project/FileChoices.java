package dev.groundline.editor.project;

import dev.groundline.editor.controls.PickerOption;
import dev.groundline.editor.controls.SearchPicker;
import dev.groundline.editor.controls.SearchQuery;
import dev.groundline.editor.workspace.FileType;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Refers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;

/**
 * Lets the user pick one of the files round the scene, or browse for another.
 *
 * @param question says what is being picked, such as "Choose the idle sheet"
 * @param near a located file whose folder is listed first, and where browsing starts
 * @param types browsing offers the first
 */
public record FileChoices(Project project, String question, FilePath near, List<FileType> types) {
    private static final int THUMBNAIL = 22;

    public FileChoices(Project project, String question, FilePath near, FileType... types) {
        this(project, question, near, List.of(types));
    }

    /** The type of file that a key names, or null where it names none. */
    public static @Nullable FileType typeOf(Refers refers) {
        return refers.name().endsWith("_FILE") ? FileType.valueOf(refers.name().replace("_FILE", "")) : null;
    }

    /** Opens the list under a control, and hands on the located file that is picked. */
    public void open(Node anchor, List<PickerOption> leading, Consumer<FilePath> chosen) {
        FilePath folder = new FilePath(".").from(near);
        Runnable browse = () -> project.workspace()
                .dialogs()
                .chooseFile(question, types.get(0), folder.toPath())
                .map(FilePath::of)
                .ifPresent(chosen);
        List<PickerOption> options = new ArrayList<>(leading);
        PickerOption browsing =
                new PickerOption("Browse…", "", () -> new FontIcon(MaterialDesignF.FOLDER_OPEN_OUTLINE), browse);
        options.add(browsing);
        project.assetsProperty().get().stream()
                .filter(asset -> types.contains(asset.type()))
                .sorted(Comparator.comparing(asset -> !asset.folder().equals(folder)))
                .forEach(asset -> options.add(new PickerOption(
                        asset.file().fileName(),
                        asset.folder().fileName(),
                        () -> new Thumbnail(project.thumbnails(), THUMBNAIL).show(asset),
                        () -> chosen.accept(asset.file()))));
        SearchPicker.open(anchor, question, options, typed -> {
            SearchQuery query = new SearchQuery(typed);
            return options.stream().anyMatch(option -> query.matches(option.label(), option.detail()))
                    ? null
                    : browsing;
        });
    }
}
