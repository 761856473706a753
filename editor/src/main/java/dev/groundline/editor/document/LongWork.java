package dev.groundline.editor.document;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.event.EventTarget;
import javafx.scene.Scene;
import javafx.scene.input.DragEvent;
import javafx.scene.input.InputEvent;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;

/**
 * Keeps the window's event loop running while an edit waits for long work. Input, commands and the results of other
 * work are queued meanwhile, and follow in their order once the edit is made, so none is lost or overtakes it.
 */
public final class LongWork {
    /** Work on up to this many items takes a frame or two, and is done on the spot. */
    static final int FEW_ITEMS = 5000;

    /** A result that comes within this time is simply waited for. */
    private static final long PROMPT_MILLIS = 20;

    private static final Deque<Runnable> QUEUE = new ArrayDeque<>();
    private static final List<Window> FILTERED = new ArrayList<>();
    private static final EventHandler<Event> FILTER = LongWork::filter;
    private static int waits;

    /** Whether the next event to reach the filter is a queued one. */
    private static boolean replaying;

    private LongWork() {}

    public static boolean isUnderWay() {
        return waits > 0;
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
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    /** Lets the window catch up, between two parts of work that must be done on its thread. */
    public static void pause() {
        runEventsUntil(CompletableFuture.completedFuture(true));
    }

    /** Queues input for as long as something, such as a progress dialog, runs an event loop of its own. */
    public static <T> T queueingInput(Supplier<T> loop) {
        if (FILTERED.isEmpty()) {
            FILTERED.addAll(Window.getWindows().filtered(Stage.class::isInstance));
            FILTERED.forEach(window -> window.addEventFilter(Event.ANY, FILTER));
        }
        waits++;
        try {
            return loop.get();
        } finally {
            waits--;
            Platform.runLater(LongWork::drain);
        }
    }

    /** As {@link Platform#runLater}, for an action that may edit a scene. */
    public static void runLater(Runnable action) {
        Platform.runLater(() -> {
            QUEUE.add(action);
            drain();
        });
    }

    /** Runs an action now, or else after the edit that is waiting. */
    public static void inTurn(Runnable action) {
        if (isUnderWay()) {
            QUEUE.add(action);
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

    /** Takes one action a turn, so that the window is painted between them. */
    private static void drain() {
        if (isUnderWay()) {
            return;
        }
        Runnable next = QUEUE.poll();
        if (QUEUE.isEmpty()) {
            FILTERED.forEach(window -> window.removeEventFilter(Event.ANY, FILTER));
            FILTERED.clear();
        } else {
            Platform.runLater(LongWork::drain);
        }
        if (next != null) {
            next.run();
        }
    }

    private static void filter(Event event) {
        if (replaying) {
            replaying = false;
        } else if (event instanceof InputEvent || event.getEventType() == WindowEvent.WINDOW_CLOSE_REQUEST) {
            // Only the last of a run of drags matters, and what is dragged in from outside cannot wait.
            if (QUEUE.peekLast() instanceof QueuedEvent last
                    && last.isDrag()
                    && event.getEventType() == MouseEvent.MOUSE_DRAGGED) {
                QUEUE.removeLast();
            }
            if (!(event instanceof DragEvent)) {
                QUEUE.add(new QueuedEvent((Window) event.getSource(), event));
            }
            event.consume();
        }
    }

    private record QueuedEvent(Window window, Event event) implements Runnable {
        boolean isDrag() {
            return event.getEventType() == MouseEvent.MOUSE_DRAGGED;
        }

        /** A key goes to whatever has the focus by now. Where the edit has gone on to ask a question, the window takes nothing. */
        @Override
        public void run() {
            if (Platform.isNestedLoopRunning()) {
                return;
            }
            Scene scene = window.getScene();
            EventTarget target = event instanceof KeyEvent && scene.getFocusOwner() != null
                    ? scene.getFocusOwner()
                    : event.getTarget();
            replaying = !FILTERED.isEmpty();
            Event.fireEvent(target, event.copyFor(target, target));
            replaying = false;
        }
    }
}
