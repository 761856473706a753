package dev.groundline.desktop;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Graphics.DisplayMode;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Graphics;
import com.badlogic.gdx.graphics.Pixmap;
import dev.groundline.art.Bitmap;
import dev.groundline.scene.Size;
import org.jspecify.annotations.Nullable;

/** The window's size on the desktop, its title and its icon. */
final class WindowFrame {
    static final String ICON = "dev/groundline/desktop/icon.png";

    /** A small view starts enlarged by a whole factor, up to this share of the screen. */
    private static final double ENLARGED_SHARE = 0.75;

    /** A large view starts shrunk to this share of the screen. */
    private static final double SHRUNK_SHARE = 0.92;

    private boolean hasOwnIcon;
    private Size windowed = new Size(1, 1);
    private @Nullable Size fitted;
    private String title = "";

    /** Sizes the window for a view and shows it, unless the user has given it a size of their own. */
    void fit(Size view, boolean enlarge) {
        if (fitted != null && (Gdx.graphics.isFullscreen() || !fitted.equals(size()))) {
            return;
        }
        DisplayMode screen = Gdx.graphics.getDisplayMode();
        double room = Math.min((double) screen.width / view.width(), (double) screen.height / view.height());
        double scale = Math.min(room * SHRUNK_SHARE, enlarge ? Math.max(1, Math.floor(room * ENLARGED_SHARE)) : 1);
        fitted = new Size((int) Math.ceil(view.width() * scale), (int) Math.ceil(view.height() * scale));
        Gdx.graphics.setWindowedMode(fitted.width(), fitted.height());
        ((Lwjgl3Graphics) Gdx.graphics).getWindow().setVisible(true);
    }

    void toggleFullscreen() {
        if (Gdx.graphics.isFullscreen()) {
            Gdx.graphics.setWindowedMode(windowed.width(), windowed.height());
        } else {
            windowed = size();
            Gdx.graphics.setFullscreenMode(Gdx.graphics.getDisplayMode());
        }
    }

    void showTitle(PlayerScreen showing) {
        if (!title.equals(showing.title())) {
            title = showing.title();
            Gdx.graphics.setTitle(title);
        }
    }

    /** Gives the window a screen's own icon, or else Groundline's. macOS takes a window's icon from its bundle alone. */
    void showIcon(PlayerScreen showing) {
        Bitmap own = showing.icon();
        if (own != null || hasOwnIcon) {
            Pixmap icon = own != null ? DesktopPlayer.pixmapOf(own) : new Pixmap(Gdx.files.classpath(ICON));
            ((Lwjgl3Graphics) Gdx.graphics).getWindow().setIcon(icon);
            icon.dispose();
        }
        hasOwnIcon = own != null;
    }

    private static Size size() {
        return new Size(Gdx.graphics.getWidth(), Gdx.graphics.getHeight());
    }
}
