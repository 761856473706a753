package dev.groundline.pipeline.layers;

import dev.groundline.art.Cropping;
import dev.groundline.art.Frame;
import dev.groundline.scene.Region;
import dev.groundline.scene.Size;
import java.util.ArrayList;
import java.util.List;

/**
 * Changes a painting's pieces so that, drawn as a scene draws them, they add up to the file's flat copy. Whatever the
 * paint program did that we cannot, the topmost normal piece at each wrong pixel takes the difference. So an adjustment
 * recolours each thing where it shows, and a drop shadow becomes part of the ground under it.
 */
final class FlatCopyFit {
    /** How far two programs' rounding may set a channel apart, out of 255. */
    private static final int ROUNDING = 2;

    /** A smaller change than this is not worth telling of. */
    private static final int NOTICEABLE = 6;

    private final List<FittedPiece> pieces = new ArrayList<>();
    private final int width;
    private final int height;

    /** One piece, whose pixels are copied once they change, and grow to the canvas if they must. */
    private final class FittedPiece {
        final NamedLayer named;
        final Frame original;
        final Blend blend;

        /** Whether it may take other colours. One that mixes with what is under it is only ever cleared. */
        final boolean isNormal;

        Region box;
        int[] pixels;
        boolean copied;
        boolean noticeablyChanged;

        FittedPiece(NamedLayer named, Frame frame, boolean lowest) {
            this.named = named;
            original = frame;
            blend = lowest ? Blend.NORMAL : named.layer().blend().nearest();
            isNormal = lowest || named.layer().blend().isPlain();
            box = Cropping.extent(frame);
            pixels = frame.bitmap().pixels();
        }

        int at(int x, int y) {
            return holds(x, y) ? pixels[(y - box.y()) * box.width() + x - box.x()] : 0;
        }

        void set(int x, int y, int argb) {
            int before = at(x, y);
            if (before == argb) {
                return;
            }
            if (!copied || !holds(x, y)) {
                Frame now = frame();
                box = holds(x, y) ? box : new Region(0, 0, width, height);
                pixels = Cropping.pixels(now, box).pixels();
                pixels = pixels == original.bitmap().pixels() ? pixels.clone() : pixels;
                copied = true;
            }
            noticeablyChanged |= difference(before, argb) > NOTICEABLE;
            pixels[(y - box.y()) * box.width() + x - box.x()] = argb;
        }

        Frame frame() {
            return PackedPixels.frame(new Size(width, height), box, pixels);
        }

        /** How far a pixel lies outside what was first painted, in steps across and down. */
        int distanceTo(int x, int y) {
            int across = Math.max(
                    original.x() - x, x - original.x() - original.bitmap().width());
            int down = Math.max(
                    original.y() - y, y - original.y() - original.bitmap().height());
            return Math.max(0, across) + Math.max(0, down);
        }

        private boolean holds(int x, int y) {
            return x >= box.x() && y >= box.y() && x < box.right() && y < box.bottom();
        }
    }

    /** A piece as it has become. */
    record Corrected(NamedLayer named, Frame frame, boolean noticeablyChanged) {}

    private FlatCopyFit(List<NamedLayer> layers, List<Frame> frames, Frame flat) {
        width = flat.width();
        height = flat.height();
        for (int i = 0; i < layers.size(); i++) {
            pieces.add(new FittedPiece(layers.get(i), frames.get(i), i == 0));
        }
    }

    /** Takes the pieces from the bottom up, with each one's own pixels, and gives back those that had to change. */
    static List<Corrected> of(List<NamedLayer> layers, List<Frame> frames, Frame flat) {
        FlatCopyFit fit = new FlatCopyFit(layers, frames, flat);
        int[] wanted = Cropping.canvas(flat).pixels();
        for (int y = 0; y < fit.height; y++) {
            fit.correctRow(y, wanted);
        }
        return fit.pieces.stream()
                .filter(piece -> piece.copied)
                .map(piece -> new Corrected(piece.named, Cropping.trim(piece.frame()), piece.noticeablyChanged))
                .toList();
    }

