package dev.groundline.navigation;

import dev.groundline.scene.Point;

/** A point of the lattice. */
record Vertex(int x, int y) {
    /** Positive where the way from {@code a} through this point to {@code b} turns as a cell's outline does. */
    long turn(Vertex a, Vertex b) {
        return Lattice.side(a.x, a.y, x, y, b.x, b.y);
    }

    /** Whether the way from {@code a} through this point to {@code b} goes straight on. */
    boolean isBetween(Vertex a, Vertex b) {
        return turn(a, b) == 0 && Lattice.dot(x - a.x, y - a.y, b.x - x, b.y - y) > 0;
    }

    Point point() {
        return new Point(Lattice.pixels(x), Lattice.pixels(y));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Vertex vertex && vertex.x == x && vertex.y == y;
    }

    /** The default hash, 31x + y, piles a grid of tiles into few buckets. */
    @Override
    public int hashCode() {
        return Long.hashCode((x * 0x9E3779B97F4A7C15L + y) * 0xBF58476D1CE4E5B9L);
    }
}
