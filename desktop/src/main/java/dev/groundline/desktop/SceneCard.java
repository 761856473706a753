package dev.groundline.desktop;

import dev.groundline.art.Bitmap;
import dev.groundline.compose.Composer;
import dev.groundline.compose.Viewpoint;
import dev.groundline.format.ProblemException;
import dev.groundline.format.Words;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.Letterbox;
import dev.groundline.runtime.gl.ScreenPresenter;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Region;
import dev.groundline.scene.Rgba;
import dev.groundline.scene.Size;
import dev.groundline.story.Game;
import dev.groundline.text.Typeface;
import dev.groundline.world.Assets;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** One entry of the menu: a file's name and title, and a picture of its first frame. */
final class SceneCard {
    private static final Rgba TITLE_COLOR = new Rgba(0xfff4efe4);
    static final Rgba NAME_COLOR = new Rgba(0xff98a0ae);
    private static final int EMPTY_COLOR = 0xff14161b;

    /** The first frame is halved until it is no wider than this. */
    private static final int PREVIEW_WIDTH = 640;

    private static final int MOST_LETTERS = 28;

    final FilePath file;

    private String title;
    private @Nullable Bitmap preview;
    private @Nullable CompletableFuture<FirstFrame> opening;
    private boolean current;
    private @Nullable Labels labels;

    private record Labels(int width, Bitmap title, Bitmap name) {}

    /** @param view null where the file has errors */
    private record FirstFrame(String title, @Nullable DrawList view) {}

    SceneCard(FilePath file) {
        this.file = file;
        title = file.stem();
    }

    /** Opens the file on another thread, so that the menu answers meanwhile, and takes the picture once that is done. */
    void load(Assets assets, ScreenPresenter screen, boolean wait) {
        if (current) {
            return;
        }
        if (opening == null) {
            opening = CompletableFuture.supplyAsync(() -> firstFrame(assets));
        }
        if (wait || opening.isDone()) {
            FirstFrame first = opening.join();
            opening = null;
            current = true;
            title = first.title;
            labels = null;
            preview = first.view == null ? null : thumbnailOf(first.view, screen);
        }
    }

    /** Has the picture taken again. The old one shows until then. */
    void expire() {
        opening = null;
        current = false;
    }

    /** Draws the picture in a box, and the words under it. */
    void draw(DrawList list, Region box) {
        list.fill(EMPTY_COLOR, box.x(), box.y(), box.right(), box.bottom());
        if (preview != null) {
            Letterbox fit = Letterbox.fit(new Size(preview.width(), preview.height()), box.width(), box.height());
            double scaleX = (double) fit.width() / preview.width();
            double scaleY = (double) fit.height() / preview.height();
            list.image(preview, scaleX, 0, 0, scaleY, box.x() + fit.left(), box.y() + fit.top());
        }
        if (labels == null || labels.width != box.width()) {
            labels = new Labels(
                    box.width(),
                    label(title, box.width() / 14, TITLE_COLOR),
                    label(file.fileName(), box.width() / 19, NAME_COLOR));
        }
        int top = box.bottom() + box.width() / 28;
        for (Bitmap label : List.of(labels.title, labels.name)) {
            int left = box.x() + (box.width() - label.width()) / 2;
            list.image(label, left, top);
            top += label.height();
        }
    }

    private FirstFrame firstFrame(Assets assets) {
        try {
            Game game = Game.open(file, assets);
            DrawList view = new DrawList();
            new Composer(game.world()).compose(new Viewpoint().trim(true), view);
            return new FirstFrame(game.title(), view);
        } catch (ProblemException e) {
            return new FirstFrame("Has errors", null);
        }
    }

    private static Bitmap thumbnailOf(DrawList view, ScreenPresenter screen) {
        Bitmap picture = screen.capture(view);
        while (picture.width() > PREVIEW_WIDTH) {
            picture = screen.scale(picture, 0.5, new Size(picture.width() / 2, (picture.height() + 1) / 2));
        }
        screen.painter().forgetBitmaps();
        return picture;
    }

    private static Bitmap label(String text, int size, Rgba color) {
        String line = Words.oneLine(text);

        String cut = line.codePointCount(0, line.length()) > MOST_LETTERS
                ? line.substring(0, line.offsetByCodePoints(0, MOST_LETTERS - 1)) + "…"
                : line;
        return Typeface.builtIn().render(cut, Math.max(6, size), Integer.MAX_VALUE, color);
    }
}
