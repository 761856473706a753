package dev.groundline.cli.painters;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import dev.groundline.art.Bitmap;
import dev.groundline.cli.Call;
import dev.groundline.pipeline.png.PngWriter;
import dev.groundline.runtime.gl.ScreenPresenter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The libGDX side of the comparisons. It runs in a process of its own, since GLFW and JavaFX cannot always share one. */
public final class GdxPictures {
    private GdxPictures() {}

    /** Runs a class's {@code main} in such a process, with a folder for its results. */
    static void fork(Class<?> main, Path folder) throws IOException, InterruptedException {
        List<String> line =
                new ArrayList<>(Call.commandLine("-Dgroundline.root=" + Call.ROOT, "-Djava.awt.headless=true"));
        line.set(line.size() - 1, main.getName());
        line.add(folder.toString());
        Call.of(new ProcessBuilder(line)).exits(0);
    }

    static void inWindow(int width, int height, Runnable work) {
        Lwjgl3ApplicationConfiguration.useGlfwAsync();
        var configuration = new Lwjgl3ApplicationConfiguration();
        configuration.setWindowedMode(width, height);
        configuration.disableAudio(true);
        var unused = new Lwjgl3Application(
                new ApplicationAdapter() {
                    @Override
                    public void create() {
                        work.run();
                        Gdx.app.exit();
                    }
                },
                configuration);
    }

    /** Paints each subject as the game would, trimmed, and saves it under its name. */
    public static void main(String[] args) throws IOException {
        Map<String, Bitmap> pictures = new HashMap<>();
        inWindow(64, 64, () -> {
            ScreenPresenter screen = new ScreenPresenter();
            Subjects.all().forEach(subject -> pictures.put(subject.name(), screen.capture(subject.trimmed())));
        });
        for (var picture : pictures.entrySet()) {
            Files.write(Path.of(args[0], picture.getKey()), PngWriter.write(picture.getValue()));
        }
    }
}
