package dev.groundline.editor.shell;

import dev.groundline.editor.controls.DialogLayout;
import dev.groundline.editor.eventloop.LongWork;
import dev.groundline.editor.workspace.DaemonThreads;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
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
        // It is never interrupted: a read that was cut short would be cached as a broken file.
        CompletableFuture<T> result = CompletableFuture.supplyAsync(
                work, task -> DaemonThreads.named("wait").newThread(task).start());
        CompletableFuture<Boolean> over = result.handle((value, failure) -> true);
        boolean quick = LongWork.await(over.copy().completeOnTimeout(false, PATIENCE_MILLIS, TimeUnit.MILLISECONDS));
        if (!quick
                && Platform.canStartNestedEventLoop()
                && LongWork.queueingInput(() -> isCancelled(owner, title, over))) {
            return Optional.empty();
        }
        return Optional.of(LongWork.await(result));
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
