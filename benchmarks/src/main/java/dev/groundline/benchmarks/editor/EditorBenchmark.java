package dev.groundline.benchmarks.editor;

import dev.groundline.benchmarks.Checkout;
import dev.groundline.editor.canvas.CanvasTransform;
import dev.groundline.editor.canvas.SceneCanvas;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.scene.Baseline;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Rgba;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.IntConsumer;
import javafx.event.Event;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;

/**
 * Drags one prop among many in the whole editor, panels and live checks included, and then among image views in the
 * canvas's place in the same window. Arguments are the counts of props; without any, 10,000 and 100,000.
 */
public final class EditorBenchmark {
    private static final int IN_VIEW = 500;
    private static final int WARM_UP = Integer.getInteger("warmUp", 600);
    private static final int MEASURED = Integer.getInteger("frames", 500);

    /** The baseline gets fewer frames where they are slow. */
    private static final double MOST_MILLIS = 8000;

    private static final List<String> PICTURES = List.of("bush-far", "rocks-far", "toadstools", "stump", "fir-far");

    private final TimedEditor editor;
    private final FrameTimer frames;
    private final List<String> drags = new ArrayList<>();
    private final List<String> stalls = new ArrayList<>();

    private record Timing(double median, double slowest, double processor) {}

    private EditorBenchmark(TimedEditor editor) {
        this.editor = editor;
        this.frames = editor.frames;
    }

    public static void main(String[] args) throws IOException {
        try (TimedEditor editor = new TimedEditor(1600, 900)) {
            EditorBenchmark benchmark = new EditorBenchmark(editor);
            for (String count : args.length == 0 ? List.of("10000", "100000") : List.of(args)) {
                benchmark.run(Integer.parseInt(count));
            }
            benchmark.print();
        }
    }

    private void run(int count) throws IOException {
        Scene scene = crowd(count);
        SceneDocument document = editor.open(String.valueOf(count), scene);
        SceneCanvas canvas = editor.canvas();
        Prop dragged = scene.props().get(count - 1);
        frames.longest(() -> canvas.lookAt(dragged.position(), 1), canvas::isCurrent);
        compare(canvas, document, dragged);
        frames.longest(() -> editor.workspace.commands().run("view.fit"), canvas::isCurrent);
        compare(canvas, document, dragged);
    }

    private void compare(SceneCanvas canvas, SceneDocument document, Prop prop) {
        CanvasTransform transform = FrameTimer.on(canvas::transform);
        int inView = FrameTimer.on(() -> document.world()
                .levels()
                .propsIn(transform.visible(canvas.getWidth(), canvas.getHeight()))
                .size());
        String row = String.format(
                Locale.ROOT, "| %,d | %,d ", document.scene().props().size(), inView);
        Point grip = prop.position().plus(52, 30);
        double select = frames.longest(
                () -> mouse(canvas, MouseEvent.MOUSE_PRESSED, transform.toScreen(grip)), canvas::isCurrent);
        Timing ours = measure(step ->
                mouse(canvas, MouseEvent.MOUSE_DRAGGED, transform.toScreen(grip).plus(offset(step))));
        double commit = frames.longest(
                () -> mouse(
                        canvas,
                        MouseEvent.MOUSE_RELEASED,
                        transform.toScreen(grip).plus(offset(0))),
                canvas::isCurrent);
        if (!document.history().canUndo()) {
            throw new IllegalStateException("The drag moved nothing.");
        }
        long checksEnd = System.nanoTime() + TimeUnit.SECONDS.toNanos(3);
        double checks = frames.longest(() -> {}, () -> System.nanoTime() > checksEnd);
        double undo = frames.longest(document::undo, canvas::isCurrent);
        frames.longest(document::select, canvas::isCurrent);
        Timing theirs = measureNodes(canvas, document.scene(), transform, prop);
        drags.add(row
                + String.format(
                        Locale.ROOT,
                        "| %.1f | %.1f | %.1f | %.1f | %.1fx | %.1f against %.1f |",
                        ours.median,
                        ours.slowest,
                        theirs.median,
                        theirs.slowest,
                        theirs.median / ours.median,
                        ours.processor,
                        theirs.processor));
        stalls.add(row + String.format(Locale.ROOT, "| %.0f | %.0f | %.0f | %.0f |", select, commit, checks, undo));
    }

