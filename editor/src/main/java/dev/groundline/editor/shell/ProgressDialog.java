package dev.groundline.editor.shell;

import dev.groundline.editor.controls.DialogLayout;
import dev.groundline.editor.workspace.DaemonThreads;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.ProgressBar;
import javafx.stage.Window;

/** Waits for background work, behind a dialog with a Cancel button once it has proved slow. */
final class ProgressDialog {
    private static final long PATIENCE_MILLIS = 400;

    private ProgressDialog() {}

    /** Empty where the user cancelled. */
    static <T> Optional<T> on(Window owner, String title, Supplier<T> work) {
        try {
            // It is never interrupted: a read that was cut short would be cached as a broken file.
            CompletableFuture<T> result = CompletableFuture.supplyAsync(
                    work, task -> DaemonThreads.named("wait").newThread(task).start());
            CompletableFuture<Boolean> over = result.handle((value, failure) -> true);
            boolean quick = over.copy()
                    .completeOnTimeout(false, PATIENCE_MILLIS, TimeUnit.MILLISECONDS)
                    .join();
            // No dialog can wait during layout, which may end a field's editing by taking its focus.
            if (!quick && Platform.canStartNestedEventLoop() && isCancelled(owner, title, over)) {
                return Optional.empty();
            }
            return Optional.of(result.join());
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The dialog is what waits.
    private static boolean isCancelled(Window owner, String title, CompletableFuture<?> over) {
        ProgressBar bar = new ProgressBar();
        bar.setPrefWidth(360);
        Dialog<ButtonType> dialog = DialogLayout.create(owner, title, bar, ButtonType.CANCEL);
        over.thenRunAsync(() -> dialog.setResult(ButtonType.FINISH), Platform::runLater);
        return dialog.showAndWait().filter(ButtonType.FINISH::equals).isEmpty();
    }
}
