package dev.groundline.navigation;

/**
 * A way between two spots that needs no ground: a link or a flight of stairs.
 *
 * @param length in pixels; never less than the distance between the ends
 */
public record Passage(Spot from, Spot to, double length, boolean oneWay) {
    public Passage {
        length = Math.max(length, from.distanceTo(to));
    }

    Passage reversed() {
        return new Passage(to, from, length, oneWay);
    }
}
