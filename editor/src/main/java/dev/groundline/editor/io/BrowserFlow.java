package dev.groundline.editor.io;

import static org.kordamp.ikonli.materialdesign2.MaterialDesignW.WEB;

import dev.groundline.editor.document.LinkedFiles;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.project.TrialGame;
import dev.groundline.editor.workspace.Command;
import dev.groundline.editor.workspace.ErrorMessages;
import dev.groundline.editor.workspace.MenuName;
import dev.groundline.editor.workspace.Notices;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.pipeline.export.Exporter;
import dev.groundline.pipeline.web.SiteServer;
import dev.groundline.pipeline.work.ScratchFolders;
import dev.groundline.rename.ProjectFiles;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import javafx.beans.binding.Bindings;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import org.jspecify.annotations.Nullable;

/** Play in Browser: exports the scene in front as it is now, and serves it to this computer until the editor ends. */
public final class BrowserFlow implements AutoCloseable {
    private static final String JOB = "Exporting for the browser";
    private static final String TOPIC = "browser";

    private final Workspace workspace;

    // Each is made when it is first needed.
    private @Nullable SiteServer server;
    private @Nullable Path scratch;
    private boolean closed;

    public BrowserFlow(Workspace workspace) {
        this.workspace = workspace;
        var jobs = workspace.jobs().running();
        var ready = Bindings.createBooleanBinding(
                () -> workspace.hasDocument().getValue() && jobs.stream().noneMatch(job -> JOB.equals(job.getTitle())),
                workspace.hasDocument(),
                jobs);
        workspace
                .commands()
                .add(new Command("play.browser", "Play in Browser", workspace.onActive(this::play))
                        .withIcon(WEB)
                        .withKeys("Shortcut+F5")
                        .inMenu(MenuName.PLAY, "browser")
                        .enabledWhen(ready));
    }

    /** Stops serving. It may be called from any thread. */
    @Override
    public synchronized void close() {
        closed = true;
        if (server != null) {
            server.close();
            server = null;
        }
        if (scratch != null) {
            ScratchFolders.remove(scratch);
        }
    }

    /** Opens a site that has been exported to a folder. */
    synchronized void show(SceneDocument document, Path folder, Exporter.Result site) {
        if (closed) {
            return;
        }
        try {
            server = server == null ? new SiteServer() : server;
        } catch (IOException e) {
            workspace.dialogs().error("The game could not be served", ErrorMessages.explain(e));
            return;
        }
        URI address = server.serve(folder, site.written());
        boolean opened = workspace.dialogs().browse(address);
        workspace
                .notices()
                .inform(
                        document,
                        TOPIC,
                        (opened ? "Playing in your browser" : "No browser could be started. The game is ready")
                                + ", for this computer only, until you quit.",
                        new Notices.Offer("Copy Address", () -> Clipboard.getSystemClipboard()
                                .setContent(Map.of(DataFormat.PLAIN_TEXT, address.toString()))));
    }

    private void play(SceneDocument document) {
        ProjectFiles project = workspace.project().around(document);
        TrialGame trial = TrialGame.of(document, workspace.project()).orElseGet(() -> TrialGame.bare(document));
        FilePath start = trial.file();
        Map<FilePath, Document> unsaved = new HashMap<>(project.inMemory());
        unsaved.put(start, trial.spec());
        workspace
                .jobs()
                .start(
                        JOB,
                        progress -> Exporter.export(
                                start, LinkedFiles.over(unsaved), scratch(), Exporter.Target.WEB, progress),
                        site -> show(document, site.start().resolveSibling(""), site));
    }

    private synchronized Path scratch() throws IOException {
        if (scratch == null) {
            scratch = Files.createTempDirectory("groundline-browser");
        }
        return scratch;
    }
}
