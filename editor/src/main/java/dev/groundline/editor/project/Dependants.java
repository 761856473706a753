package dev.groundline.editor.project;

import dev.groundline.editor.workspace.Dialogs;
import dev.groundline.rename.ProjectFiles;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Scene;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.BiPredicate;

/**
 * The other scenes that need something which is about to be removed. The checks see only the open scene, so nothing
 * else would tell of them.
 *
 * @param shared located files that the project's folder must be wide enough to hold
 * @param needs is given each scene's located path too, on any thread
 */
public record Dependants(Collection<String> names, Collection<FilePath> shared, BiPredicate<FilePath, Scene> needs) {
    /** Whether the removal may go ahead: no other scene minds, or the user does not. */
    public boolean allowRemoving(String what, ProjectFiles project, Dialogs dialogs) {
        return dialogs.waitFor("Looking for uses of " + what, () -> objections(project))
                .filter(objections -> objections.isEmpty()
                        || dialogs.ask("Remove " + what + "?", String.join(" ", objections), "Remove")
                                .isPresent())
                .isPresent();
    }

    private List<String> objections(ProjectFiles project) {
        List<FilePath> users = new ArrayList<>();
        project.all(shared).forEach((file, content) -> {
            if (!file.equals(project.home()) && content instanceof Scene scene && needs.test(file, scene)) {
                users.add(file);
            }
        });
        List<String> objections = new ArrayList<>();
        if (!users.isEmpty()) {
            objections.add("That leaves an error in " + ProjectFiles.describe(users) + ", where it is still used.");
        }
        project.doubtAbout(names).ifPresent(objections::add);
        return objections;
    }
}
