package dev.groundline.editor.eventloop;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import javafx.application.Platform;

/**
 * Keeps the window's event loop running while an edit waits for long work. Input, commands and the results of other
 * work are queued meanwhile, and follow in their order once the edit is made, so none is lost or overtakes it.
 */
public final class LongWork {
    /** Work on up to this many items takes a frame or two, and is done on the spot. */
    public static final int FEW_ITEMS = 5000;

    /** A result that comes within this time is simply waited for. An edit and its panels may wait several times over. */
    private static final long PROMPT_MILLIS = 3;

    private static final Backlog BACKLOG = new Backlog();

    private LongWork() {}

    /** While this holds, a document may be part of the way through an edit, or in use by another thread. */
    public static boolean isUnderWay() {
        return BACKLOG.isHeld();
    }

    /** Does work on some items, on another thread if they are many. It may read the document, and must change nothing. */
    public static <T> T compute(int items, Supplier<T> work) {
        return items <= FEW_ITEMS ? work.get() : await(CompletableFuture.supplyAsync(work));
    }

    /** Gives a result once it is there, or throws what the work threw. */
    public static <T> T await(CompletableFuture<T> result) {
        CompletableFuture<Boolean> over = result.handle((value, failure) -> true);
        if (!over.copy()
                .completeOnTimeout(false, PROMPT_MILLIS, TimeUnit.MILLISECONDS)
                .join()) {
            runEventsUntil(over);
        }
        try {
            return result.join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    /** Lets the window catch up, between two parts of work that must be done on its thread. */
    public static void pause() {
        runEventsUntil(CompletableFuture.completedFuture(true));
    }

    /** Queues input for as long as something, such as a progress dialog, runs an event loop of its own. */
    public static <T> T queueingInput(Supplier<T> loop) {
        BACKLOG.hold();
        try {
            return loop.get();
        } finally {
            BACKLOG.release();
        }
    }

    /** As {@link Platform#runLater}, for an action that may edit a scene. */
    public static void runLater(Runnable action) {
        Platform.runLater(() -> BACKLOG.add(action));
    }

    /** Runs an action now, or else after the edit that is waiting and all that has been queued behind it. */
    public static void inTurn(Runnable action) {
        if (isUnderWay()) {
            BACKLOG.add(action);
        } else {
            action.run();
        }
    }

    /** Runs an action now, or else straight after the edit that is waiting, so that queued input finds it done. */
    public static void beforeInput(Runnable action) {
        if (isUnderWay()) {
            BACKLOG.addFirst(action);
        } else {
            action.run();
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The loop is what waits.
    private static void runEventsUntil(CompletableFuture<?> over) {
        // No loop can start during layout, which may end a field's editing by taking its focus.
        if (Platform.isFxApplicationThread() && Platform.canStartNestedEventLoop()) {
            over.thenRunAsync(() -> Platform.exitNestedEventLoop(over, null), Platform::runLater);
            queueingInput(() -> Platform.enterNestedEventLoop(over));
        }
    }
}
