package dev.groundline.runtime;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.Pixmap;
import dev.groundline.art.Bitmap;
import java.util.Arrays;
import org.lwjgl.glfw.GLFW;

/** A real libGDX window for the length of one test. */
public final class GlWindow {
    private GlWindow() {}

    /** A test's body. */
    public interface Body {
        void run() throws Exception;
    }

    public static void open(int width, int height, Body body) {
        Lwjgl3ApplicationConfiguration.useGlfwAsync();
        // libGDX has freed the last window's error callback but left it set, which LWJGL fails on under Java 25.
        GLFW.nglfwSetErrorCallback(0);
        var configuration = new Lwjgl3ApplicationConfiguration();
        configuration.setWindowedMode(width, height);
        configuration.disableAudio(true);
        var test = new ApplicationAdapter() {
            Throwable failure;

            @Override
            public void create() {
                try {
                    body.run();
                } catch (Exception | AssertionError e) {
                    failure = e;
                }
                Gdx.app.exit();
            }
        };
        var unused = new Lwjgl3Application(test, configuration);
        if (test.failure != null) {
            throw new AssertionError(test.failure);
        }
    }

    /** The back buffer, from the top. */
    public static Bitmap pixels() {
        int width = Gdx.graphics.getBackBufferWidth();
        int height = Gdx.graphics.getBackBufferHeight();
        Pixmap read = Pixmap.createFromFrameBuffer(0, 0, width, height);
        int[] pixels = new int[width * height];
        Arrays.setAll(pixels, i -> 0xff000000 | read.getPixel(i % width, height - 1 - i / width) >>> 8);
        read.dispose();
        return new Bitmap(width, height, pixels);
    }

    public static int pixel(Bitmap bitmap, int x, int y) {
        return bitmap.pixels()[y * bitmap.width() + x];
    }
}
