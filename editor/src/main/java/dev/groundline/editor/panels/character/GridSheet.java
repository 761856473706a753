package dev.groundline.editor.panels.character;

import dev.groundline.art.Bitmap;
import dev.groundline.art.Cropping;
import dev.groundline.art.Frame;
import dev.groundline.art.Sprite;
import dev.groundline.art.Sprites;
import dev.groundline.scene.Direction;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Frames;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Region;
import dev.groundline.scene.State;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A sheet that a grid cuts, from whose cells states are made.
 *
 * @param whole the state that plays every cell
 */
record GridSheet(State whole, List<Frame> frames, int columns) {
    /** A cycle this short is too quick at the usual rate. */
    private static final int FEW_FRAMES = 4;

    private static final double SLOW_FPS = 8;

    /** The sheet of a state of the character in a located file; empty where no grid cuts it. */
    static Optional<GridSheet> of(State state, FilePath character, Sprites sprites) {
        Picture uncut = state.picture().withCells(null).withFps(null).withLoop(null);
        if (!(uncut.frames() instanceof Frames.Grid grid)) {
            return Optional.empty();
        }
        Sprite cut = sprites.get(uncut.from(character));
        int columns = sprites.get(uncut.withFrames(null).from(character)).width() / grid.width();
        return cut.isPlaceholder() || cut.frames().size() % Math.max(1, columns) != 0
                ? Optional.empty()
                : Optional.of(new GridSheet(
                        State.DEFAULT.withPicture(uncut).withFeet(state.feet()), cut.frames(), Math.max(1, columns)));
    }

    int rows() {
        return frames.size() / columns;
    }

    /** The sheet with only one box of each cell, so that small figures in large cells can be shown large. */
    Frame cropped(Region box) {
        int width = columns * box.width();
        int[] pixels = new int[frames.size() * box.width() * box.height()];
        for (int cell = 0; cell < frames.size(); cell++) {
            int[] paint = Cropping.pixels(frames.get(cell), box).pixels();
            int corner = cell / columns * box.height() * width + cell % columns * box.width();
            for (int y = 0; y < box.height(); y++) {
                System.arraycopy(paint, y * box.width(), pixels, corner + y * width, box.width());
            }
        }
        return Frame.of(new Bitmap(width, rows() * box.height(), pixels));
    }

    /** Whether a state is cut from this sheet by the same grid. */
    boolean holds(State state) {
        return state.picture().withCells(null).withFps(null).withLoop(null).equals(whole.picture());
    }

    /** The row that has all of a state's cells, or -1. */
    int rowOf(State state) {
        List<Integer> cells = state.picture().cells();
        return cells != null
                        && holds(state)
                        && cells.stream().allMatch(cell -> cell / columns == cells.get(0) / columns)
                ? cells.get(0) / columns
                : -1;
    }

    /** The painted cells of a row, from one column to another in either order. */
    List<Integer> cells(int row, int from, int to) {
        return IntStream.rangeClosed(0, Math.abs(to - from))
                .map(step -> row * columns + from + (to < from ? -step : step))
                .filter(cell -> Cropping.painted(frames.get(cell)) != null)
                .boxed()
                .toList();
    }

    List<Integer> row(int row) {
        return cells(row, 0, columns - 1);
    }

    List<List<Integer>> allRows() {
        return IntStream.range(0, rows()).mapToObj(this::row).toList();
    }

    Optional<List<Direction>> layoutOf(List<List<Integer>> rows) {
        return RowLayouts.recognise(rows.stream()
                .map(cells -> cells.stream().map(frames::get).toList())
                .toList());
    }

    /** The state that plays some cells. A walk of three is a step, a stand and the other step, and swings through them. */
    State playing(String name, List<Integer> cells) {
        List<Integer> cycle = cells.size() == 3 && Direction.plainState(name).equals(State.WALK)
                ? List.of(cells.get(0), cells.get(1), cells.get(2), cells.get(1))
                : cells;
        Double fps = cycle.size() > 1 && cycle.size() <= FEW_FRAMES ? Double.valueOf(SLOW_FPS) : null;
        return whole.withPicture(whole.picture().withCells(cycle).withFps(fps));
    }

    /** One state for each row that has paint, by its direction. */
    Map<String, State> directed(String plain, List<List<Integer>> rows, List<Direction> layout) {
        Map<String, State> states = new LinkedHashMap<>();
        for (int i = 0; i < rows.size(); i++) {
            if (!rows.get(i).isEmpty()) {
                states.put(layout.get(i).state(plain), playing(plain, rows.get(i)));
            }
        }
        return states;
    }

    /** The standing frame of an animation: the one that a walk swings through, else the first. */
    static State standing(State moving) {
        List<Integer> cells = moving.picture().cells();
        if (cells == null) {
            return moving.withPicture(moving.picture().withFps(0.0));
        }
        int stand = cells.size() == 4 && cells.get(1).equals(cells.get(3)) ? 1 : 0;
        return moving.withPicture(moving.picture().withFps(null).withCells(List.of(cells.get(stand))));
    }
}
