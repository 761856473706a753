package dev.groundline.cli.command;

import dev.groundline.art.Frame;
import dev.groundline.art.Sprites;
import dev.groundline.cli.support.CommandFailure;
import dev.groundline.cli.support.Subcommand;
import dev.groundline.disk.OwnFiles;
import dev.groundline.disk.SafeFiles;
import dev.groundline.format.FileSource;
import dev.groundline.format.Words;
import dev.groundline.pipeline.image.ImageFiles;
import dev.groundline.pipeline.segment.Hint;
import dev.groundline.pipeline.segment.Segmentation;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "cutout",
        description = {
            "Write the mask of the thing in a box, as the editor's Cut-Out tool finds it.",
            "Each --keep and --drop corrects the result so far, in the order given."
        })
public final class CutoutCommand extends Subcommand {
    @Parameters(paramLabel = "PICTURE", description = "A painting.")
    Path picture;

    @Option(
            names = "--box",
            required = true,
            paramLabel = "X,Y,W,H",
            description = "A close box round the thing, in pixels.")
    String box;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "MASK.png",
            description = "The mask to write.")
    Path output;

    @Option(names = "--keep", paramLabel = "X,Y", description = "A pixel of the thing. Repeatable.")
    List<String> keep = new ArrayList<>();

    @Option(names = "--drop", paramLabel = "X,Y", description = "A pixel that is not of the thing. Repeatable.")
    List<String> drop = new ArrayList<>();

    @Override
    public Integer call() throws IOException {
        requireEnding("-o", output, ".png");
        if (Files.exists(output) && Files.exists(picture) && Files.isSameFile(picture, output)) {
            throw wrongCall("-o names the picture itself. Name another file.");
        }
        Frame painting = new Sprites(FileSource.DISK, new ImageFiles())
                .get(Picture.DEFAULT.withImage(FilePath.of(picture)))
                .orThrow()
                .frames()
                .get(0);
        Region wanted = within(painting, "--box", box, "X,Y,W,H");
        List<Hint> hints = hints(painting);
        OwnFiles.requireReplaceable(output, OwnFiles::isMask);

        Segmentation found = Segmentation.inBox(painting, wanted);
        for (Hint hint : hints) {
            found = found.with(hint);
        }
        Region bounds = found.matte().bounds();
        if (bounds == null) {
            throw new CommandFailure(
                    "Nothing stands out in that box. Draw it closer, or give a pixel of the thing with --keep.");
        }
        SafeFiles.write(output, OwnFiles.markMask(found.matte().png()));
        err().println("Wrote " + output + ". The thing is " + bounds.width() + "x" + bounds.height() + ", at "
                + bounds.x() + "," + bounds.y() + ".");
        return OK;
    }

    private List<Hint> hints(Frame painting) {
        Map<String, Iterator<String>> places = Map.of("--keep", keep.iterator(), "--drop", drop.iterator());
        List<Hint> hints = new ArrayList<>();
        for (var option : spec.commandLine().getParseResult().matchedOptions()) {
            String name = option.longestName();
            Iterator<String> given = places.get(name);
            if (given != null) {
                Region pixel = within(painting, name, given.next(), "X,Y");
                hints.add(Hint.click(new Point(pixel.x(), pixel.y()), name.equals("--keep")));
            }
        }
        return hints;
    }

    /** Reads a box, or a pixel as a box of one, and gives the part of it that is in the picture. */
    private Region within(Frame painting, String option, String text, String form) {
        int count = form.split(",", -1).length;
        String[] parts = text.split(",", -1);
        if (parts.length != count
                || !Arrays.stream(parts).allMatch(part -> part.matches("\\s*-?\\d{1,8}(\\.\\d*)?\\s*"))) {
            throw wrongCall(option + " takes " + form + " in pixels, not " + Words.quote(text) + ".");
        }
        int[] numbers = Arrays.stream(parts)
                .mapToInt(part -> (int) Math.floor(Double.parseDouble(part)))
                .toArray();
        Region given = new Region(numbers[0], numbers[1], count > 2 ? numbers[2] : 1, count > 2 ? numbers[3] : 1);
        Region shared = given.intersection(new Region(0, 0, painting.width(), painting.height()));
        if (shared.width() == 0) {
            throw wrongCall(option + " " + text + " has no pixel of the " + painting.width() + "x" + painting.height()
                    + " picture.");
        }
        return shared;
    }
}
