package dev.groundline.runtime.desktop;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Graphics.DisplayMode;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Graphics;
import dev.groundline.scene.Size;

/** The window's size on the desktop, and its title. */
final class WindowFrame {
    /** A small view starts enlarged by a whole factor, up to this share of the screen. */
    private static final double ROOMY = 0.75;

    /** A large view starts shrunk to this share of the screen. */
    private static final double FULL = 0.92;

    private Size windowed = new Size(1, 1);
    private String title = "";

    /** Sizes the hidden window for a view, and shows it. */
    void open(Size view, boolean enlarge) {
        DisplayMode screen = Gdx.graphics.getDisplayMode();
        double room = Math.min((double) screen.width / view.width(), (double) screen.height / view.height());
        double scale = Math.min(room * FULL, enlarge ? Math.max(1, Math.floor(room * ROOMY)) : 1);
        Gdx.graphics.setWindowedMode((int) Math.ceil(view.width() * scale), (int) Math.ceil(view.height() * scale));
        ((Lwjgl3Graphics) Gdx.graphics).getWindow().setVisible(true);
    }

    void toggleFullscreen() {
        if (Gdx.graphics.isFullscreen()) {
            Gdx.graphics.setWindowedMode(windowed.width(), windowed.height());
        } else {
            windowed = new Size(Gdx.graphics.getWidth(), Gdx.graphics.getHeight());
            Gdx.graphics.setFullscreenMode(Gdx.graphics.getDisplayMode());
        }
    }

    void showTitle(Showing showing) {
        if (!title.equals(showing.title())) {
            title = showing.title();
            Gdx.graphics.setTitle(title);
        }
    }
}
