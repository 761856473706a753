package dev.groundline.art;

import dev.groundline.scene.Bounds;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Frames;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Where the frames of a sheet are.
 *
 * @param bounds what gives the default baseline and pivot, where it is not the whole frame
 */
public record FrameList(
        List<SheetCell> cells, Map<String, List<Integer>> tags, @Nullable Point pivot, @Nullable Bounds bounds) {
    /** The most frames in one picture, which is also the most that Aseprite saves. */
    private static final int MOST_FRAMES = 65_535;

    /**
     * One frame.
     *
     * @param source its pixels on the sheet
     * @param canvas where those pixels land in the frame, and the frame's size
     * @param millis how long it shows, or 0
     */
    public record SheetCell(Region source, Region canvas, int millis) {
        static SheetCell whole(Region source) {
            return new SheetCell(source, new Region(0, 0, source.width(), source.height()), 0);
        }
    }

    /** Reads an Aseprite JSON export or, under any other extension, an {@code .anim} list. */
    public static FrameList read(FilePath file, byte[] bytes) throws IOException {

        FrameList list = file.hasEnding(".json")
                ? AsepriteJson.read(bytes)
                : new FrameList(AnimFile.read(bytes), Map.of(), null, null);
        if (list.cells.isEmpty() || list.cells.size() > MOST_FRAMES) {
            throw new IOException(
                    "it lists " + list.cells.size() + " frames, and needs from 1 to " + MOST_FRAMES + ".");
        }
        return list;
    }

    /** The cells of a grid on a sheet, row by row. */
    public static FrameList grid(Frames.Grid grid, Frame sheet) throws ArtException {
        int columns = sheet.width() / Math.max(1, grid.width());
        int count = columns * (sheet.height() / Math.max(1, grid.height()));
        if (count == 0 || count > MOST_FRAMES) {
            throw ArtException.outside(
                    "frames",
                    "Frames of " + grid.width() + "x" + grid.height() + " cut the " + sheet.width() + "x"
                            + sheet.height()
                            + " sheet into " + count + ". Give the size of one frame, so that there are from 1 to "
                            + MOST_FRAMES + ".");
        }
        List<SheetCell> cells = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            cells.add(SheetCell.whole(
                    new Region(i % columns * grid.width(), i / columns * grid.height(), grid.width(), grid.height())));
        }
        return new FrameList(cells, Map.of(), null, null);
    }
}
