"""What lies beyond the ground: sky, clouds, mountains and farmland."""

from itertools import pairwise
from math import cos, dist, pi, sin

from kit.palette import BARK, CLAY, CREAM, GOLD, GRASS, HAZE, LEAF, STONE, TEAL, mix, tone
from kit.shapes import Dabs, curve, land, leaf, lerp, polygon, wave
from kit.svg import at, blurred, dot, faded, form, glow, line, linear, oval, path, rect, tinted
from kit.trees import copse

DAY = ("#69b0d6", "#9dd0de", "#d5eadb", "#fdf0cc")


def sky(width, height, colors=DAY, sun=(130, 70)):
    wash = rect(0, 0, width, height, linear((0, 0), (0, height * 0.85), *colors))
    return [wash, glow(*sun, 300, 220, "#fffdf0", 0.6), glow(*sun, 70, 70, "#fffbe6"), dot(*sun, 25, "#fffdf2")]


def cloud(rng, x, y, half, shade="#bcd0e6", light="#fffcf0"):
    """Three banks of small puffs, the tallest behind, each lit from above and to the left."""
    banks, peak = [], rng.choice((-1, 1)) * rng.uniform(0.15, 0.35)
    for tall, centre, reach, dusk in (
        (0.46, peak, 0.5, 0.75),
        (0.27, -peak * 1.1, 0.55, 0.85),
        (0.14, peak * 0.4, 0.95, 1),
    ):
        fill = linear((x - 5, y - half * tall * 1.1), (x, y + 3), (0.2, light), (1, mix(light, shade, dusk)))
        middle = x + centre * half
        puffs = [
            path(
                f"M{middle - reach * half:.0f} {y}a{reach} {tall * 0.8:.2f} 0 0 1 {reach * half * 2:.0f} 0q{-reach * half:.0f} 7 {-reach * half * 2:.0f} 0",
                fill,
            )
        ]
        for angle in (pi * (i + rng.uniform(0.2, 0.8)) / 11 for i in range(11)):
            r = half * (0.035 + (0.04 + tall * 0.2) * sin(angle)) * rng.uniform(0.8, 1.3)
            puffs.append(
                oval(
                    middle + cos(angle) * reach * half * 0.92,
                    y - sin(angle) * tall * half * 0.72 - r * 0.3,
                    r * 1.35,
                    r,
                    fill,
                )
            )
        banks.append(puffs)
    return blurred(0.6, banks)


def _crag(rng, start, end, rough, depth=4):
    """A broken line from start to end, by displacing midpoints."""
    if depth == 0:
        return [end]
    span = dist(start, end) * rough
    x, y = lerp(start, end, rng.uniform(0.4, 0.6))
    middle = (x + rng.uniform(-span, span), y + rng.uniform(-span, span))
    return _crag(rng, start, middle, rough, depth - 1) + _crag(rng, middle, end, rough, depth - 1)


def _peak(rng, x, y, bottom, rock, shade, mist, frost):
    rise = bottom - y

    def flank(side):
        shoulder = (x + side * rise * rng.uniform(0.45, 0.7), y + rise * rng.uniform(0.33, 0.45))
        spur = (shoulder[0] + side * rise * 0.22, shoulder[1] + rise * rng.uniform(-0.09, 0.03))
        foot = (x + side * rise * 2.2, bottom + 10)
        return _crag(rng, (x, y), shoulder, 0.1, 3) + _crag(rng, shoulder, spur, 0.12, 1) + _crag(rng, spur, foot, 0.07)

    def facet(top, length, width):
        end = (top[0] + length * rng.uniform(-0.3, 0.1), top[1] + length)
        side = (top[0] + width, top[1] + length * 0.4)
        return polygon([top, *_crag(rng, top, end, 0.17, 3), *_crag(rng, end, side, 0.14, 2)])

    west, east = flank(-1), flank(1)
    hem = [(x + i * 7, y + rise * (0.24 + rng.random() * (0.2 if i % 2 else 0.04)) - abs(i)) for i in range(-16, 17)]
    snow = rise > 135 and path(polygon([(x - 120, y - 9), *hem, (x + 120, y - 9)]), frost)
    ridge = _crag(rng, (x, y), (x + rise * 0.3, bottom), 0.2)
    dark = [polygon([(x, y - 9), (x, y), *ridge, (x + rise * 3, bottom), (x + rise * 3, y - 9)])]
    dark += [facet(west[i], rise * rng.uniform(0.35, 0.6), rise * 0.13) for i in (3, 6, 9, 14)]
    light = [path(facet(east[i], rise * 0.45, -rise * 0.14), rock, opacity=0.55) for i in (5, 9, 13)]
    veil = linear((0, y + rise * 0.1), (0, bottom - 16), mist + "10", mist)
    faces = [
        snow,
        faded(0.42, [path(d, shade) for d in dark]),
        light,
        rect(x - rise * 3, y - 9, rise * 6, rise + 30, veil),
    ]
    return form(polygon([*west[::-1], (x, y), *east]), rock, faces)


