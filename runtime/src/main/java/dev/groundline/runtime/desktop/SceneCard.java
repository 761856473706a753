package dev.groundline.runtime.desktop;

import dev.groundline.art.Bitmap;
import dev.groundline.compose.Composer;
import dev.groundline.compose.Viewpoint;
import dev.groundline.format.ProblemException;
import dev.groundline.format.Words;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.Letterbox;
import dev.groundline.runtime.gl.Screen;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Region;
import dev.groundline.scene.Rgba;
import dev.groundline.scene.Size;
import dev.groundline.story.Game;
import dev.groundline.text.Typeface;
import dev.groundline.world.Assets;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One entry of the menu: a file's name and title, and a picture of its first frame. */
final class SceneCard {
    private static final Rgba TITLE_COLOR = new Rgba(0xfff4efe4);
    private static final Rgba NAME_COLOR = new Rgba(0xff98a0ae);
    private static final int EMPTY_COLOR = 0xff14161b;

    /** The first frame is halved until it is no wider than this. */
    private static final int PREVIEW_WIDTH = 640;

    final FilePath file;

    private String title;
    private @Nullable Bitmap preview;
    private boolean tried;
    private @Nullable Labels labels;

    private record Labels(int width, Bitmap title, Bitmap name) {}

    SceneCard(FilePath file) {
        this.file = file;
        title = file.stem();
    }

    /** Takes the picture, unless that has been tried. It says whether there was work to do. */
    boolean load(Assets assets, Screen screen) {
        if (tried) {
            return false;
        }
        tried = true;
        labels = null;
        try {
            Game game = Game.open(file, assets);
            title = game.title();
            DrawList view = new DrawList();
            new Composer(game.world()).compose(new Viewpoint().trim(true), view);
            Bitmap picture = screen.capture(view);
            while (picture.width() > PREVIEW_WIDTH) {
                picture = screen.scale(picture, 0.5, new Size(picture.width() / 2, (picture.height() + 1) / 2));
            }
            preview = picture;
            screen.painter().forgetBitmaps();
        } catch (ProblemException e) {
            title = "Has errors";
            preview = null;
        }
        return true;
    }

    /** Has the picture taken again. The old one shows until then. */
    void expire() {
        tried = false;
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

    private static Bitmap label(String text, int size, Rgba color) {
        String line = Words.oneLine(text);
        int letters = 28;
        String cut = line.codePointCount(0, line.length()) > letters
                ? line.substring(0, line.offsetByCodePoints(0, letters - 1)) + "…"
                : line;
        return Typeface.builtIn().render(cut, Math.max(6, size), Integer.MAX_VALUE, color);
    }
}
