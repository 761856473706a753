"""The harbour's terrains. Each is 16 corner tiles in the usual layout, with variations in the rows below."""

from math import cos, pi, sin

from kit.building import masonry, stone
from kit.ground import pebble
from kit.isometric import CELL, on_floor, on_left, on_right, project, shaded
from kit.palette import CLAY, CREAM, EARTH, GRASS, PETALS, SHADOW, STONE, TEAL, mix, tone, washed
from kit.plants import bloom, tuft
from kit.shapes import Dabs, box, polygon, polyline, ring
from kit.svg import at, line, oval, path, rect, sheet, tinted, within

# A tile is the sum of its corners that are inside, clockwise from the right: 2, 8, 32 and 128.
LAYOUT = (32, 10, 168, 40, 136, 42, 170, 162, 2, 130, 138, 160, 0, 8, 34, 128)
VARIATIONS = (10, 40, 130, 160, 170, 170, 170, 170)
CORNERS = {2: (1, 0), 8: (1, 1), 32: (0, 1), 128: (0, 0)}

DEEP, WATER = mix(TEAL[2], "#2a7cbc", 0.7), mix(TEAL[2], "#3cacd8", 0.6)
SAND, LAWN = tone(EARTH, 0.84), tone(GRASS, 0.52)
PAVING = washed(STONE, EARTH[4], 0.3)
QUAY_HEIGHT = 16


def borders(tile, reach, bend):
    """(points, anchor) for each border, `reach` of the way from the inside corners to the outside ones."""
    inside = [corner for bit, corner in CORNERS.items() if tile & bit]
    outside = [corner for corner in CORNERS.values() if corner not in inside]
    steps = [i / 12 for i in range(-1, 14)]

    def arc(corner, radius):
        x, y = corner
        turns = [(t * pi / 2, radius + bend(t)) for t in steps]
        return [(x + (1 - 2 * x) * r * cos(turn), y + (1 - 2 * y) * r * sin(turn)) for turn, r in turns]

    if len(inside) == 3:
        x, y = outside[0]
        points = arc(outside[0], 1 - reach)
        return [(points, [(3 * x - 1, 2 - 3 * y), (2 - 3 * x, 2 - 3 * y), (2 - 3 * x, 3 * y - 1)])]
    if len(inside) == 2 and tile not in (34, 136):
        axis = 0 if inside[0][0] == inside[1][0] else 1
        side = inside[0][axis]
        points = [(side + (1 - 2 * side) * (reach + bend(t)), t) for t in steps]
        far = [(3 * side - 1, 1.1), (3 * side - 1, -0.1)]
        return [(points, far) if axis == 0 else ([p[::-1] for p in points], [p[::-1] for p in far])]
    return [(arc((x, y), reach), [(3 * x - 1, 3 * y - 1)]) for x, y in inside]


def region(tile, reach, bend):
    if tile == 170:
        return box(-40, -4, 80, 40)
    return "".join(polygon(on_screen(points + far)) for points, far in borders(tile, reach, bend)) or "M0 0"


def edge(tile, reach, bend):
    lines = [] if tile == 170 else borders(tile, reach, bend)
    return "".join(polyline(on_screen(points)) for points, _ in lines) or "M0 0"


def on_screen(points):
    return [project(u * CELL, v * CELL) for u, v in points]


def spots(rng, count, margin=0.16):
    return on_screen([(rng.uniform(margin, 1 - margin), rng.uniform(margin, 1 - margin)) for _ in range(count)])


def ripples(rng, color, count):
    return [
        line(f"M{x - 7:.0f} {y:.0f}q3.5 2.4 7 0q3 2 {rng.randint(3, 7)} 0", color, 1.1, opacity=rng.uniform(0.25, 0.6))
        for x, y in spots(rng, count, 0.3)
    ]


def grains(rng):
    return [oval(x, y, 1.3, 0.7, rng.choice((EARTH[2], EARTH[3], EARTH[5])), opacity=0.7) for x, y in spots(rng, 6)]


def blades(rng, count=7):
    dabs = Dabs(GRASS)
    for x, y in spots(rng, count, 0.24):
        tuft(rng, dabs, x, y + 2, 4.5, rng.choice((0.38, 0.42, 0.62, 0.68)), 3)
    return dabs.paint()


def setts(rng):
    """Paving that repeats: the stones that cross a tile's edge are all of one tone."""
    parts = [rect(-8, -8, 48, 48, tone(PAVING, 0.47))]
    for row in range(-1, 5):
        for column in range(-1, 4):
            x, y, length = (column - row % 2 / 2) * CELL / 3, row * 8, CELL / 3
            whole = 0 <= x <= CELL - length + 0.1 and 0 <= row < 4
            ramp = washed(PAVING, rng.choice((EARTH[3], STONE[2], "#d8a890")), 0.22) if whole else PAVING
            parts.append(stone(box(x + 2.1, y + 2.2, length - 4, 4), 0.66 + rng.gauss(0, 0.045) * whole, ramp))
    return on_floor(0, parts)


def shallows(rng, tile, bend):
    bands = [path(region(tile, 0.85 - i * 0.1, bend), mix(DEEP, WATER, (i + 1) / 7)) for i in range(7)]
    return [rect(-40, -4, 80, 40, DEEP), bands, ripples(rng, TEAL[4], rng.choice((0, 0, 1)))]


