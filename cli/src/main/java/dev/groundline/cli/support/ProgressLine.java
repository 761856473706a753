package dev.groundline.cli.support;

import dev.groundline.format.Words;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A progress bar on standard error. It appears only on a terminal, and only once the work has taken a moment. */
public final class ProgressLine implements AutoCloseable {
    private static final long PATIENCE_NANOS = 300_000_000;

    /** The launcher knows whether standard error is a terminal; Java knows only about input and output. */
    @SuppressWarnings("SystemConsoleNull") // Console.isTerminal needs Java 22.
    private static final boolean ON_TERMINAL = System.getProperty("groundline.terminal") != null
            ? Boolean.getBoolean("groundline.terminal")
            : System.console() != null;

    private final String doing;
    private final long start = System.nanoTime();
    private @Nullable ProgressBar bar;

    /** Takes a word for the work, such as "Checking". */
    public ProgressLine(String doing) {
        this.doing = doing;
    }

    /** Shows how far the work is, and what it is at. */
    public synchronized void step(int done, int total, String what) {
        if (bar == null && ON_TERMINAL && done < total && System.nanoTime() - start > PATIENCE_NANOS) {
            bar = new ProgressBarBuilder()
                    .setTaskName(doing)
                    .setInitialMax(total)
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(100)
                    .clearDisplayOnFinish()
                    .build();
        }
        if (bar != null) {
            bar.maxHint(total).stepTo(done).setExtraMessage(Words.oneLine(what));
        }
    }

    @Override
    public synchronized void close() {
        if (bar != null) {
            bar.close();
        }
    }
}