def mountains(rng, bottom, peaks, rock="#a3bccd", shade="#5c7fb4", mist="#dbeadc", frost="#fdf8ea"):
    """Peaks at (x, y), back to front: ridges that catch the light, gullies in shade, and snow on the high ones."""
    return [_peak(rng, x, y, bottom, rock, shade, mist, frost) for x, y in peaks]


def cottage(x, y, scale, roof=CLAY):
    walls = [path("M-16 0V-14L-8-24 0-14V0Z", CREAM), path("M0 0V-14H24V0Z", STONE[4])]
    top = [rect(12, -29, 4, 8, STONE[3]), path("M-8-25H18L27-13H0Z", roof[2]), line("M-18-13-8-25", roof[1], 1.8)]
    holes = [rect(u, -10, 4, h, BARK[1]) for u, h in ((-10, 5), (5, 10), (15, 5))]
    return at(x, y, walls, top, holes, scale=scale)


def windmill(x, y, scale):
    tower = form("M-13 0-8-44H8L13 0Z", CREAM, path("M3-44H14V0H5Z", STONE[4]), rect(-4, -10, 6, 10, BARK[1], rx=2))
    sail = [line("M0 0V-38", BARK[1], 1.4), rect(0.8, -38, 8, 28, "#fffaf0", stroke=BARK[3], stroke_width=0.7)]
    sails = [at(-1, -45, sail, turn=28 + 90 * i) for i in range(4)]
    return at(x, y, tower, path("M-11-43Q0-64 11-43Z", CLAY[2]), sails, dot(-1, -45, 2, BARK[0]), scale=scale)


def farmland(rng, width, y, bottom, rise, size, haze, landmarks=()):
    """One ridge of hedged fields. A landmark is (function, x, scale), and stands on the crest."""
    roll = wave(rng, 640)

    def crest(x):
        return y + roll(x) * rise

    crops = (GRASS[3], GRASS[4], tone(GRASS, 0.5), GRASS[5], GRASS[3], mix(GOLD[5], GRASS[4], 0.35), GRASS[4])
    fields = []
    for row in range(3):
        x = -160 - rng.uniform(0, 100)
        dip = wave(rng, 420)

        def top(px, row=row, dip=dip):
            return crest(px) - 3 + row * size * (2 + dip(px))

        while x < width:
            span, slant = rng.uniform(110, 220), rng.uniform(-5, 5) * size
            upper = [(px, top(px)) for px in range(int(x), int(x + span + 130), 12)]
            side = [(x + slant * (i / 9) ** 0.8, top(x) + size * 4 * i / 9) for i in range(10)]
            shape = polygon([*side[::-1], *upper, (upper[-1][0], bottom), (side[-1][0], bottom)])
            rows = "".join(curve([(px, py + i * size * 0.36) for px, py in upper[::4]]) for i in range(1, 8))
            furrows = rng.random() < 0.4 and line(rows, GRASS[1], 1, opacity=0.16)
            hedges = Dabs(LEAF, 8)
            for px, py in side + [point for a, b in pairwise(upper) for point in (a, lerp(a, b, 0.5)) if row]:
                hedges.add(
                    rng.uniform(0.36, 0.56), leaf(px, py, size * rng.uniform(0.8, 1.2), 0, rng.uniform(0.3, 0.55))
                )
            fields += [form(shape, rng.choice(crops), furrows), hedges.paint()]
            x += span
    woods = []
    for centre in range(40, width, 150):
        centre, drop = centre + rng.uniform(-60, 60), rng.choice((0, 0, size * 2))
        for px in (centre + rng.gauss(0, size * 1.5) for _ in range(rng.randint(2, 5))):
            if all(abs(px - mark[1]) > 34 for mark in landmarks):
                woods.append(copse(rng, px, crest(px) + drop + rng.uniform(2, 6), size * rng.uniform(0.6, 1.1)))
    built = [draw(px, crest(px) + 5, scale) for draw, px, scale in landmarks]
    dusk = rect(0, y - rise, width, bottom, linear((0, y), (0, bottom), TEAL[2] + "00", TEAL[2] + "60"))
    return tinted(HAZE, haze, form(land(crest, width, bottom), GRASS[4], fields, dusk), woods, built)