    private Timing measureNodes(SceneCanvas canvas, Scene scene, CanvasTransform transform, Prop prop) {
        Pane holder = (Pane) canvas.getParent();
        NodePerProp nodes =
                FrameTimer.on(() -> new NodePerProp(scene, transform, canvas.getWidth(), canvas.getHeight()));
        frames.time(() -> holder.getChildren().set(0, nodes));
        Timing timing = measure(step -> nodes.move(
                prop.id(), transform.toScene(transform.toScreen(prop.position()).plus(offset(step)))));
        frames.time(() -> holder.getChildren().set(0, canvas));
        return timing;
    }

    private Timing measure(IntConsumer step) {
        times(WARM_UP, step);
        double before = FrameTimer.processorMillis();
        double[] times = times(MEASURED, step);
        Arrays.sort(times);
        return new Timing(
                times[times.length / 2],
                times[(int) Math.ceil(0.99 * times.length) - 1],
                (FrameTimer.processorMillis() - before) / times.length);
    }

    private double[] times(int most, IntConsumer step) {
        double[] times = new double[most];
        int count = 0;
        for (double total = 0; count < most && total < MOST_MILLIS; count++) {
            int index = count;
            times[count] = frames.time(() -> step.accept(index));
            total += times[count];
        }
        return Arrays.copyOf(times, count);
    }

    /** The pointer goes round a loop at about 6 screen pixels a frame. */
    static Point offset(int step) {
        return new Point(Math.rint(150 * Math.cos(step / 25.0)), Math.rint(150 * Math.sin(step / 25.0)));
    }

    static void mouse(SceneCanvas canvas, EventType<MouseEvent> type, Point at) {
        Point2D inWindow = canvas.localToScene(at.x(), at.y());
        boolean down = type != MouseEvent.MOUSE_RELEASED;
        Event.fireEvent(
                canvas,
                new MouseEvent(
                        type,
                        inWindow.getX(),
                        inWindow.getY(),
                        0,
                        0,
                        MouseButton.PRIMARY,
                        1,
                        false,
                        false,
                        false,
                        false,
                        down,
                        false,
                        false,
                        false,
                        false,
                        false,
                        null));
    }

    /** Props at random, as densely as puts {@link #IN_VIEW} on the canvas. The last is in the middle, before the rest. */
    static Scene crowd(int count) {
        Path art = Checkout.ROOT.resolve("assets/props");
        double views = Math.sqrt((double) count / IN_VIEW);
        Size size = new Size((int) (1090 * views), (int) (815 * views));
        Random random = new Random(count);
        List<Prop> props = new ArrayList<>();
        for (int i = 1; i < count; i++) {
            Path image = art.resolve(PICTURES.get(random.nextInt(PICTURES.size())) + ".png");
            props.add(Prop.of(
                    "prop-" + i,
                    image.toString(),
                    new Point(random.nextInt(size.width()), random.nextInt(size.height()))));
        }
        Point middle = new Point(Math.floor(size.width() / 2.0), Math.floor(size.height() / 2.0));
        props.add(Prop.of("dragged", art.resolve("bush-far.png").toString(), middle)
                .withBaseline(new Baseline.Flat(220)));
        return Scene.DEFAULT.withSize(size).withBackground(new Rgba(0xff8fbf6a)).withProps(props);
    }

    private void print() {
        System.out.println("Milliseconds for one frame of a drag, in software rendering.\n");
        System.out.println(
                "| Props | In view | Editor, median | Editor, 99th percentile | Image views, median | Image views, 99th percentile | Faster by | Processor time |");
        System.out.println("|---:|---:|---:|---:|---:|---:|---:|---:|");
        drags.forEach(System.out::println);
        System.out.println("\nMilliseconds for the longest frame that follows each action.\n");
        System.out.println("| Props | In view | Select | End a drag | Live checks | Undo |");
        System.out.println("|---:|---:|---:|---:|---:|---:|");
        stalls.forEach(System.out::println);
    }
}
