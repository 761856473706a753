package dev.groundline.desktop;

import com.badlogic.gdx.Version;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.utils.SharedLibraryLoader;
import dev.groundline.platform.OperatingSystem;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.system.Configuration;

/** Sets LWJGL and libGDX up for this system and this Java, so that a plain {@code java -jar} needs no options. */
final class NativeLibraries {
    private static final String GDX = "gdx";

    private NativeLibraries() {}

    /** Call it before anything else of theirs. */
    static void prepare() throws IOException {
        if (Runtime.version().feature() >= 25 && Configuration.MEMORY_BACKEND.get() == null) {
            // The usual one calls sun.misc.Unsafe, of which Java warns.
            Configuration.MEMORY_BACKEND.set("ffm");
        }
        if (System.getenv("JAVA_STARTED_ON_FIRST_THREAD_"
                        + ProcessHandle.current().pid())
                == null) {
            // On macOS this opens a window without -XstartOnFirstThread. It does nothing elsewhere.
            Lwjgl3ApplicationConfiguration.useGlfwAsync();
        }
        Optional<Path> folder = OperatingSystem.current().nativeLibraryFolder(System.getenv());
        if (folder.isPresent()) {
            unpackTo(folder.get());
        }
        // libGDX frees an earlier game's error callback but leaves it set, which LWJGL fails on under Java 25.
        GLFW.nglfwSetErrorCallback(0);
        boolean waylandAlone = System.getenv("DISPLAY") == null && System.getenv("WAYLAND_DISPLAY") != null;
        if (!waylandAlone && GLFW.glfwPlatformSupported(GLFW.GLFW_PLATFORM_X11)) {
            // GLFW would try Wayland first, which prints an error if it is absent and shows no icon otherwise.
            GLFW.glfwInitHint(GLFW.GLFW_PLATFORM, GLFW.GLFW_PLATFORM_X11);
        }
    }

    /** Each version has a folder, because Windows will not replace a library that another game has loaded. */
    private static void unpackTo(Path folder) throws IOException {
        Path lwjgl = folder.resolve("lwjgl-" + org.lwjgl.Version.getVersion());
        Configuration.SHARED_LIBRARY_EXTRACT_PATH.set(lwjgl.toString());

        Path gdx = folder.resolve(GDX + "-" + Version.VERSION);
        SharedLibraryLoader loader = new SharedLibraryLoader();
        String library = loader.mapLibraryName(GDX);
        loader.extractFileTo(library, gdx.toFile());
        System.load(gdx.resolve(library).toString());
        SharedLibraryLoader.setLoaded(GDX);
    }
}
