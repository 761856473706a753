package dev.groundline.editor;

import dev.groundline.editor.eventloop.LongWork;
import dev.groundline.editor.workspace.ErrorMessages;
import dev.groundline.editor.workspace.Workspace;

/** Reports faults in the editor itself, and leaves it running so that the user can save. */
final class ErrorReporter implements Thread.UncaughtExceptionHandler {
    private final Workspace workspace;

    ErrorReporter(Workspace workspace) {
        this.workspace = workspace;
    }

    @Override
    @SuppressWarnings("CatchAndPrintStackTrace") // The trace is what a bug report needs.
    public void uncaughtException(Thread thread, Throwable failure) {
        failure.printStackTrace();
        String text = failure instanceof OutOfMemoryError
                ? ErrorMessages.explain(failure) + " Your work is still here: save it first."
                : "Groundline met a fault of its own. Your work is still here: save it, then start again. " + failure;
        LongWork.runLater(() -> workspace
                .active()
                .ifPresentOrElse(
                        document -> workspace.notices().post(document, "mishap", text),
                        () -> workspace.status().say(text)));
    }
}
