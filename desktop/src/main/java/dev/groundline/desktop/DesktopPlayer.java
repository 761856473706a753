package dev.groundline.desktop;

import com.badlogic.gdx.Files.FileType;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.backends.lwjgl3.audio.Lwjgl3Audio;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.PixmapIO;
import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.groundline.art.Bitmap;
import dev.groundline.disk.OwnFiles;
import dev.groundline.disk.SafeFiles;
import dev.groundline.scene.Ticks;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;

/** Opens the window, and returns when it has closed. Call it on the main thread. */
public final class DesktopPlayer {
    private DesktopPlayer() {}

    /**
     * Plays a game, which is opened on another thread while the graphics driver starts. No window shows if that throws.
     *
     * @throws IOException where there is no display, or the screenshot cannot be saved
     */
    public static void play(Supplier<StartScreen> opener, PlayOptions options) throws IOException {
        CompletableFuture<StartScreen> opening = CompletableFuture.supplyAsync(opener);
        NativeLibraries.prepare();
        PlayerWindow window = new PlayerWindow(() -> await(opening), options);
        // GLFW would print a stack trace for a missing display.
        Lwjgl3ApplicationConfiguration.errorStream =
                new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8);
        try {
            var unused = new Lwjgl3Application(window, configuration(options.frames() == null)) {
                @Override
                public Lwjgl3Audio createAudio(Lwjgl3ApplicationConfiguration configuration) {
                    return new LazyAudio();
                }
            };
        } catch (GdxRuntimeException e) {
            if (window.wasCreated()) {
                throw e;
            }
            await(opening);
            throw new IOException(
                    "No window could be opened. Playing needs a display and OpenGL 2.0; on a server, use xvfb-run.", e);
        }
        Path file = options.screenshot();
        Bitmap lastFrame = window.lastFrame();
        if (file != null && lastFrame != null) {
            save(lastFrame, file);
        }
    }

    private static Lwjgl3ApplicationConfiguration configuration(boolean realTime) {
        Lwjgl3ApplicationConfiguration configuration = new Lwjgl3ApplicationConfiguration();
        configuration.setTitle("Groundline");
        configuration.setInitialVisible(false);
        configuration.setBackBufferConfig(8, 8, 8, 8, 0, 0, 0);
        configuration.setWindowIcon(FileType.Classpath, WindowFrame.ICON);
        configuration.useVsync(realTime);
        configuration.disableAudio(!realTime);
        if (realTime) {
            // Some drivers ignore vsync. A cap just above the fastest screen's rate never fights one that does not.
            configuration.setForegroundFPS(1
                    + Arrays.stream(Lwjgl3ApplicationConfiguration.getMonitors())
                            .mapToInt(monitor -> Lwjgl3ApplicationConfiguration.getDisplayMode(monitor).refreshRate)
                            .reduce(Ticks.PER_SECOND, Math::max));
        }
        return configuration;
    }

    private static StartScreen await(CompletableFuture<StartScreen> opening) {
        try {
            return opening.join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    static Pixmap pixmapOf(Bitmap bitmap) {
        Pixmap pixmap = new Pixmap(bitmap.width(), bitmap.height(), Pixmap.Format.RGBA8888);
        IntBuffer rgba = pixmap.getPixels().asIntBuffer();
        Arrays.stream(bitmap.pixels()).forEach(argb -> rgba.put(Integer.rotateLeft(Bitmap.unpremultiply(argb), 8)));
        return pixmap;
    }

    private static void save(Bitmap frame, Path file) throws IOException {
        Pixmap pixmap = pixmapOf(frame);
        PixmapIO.PNG png = new PixmapIO.PNG();
        png.setFlipY(false);
        try {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            png.write(bytes, pixmap);
            OwnFiles.requireReplaceable(file, OwnFiles::isRendered);
            SafeFiles.write(file, OwnFiles.markRendered(bytes.toByteArray()));
        } finally {
            pixmap.dispose();
        }
    }
}
