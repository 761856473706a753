"""The lantern demo's ground and water. The pond is a hole in the ground, through which the scene shows its sky."""

from math import pi, sin, tau

from kit.ground import boulder
from kit.palette import BARK, BLOSSOM, CREAM, EARTH, MOSS, PETALS, STONE, mix, tone
from kit.plants import drift, fern, tuft
from kit.shapes import Dabs, along, blob, curve, land, leaf, limb, wave
from kit.svg import Picture, at, blurred, glow, line, linear, oval, path, sheet, within

WIDTH, TOP, BOTTOM = 1520, 400, 720

# Anticlockwise, so that it cuts a hole in a clockwise outline. The scene's mirror has the same corners.
SHORE = [(1480, 560), (1380, 526), (1240, 516), (1090, 520), (960, 521), (840, 531), (720, 544), (600, 556)]
SHORE += [(490, 580), (410, 616), (400, 670), (500, 730), (950, 770), (1400, 730), (1500, 640)]

LANE = [(-30, 566, 24), (150, 572, 24), (330, 556, 22), (500, 538, 19), (680, 521, 15), (850, 506, 12), (1000, 496, 10)]
LANE += [(1136, 490, 9)]


def _shore(amount):
    return along([*SHORE, SHORE[0]], amount)


def _lane(rng):
    grit, verge, stones = Dabs(EARTH), Dabs(MOSS, 16), []
    for x, y, half in (along(LANE, i / 260) for i in range(261)):
        grit.add(rng.uniform(0.4, 0.72), leaf(x, y + rng.uniform(-0.8, 0.8) * half, half * rng.uniform(0.3, 1), 0, 0.1))
        tuft(
            rng,
            verge,
            x,
            y + rng.choice((-1, 1.1)) * half + rng.uniform(0, 4),
            3 + half * 0.35,
            rng.uniform(0.4, 0.7),
            3,
        )
    for x, y, half in (along(LANE, (i + rng.random() * 0.6) / 44) for i in range(44)):
        y, size = y + rng.uniform(-0.5, 0.5) * half, half * rng.uniform(0.35, 0.8)
        slab = blob(rng, x, y, size, size * 0.3, 0.2, 6)
        stones += [at(0, 1.6, path(slab, EARTH[1])), path(slab, mix(EARTH[3], STONE[4], rng.uniform(0.3, 0.9)))]
    bed = limb(LANE)
    return [
        blurred(5, line(bed, mix(EARTH[1], MOSS[3], 0.5), 14)),
        path(bed, tone(EARTH, 0.5)),
        grit.paint(),
        stones,
        verge.paint(),
    ]


def _bank(rng):
    """Stones and overhanging grass along the water's edge."""
    grass, stones = Dabs(MOSS, 16), []
    for x, y in (_shore(i / 420) for i in range(421)):
        tuft(rng, grass, x + rng.uniform(-4, 4), y - rng.uniform(3, 8), rng.uniform(6, 14), rng.uniform(0.25, 0.65), 3)
    for x, y in (_shore(rng.uniform(0, 0.68)) for _ in range(15)):
        half = rng.uniform(7, 17)
        stones += [
            oval(x, y + 1, half * 1.1, half * 0.4, MOSS[0], opacity=0.6),
            at(x, y - 1, boulder(rng, half, half * 0.75, grounded=False)),
        ]
    return [grass.paint(), stones]


