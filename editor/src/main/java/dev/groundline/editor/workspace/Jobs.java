package dev.groundline.editor.workspace;

import dev.groundline.editor.eventloop.LongWork;
import dev.groundline.pipeline.work.Progress;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.concurrent.Task;
import javafx.scene.Group;
import org.jspecify.annotations.Nullable;

/** Runs work off the JavaFX thread, and hands its result back on that thread. */
public final class Jobs {
    private static final int FIRST_FRAMES = 3;

    private final ObservableList<Task<?>> running = FXCollections.observableArrayList();
    private final ExecutorService threads = Executors.newCachedThreadPool(DaemonThreads.named("job"));

    private final Dialogs dialogs;

    /** What waits while a scene's first frames are drawn. */
    private @Nullable List<Runnable> deferred;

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
        quietly(work, then, () -> {});
    }

    /** Where the work throws, {@code failed} runs in place of {@code then}, and the fault is reported as any other. */
    public <T> void quietly(Supplier<T> work, Consumer<T> then, Runnable failed) {
        afterFirstFrames(() -> threads.execute(() -> {
            try {
                T result = work.get();
                LongWork.runLater(() -> then.accept(result));
            } catch (RuntimeException | Error e) {
                LongWork.runLater(failed);
                throw e;
            }
        }));
    }

    /** Keeps the next few frames for a scene that is being opened, which is then on screen sooner. */
    public void reserveFirstFrames() {
        if (deferred != null) {
            return;
        }
        List<Runnable> waiting = new ArrayList<>();
        deferred = waiting;
        new AnimationTimer() {
            private int frames;

            @Override
            public void handle(long now) {
                if (++frames > FIRST_FRAMES) {
                    stop();
                    // A snapshot waits for the renderer, whose frames then come through this thread's queue.
                    new Group().snapshot(null, null);
                    Platform.runLater(() -> {
                        deferred = null;
                        waiting.forEach(Runnable::run);
                    });
                }
            }
        }.start();
    }

    /** Runs an action now, or else after the frames of {@link #reserveFirstFrames}. */
    public void afterFirstFrames(Runnable action) {
        if (deferred == null) {
            action.run();
        } else {
            deferred.add(action);
        }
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
