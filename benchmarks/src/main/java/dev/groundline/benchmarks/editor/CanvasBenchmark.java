package dev.groundline.benchmarks.editor;

import com.sun.management.OperatingSystemMXBean;
import dev.groundline.art.Bitmap;
import dev.groundline.benchmarks.Checkout;
import dev.groundline.disk.SafeFiles;
import dev.groundline.editor.canvas.SceneCanvas;
import dev.groundline.pipeline.png.PngWriter;
import dev.groundline.scene.Plane;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntConsumer;

/**
 * Pans and zooms the editor's canvas in a window of 3840x2160. Each step is timed until all of it is painted. Arguments
 * choose among the scenes {@code field}, {@code crowd} and {@code planes}.
 */
public final class CanvasBenchmark {
    private static final Size WINDOW = new Size(3840, 2160);
    private static final int PLANES = 20;
    private static final int PAN_STEPS = 16;

    /** In screen pixels, across; it goes half as far down. */
    private static final double PAN_STEP = 40;

    private final TimedEditor editor;

    private CanvasBenchmark(TimedEditor editor) {
        this.editor = editor;
    }

    public static void main(String[] args) throws IOException {
        try (TimedEditor editor = new TimedEditor(WINDOW.width(), WINDOW.height())) {
            System.out.println("Milliseconds for one step, as a mean, until all is painted.\n");
            System.out.println("| Scene | Canvas | Step | Until painted | Longest frame | Processor time |");
            System.out.println("|---|---|---|---:|---:|---:|");
            for (String scene : args.length == 0 ? List.of("field", "crowd", "planes") : List.of(args)) {
                new CanvasBenchmark(editor).run(scene);
            }
        }
    }

    private void run(String name) throws IOException {
        switch (name) {
            case "field" -> {
                Scene field = editor.open(Checkout.FIELD, Checkout.field()).scene();
                panAndZoom("The field", field, 4, 3.4, 2.9, 2.4, 2, 1.5, 1);
            }
            case "crowd" -> {
                Scene crowd = editor.open(name, EditorBenchmark.crowd(10_000)).scene();
                panAndZoom("10,000 props", crowd, 1, 1.5, 0.75, 0.55, 0.3);
            }
            case "planes" ->
                panAndZoom(
                        "20 translucent 4K planes", editor.open(name, planes()).scene(), 1, 0.75, 0.4);
            default -> throw new IllegalArgumentException("There is no scene named " + name + ".");
        }
    }

    /** Pans at the first zoom, and then goes through the others. */
    private void panAndZoom(String name, Scene scene, double... zooms) {
        SceneCanvas canvas = editor.canvas();
        Point middle = new Point(scene.extent().width() / 2.0, scene.extent().height() / 2.0);
        editor.frames.longest(() -> canvas.lookAt(middle, zooms[0]), canvas::isCurrent);
        String row = String.format(Locale.ROOT, "| %s | %.0fx%.0f ", name, canvas.getWidth(), canvas.getHeight());
        double pan = PAN_STEP / zooms[0];
        time(row + "| Pan ", PAN_STEPS, step -> canvas.lookAt(middle.plus(step * pan, step * pan / 2), zooms[0]));
        time(row + "| Zoom ", zooms.length - 1, step -> canvas.lookAt(middle, zooms[step]));
    }

    /** Prints a row for some steps, which are counted from 1. */
    private void time(String row, int steps, IntConsumer step) {
        SceneCanvas canvas = editor.canvas();
        OperatingSystemMXBean process = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
        long processorBefore = process.getProcessCpuTime();
        long before = System.nanoTime();
        double longest = 0;
        for (int i = 1; i <= steps; i++) {
            int index = i;
            longest = Math.max(longest, editor.frames.longest(() -> step.accept(index), canvas::isCurrent));
        }
        System.out.printf(
                Locale.ROOT,
                "%s| %.0f | %.0f | %.0f |%n",
                row,
                (System.nanoTime() - before) / 1e6 / steps,
                longest,
                (process.getProcessCpuTime() - processorBefore) / 1e6 / steps);
    }

    /** Each plane has a file of its own, and no pixel that is clear or solid. */
    private Scene planes() throws IOException {
        int[] pixels = new int[WINDOW.width() * WINDOW.height()];
        Arrays.setAll(
                pixels, i -> Bitmap.premultiply(0x40000080 | (i % WINDOW.width() / 16) << 16 | (i / 40_000) << 8));
        byte[] png = PngWriter.write(new Bitmap(WINDOW.width(), WINDOW.height(), pixels));
        List<Plane> planes = new ArrayList<>();
        for (int i = 0; i < PLANES; i++) {
            SafeFiles.write(editor.folder.resolve(i + ".png"), png);
            planes.add(Plane.of("plane-" + i, i + ".png"));
        }
        return Scene.DEFAULT.withSize(WINDOW).withPlanes(planes);
    }
}
