"""The winter demo's pictures. Its sky, hills and snowfall are procedural; these strips repeat without a seam."""

from functools import partial
from math import sin, tau

from kit.building import plank, window
from kit.distance import mountains
from kit.palette import BARK, CLAY, CREAM, GOLD, INK, LAMP, NIGHT, PINE, SNOW, STONE, TEAL, washed
from kit.shapes import Dabs, along, blade, blob, curve, land, leaf, sparkle
from kit.svg import Picture, at, blurred, dot, form, glow, line, linear, oval, path, rect, shared, tinted
from kit.trees import fir
from places.nature import standing

PERIOD = 800
NIGHT_PINE = washed(PINE, NIGHT, 0.35)


def _strip(height, content, **options):
    """What hangs over one end comes back in at the other."""
    return Picture((PERIOD, height), [at(x, 0, shared(content)) for x in (-PERIOD, 0, PERIOD)], grain=0, **options)


def _roll(y, rise, phase):
    return lambda x: y + sin(tau * x / PERIOD + phase) * rise + sin(3 * tau * x / PERIOD + phase * 2) * rise * 0.45


def heavens(rng):
    rays = []
    for x in range(0, 620, 5):
        y, strength = 190 - x * 0.16 + sin(x / 62) * 24 + sin(x / 23) * 5, sin(x / 620 * tau / 2)
        tall = rng.uniform(70, 120)
        veil = linear((0, 0), (0, -100), "#8ff5c800", (0.1, "#8ff5c8"), (0.45, "#4fc9c880"), "#8a78e000")
        rays.append(
            at(x, y, rect(0, -100, 7, 100, veil, opacity=strength * rng.uniform(0.28, 0.45)), scale=(1, tall / 100))
        )
    stars = [
        dot(rng.uniform(0, 800), 290 * rng.random() ** 1.4, rng.uniform(0.5, 1.2), CREAM, opacity=rng.uniform(0.35, 1))
        for _ in range(170)
    ]
    bright = [sparkle(rng.uniform(10, 790), rng.uniform(10, 200), rng.uniform(3, 6)) for _ in range(11)]
    craters = [
        oval(u, v, r, r * 0.9, "#e9dfc4")
        for u, v, r in ((-12, -10, 8), (12, 8, 10), (-8, 18, 5), (14, -17, 4), (-24, 6, 3))
    ]
    moon = at(
        650, 104, glow(0, 0, 150, 104, SNOW[3], 0.3), glow(0, 0, 66, 66, CREAM, 0.6), dot(0, 0, 37, "#fff8e1"), craters
    )
    return Picture((800, 300), [blurred(2.5, rays), stars, bright, moon], grain=0, indexed=False)


def peaks(rng):
    summits = ((180, 14), (560, 30), (380, 72), (740, 66))
    return _strip(200, mountains(rng, 200, summits, "#3f4d8e", "#171f52", "#565f9c", "#b9c5ea"))


def far_fir(height, rng):
    """Scatter stands a picture on its bottom edge, so there is no shadow under it."""
    tree = fir(rng, height, height * 0.3, NIGHT_PINE, SNOW, 4)
    return Picture(
        (round(height * 0.64), height + 2), [tinted(SNOW[0], 0.3, tree)], (round(height * 0.32), height + 2), grain=0
    )


def near_fir(rng):
    return standing(
        170,
        254,
        16,
        glow(-8, 0, 76, 14, SNOW[1], 0.8),
        fir(rng, 250, 74, NIGHT_PINE, SNOW, 7),
        path(blob(rng, 0, 1, 24, 6), SNOW[3]),
    )


def _cap(x, y, half):
    return at(x, y, path("M-1 .1C-1.1-.9 1.1-.9 1 .1Q.6 .5 .3 .2Q-.3 .6-1 .1Z", SNOW[5]), scale=half)


def cabin(rng):
    logs = [plank(rng, -50, y, 100, 8, 0.34) for y in range(-48, 0, 8)]
    gable = form("M-50-46 0-88 50-46Z", BARK[1], [plank(rng, x, -90, 10, 46, 0.3) for x in range(-50, 50, 10)])
    panes = [
        [glow(x + 9, y + 12, 30, 30, LAMP, 0.55), window(x, y, 18, 22, (CREAM, GOLD[4]))]
        for x, y in ((-38, -38), (20, -38), (-9, -72))
    ]
    roof = [
        line("M-60-40 0-91 60-40", BARK[0], 7),
        line("M-61-45Q-32-72 0-97Q32-72 61-45", SNOW[4], 11),
        line("M0-100Q32-75 61-48", SNOW[5], 5),
    ]
    smoke = [glow(32 - i * i * 1.6, -110 - i * 9, 8 + i * 3, 7 + i * 2, SNOW[4], 0.5 - i * 0.07) for i in range(6)]
    door = [path("M-10 0V-22a10 10 0 0 1 20 0V0Z", CLAY[1]), dot(0, -21, 4, "none", stroke=PINE[3], stroke_width=2.4)]
    bank = [path(blob(rng, x, 1, 30, 6), SNOW[3]) for x in (-38, 38)]
    return standing(
        190,
        176,
        22,
        glow(0, 6, 90, 15, LAMP, 0.55),
        smoke,
        rect(25, -100, 14, 36, STONE[1]),
        _cap(32, -100, 9),
        gable,
        logs,
        roof,
        panes,
        door,
        bank,
    )


