package dev.groundline.editor.project;

import dev.groundline.editor.widget.Option;
import dev.groundline.editor.widget.Picker;
import dev.groundline.editor.workspace.FileType;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Refers;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;

/** Lets the user pick one of the files round the scene, or browse for another. */
public final class FileChoices {
    private static final int THUMBNAIL = 22;

    private FileChoices() {}

    /** The type of file that a key names, or null where it names none. */
    public static @Nullable FileType typeOf(Refers refers) {
        return refers.name().endsWith("_FILE") ? FileType.valueOf(refers.name().replace("_FILE", "")) : null;
    }

    /**
     * Opens the list under a control, and hands on the located file that is picked.
     *
     * @param near the located file that will name it
     */
    public static void open(
            Project project,
            Node anchor,
            FilePath near,
            List<FileType> types,
            List<Option> leading,
            Consumer<FilePath> chosen) {
        FileType type = types.get(0);
        List<Option> options = new ArrayList<>(leading);
        options.add(new Option(
                "Browse…", "", () -> new FontIcon(MaterialDesignF.FOLDER_OPEN_OUTLINE), () -> project.workspace()
                        .dialogs()
                        .chooseFile(
                                "Choose a File",
                                type,
                                new FilePath(".").from(near).toPath())
                        .map(FilePath::of)
                        .ifPresent(chosen)));
        for (Asset asset : project.assetsProperty().get()) {
            if (types.contains(asset.type())) {
                options.add(new Option(
                        asset.file().fileName(),
                        asset.folder().fileName(),
                        () -> new Thumbnail(project.thumbnails(), THUMBNAIL).show(asset),
                        () -> chosen.accept(asset.file())));
            }
        }
        Picker.open(anchor, "Search " + type.description().toLowerCase(Locale.ROOT), options, typed -> null);
    }
}
