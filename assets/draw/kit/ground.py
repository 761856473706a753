"""Meadows, paths and rocks."""

from kit.palette import EARTH, GRASS, LEAF, PETALS, STONE, mix, tone
from kit.plants import drift, fringe, tuft
from kit.shapes import Dabs, along, curve, land, leaf, polygon, shadow, wave
from kit.svg import at, blurred, form, glow, line, linear, oval, path, within


def meadow(rng, crest, width, top, bottom, paths=(), flowers=34):
    """Grass from `crest` down, pale and fine at `top`, deep and coarse at `bottom`, with paths worn through it."""
    swell, cross = wave(rng, 520), wave(rng, 130)

    def near(y):
        return max(y - top, 0) / (bottom - top)

    def light(y):
        return 0.84 - 0.46 * near(y)

    outline = land(crest, width, bottom + 20)
    patches, dabs = [], Dabs(GRASS, 20)
    for _ in range(width // 22):
        x, y = rng.uniform(0, width), rng.uniform(top, bottom)
        size = rng.uniform(70, 170) * (0.6 + near(y))
        patches.append(glow(x, y, size, size * 0.15, tone(GRASS, light(y) + rng.choice((-0.2, 0.2))), 0.6))
    for _ in range(width * (bottom - top) // 420):
        x, y = rng.uniform(0, width), top + (bottom - top + 10) * rng.random() ** 1.25
        if y > crest(x) + 2 and swell(x + y * 3) * cross(y * 2 + x * 0.2) > -0.08:
            tuft(rng, dabs, x, y, 3.5 + 10 * near(y), light(y) + rng.choice((-0.13, -0.08, 0.1, 0.15)), 3)
    for x in range(0, width, 6):
        tuft(rng, dabs, x, crest(x) + 2, 5, light(crest(x)), 2)
    parts = [path(outline, linear((0, top), (0, bottom), tone(GRASS, light(top)), tone(GRASS, light(bottom))))]
    parts += [within(outline, patches), dabs.paint()]
    for _ in range(flowers):
        x, y = rng.uniform(0, width), rng.uniform(top + 30, bottom)
        if y > crest(x) + 20 and not any(_on(route, x, y) for route in paths):
            color = rng.choice(PETALS[:2] + PETALS)
            parts.append(drift(rng, x, y, 26 + 30 * near(y), 1.4 + 2.6 * near(y), color, rng.randint(6, 13)))
    return [parts, within(outline, trails(rng, paths, light))]


def _on(route, x, y):
    return any(
        abs(px - x) < 70 and abs(py - y) < half + 22 for px, py, half in (along(route, i / 40) for i in range(41))
    )


def trails(rng, routes, light):
    """Paths along (x, y, half depth) points: runs of flat ovals, since they are seen at a slant."""
    spots = [along(route, i / (20 * len(route))) for route in routes for i in range(20 * len(route) + 1)]

    def bed(grow, drop=0):
        return "".join(
            f"M{x - h * 2 * grow:.0f} {y + drop:.0f}a2 1 0 0 1 {h * 4 * grow:.0f} 0a2 1 0 0 1 {-h * 4 * grow:.0f} 0"
            for x, y, h in spots
        )

    def inside(x, y):
        return any(((x - px) / 2) ** 2 + (y - py) ** 2 < (h * 0.86) ** 2 for px, py, h in spots)

    grit, verge, pebbles = Dabs(EARTH), Dabs(GRASS, 20), []
    for x, y, h in spots:
        for _ in range(2):
            mark = leaf(x + rng.uniform(-1, 1) * h, y + rng.uniform(-0.7, 0.7) * h, h * rng.uniform(0.2, 0.7), 0, 0.1)
            grit.add(rng.choice((0.6, 0.66, 0.86)), mark)
        for u, v in ((0, 1), (0, -1), (1.4, 0.7), (-1.4, 0.7), (1.4, -0.7), (-1.4, -0.7)):
            px, py = x + u * h + rng.uniform(-3, 3), y + v * h + rng.uniform(0, 4)
            if rng.random() < 0.75 and not inside(px, py):
                tuft(rng, verge, px, py, 3 + h * 0.26, light(py) + rng.uniform(-0.12, 0.08), 3)
        if rng.random() < 0.22:
            pebbles.append(pebble(x + rng.uniform(-h, h), y + rng.uniform(-0.7, 0.7) * h, h * rng.uniform(0.05, 0.14)))
    floor = [path(bed(1.15), mix(EARTH[2], GRASS[3], 0.5), opacity=0.5), path(bed(1), tone(EARTH, 0.62))]
    return [floor, path(bed(0.82, 2), tone(EARTH, 0.72)), grit.paint(), pebbles, verge.paint()]


def pebble(x, y, size):
    top = oval(x - size * 0.2, y - size * 0.25, size * 0.7, size * 0.4, STONE[5])
    return [
        oval(x + size * 0.3, y + size * 0.4, size * 1.2, size * 0.5, EARTH[2]),
        oval(x, y, size, size * 0.66, STONE[3]),
        top,
    ]


def boulder(rng, half, height, ramp=STONE, grounded=True):
    """A rock standing on (0, 0), with a lit top, a shaded flank and a cap of moss."""

    def scaled(*points):
        return [((u + rng.uniform(-0.04, 0.04)) * half, (v + rng.uniform(-0.03, 0.03)) * height) for u, v in points]

    edge = scaled(
        (-1, -0.05),
        (-0.92, -0.45),
        (-0.6, -0.86),
        (-0.1, -1),
        (0.45, -0.9),
        (0.85, -0.5),
        (1, -0.04),
        (0.5, 0.07),
        (-0.5, 0.07),
    )
    top = polygon(scaled((-1, -0.45), (-0.5, -0.5), (0.1, -0.58), (0.5, -0.95), (-0.6, -1.2)))
    flank = polygon(scaled((0.12, -0.56), (0.55, -0.95), (1.2, -0.5), (1.1, 0.2), (0.3, 0.2)))
    cap = Dabs(LEAF)
    for _ in range(int(half * (2.2 if grounded else rng.choice((0, 0, 1.2))))):
        u, v = rng.gauss(-0.25, 0.24), rng.gauss(-0.95, 0.1)
        cap.add(
            -v * 0.9 - 0.22 + rng.gauss(0, 0.07),
            leaf(u * half, v * height, 3 + half * 0.08, rng.uniform(-0.6, 0.6), 0.7),
        )
    specks = [
        oval(*scaled((rng.uniform(-1, 1), -rng.random()))[0], 1.6, 1, rng.choice(ramp[1:]), opacity=0.5)
        for _ in range(22 if grounded else 4)
    ]
    crack = line(curve(scaled((-0.3, -0.5), (-0.36, -0.33), (-0.26, -0.2), (-0.32, -0.04))), ramp[1], 1, opacity=0.6)
    facets = blurred(1.2, path(top, ramp[4]), path(flank, ramp[1], opacity=0.75))
    body = form(
        curve(edge, closed=True),
        linear((0, -height), (0, 0), ramp[3], ramp[3], ramp[2]),
        facets,
        specks,
        crack,
        cap.paint(),
    )
    return [grounded and shadow(half * 0.25, 0, half * 1.45, half * 0.33, 0.6), body]


def rocks(rng, half, height):
    small = at(half * 0.95, 4, boulder(rng, half * 0.4, height * 0.38))
    return [boulder(rng, half, height), small, fringe(rng, half * 0.1, 2, half * 1.2, 4 + half * 0.14)]
