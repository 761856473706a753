"""Grass, flowers and other low plants. Each stands on the point given."""

from math import atan2, pi, sin

from kit.palette import CLAY, CREAM, EARTH, GOLD, GRASS, LEAF, mix, tone
from kit.shapes import Dabs, along, blade, curve, disc, leaf, ring, shadow
from kit.svg import at, dot, form, line, oval, path, shared


def tuft(rng, dabs, x, y, height, light, count=5):
    for i in range(count):
        side = (i - (count - 1) / 2) / count
        tall = height * rng.uniform(0.6, 1.1) * (1 - abs(side) * 0.6)
        lean = (side * 1.3 + rng.uniform(-0.1, 0.3)) * tall
        dabs.add(light + rng.uniform(-0.05, 0.05), blade(x + side * height * 0.6, y, tall, lean, 1 + height * 0.1))


def fringe(rng, x, y, half, height, light=0.45, ramp=GRASS):
    """Grass round the foot of something, so that it sits in the ground and not on it."""
    dabs = Dabs(ramp)
    for _ in range(int(half / 3) + 2):
        side = rng.uniform(-1, 1)
        foot = y + (1 - side * side) * 3 + rng.uniform(0, 2)
        tuft(
            rng,
            dabs,
            x + side * half,
            foot,
            height * rng.uniform(0.6, 1.1),
            light - side * 0.12 + rng.gauss(0, 0.08),
            4,
        )
    return dabs.paint()


def bloom(x, y, size, color):
    if size < 2.4:
        return oval(x, y, size * 0.85, size * 0.65, color)
    petals = [dot(px, py, 4.4, color) for px, py in ring(0, 0, 6.2, 5, 5)]
    return at(x, y, shared(petals, dot(0, 0, 3, GOLD[4] if color == CREAM else GOLD[2])), scale=size / 10)


def flower(rng, x, y, height, size, color, stem=GRASS[1]):
    lean = rng.uniform(-0.25, 0.25) * height
    stalk = f"M{x:.0f} {y:.0f}q0 {-height / 2:.0f} {lean:.0f} {-height:.0f}"
    return [size >= 2.4 and line(stalk, stem, 0.6 + size * 0.12), bloom(x + lean, y - height, size, color)]


def drift(rng, x, y, spread, size, color, count):
    """A patch of one kind of flower."""
    spots = sorted((disc(rng) for _ in range(count)), key=lambda spot: spot[1])
    return [
        flower(
            rng,
            x + u * spread,
            y + v * spread * 0.26,
            size * rng.uniform(1.5, 3.2),
            size * rng.uniform(0.7, 1.1),
            color,
        )
        for u, v in spots
    ]


def fern(x, y, length, lean, color):
    spine = [(x, y), (x + lean * 0.2, y - length * 0.5), (x + lean * 0.6, y - length * 0.88), (x + lean, y - length)]
    fronds = ""
    for i in range(2, 17):
        (px, py), (qx, qy) = along(spine, (i / 17) ** 1.3), along(spine, (i / 17) ** 1.3 + 0.02)
        size = length * 0.24 * sin(pi * (0.2 + 0.75 * i / 17))
        for side in (-1.1, 1.1):
            angle = atan2(qy - py, qx - px) + side
            fronds += leaf(px + sin(angle + pi / 2) * size / 2, py + sin(angle) * size / 2, size, angle, 0.24)
    return [line(curve(spine), color, 1.4), path(fronds, color)]


def foxglove(rng, x, y, height, ramp):
    lean = rng.uniform(-0.12, 0.12) * height
    parts = [line(curve([(x, y), (x + lean * 0.3, y - height / 2), (x + lean, y - height)]), LEAF[2], 2)]
    for i in range(16):
        t, side = 0.42 + 0.58 * i / 15, i % 2 * 2 - 1
        size = height * 0.06 * (1.35 - t)
        bell = oval(side * size, 0, size * 1.35, size * 0.85, tone(ramp, 0.1 + t * 0.55 - side * 0.1))
        parts.append(at(x + lean * t * t, y - height * t, bell, turn=side * 32))
    return parts


def toadstool(x, y, size, turn=0):
    stalk = form(
        "M-3 0Q-2-6-2.2-11H2.4Q2.4-5 4 0Q0 2-3 0Z", CREAM, oval(4, -6, 3, 9, EARTH[3]), oval(0, -10, 5, 3, EARTH[2])
    )
    spots = [
        oval(u, v, r, r * 0.75, CREAM) for u, v, r in ((-5, -14, 1.7), (1, -17, 1.5), (5, -12.5, 1.4), (-1, -12, 1))
    ]
    cap = form(
        "M-11-10C-10-22 10-22 11-10Q0-7-11-10Z", CLAY[2], oval(-3, -16, 10, 6, mix(CLAY[3], "#f0503c", 0.6)), spots
    )
    return at(x, y, shadow(3, 1, 12, 4), at(0, 0, stalk, cap, turn=turn), scale=size)


def vine(rng, x, y, length):
    """Ivy that hangs from the point given."""
    dabs = Dabs(LEAF)
    for drop in range(0, int(length), 3):
        spread = 8 * (1 - drop / length) + 2
        dabs.add(
            rng.uniform(0.25, 0.7),
            leaf(x + sin(drop / 11) * 3 + rng.uniform(-spread, spread), y + drop, 9, pi / 2 + rng.uniform(-1, 1), 0.7),
        )
    return dabs.paint()


def reeds(rng, x, y, height):
    dabs, heads = Dabs(LEAF), []
    for _ in range(14):
        dabs.add(
            rng.uniform(0.25, 0.7),
            blade(
                x + rng.uniform(-13, 13),
                y + rng.uniform(-2, 3),
                height * rng.uniform(0.5, 0.95),
                rng.uniform(-18, 18),
                3.4,
            ),
        )
    for turn in (-11, 1, 10):
        tall = height * rng.uniform(0.85, 1.1)
        heads.append(
            at(
                x + turn * 0.5,
                y,
                line(f"M0 0V{-tall - 5:.0f}", LEAF[2], 1.4),
                oval(0, 7 - tall, 2.8, 8, EARTH[0]),
                turn=turn,
            )
        )
    return [shadow(x + 3, y, 24, 6), heads, dabs.paint()]
