package dev.groundline.benchmarks.window;

import dev.groundline.benchmarks.Checkout;
import java.awt.AWTException;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Locale;

/** Times {@code ./groundline edit} from the call until the field demo's grass is on the screen, and then its outline. */
public final class LaunchBenchmark {
    private static final int RUNS = 5;
    private static final int WINDOW_WIDTH = 1680;
    private static final int COLUMN_HEIGHT = 300;
    private static final long POLL_MILLIS = 20;

    private LaunchBenchmark() {}

    public static void main(String[] args) throws AWTException, IOException, InterruptedException {
        Path root = Checkout.ROOT;
        Path settings = root.resolve("benchmarks/target/launch-settings");
        Robot robot = new Robot();
        System.out.println("| Run | Demo on screen | CPU time by then | Panels filled |\n|---|---|---|---|");
        // The first call may have to build, and to archive classes.
        for (int run = 0; run <= RUNS; run++) {
            ProcessBuilder call = new ProcessBuilder(
                            root.resolve("groundline").toString(), "edit", "scenes/field.scene.json")
                    .directory(root.toFile())
                    .inheritIO();
            call.environment().merge("JAVA_OPTS", " -Dgroundline.settings=" + settings, String::concat);
            long start = System.nanoTime();
            Process editor = call.start();
            while (editor.isAlive() && !showsGrass(robot)) {
                Thread.sleep(POLL_MILLIS);
            }
            double seconds = (System.nanoTime() - start) / 1e9;
            Duration cpu = editor.info().totalCpuDuration().orElseThrow(() -> new IOException("The editor ended."));
            while (editor.isAlive() && !showsOutline(robot)) {
                Thread.sleep(POLL_MILLIS);
            }
            System.out.printf(
                    Locale.ROOT,
                    "| %s | %.2f s | %.2f s | %.2f s |%n",
                    run == 0 ? "first" : run,
                    seconds,
                    cpu.toMillis() / 1e3,
                    (System.nanoTime() - start) / 1e9);
            // The first run must end in good order, to write its archive.
            if (run == 0) {
                editor.destroy();
            } else {
                editor.destroyForcibly();
            }
            editor.waitFor();
            while (showsGrass(robot)) {
                Thread.sleep(POLL_MILLIS);
            }
        }
        System.exit(0);
    }

    /** Whether there is light text in the left dock, above the middle of a window that is centred. */
    private static boolean showsOutline(Robot robot) {
        Dimension screen = Toolkit.getDefaultToolkit().getScreenSize();
        Rectangle rows =
                new Rectangle(Math.max(0, screen.width - WINDOW_WIDTH) / 2 + 20, screen.height / 2 - 250, 150, 100);
        return Arrays.stream(robot.createScreenCapture(rows).getRGB(0, 0, rows.width, rows.height, null, 0, rows.width))
                .anyMatch(rgb -> (rgb & 255) > 180);
    }

    private static boolean showsGrass(Robot robot) {
        Dimension screen = Toolkit.getDefaultToolkit().getScreenSize();
        int[] column = robot.createScreenCapture(
                        new Rectangle(screen.width / 2, (screen.height - COLUMN_HEIGHT) / 2, 1, COLUMN_HEIGHT))
                .getRGB(0, 0, 1, COLUMN_HEIGHT, null, 0, 1);
        return Arrays.stream(column)
                        .filter(rgb -> (rgb >> 8 & 255) > (rgb & 255) + 40)
                        .count()
                > COLUMN_HEIGHT / 20;
    }
}
