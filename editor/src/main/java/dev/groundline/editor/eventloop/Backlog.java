package dev.groundline.editor.eventloop;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.event.EventDispatcher;
import javafx.event.EventTarget;
import javafx.event.EventType;
import javafx.scene.Node;
import javafx.scene.input.DragEvent;
import javafx.scene.input.InputEvent;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;

/** The input and the actions that wait for an edit to end. Use it on the JavaFX thread only. */
final class Backlog {
    /** The system's drag and drop cannot wait, so it is refused. */
    private static final List<EventType<?>> REFUSED =
            List.of(MouseEvent.DRAG_DETECTED, DragEvent.DRAG_OVER, DragEvent.DRAG_DROPPED);

    private final List<Runnable> queue = new ArrayList<>();

    /** The windows' own dispatchers. Their input is intercepted until the queue is empty. */
    private final Map<Window, EventDispatcher> dispatchers = new HashMap<>();

    private int holds;

    /** How many queued events are being handled. There are two only where the first has opened a dialog. */
    private int replays;

    private boolean turnDue;

    boolean isHeld() {
        return holds > 0;
    }

    /** Nothing is taken from the queue until each hold has been released. Windows that open later get their input. */
    void hold() {
        holds++;
        for (Window window : Window.getWindows()) {
            EventDispatcher own = window.getEventDispatcher();
            if (dispatchers.putIfAbsent(window, own) == null) {
                window.setEventDispatcher(
                        (event, tail) -> intercept(window, event) ? null : own.dispatchEvent(event, tail));
            }
        }
    }

    /** If the edit was a step of a drag, the drag skips to where the pointer now is. */
    void release() {
        holds--;
        int first = 0;
        while (first < queue.size() && !(queue.get(first) instanceof QueuedEvent)) {
            first++;
        }
        while (isDrag(first) && isDrag(first + 1)) {
            queue.remove(first);
        }
        requestTurn();
    }

    void add(Runnable action) {
        queue.add(action);
        if (!turnDue) {
            takeTurn();
        }
    }

    void addFirst(Runnable action) {
        queue.add(0, action);
    }

    /** The second wait lets the panels follow one action before the next, and the window be painted. */
    private void requestTurn() {
        if (!turnDue) {
            turnDue = true;
            Platform.runLater(() -> Platform.runLater(() -> {
                turnDue = false;
                takeTurn();
            }));
        }
    }

    private void takeTurn() {
        if (isHeld()) {
            return;
        }
        Runnable next = queue.isEmpty() ? () -> {} : queue.remove(0);
        if (queue.isEmpty()) {
            dispatchers.forEach(Window::setEventDispatcher);
            dispatchers.clear();
        } else {
            requestTurn();
        }
        next.run();
    }

    /** What a replayed event fires in its turn is part of it, and passes. */
    private boolean intercept(Window window, Event event) {
        EventType<?> type = event.getEventType();
        if (replays > 0 && !isHeld()) {
            return false;
        } else if (REFUSED.contains(type)) {
            return true;
        } else if (type != WindowEvent.WINDOW_CLOSE_REQUEST
                && (!(event instanceof InputEvent) || event instanceof DragEvent)) {
            return false;
        }
        int last = queue.size() - 1;
        while (last >= 0 && !(queue.get(last) instanceof QueuedEvent)) {
            last--;
        }
        if (last >= 0 && queue.get(last) instanceof QueuedEvent input && input.isRepeatedBy(event)) {
            queue.remove(last);
        }
        queue.add(new QueuedEvent(window, event));
        return true;
    }

    private boolean isDrag(int index) {
        return index < queue.size()
                && queue.get(index) instanceof QueuedEvent input
                && input.event.getEventType() == MouseEvent.MOUSE_DRAGGED;
    }

    private final class QueuedEvent implements Runnable {
        private final Window window;
        private final Event event;

        QueuedEvent(Window window, Event event) {
            this.window = window;
            this.event = event;
        }

        /** A key that is held down would otherwise queue edits faster than they are made. */
        boolean isRepeatedBy(Event next) {
            EventType<?> type = event.getEventType();
            return type == next.getEventType()
                    && (type == MouseEvent.MOUSE_MOVED
                            || (type == KeyEvent.KEY_PRESSED
                                    && ((KeyEvent) event).getCode() == ((KeyEvent) next).getCode()));
        }

        /** A key goes to whatever has the focus by now. Beneath a dialog, the main window takes nothing. */
        @Override
        public void run() {
            boolean asking = replays > 0 || Platform.isNestedLoopRunning();
            if (asking && window instanceof Stage stage && stage.getOwner() == null) {
                return;
            }
            Node focus = window.getScene() == null ? null : window.getScene().getFocusOwner();
            EventTarget target = event instanceof KeyEvent && focus != null ? focus : event.getTarget();
            replays++;
            try {
                Event.fireEvent(target, event.copyFor(target, target));
            } finally {
                replays--;
            }
        }
    }
}
