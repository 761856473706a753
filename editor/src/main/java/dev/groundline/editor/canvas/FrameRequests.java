package dev.groundline.editor.canvas;

import javafx.animation.AnimationTimer;

/** Runs one piece of work at most once a frame, and not at all while nothing asks for it. */
public final class FrameRequests extends AnimationTimer {
    private final Runnable work;

    /** The work may itself ask for another frame. */
    public FrameRequests(Runnable work) {
        this.work = work;
    }

    public void request() {
        start();
    }

    @Override
    public void handle(long now) {
        stop();
        work.run();
    }
}
