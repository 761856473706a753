package dev.groundline.web.gdx;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Application.ApplicationType;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Graphics.BufferFormat;
import com.badlogic.gdx.files.FileHandle;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.teavm.jso.JSBody;

/** The methods of {@code Gdx.app}, {@code Gdx.graphics} and {@code Gdx.files} that the runtime reaches. */
public final class WebBackend {
    private static final BufferFormat FORMAT = new BufferFormat(8, 8, 8, 8, 0, 0, 0, false);

    private static int width;
    private static int height;
    private static float density = 1;

    private WebBackend() {}

    /** libGDX files its shaders under {@code Gdx.app}. The compiler makes this class one, and no call reaches the instance. */
    public static void install() {
        Gdx.app = Application.class.cast(new WebBackend());
    }

    /** Sets the canvas's size, and its pixels for each CSS pixel. The pointer is given in its pixels too. */
    public static void resize(int pixelsAcross, int pixelsDown, double pixelsPerPoint) {
        density = (float) pixelsPerPoint;
        width = pixelsAcross;
        height = pixelsDown;
    }

    public static int getWidth() {
        return width;
    }

    public static int getHeight() {
        return height;
    }

    public static int getBackBufferWidth() {
        return width;
    }

    public static int getBackBufferHeight() {
        return height;
    }

    public static float getDensity() {
        return density;
    }

    public static boolean isGL30Available() {
        return false;
    }

    public static boolean supportsExtension(String name) {
        return false;
    }

    public static BufferFormat getBufferFormat() {
        return FORMAT;
    }

    public static ApplicationType getType() {
        return ApplicationType.WebGL;
    }

    public static void error(String tag, String message) {
        log(tag + ": " + message);
    }

    @JSBody(params = "line", script = "console.error(line);")
    private static native void log(String line);

    /** A shader, as text. */
    public static FileHandle classpath(String path) {
        return new FileHandle() {
            @Override
            public String readString(String charset) {
                try (InputStream text = WebBackend.class.getResourceAsStream("/" + path)) {
                    return new String(Objects.requireNonNull(text, path).readAllBytes(), StandardCharsets.UTF_8);
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
        };
    }
}