def snowman(_rng):
    balls = [
        at(0, y, dot(0, 0, r, linear((r, -r), (-r, r), SNOW[5], SNOW[4], SNOW[2])))
        for y, r in ((-22, 26), (-56, 19), (-83, 14))
    ]
    arms = line("M-16-60-40-74M-32-69l-9 2M16-60 40-70M33-67l3-9", BARK[1], 2.4)
    coal = [dot(x, y, 1.8, INK) for x, y in ((-6, -86), (3, -86), (-2, -58), (-2, -49), (-2, -30))]
    clothes = [
        line("M-12-71Q0-66 12-71M8-69q5 8 3 17", CLAY[2], 6),
        at(2, -94, rect(-10, -18, 20, 18, INK, rx=2), rect(-10, -6, 20, 4, TEAL[2]), oval(0, 0, 16, 3, INK), turn=8),
    ]
    return standing(
        100, 118, 14, glow(-8, 1, 42, 10, SNOW[1], 0.8), arms, balls, coal, clothes, path("M-2-83-18-79-2-78Z", GOLD[3])
    )


def fence(rng):
    rails = [[plank(rng, -76, y, 152, 7, 0.36), line(f"M-74 {y - 1}H74", SNOW[5], 3.4)] for y in (-38, -20)]
    posts = [
        [plank(rng, x - 5, -50, 10, 50, 0.42), _cap(x, -50, 8), path(blob(rng, x, 1, 13, 4), SNOW[3])]
        for x in (-62, 0, 62)
    ]
    return standing(180, 60, 14, glow(-6, 3, 84, 9, SNOW[1], 0.6), rails, posts)


def snowfield(rng):
    marks = []
    for _ in range(46):
        x, y = rng.uniform(0, PERIOD), rng.uniform(36, 180)
        size = rng.uniform(40, 110)
        marks += [
            glow(x, y + 4, size, size * 0.09, SNOW[2], 0.55),
            path(leaf(x + 6, y, size * 1.3, 0, 0.045), SNOW[4], opacity=0.8),
        ]
    marks += [
        sparkle(rng.uniform(0, PERIOD), rng.uniform(30, 180), rng.uniform(1.5, 3.5), "#ffffff") for _ in range(70)
    ]
    ground = path(
        land(_roll(16, 7, 1), PERIOD, 200),
        linear((0, 0), (0, 180), SNOW[4], (0.16, SNOW[3]), (0.5, "#c5d2ec"), SNOW[2]),
    )
    strip = _strip(180, marks)
    strip.content.insert(0, ground)
    return strip


def drifts(rng):
    crest, stalks, twigs = _roll(84, 12, 2), Dabs(washed(BARK, NIGHT, 0.5)), []
    for x in (70, 130, 340, 520, 560, 740):
        for _ in range(9):
            stalks.add(
                rng.uniform(0.1, 0.6),
                blade(x + rng.uniform(-14, 14), crest(x) + 10, rng.uniform(22, 54), rng.uniform(-20, 14), 2.6),
            )
    for x in (210, 650):
        for lean in (-30, -9, 20):
            tall = rng.uniform(40, 66)
            stem = [
                (x, crest(x) + 10),
                (x + lean * 0.3 + rng.uniform(-4, 4), crest(x) - tall / 2),
                (x + lean, crest(x) - tall),
            ]
            twigs.append(line(curve(stem), NIGHT, 2))
            for i in range(5):
                (px, py), side = along(stem, 0.45 + i * 0.13), i % 2 * 2 - 1
                twigs.append(path(leaf(px + side * 7, py - 3, 15, -side * 0.6, 0.36), NIGHT_PINE[2 + i % 2]))
                twigs += [
                    dot(px - side * rng.uniform(2, 7), py + rng.uniform(-3, 3), 2.4, "#d4504a") for _ in range(i % 3)
                ]
            twigs.append(_cap(x + lean, crest(x) - tall - 2, 5))
    strip = _strip(120, [stalks.paint(), twigs])
    bank = land(crest, PERIOD, 140)
    strip.content += [path(bank, SNOW[4]), at(0, 3, path(bank, linear((0, 64), (0, 120), SNOW[2], SNOW[1], SNOW[0])))]
    return strip


PICTURES = {
    **{f"winter/{draw.__name__}": draw for draw in (heavens, peaks, cabin, snowman, fence, snowfield, drifts)},
    **{
        f"winter/fir-{name}": partial(far_fir, height) for name, height in (("small", 44), ("middle", 58), ("tall", 76))
    },
    "winter/fir-near": near_fir,
}
