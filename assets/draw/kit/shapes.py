"""Path data: smooth curves through points, tapered limbs, and the small marks that make texture."""

from collections import defaultdict
from math import atan2, cos, hypot, sin, tau

from kit.palette import CREAM, SHADOW, tone
from kit.svg import at, glow, num, path


def _pairs(*points):
    return " ".join(num(value) for point in points for value in point).replace(" -", "-")


def lerp(a, b, amount):
    return tuple(p + (q - p) * amount for p, q in zip(a, b))


def polygon(points):
    return f"M{_pairs(*points)}Z"


def polyline(points):
    return f"M{_pairs(*points)}"


def box(x, y, width, height):
    return polygon([(x, y), (x + width, y), (x + width, y + height), (x, y + height)])


def curve(points, closed=False):
    """A Catmull-Rom spline through the points."""
    ring = [points[-1], *points, *points[:2]] if closed else [points[0], *points, points[-1]]
    d = f"M{_pairs(points[0])}"
    for a, b, c, e in zip(ring, ring[1:], ring[2:], ring[3:]):
        leave = (b[0] + (c[0] - a[0]) / 6, b[1] + (c[1] - a[1]) / 6)
        reach = (c[0] - (e[0] - b[0]) / 6, c[1] - (e[1] - b[1]) / 6)
        d += f"S{_pairs(reach, c)}" if "C" in d else f"C{_pairs(leave, reach, c)}"
    return d + "Z" * closed


def along(points, amount):
    """The point that far (0 to 1) along the spline. Any further coordinates, such as a width, are blended too."""
    position = min(max(amount, 0), 1) * (len(points) - 1)
    i = min(int(position), len(points) - 2)
    t, ring = position - i, [points[0], *points, points[-1]]
    return tuple(
        b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
        for a, b, c, d in zip(*ring[i : i + 4])
    )


def limb(spine):
    """The outline round a spine of (x, y, half width)."""
    left, right = [], []
    for before, (x, y, half), after in zip([spine[0], *spine], spine, [*spine[1:], spine[-1]]):
        angle = atan2(after[1] - before[1], after[0] - before[0])
        left.append((x + sin(angle) * half, y - cos(angle) * half))
        right.append((x - sin(angle) * half, y + cos(angle) * half))
    return curve(left + right[::-1], closed=True)


def joint(root, tip, upper, lower, bend):
    """Where two bones meet between root and tip; `bend` (1 or -1) picks the side."""
    distance = min(hypot(tip[0] - root[0], tip[1] - root[1]), upper + lower - 0.01)
    ahead = (upper**2 - lower**2 + distance**2) / (2 * distance)
    aside = max(upper**2 - ahead**2, 0) ** 0.5 * bend
    angle = atan2(tip[1] - root[1], tip[0] - root[0])
    return root[0] + cos(angle) * ahead - sin(angle) * aside, root[1] + sin(angle) * ahead + cos(angle) * aside


def ring(x, y, rx, ry, count):
    return [(x + cos(tau * i / count) * rx, y + sin(tau * i / count) * ry) for i in range(count)]


def blob(rng, x, y, rx, ry, rough=0.12, count=9):
    points = [lerp((x, y), point, 1 + rng.uniform(-rough, rough)) for point in ring(x, y, rx, ry, count)]
    return curve(points, closed=True)


def disc(rng):
    """A random point in the unit circle."""
    angle, radius = rng.uniform(0, tau), rng.random() ** 0.5
    return cos(angle) * radius, sin(angle) * radius


def wave(rng, wavelength):
    """A smooth random function of x, between -1 and 1."""
    parts = [
        (tau / wavelength * rate, rng.uniform(0, tau), size) for rate, size in ((1, 0.6), (2.3, 0.28), (5.1, 0.12))
    ]
    return lambda x: sum(sin(x * rate + phase) * size for rate, phase, size in parts)


def land(crest, width, bottom, step=20):
    """The shape under the function `crest`."""
    return curve([(x, crest(x)) for x in range(-step, width + 2 * step, step)]) + f"V{bottom}H{-step}Z"


def leaf(x, y, length, angle, fat=0.45):
    dx, dy = cos(angle) * length, sin(angle) * length
    out, back = (dx / 2 - dy * fat, dy / 2 + dx * fat), (-dx / 2 + dy * fat, -dy / 2 - dx * fat)
    if length > 6:
        out, back, (dx, dy) = ((round(u), round(v)) for u, v in (out, back, (dx, dy)))
    return f"M{x - dx / 2:.0f} {y - dy / 2:.0f}q{_pairs(out, (dx, dy), back, (-dx, -dy))}"


def blade(x, y, height, lean, width):
    up, down = ((0, -height * 0.6), (lean, -height)), ((width * 0.7 - lean, height * 0.45), (width - lean, height))
    return f"M{x:.0f} {y:.0f}q{_pairs(*up, *down)}"


def sparkle(x, y, size, color=CREAM):
    return at(x, y, path("M0-1Q.1-.1 1 0Q.1 .1 0 1Q-.1 .1-1 0Q-.1-.1 0-1Z", color), scale=size)


def shadow(x, y, rx, ry, opacity=0.5):
    return glow(x, y, rx, ry, SHADOW, opacity)


class Dabs:
    """Many small marks in the tones of one ramp, painted dark to light as one path for each tone."""

    def __init__(self, ramp, tones=12):
        self.ramp, self.tones, self.marks = ramp, tones, defaultdict(str)

    def add(self, light, d):
        self.marks[round(min(max(light, 0), 1) * self.tones)] += d

    def paint(self):
        return [path(self.marks[step], tone(self.ramp, step / self.tones)) for step in sorted(self.marks)]
