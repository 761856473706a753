package dev.groundline.editor.io;

import static org.kordamp.ikonli.materialdesign2.MaterialDesignC.CONTENT_SAVE_OUTLINE;
import static org.kordamp.ikonli.materialdesign2.MaterialDesignF.FILE_OUTLINE;
import static org.kordamp.ikonli.materialdesign2.MaterialDesignF.FOLDER_OPEN_OUTLINE;
import static org.kordamp.ikonli.materialdesign2.MaterialDesignI.IMAGE_PLUS;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.workspace.Command;
import dev.groundline.editor.workspace.CommandRegistry;
import dev.groundline.editor.workspace.FileType;
import dev.groundline.editor.workspace.MenuName;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.scene.FilePath;
import java.util.List;
import java.util.function.Consumer;
import javafx.stage.Window;

/** Wires this package's parts to a workspace, and gives them their commands. */
public final class FileCommands implements AutoCloseable {
    private final Workspace workspace;
    private final DiskWorker disk = new DiskWorker();
    private final RecentFiles recent;
    private final SceneOpener opening;
    private final SceneSaver saving;
    private final SceneCloser closing;
    private final TypedTextTracker typed;
    private final RecoveryJournal journal;
    private final SceneReloader reloading;

    public FileCommands(Workspace workspace) {
        this.workspace = workspace;
        recent = new RecentFiles(workspace.settings());
        opening = new SceneOpener(workspace, disk, recent);
        ExternalChangeMerger merging = new ExternalChangeMerger(workspace, disk);
        typed = new TypedTextTracker(workspace.notices());
        saving = new SceneSaver(workspace, disk, opening, recent, merging, typed);
        closing = new SceneCloser(workspace, saving, typed);
        journal = new RecoveryJournal(workspace.settings().folder().resolve("recovery"), workspace.notices(), typed);
        reloading = new SceneReloader(workspace, disk, merging);
        workspace.openRequests().listen(opening::open);
        workspace.onEachDocument(journal::follow, journal::drop);
        // A notice may hold work, which counts as unsaved and is backed up.
        workspace.notices().all().subscribe(() -> workspace.documents().forEach(typed::mark));
        workspace.commands().beforeEach(typed::submit);
        addCommands(workspace.commands());
    }

    /** Counts what is being typed in a window's fields as unsaved work. */
    public void watchTypingIn(Window window) {
        typed.watch(window, workspace.activeProperty());
    }

    public SceneOpener opening() {
        return opening;
    }

    public SceneSaver saving() {
        return saving;
    }

    public SceneCloser closing() {
        return closing;
    }

    public RecentFiles recent() {
        return recent;
    }

    /** Asks about any work that an editor left unsaved when it crashed. */
    public void offerRecovery() {
        new CrashRecovery(workspace, journal, opening, typed, reloading).offer();
    }

    /** Waits for saves that are under way, and stops the threads. It may be called from any thread. */
    @Override
    public void close() {
        reloading.close();
        disk.executor().close();
        journal.close();
    }

    /** Once closed, the located scenes whose unsaved work could not be kept for the next start. */
    public List<FilePath> unkept() {
        return journal.unkept();
    }

    private void addCommands(CommandRegistry commands) {
        commands.add(new Command("file.newFromImage", "New from Picture…", this::newFromImage)
                .withIcon(IMAGE_PLUS)
                .withKeys("Shortcut+N")
                .inMenu(MenuName.FILE, "open"));
        commands.add(new Command("file.new", "New Empty Scene…", opening::startEmpty)
                .withIcon(FILE_OUTLINE)
                .withKeys("Shortcut+Shift+N")
                .inMenu(MenuName.FILE, "open"));
        commands.add(new Command("file.open", "Open…", () -> opening.choose("Open", FileType.SCENE))
                .withIcon(FOLDER_OPEN_OUTLINE)
                .withKeys("Shortcut+O")
                .inMenu(MenuName.FILE, "open"));
        add("file.save", "Save", "Shortcut+S", document -> saving.save(document, () -> {}))
                .withIcon(CONTENT_SAVE_OUTLINE);
        add("file.saveAs", "Save As…", "Shortcut+Shift+S", document -> saving.saveAs(document, () -> {}));
        add(
                "file.saveAll",
                "Save All",
                "Shortcut+Alt+S",
                document -> saving.saveAll(List.copyOf(workspace.documents()), () -> {}));
        commands.add(new Command(
                        "file.relink",
                        "Relink Missing Files…",
                        workspace.onActive(document -> Relink.start(workspace, document)))
                .inMenu(MenuName.FILE, "exchange")
                .enabledWhen(workspace.hasDocument()));
        add("file.close", "Close Scene", "Shortcut+W", closing::close);
    }

    private void newFromImage() {
        opening.choose("Start from a Picture", FileType.IMAGE);
    }

    private Command add(String id, String label, String keys, Consumer<SceneDocument> action) {
        return workspace
                .commands()
                .add(new Command(id, label, workspace.onActive(action))
                        .withKeys(keys)
                        .inMenu(MenuName.FILE, "save")
                        .enabledWhen(workspace.hasDocument()));
    }
}
