package dev.groundline.editor.io;

import static org.kordamp.ikonli.materialdesign2.MaterialDesignE.EXPORT;

import dev.groundline.editor.controls.DialogLayout;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.edit.IdAllocator;
import dev.groundline.editor.project.GameFiles;
import dev.groundline.editor.workspace.Command;
import dev.groundline.editor.workspace.ErrorMessages;
import dev.groundline.editor.workspace.MenuName;
import dev.groundline.editor.workspace.Notices;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.format.FileKind;
import dev.groundline.format.Words;
import dev.groundline.pipeline.export.Exporter;
import dev.groundline.platform.JavaProcess;
import dev.groundline.platform.OperatingSystem;
import dev.groundline.rename.ProjectFiles;
import dev.groundline.scene.FilePath;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.stage.Window;

/** File > Export: saves the open scenes, then writes a game with progress and Cancel. */
public final class ExportFlow {
    private static final String TOPIC = "export";
    private static final double MEGABYTE = 1_000_000;

    private final Workspace workspace;
    private final SceneSaver saving;
    private final BrowserFlow browser;
    private final Window owner;
    private final Map<FilePath, ExportForm.Order> lastOrders = new HashMap<>();

    private ExportFlow(Workspace workspace, SceneSaver saving, BrowserFlow browser, Window owner) {
        this.workspace = workspace;
        this.saving = saving;
        this.browser = browser;
        this.owner = owner;
    }

    public static void addTo(Workspace workspace, SceneSaver saving, BrowserFlow browser, Window owner) {
        ExportFlow exporting = new ExportFlow(workspace, saving, browser, owner);
        workspace
                .commands()
                .add(new Command("file.export", "Export Game…", workspace.onActive(exporting::ask))
                        .withIcon(EXPORT)
                        .withKeys("Shortcut+E")
                        .inMenu(MenuName.FILE, "exchange")
                        .enabledWhen(workspace.hasDocument()));
    }

    private void ask(SceneDocument document) {
        FilePath file = document.file();
        Path folder = file.toPath().resolveSibling(IdAllocator.stemOf(file) + "-game");
        ProjectFiles project = workspace.project().glanceAround(document);
        List<FilePath> games = project.all(List.of()).keySet().stream()
                .filter(FileKind.GAME::names)
                .sorted(Comparator.comparing(FilePath::value))
                .toList();
        // Exporting the scene alone would leave out its game's title, font and starting flags.
        FilePath start = GameFiles.startOf(project);
        ExportForm.Order usual =
                lastOrders.getOrDefault(file, new ExportForm.Order(start, folder, Exporter.Target.JAR));
        List<SceneDocument> unsaved =
                workspace.documents().stream().filter(SceneDocument::isModified).toList();
        new ExportForm(workspace.dialogs(), file, games, usual).show(owner, !unsaved.isEmpty(), order -> {
            lastOrders.put(file, order);
            saving.saveAll(unsaved, () -> export(document, order));
        });
    }

    private void export(SceneDocument document, ExportForm.Order order) {
        workspace.notices().withdraw(document, TOPIC);
        workspace
                .jobs()
                .start(
                        "Exporting",
                        progress -> Exporter.export(order.start(), order.folder(), order.target(), progress),
                        result -> report(document, order, result));
    }

    private void report(SceneDocument document, ExportForm.Order order, Exporter.Result result) {
        String size = String.format(Locale.ROOT, "%.1f MB", result.bytes() / MEGABYTE);
        String warnings = result.warnings().isEmpty()
                ? ""
                : ", with " + Words.count(result.warnings().size(), "warning");
        List<Notices.Offer> offers = new ArrayList<>();
        if (order.target().isWeb()) {
            offers.add(new Notices.Offer("Run It", () -> browser.show(document, order.folder(), result)));
        } else if (order.target() != Exporter.Target.ASSETS) {
            // The jar goes by its own name, since java on Windows may not be able to read its folder's.
            String jar = String.valueOf(result.start().getFileName());
            offers.add(
                    new Notices.Offer("Run It", () -> launch(order.folder(), JavaProcess.tool("java"), "-jar", jar)));
        }
        String fileManager = OperatingSystem.current().fileManager();
        offers.add(new Notices.Offer(
                "Show Folder",
                () -> launch(
                        order.folder(),
                        fileManager,
                        order.folder().toAbsolutePath().toString())));
        if (!result.warnings().isEmpty()) {
            offers.add(new Notices.Offer(
                    "Show Warnings",
                    () -> DialogLayout.list(
                            owner,
                            "The export's warnings",
                            result.warnings().stream()
                                    .map(problem -> problem.file().fileName() + ": " + problem.message())
                                    .toList())));
        }
        String zip = order.target() == Exporter.Target.WEB_WITH_ZIP && result.extra() != null
                ? " and " + result.extra().getFileName()
                : "";
        String text = "Exported " + result.start() + zip + " (" + size + ")" + warnings + "."
                + result.pastLimits().stream().map(limit -> " " + limit).collect(Collectors.joining());
        workspace.status().say(text);
        workspace.notices().inform(document, TOPIC, text, offers.toArray(Notices.Offer[]::new));
    }

    private void launch(Path folder, String... command) {
        try {
            new ProcessBuilder(command).directory(folder.toFile()).inheritIO().start();
        } catch (IOException e) {
            workspace.dialogs().error(command[0] + " could not be started", ErrorMessages.explain(e));
        }
    }
}