    private void correctRow(int y, int[] wanted) {
        List<FittedPiece> row = pieces.stream()
                .filter(piece -> y >= piece.box.y() && y < piece.box.bottom())
                .toList();
        int[] drawn = new int[width];
        boolean[] mixesWithNothing = new boolean[width];
        for (FittedPiece piece : row) {
            for (int x = Math.max(0, piece.box.x()); x < Math.min(width, piece.box.right()); x++) {
                int over = piece.at(x, y);
                if (over != 0) {
                    // Where the painting is clear, a scene has its background, and the piece would mix with that.
                    mixesWithNothing[x] |= !piece.blend.isPlain() && drawn[x] >>> 24 < 255;
                    drawn[x] = draw(drawn[x], over, piece.blend);
                }
            }
        }
        for (int x = 0; x < width; x++) {
            int goal = wanted[y * width + x];
            if (mixesWithNothing[x] ? !underlay(row, x, y, goal) : difference(drawn[x], goal) > ROUNDING) {
                correctPixel(row, x, y, goal);
            }
        }
    }

    /** Tries a colour under the lowest piece on which the others show as they should, as multiply does on white. */
    private boolean underlay(List<FittedPiece> row, int x, int y, int wanted) {
        FittedPiece lowest = pieces.get(0);
        for (int colour : new int[] {0xffffffff, 0xff000000, 0xff808080, wanted | 0xff000000}) {
            int backed = draw(colour, lowest.at(x, y), Blend.NORMAL);
            int drawn = backed;
            for (FittedPiece piece : row) {
                drawn = piece.equals(lowest) || piece.at(x, y) == 0 ? drawn : draw(drawn, piece.at(x, y), piece.blend);
            }
            if (difference(drawn, wanted) <= ROUNDING) {
                lowest.set(x, y, backed);
                return true;
            }
        }
        return false;
    }

    private void correctPixel(List<FittedPiece> row, int x, int y, int wanted) {
        FittedPiece top = null;
        int under = 0;
        for (FittedPiece piece : row) {
            if (!piece.isNormal) {
                piece.set(x, y, 0);
            } else if (piece.at(x, y) != 0) {
                under = top == null ? 0 : draw(under, top.at(x, y), Blend.NORMAL);
                top = piece;
            }
        }
        if (top == null) {
            owner(x, y).set(x, y, wanted);
        } else if (difference(under, wanted) <= ROUNDING) {
            // It was masked away, by vectors or by Blend If.
            top.set(x, y, 0);
        } else if (wanted >>> 24 == 255 && under >>> 24 == 255) {
            top.set(x, y, thinnestCover(under, wanted, top.at(x, y) >>> 24));
        } else {
            for (FittedPiece piece : row) {
                piece.set(x, y, piece.equals(top) ? wanted : 0);
            }
        }
    }

    /** Who takes a pixel that no normal piece paints: the nearest with an effect, or else the lowest. */
    private FittedPiece owner(int x, int y) {
        FittedPiece nearest = null;
        for (FittedPiece piece : pieces) {
            if (piece.isNormal
                    && !piece.named.layer().unshown().isEmpty()
                    && (nearest == null || piece.distanceTo(x, y) < nearest.distanceTo(x, y))) {
                nearest = piece;
            }
        }
        return nearest != null ? nearest : pieces.get(0);
    }

    /** The pixel that turns one opaque colour into another, with the least alpha from {@code leastAlpha} up. */
    private static int thinnestCover(int under, int wanted, int leastAlpha) {
        int alpha = leastAlpha;
        for (int shift = 0; shift < 24; shift += 8) {
            int from = under >> shift & 255;
            int to = wanted >> shift & 255;
            int room = to < from ? from : 255 - from;
            alpha = to == from ? alpha : Math.max(alpha, (255 * Math.abs(to - from) + room - 1) / room);
        }
        int cover = alpha << 24;
        for (int shift = 0; shift < 24; shift += 8) {
            int showing = ((under >> shift & 255) * (255 - alpha) + 127) / 255;
            cover |= Math.max(0, Math.min(alpha, (wanted >> shift & 255) - showing)) << shift;
        }
        return cover;
    }

    private static int draw(int under, int over, Blend blend) {
        if (blend != Blend.ADDITION) {
            return Surface.mix(under, over, blend, false, false);
        }
        // A scene fades the colour before it adds it, and paint programs afterwards.
        int sum = under & 0xff000000;
        for (int shift = 0; shift < 24; shift += 8) {
            sum |= Math.min(255, (under >> shift & 255) + (over >> shift & 255)) << shift;
        }
        return sum;
    }

    private static int difference(int one, int other) {
        int greatest = 0;
        for (int shift = 0; one != other && shift < 32; shift += 8) {
            greatest = Math.max(greatest, Math.abs((one >> shift & 255) - (other >> shift & 255)));
        }
        return greatest;
    }
}
