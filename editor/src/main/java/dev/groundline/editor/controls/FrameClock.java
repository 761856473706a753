package dev.groundline.editor.controls;

import dev.groundline.editor.eventloop.LongWork;
import java.util.function.DoubleConsumer;
import javafx.animation.AnimationTimer;
import org.jspecify.annotations.Nullable;

/** While it runs, tells on each frame how many seconds have passed since the last. The first frame is told none, and it stands still during a long edit. */
public final class FrameClock extends AnimationTimer {
    private final DoubleConsumer onFrame;
    private @Nullable Long lastFrame;

    /** {@code onFrame} may stop the clock. */
    public FrameClock(DoubleConsumer onFrame) {
        this.onFrame = onFrame;
    }

    @Override
    public void stop() {
        super.stop();
        lastFrame = null;
    }

    @Override
    public void handle(long now) {
        if (LongWork.isUnderWay()) {
            lastFrame = null;
            return;
        }
        double seconds = lastFrame == null ? 0 : (now - lastFrame) / 1e9;
        lastFrame = now;
        onFrame.accept(seconds);
    }
}