def beach(rng, tile, bend):
    bands = ((0.94, mix(WATER, TEAL[4], 0.2)), (0.8, mix(WATER, TEAL[4], 0.45)), (0.64, mix(WATER, TEAL[4], 0.75)))
    dry = region(tile, 0.22, bend)
    return [
        rect(-40, -4, 80, 40, WATER),
        [path(region(tile, reach, bend), color) for reach, color in bands],
        line(edge(tile, 0.76, bend), CREAM, 1, opacity=0.6, stroke_dasharray="9 5 3 6"),
        path(region(tile, 0.46, bend), mix(EARTH[3], TEAL[3], 0.18)),
        line(edge(tile, 0.48, bend), CREAM, 2.6),
        path(dry, SAND),
        within(dry, grains(rng)),
    ]


def turf(rng, tile, bend, ground):
    dabs, lawn = Dabs(GRASS), region(tile, 0.5, bend)
    for points, _ in [] if tile == 170 else borders(tile, 0.48, bend):
        for x, y in on_screen(points[3:-3]):
            tuft(rng, dabs, x, y + 1, rng.uniform(2.5, 5), rng.uniform(0.42, 0.62), 3)
    return [
        ground,
        at(0, 1.5, path(lawn, SHADOW, opacity=0.25 * (tile != 170))),
        path(lawn, LAWN),
        within(lawn, blades(rng)),
        dabs.paint(),
    ]


def dune(rng, tile, bend):
    return turf(rng, tile, bend, [rect(-40, -4, 80, 40, SAND), grains(rng)])


def lane(rng, tile, bend):
    return turf(rng, tile, bend, setts(rng))


def meadow_flowers(rng):
    color = rng.choice(PETALS[:3])
    return [bloom(x, y, 2.2, color) for x, y in spots(rng, 5, 0.25)]


def starfish(rng):
    arms = "".join(f"M0 0L{x:.1f} {y:.1f}" for x, y in ring(0, 0, 6, 3.4, 5))
    return at(*spots(rng, 1, 0.4)[0], line(arms, CLAY[3], 2.4))


def ground(rng):
    """Four terrains side by side. Each tile is a little larger than its cell, so that no seam shows."""
    frames = []
    for row in range(6):
        for paint in (shallows, beach, dune, lane):
            for column, tile in enumerate((LAYOUT + VARIATIONS)[row * 4 : row * 4 + 4]):
                swell, ripple = rng.uniform(-0.1, 0.1), rng.uniform(-0.06, 0.06)

                def bend(t, swell=swell, ripple=ripple):
                    return sin(pi * t) ** 2 * (swell + ripple * cos(pi * t) * 2)

                art = paint(rng, tile, bend)
                if row == 5 and paint is shallows:
                    art = [rect(-40, -4, 80, 40, WATER if column < 2 else DEEP), ripples(rng, TEAL[4], column % 2)]
                elif row == 5 and paint is beach and column > 1:
                    art.append(starfish(rng) if column == 2 else [pebble(x, y, 2.6) for x, y in spots(rng, 3, 0.3)])
                elif row == 5 and paint is lane:
                    art.append(meadow_flowers(rng))
                # A filter flattens the art first, or its lower coats would show along the cut.
                frames.append(within("M0-1.2 34.4 16 0 33.2-34.4 16Z", tinted(WATER, 0, art)))
    return sheet([within(box(-32, 0, 64, 32), frame) for frame in frames], (64, 32), (32, 0), 16, 0.1)


def quay_tile(rng, tile):
    """Square paving, with a wall that hangs below each edge that faces the viewer."""
    half = CELL // 2
    quarters = {corner for bit, corner in CORNERS.items() if tile & bit}
    walls, kerbs = [], []
    for u, v in sorted(quarters):
        x, y = u * half, v * half
        wall = [
            masonry(rng, 0, 0, half, QUAY_HEIGHT, 8, 0.5, PAVING),
            rect(0, QUAY_HEIGHT - 4, half, 4, SHADOW, opacity=0.3),
            rect(0, QUAY_HEIGHT, half, 6, SHADOW, opacity=0.22),
            rect(0, 0, half, 3.5, PAVING[4]),
        ]
        if v == 0 and (u, 1) not in quarters:
            walls.append(on_left(x, half, 0, wall))
        if u == 0 and (1, v) not in quarters:
            walls.append(shaded(on_right(half, y + half, 0, wall)))
        if (u, 1 - v) not in quarters:
            kerbs.append(box(x, half - 7 * (1 - v), half, 7))
        if (1 - u, v) not in quarters:
            kerbs.append(box(half - 7 * (1 - u), y, 7, half))
        if len(quarters) == 3 and (1 - u, 1 - v) not in quarters:
            kerbs.append(box(half - 7 * (1 - u), half - 7 * (1 - v), 7, 7))
    squares = [
        [(u / 2 + du, v / 2 + dv) for du, dv in ((-0.03, -0.03), (0.53, -0.03), (0.53, 0.53), (-0.03, 0.53))]
        for u, v in quarters
    ]
    top = "".join(polygon(on_screen(square)) for square in sorted(squares)) or "M0 0"
    kerb = [path(d, tone(PAVING, 0.88), stroke=tone(PAVING, 0.55), stroke_width=0.7) for d in kerbs]
    return within(box(-32, 0, 64, 64), within(top, setts(rng)), walls, on_floor(0, kerb))


PICTURES = {
    "harbour/ground": ground,
    "harbour/quay": lambda rng: sheet(
        [quay_tile(rng, tile) for tile in LAYOUT + VARIATIONS[4:]], (64, 64), (32, 0), 4, 0.1
    ),
}
