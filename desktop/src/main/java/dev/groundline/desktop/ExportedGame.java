package dev.groundline.desktop;

import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Files;
import dev.groundline.format.ProblemException;
import dev.groundline.runtime.SceneLoader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The entry point of an exported {@code game.jar}, which holds its files under {@code game/}. */
public final class ExportedGame {
    private static final String START = "game/main.game.json";
    private static final String USAGE = "Usage: java -jar game.jar [--frames N] [--screenshot PNG]";

    private ExportedGame() {}

    public static void main(String[] args) {
        System.exit(run(args));
    }

    private static int run(String[] args) {
        PlayOptions options = parse(args);
        if (options == null) {
            boolean asked = List.of(args).contains("--help") || List.of(args).contains("-h");
            (asked ? System.out : System.err).println(USAGE);
            return asked ? 0 : 2;
        }
        try {
            DesktopPlayer.play(
                    () -> new StartScreen.PlayGame(SceneLoader.open(new Lwjgl3Files().classpath(START))), options);
            return 0;
        } catch (IOException | ProblemException e) {
            System.err.println(e.getMessage());
            return 1;
        }
    }

    /** Null for a wrong call. */
    private static @Nullable PlayOptions parse(String[] args) {
        Deque<String> words = new ArrayDeque<>();
        for (String arg : args) {
            words.addAll(arg.startsWith("--") ? List.of(arg.split("=", 2)) : List.of(arg));
        }
        Long frames = null;
        Path screenshot = null;
        while (!words.isEmpty()) {
            String option = words.remove();
            String value = words.poll();
            if (value != null && option.equals("--frames") && value.matches("0*[1-9][0-9]{0,17}")) {
                frames = Long.valueOf(value);
            } else if (value != null && option.equals("--screenshot")) {
                screenshot = Path.of(value);
            } else {
                return null;
            }
        }
        return new PlayOptions(frames, screenshot, null, world -> List.of(), System.err::println);
    }
}
