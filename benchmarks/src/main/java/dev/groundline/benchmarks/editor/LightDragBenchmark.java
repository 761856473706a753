package dev.groundline.benchmarks.editor;

import com.sun.management.OperatingSystemMXBean;
import dev.groundline.benchmarks.Checkout;
import dev.groundline.editor.canvas.SceneCanvas;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.document.edit.MoodPreset;
import dev.groundline.scene.Factor;
import dev.groundline.scene.Light;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Point;
import dev.groundline.scene.Rgba;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import javafx.scene.input.MouseEvent;

/**
 * Drags a light in the whole editor, over the field demo at night with a view of 1280x720, all of which the canvas
 * shows. A step is timed until all of it is painted. Arguments are the counts of lights; without any, 1 and 8.
 */
public final class LightDragBenchmark {
    private static final Size VIEW = new Size(1280, 720);
    private static final int WARM_UP = Integer.getInteger("warmUp", 150);
    private static final int MEASURED = Integer.getInteger("frames", 150);

    private LightDragBenchmark() {}

    public static void main(String[] args) throws IOException {
        Scene field = Checkout.field();
        System.out.println("Milliseconds for one step of a drag, until all is painted, in software rendering.\n");
        System.out.println("| Lights | Canvas | Zoom | Median | 99th percentile | Processor time, all threads |");
        System.out.println("|---:|---|---:|---:|---:|---:|");
        try (TimedEditor editor = new TimedEditor(1900, 940)) {
            for (String count : args.length == 0 ? List.of("1", "8") : List.of(args)) {
                SceneDocument document = editor.open(Checkout.FIELD, lit(field, Integer.parseInt(count)));
                drag(editor, document, 1);
                drag(editor, document, 0.8);
            }
        }
    }

    /** The first light, in the middle, is the one that is dragged. All cast shadows. */
    private static Scene lit(Scene field, int count) {
        double stretch = (double) VIEW.height() / field.extent().height();
        Random random = new Random(count);
        List<Light> lights = IntStream.range(0, count)
                .mapToObj(i -> Light.DEFAULT
                        .with()
                        .id("light-" + i)
                        .at(
                                i == 0
                                        ? new Point(640, 560)
                                        : new Point(random.nextInt(VIEW.width()), 400 + random.nextInt(300)))
                        .height(110)
                        .radius(420)
                        .color(new Rgba(0xffffc266))
                        .build())
                .toList();
        return field.with()
                .view(VIEW)
                .size(new Size(field.extent().width(), VIEW.height()))
                .planes(field.planes().stream()
                        .map(plane -> plane.content() instanceof PlaneContent.Image image
                                ? plane.withContent(image.withScale(Factor.of(stretch)))
                                : plane)
                        .toList())
                .moods(List.of(MoodPreset.NIGHT.mood()))
                .lights(lights)
                .build();
    }

    private static void drag(TimedEditor editor, SceneDocument document, double zoom) {
        SceneCanvas canvas = editor.canvas();
        Light light = document.scene().lights().get(0);
        editor.frames.longest(
                () -> {
                    editor.workspace.commands().run("tool.light");
                    document.select(ItemRef.of(light));
                    canvas.lookAt(new Point(VIEW.width() / 2.0, VIEW.height() / 2.0), zoom);
                },
                canvas::isCurrent);
        Point grip = FrameTimer.on(canvas::transform).toScreen(light.at());
        editor.frames.longest(() -> EditorBenchmark.mouse(canvas, MouseEvent.MOUSE_PRESSED, grip), canvas::isCurrent);
        OperatingSystemMXBean process = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
        double[] times = new double[MEASURED];
        long before = 0;
        for (int step = -WARM_UP; step < MEASURED; step++) {
            before = step == 0 ? process.getProcessCpuTime() : before;
            Point at = grip.plus(EditorBenchmark.offset(step));
            double time = editor.frames.time(() -> EditorBenchmark.mouse(canvas, MouseEvent.MOUSE_DRAGGED, at));
            while (!FrameTimer.on(canvas::isCurrent)) {
                time += editor.frames.time(() -> {});
            }
            times[Math.max(0, step)] = time;
        }
        double processor = (process.getProcessCpuTime() - before) / 1e6 / MEASURED;
        if (document.scene().lights().get(0).equals(light)) {
            throw new IllegalStateException("The drag moved nothing.");
        }
        editor.frames.time(() -> EditorBenchmark.mouse(canvas, MouseEvent.MOUSE_RELEASED, grip));
        Arrays.sort(times);
        System.out.printf(
                Locale.ROOT,
                "| %d | %.0fx%.0f | %.0f %% | %.1f | %.1f | %.1f |%n",
                document.scene().lights().size(),
                canvas.getWidth(),
                canvas.getHeight(),
                100 * zoom,
                times[MEASURED / 2],
                times[(int) Math.ceil(0.99 * MEASURED) - 1],
                processor);
    }
}
