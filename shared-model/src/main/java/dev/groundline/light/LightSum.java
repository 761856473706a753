package dev.groundline.light;

import dev.groundline.frame.FrameContext;
import dev.groundline.frame.LightMap;
import dev.groundline.scene.Pixels;

/** Adds up the ambient light and the lights over a grid, and writes the sum to a light map. */
final class LightSum {
    final SampleGrid grid = new SampleGrid();

    private final SampleGrid shared = new SampleGrid();

    /** Red, green and blue for each sample, where 1 leaves art as it is. */
    private float[] sums = new float[0];

    private float red, green, blue;

    /** Starts on the grid as it is now, with only an ambient light of {@code 0xrrggbb}. */
    void begin(int ambient) {
        red = (ambient >> 16 & 255) / 255f;
        green = (ambient >> 8 & 255) / 255f;
        blue = (ambient & 255) / 255f;
        int count = 3 * grid.size();
        if (sums.length < count) {
            sums = new float[count * 3 / 2];
        }
        setAmbient(0);
        for (int filled = 3; filled < count; filled *= 2) {
            System.arraycopy(sums, 0, sums, filled, Math.min(filled, count - filled));
        }
    }

    /** Takes a part of the ambient light away from where a mask covers. */
    void shade(AreaMask shadows, double strength) {
        float loss = (float) -strength;
        add(shadows, loss * red, loss * green, loss * blue);
    }

    /** Adds a colour in proportion to a mask whose grid has the same step. */
    void add(AreaMask shares, float addedRed, float addedGreen, float addedBlue) {
        shared.setAround(grid, 0);
        shared.keepWithin(shares.grid);
        float[] cells = shares.cells;
        float[] target = sums;
        for (int row = shared.top; row < shared.bottom; row++) {
            int to = 3 * grid.index(shared.left, row);
            for (int from = shares.grid.index(shared.left, row), end = from + shared.columns();
                    from < end;
                    from++, to += 3) {
                float share = cells[from];
                if (share > 0) {
                    target[to] += share * addedRed;
                    target[to + 1] += share * addedGreen;
                    target[to + 2] += share * addedBlue;
                }
            }
        }
    }

    /** Adds a map of another grid, filtered as the painters filter it. */
    void addFiltered(LightMap map, SampleGrid from) {
        int[] samples = map.samples();
        for (int row = grid.top, at = 0; row < grid.bottom; row++) {
            double v = Pixels.clamp(from.placeOf(grid.at(row)) - from.top, 0, from.rows() - 1);
            int upper = Math.min((int) v, from.rows() - 2);
            for (int column = grid.left; column < grid.right; column++) {
                double u = Pixels.clamp(from.placeOf(grid.at(column)) - from.left, 0, from.columns() - 1);
                int near = Math.min((int) u, from.columns() - 2);
                int above = upper * from.columns() + near;
                int below = above + from.columns();
                for (int shift = 16; shift >= 0; shift -= 8) {
                    double first = FrameContext.blend(
                            samples[above] >> shift & 255, samples[above + 1] >> shift & 255, u - near);
                    double second = FrameContext.blend(
                            samples[below] >> shift & 255, samples[below + 1] >> shift & 255, u - near);
                    sums[at++] += (float) (FrameContext.blend(first, second, v - upper) / LightMap.ONE);
                }
            }
        }
    }

    /** Leaves only the ambient light above a line. */
    void clearAbove(GroundLine line) {
        for (int column = grid.left; column < grid.right; column++) {
            for (int row = grid.top, end = grid.rowFrom(line.at(grid.at(column))); row < end; row++) {
                setAmbient(3 * grid.index(column, row));
            }
        }
    }

    /** Adds a light to a picture that stands on a line. */
    void addStanding(PlacedLight light, GroundLine line, Stance stance) {
        int stride = 3 * grid.columns();
        double radius = light.source().radius();
        float step = (float) (grid.step / radius);
        for (int column = grid.left; column < grid.right; column++) {
            double x = grid.at(column);
            double ground = line.at(x);
            float columnRoom = (float) light.roomAt(x, ground);
            if (columnRoom <= 0) {
                continue;
            }
            float facing = (float) light.facing(ground);
            // Where in the picture the light's own height is.
            double level = ground + stance.direction() * light.source().height();
            int rows = (stance == Stance.WALL ? grid.rowFrom(ground) : grid.bottom) - grid.top;
            float first = (float) ((grid.at(grid.top) - level) / radius);
            for (int row = 0, at = 3 * (column - grid.left); row < rows; row++, at += stride) {
                float down = first + row * step;
                float room = columnRoom - down * down;
                if (room > 0) {
                    float share = facing * room * room;
                    sums[at] += share * light.red;
                    sums[at + 1] += share * light.green;
                    sums[at + 2] += share * light.blue;
                }
            }
        }
    }

    void writeTo(LightMap map) {
        map.resize(grid.columns(), grid.rows());
        int[] samples = map.samples();
        float[] source = sums;
        for (int i = 0, at = 0, count = grid.size(); i < count; i++, at += 3) {
            samples[i] = LightMap.ONE << 24
                    | channel(source[at]) << 16
                    | channel(source[at + 1]) << 8
                    | channel(source[at + 2]);
        }
    }

    private static int channel(float sum) {
        int value = (int) (sum * LightMap.ONE + 0.5f);
        return value > 255 ? 255 : value;
    }

    private void setAmbient(int at) {
        sums[at] = red;
        sums[at + 1] = green;
        sums[at + 2] = blue;
    }

    /** How a picture's rows stand for heights. */
    enum Stance {
        /** All of it is ground. */
        FLAT,
        UPRIGHT,
        /** Upright above its line, and ground below it. */
        WALL,
        /** Flipped about its line. */
        REFLECTED;

        boolean hasGround() {
            return this == FLAT || this == WALL;
        }

        /** Rows down the picture for each pixel of height. */
        int direction() {
            return this == FLAT ? 0 : this == REFLECTED ? 1 : -1;
        }
    }
}
