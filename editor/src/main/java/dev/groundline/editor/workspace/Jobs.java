package dev.groundline.editor.workspace;

import dev.groundline.editor.document.LongWork;
import dev.groundline.pipeline.work.Progress;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.concurrent.Task;

/** Runs work off the JavaFX thread, and hands its result back on that thread. */
public final class Jobs {
    private final ObservableList<Task<?>> running = FXCollections.observableArrayList();
    private final ExecutorService threads = Executors.newCachedThreadPool(DaemonThreads.named("job"));

    private final Dialogs dialogs;

    Jobs(Dialogs dialogs) {
        this.dialogs = dialogs;
    }

    /** Work that may take a while. It must not touch a document or a node: give it the immutable values it needs. */
    @FunctionalInterface
    public interface Work<T> {
        /** Throws an exception whose message is for the user, where the work cannot be done. */
        T run(Progress progress) throws IOException;
    }

    /** The work that the status bar shows, with its progress and a Cancel button. */
    public ObservableList<Task<?>> running() {
        return running;
    }

    /**
     * Starts work that the user waits for. A failure is shown in a dialog, and cancelled work hands nothing back.
     *
     * @param title what is being done, such as "Exporting field"
     */
    public <T> void start(String title, Work<T> work, Consumer<T> then) {
        Task<T> task = new Job<>(title, work);
        running.add(task);
        task.setOnSucceeded(event -> {
            running.remove(task);
            LongWork.inTurn(() -> then.accept(task.getValue()));
        });
        task.setOnCancelled(event -> running.remove(task));
        task.setOnFailed(event -> {
            running.remove(task);
            dialogs.error(title + " failed", ErrorMessages.explain(task.getException()));
        });
        threads.execute(task);
    }

    public void cancelAll() {
        List.copyOf(running).forEach(Task::cancel);
    }

    /** Starts work that the user need not know of, such as making a thumbnail. */
    public <T> void quietly(Supplier<T> work, Consumer<T> then) {
        threads.execute(() -> {
            T result = work.get();
            LongWork.runLater(() -> then.accept(result));
        });
    }

    private static final class Job<T> extends Task<T> {
        private final Work<T> work;

        Job(String title, Work<T> work) {
            this.work = work;
            updateTitle(title);
        }

        @Override
        protected T call() throws IOException {
            return work.run((done, total, step) -> {
                if (isCancelled()) {
                    throw new CancellationException();
                }
                updateProgress(done, total);
                updateMessage(step);
            });
        }
    }
}
