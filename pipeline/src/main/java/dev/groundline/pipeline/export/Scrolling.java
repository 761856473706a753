package dev.groundline.pipeline.export;

import dev.groundline.check.CameraRange.CameraTravel;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Plane;
import dev.groundline.scene.Point;

/**
 * How a plane or the action layer moves in the view. Those that scroll alike never move against each other, and share
 * one space of coordinates.
 */
record Scrolling(ScrollAxis x, ScrollAxis y) {
    /** Pixels. It stands for any distance. */
    private static final double FAR = 1 << 28;

    /** With no more copies than this along an axis, and no drift, a plane shares the space of those that do not repeat. */
    private static final int MOST_COPIES = 64;

    /** {@code period} is 0 along an axis on which the plane does not repeat. */
    static Scrolling of(Plane plane, Point period, SceneChanges changes) {
        return new Scrolling(
                ScrollAxis.of(
                        changes.camera().across(),
                        plane.at().x(),
                        plane.parallax().x(),
                        plane.drift().x(),
                        period.x()),
                ScrollAxis.of(
                        changes.camera().down(),
                        plane.at().y(),
                        plane.parallax().y(),
                        plane.drift().y(),
                        period.y()));
    }

    /** Where in this space the origin lies of a plane that scrolls so. */
    Point originOf(Plane plane) {
        return new Point(
                x.origin(plane.at().x(), plane.parallax().x()),
                y.origin(plane.at().y(), plane.parallax().y()));
    }

    /** A plane's period, along each axis on which its copies must be told apart. */
    Point periodInReach(Point period) {
        return new Point(x.isUnbounded() ? 0 : period.x(), y.isUnbounded() ? 0 : period.y());
    }

    /** All of its space that can come into view. One period stands for all of a space that repeats. */
    Bounds reach() {
        return new Bounds(x.first(), y.first(), x.last(), y.last());
    }

    /** The least and the greatest shift from a point of this space to the point of another that is drawn with it. */
    Bounds shiftsTo(Scrolling other) {
        return new Bounds(x.shiftTo(other.x, -1), y.shiftTo(other.y, -1), x.shiftTo(other.x, 1), y.shiftTo(other.y, 1));
    }

    /** A point is drawn {@code round(phase + drift * seconds - camera * parallax)} on from its coordinate. */
    record ScrollAxis(CameraTravel camera, double parallax, double phase, double drift, double period) {
        static ScrollAxis of(CameraTravel camera, double at, double parallax, double drift, double period) {
            double rate = drift == 0 && camera.start() == camera.last() ? 0 : parallax;
            double phase = drift == 0 && rate == Math.rint(rate) ? 0 : at - Math.floor(at);
            ScrollAxis single = new ScrollAxis(camera, rate, phase, drift, 0);
            boolean few = drift == 0 && single.last() - single.first() <= MOST_COPIES * period;
            return few ? single : new ScrollAxis(camera, rate, phase, drift, period);
        }

        /** What the plane's own keys add, beyond the motion that this keeps. */
        private double origin(double at, double ownParallax) {
            return Pixels.round(at - camera.start() * (ownParallax - parallax) - phase);
        }

        private double first() {
            return isEndless()
                    ? (isUnbounded() ? -FAR : 0)
                    : Math.min(camera.start() * parallax, camera.last() * parallax) - rounding();
        }

        private double last() {
            double widest = Math.max(camera.start() * parallax, (camera.end() - camera.longestView()) * parallax);
            double closest = camera.last() * parallax + camera.shortestView();
            return isEndless()
                    ? (isUnbounded() ? FAR : period)
                    : Math.max(widest + camera.longestView(), closest) + rounding();
        }

        /** {@code side} is -1 for the least, and 1 for the greatest. */
        private double shiftTo(ScrollAxis other, int side) {
            if (equals(other)) {
                return 0;
            } else if (isEndless() || other.isEndless()) {
                return side * FAR;
            }
            double rate = side * (other.parallax - parallax);
            return side * (Math.max(camera.start() * rate, camera.last() * rate) + rounding() + other.rounding());
        }

        private boolean isEndless() {
            return drift != 0 || period > 0;
        }

        /** Copies that are not a whole number of pixels apart make no pattern that repeats. */
        private boolean isUnbounded() {
            return isEndless() && (period == 0 || period != Math.rint(period));
        }

        /** How far its phase and rounding may take it from where its parallax puts it. */
        private double rounding() {
            return parallax == Math.rint(parallax) ? 0 : 2;
        }
    }
}