def floor(rng):
    roll, swell = wave(rng, 600), wave(rng, 300)

    def crest(x):
        return 436 + roll(x) * 7 - min(abs(x - 760) / 700, 1) * 12

    def near(y):
        return (y - 420) / (BOTTOM - 420)

    def light(y):
        return 0.66 - 0.42 * near(y)

    turf, pond = land(crest, WIDTH, BOTTOM + 80), curve(SHORE, closed=True)
    patches, grass, plants = [], Dabs(MOSS, 16), []
    for _ in range(70):
        x, y, size = rng.uniform(0, WIDTH), rng.uniform(430, BOTTOM), rng.uniform(60, 150)
        patches.append(glow(x, y, size, size * 0.13, tone(MOSS, light(y) + rng.choice((-0.25, 0.2))), 0.7))
    for _ in range(1500):
        x, y = rng.uniform(0, WIDTH), 440 + 290 * rng.random() ** 1.5
        if swell(x + y * 5) > -0.3 and not (y > 570 and 500 < x < 1440):
            tuft(rng, grass, x, y, 5 + 17 * near(y), light(y) + rng.choice((-0.16, -0.1, 0.1, 0.17)), 3)
    for x in range(0, WIDTH, 6):
        tuft(rng, grass, x, crest(x) + 3, rng.uniform(5, 12), light(430), 2)
    for _ in range(34):
        x, y = rng.uniform(0, WIDTH), rng.uniform(450, 505)
        plants.append(drift(rng, x, y, 34, 1.5 + 3.4 * near(y), rng.choice((CREAM, PETALS[4], PETALS[4])), 9))
    for x, y in ((70, 640), (240, 628), (330, 660), (150, 690)):
        plants += [drift(rng, x, y, 56, 4, rng.choice((CREAM, PETALS[4])), 10), fern(x - 40, y, 46, 26, MOSS[2])]
    soil = path(turf, linear((0, 420), (0, BOTTOM), tone(MOSS, light(420)), tone(MOSS, light(BOTTOM))))
    dry = [soil, within(turf, patches), grass.paint(), plants, _lane(rng), at(0, -8, path(pond, BARK[0]))]
    ripples = "".join(
        leaf(rng.uniform(400, 1500), y, rng.uniform(30, 60) + (y - 520) * 0.5, 0, 0.012)
        for y in (rng.uniform(530, BOTTOM) for _ in range(70))
    )
    water = [blurred(7, line(pond, MOSS[0], 34, opacity=0.75)), path(ripples, "#e8f0ff", opacity=0.22)]
    land_only = f"M0 0H{WIDTH}V800H0Z{pond}"
    return Picture((WIDTH, BOTTOM - TOP), [water, within(land_only, dry), _bank(rng)], (0, -TOP), grain=0.1)


def glitter(rng):
    """The moon's path on the water, in eight frames."""
    marks = [(rng.gauss(0, 1), 150 * (i / 46) ** 1.15, rng.uniform(0.4, 1), rng.uniform(0, tau)) for i in range(46)]

    def frame(turn):
        return [
            oval(
                u * (7 + y * 0.1) + sin(turn + phase) * 3,
                y,
                size * (8 + y * 0.13) * (1.2 + sin(turn - phase) * 0.5),
                0.6 + y / 170,
                "#f2f6ff",
                opacity=size * sin(pi * (y + 14) / 180),
            )
            for u, y, size, phase in marks
        ]

    return sheet([frame(tau * i / 8) for i in range(8)], (160, 160), (80, 4))


def lilies(rng):
    pads = []
    for x, y, half in ((-12, -14, 17), (34, -12, 14), (-46, -8, 15), (8, -5, 21), (56, -4, 10)):
        notch = rng.uniform(-0.6, 0.6) * half
        d = f"M{x} {y}l{notch:.0f} {half * 0.3:.1f}a{half} {half * 0.3:.1f} 0 1 1 5-.4Z"
        pads += [at(0, 1.4, path(d, MOSS[0])), path(d, tone(MOSS, rng.uniform(0.5, 0.75)))]
    petals = [
        at(4, -7, path("M0 0Q-6-8 0-16Q6-8 0 0", tone(BLOSSOM, 1 - abs(turn) / 150)), turn=turn)
        for turn in (-72, 72, -44, 44, -18, 18, 0)
    ]
    return Picture((140, 28), [pads, petals], (68, 24), grain=0)


PICTURES = {"lantern/floor": floor, "lantern/glitter": glitter, "lantern/lilies": lilies}
