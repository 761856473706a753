package dev.groundline.navigation;

import dev.groundline.scene.Bounds;

/** A rectangle on the lattice, with its edges. It is empty where a minimum exceeds its maximum. */
record LatticeBox(int minX, int minY, int maxX, int maxY) {
    static final LatticeBox ALL = new LatticeBox(Lattice.MIN, Lattice.MIN, Lattice.MAX, Lattice.MAX);
    static final LatticeBox EMPTY = new LatticeBox(Lattice.MAX, Lattice.MAX, Lattice.MIN, Lattice.MIN);

    static LatticeBox at(int x, int y) {
        return new LatticeBox(x, y, x, y);
    }

    static LatticeBox ofPixels(double minX, double minY, double maxX, double maxY) {
        return new LatticeBox(Lattice.units(minX), Lattice.units(minY), Lattice.units(maxX), Lattice.units(maxY));
    }

    /** The bounds of points given as x, y, x, y and so on. */
    static LatticeBox around(int[] ring) {
        int minX = Lattice.MAX;
        int minY = Lattice.MAX;
        int maxX = Lattice.MIN;
        int maxY = Lattice.MIN;
        for (int i = 0; i < ring.length; i += 2) {
            minX = Math.min(minX, ring[i]);
            minY = Math.min(minY, ring[i + 1]);
            maxX = Math.max(maxX, ring[i]);
            maxY = Math.max(maxY, ring[i + 1]);
        }
        return new LatticeBox(minX, minY, maxX, maxY);
    }

    int width() {
        return maxX - minX;
    }

    int height() {
        return maxY - minY;
    }

    boolean hasArea() {
        return minX < maxX && minY < maxY;
    }

    boolean contains(int x, int y) {
        return minX <= x && x <= maxX && minY <= y && y <= maxY;
    }

    /** Whether another lies inside, clear of the edges. */
    boolean surrounds(LatticeBox other) {
        return minX < other.minX && other.maxX < maxX && minY < other.minY && other.maxY < maxY;
    }

    boolean touches(LatticeBox other) {
        return minX <= other.maxX && other.minX <= maxX && minY <= other.maxY && other.minY <= maxY;
    }

    LatticeBox grown(long by) {
        return new LatticeBox(
                Lattice.clamp(minX - by), Lattice.clamp(minY - by), Lattice.clamp(maxX + by), Lattice.clamp(maxY + by));
    }

    LatticeBox union(LatticeBox other) {
        return new LatticeBox(
                Math.min(minX, other.minX), Math.min(minY, other.minY),
                Math.max(maxX, other.maxX), Math.max(maxY, other.maxY));
    }

    LatticeBox intersection(LatticeBox other) {
        return new LatticeBox(
                Math.max(minX, other.minX), Math.max(minY, other.minY),
                Math.min(maxX, other.maxX), Math.min(maxY, other.maxY));
    }

    double distanceTo(double x, double y) {
        return Lattice.length(Math.max(0, Math.max(minX - x, x - maxX)), Math.max(0, Math.max(minY - y, y - maxY)));
    }

    Bounds inPixels() {
        return new Bounds(Lattice.pixels(minX), Lattice.pixels(minY), Lattice.pixels(maxX), Lattice.pixels(maxY));
    }

    /** The corners, in the order of a cell's outline. */
    int[] ring() {
        return new int[] {minX, minY, maxX, minY, maxX, maxY, minX, maxY};
    }
}
