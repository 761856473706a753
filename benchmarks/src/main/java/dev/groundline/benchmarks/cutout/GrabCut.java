package dev.groundline.benchmarks.cutout;

import dev.groundline.benchmarks.Checkout;
import dev.groundline.disk.SafeFiles;
import dev.groundline.pipeline.binary.Digest;
import dev.groundline.pipeline.png.PngWriter;
import dev.groundline.pipeline.segment.Hint;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** OpenCV's GrabCut, in a Python process. It is slow and seeded, so its errors are kept from one run to the next. */
final class GrabCut {
    private static final String PYTHON = "/usr/bin/python3";
    private static final Path WORK = Checkout.ROOT.resolve("benchmarks/target/grabcut");

    /** Five iterations for the box, and two more after each click, which marks a disc of 3 px as certain. */
    private static final String SCRIPT =
            """
            import sys, cv2, numpy
            cv2.setRNGSeed(1)
            image = cv2.imread(sys.argv[1])
            box = tuple(map(int, sys.argv[2:6]))
            mask = numpy.zeros(image.shape[:2], numpy.uint8)
            models = numpy.zeros((1, 65)), numpy.zeros((1, 65))
            cv2.grabCut(image, mask, box, *models, 5, cv2.GC_INIT_WITH_RECT)
            while True:
                sys.stdout.buffer.write(numpy.packbits(mask & 1, bitorder="little").tobytes())
                sys.stdout.flush()
                x, y, keep = map(int, (sys.stdin.readline() or sys.exit()).split())
                cv2.circle(mask, (x, y), 3, keep, -1)
                cv2.grabCut(image, mask, None, *models, 2, cv2.GC_EVAL)
            """;

    private GrabCut() {}

    static double[] errorsOn(Puzzle puzzle) throws IOException {
        byte[] png = PngWriter.write(puzzle.painting());
        String name = Digest.of((Digest.of(png) + puzzle.box() + SCRIPT).getBytes(StandardCharsets.UTF_8));
        Path kept = WORK.resolve(name + ".txt");
        if (!Files.exists(kept)) {
            Path picture = WORK.resolve(name + ".png");
            SafeFiles.write(picture, png);
            String errors = Arrays.stream(run(puzzle, picture))
                    .mapToObj(Double::toString)
                    .collect(Collectors.joining("\n"));
            SafeFiles.write(kept, errors.getBytes(StandardCharsets.UTF_8));
        }
        return Files.readAllLines(kept).stream()
                .mapToDouble(Double::parseDouble)
                .toArray();
    }

    private static double[] run(Puzzle puzzle, Path picture) throws IOException {
        Region box = puzzle.box();
        List<String> call = new ArrayList<>(List.of(PYTHON, "-c", SCRIPT, picture.toString()));
        IntStream.of(box.x(), box.y(), box.width(), box.height()).forEach(number -> call.add(String.valueOf(number)));
        Process python = new ProcessBuilder(call)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        int length = (puzzle.painting().pixels().length + 7) / 8;
        try (PrintWriter asks = new PrintWriter(python.getOutputStream(), true, StandardCharsets.UTF_8)) {
            return puzzle.errorsOf(clicks -> {
                if (!clicks.isEmpty()) {
                    Hint click = clicks.get(clicks.size() - 1);
                    Point at = click.path().get(0);
                    asks.println((int) at.x() + " " + (int) at.y() + " " + (click.keep() ? 1 : 0));
                }
                byte[] bits = python.getInputStream().readNBytes(length);
                if (bits.length < length) {
                    throw new IOException("GrabCut gave no answer. It needs Debian's python3-opencv.");
                }
                return BitSet.valueOf(bits);
            });
        }
    }
}
