package dev.groundline.desktop;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.utils.Disposable;
import dev.groundline.art.Bitmap;
import dev.groundline.format.Problem;
import dev.groundline.format.ProblemException;
import dev.groundline.format.Words;
import dev.groundline.frame.DrawList;
import dev.groundline.runtime.gl.ScreenPresenter;
import dev.groundline.scene.Rgba;
import dev.groundline.text.Typeface;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A line of text across the top of the window, at the window's own resolution. It is no part of the game's view. */
final class NoticeBanner implements Disposable {
    private static final int PROBLEM_COLOR = 0xf0932f2f;
    private static final int MENTION_COLOR = 0xc01d2027;
    private static final double MENTION_SECONDS = 1.5;

    private final Consumer<Problem> log;
    private final DrawList list = new DrawList();
    private @Nullable ScreenPresenter screen;
    private @Nullable Bitmap label;
    private String text = "";
    private double secondsLeft;

    NoticeBanner(Consumer<Problem> log) {
        this.log = log;
    }

    /** Logs every error, and shows the first until the notice is cleared. */
    void report(ProblemException failure) {
        List<Problem> errors =
                failure.problems().stream().filter(Problem::isError).toList();
        errors.forEach(log);
        String more = errors.size() > 1 ? "\nAnd " + Words.count(errors.size() - 1, "more error") + "." : "";
        show(errors.get(0).describe(errors.get(0).file().fileName()) + more, Double.POSITIVE_INFINITY);
    }

    /** Shows a few words for a moment, unless a problem is showing. */
    void mention(String words) {
        if (!isProblem()) {
            show(words, MENTION_SECONDS);
        }
    }

    void clear() {
        secondsLeft = 0;
    }

    void update(float seconds) {
        secondsLeft -= seconds;
    }

    void draw() {
        if (secondsLeft <= 0) {
            return;
        }
        int width = Gdx.graphics.getBackBufferWidth();
        int height = Gdx.graphics.getBackBufferHeight();
        int size = Math.max(14, Math.min(width / 50, height / 38));
        if (label == null || list.width() != width || list.height() != height) {
            label = Typeface.builtIn().render(text, size, width - 2 * size, Rgba.WHITE);
        }
        int left = (width - label.width()) / 2;
        int margin = isProblem() ? left : size;
        int top = size / 2;
        list.begin(0, 0, width, height);
        list.fill(
                isProblem() ? PROBLEM_COLOR : MENTION_COLOR,
                left - margin,
                0,
                width - left + margin,
                label.height() + size);
        list.image(label, left, top);
        if (screen == null) {
            screen = new ScreenPresenter();
        }
        screen.show(list);
    }

    @Override
    public void dispose() {
        if (screen != null) {
            screen.dispose();
        }
    }

    private boolean isProblem() {
        return secondsLeft == Double.POSITIVE_INFINITY;
    }

    private void show(String text, double seconds) {
        this.text = text;
        secondsLeft = seconds;
        label = null;
    }
}
