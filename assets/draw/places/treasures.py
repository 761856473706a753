"""What the fox finds, carries and is given in the playground."""

from math import sin, tau

from kit.ground import pebble
from kit.palette import BARK, CLAY, CREAM, EARTH, GOLD, INK, LEAF, PINE, SNOW
from kit.plants import fringe
from kit.shapes import blob, leaf, shadow, sparkle
from kit.svg import (
    Picture,
    at,
    dot,
    form,
    inked,
    line,
    linear,
    oval,
    path,
    shared,
    sheet,
)
from places.nature import standing


def _sparkles(t, spots):
    return [sparkle(x, y, 0.1 + 8 * max(sin(tau * (t + i / len(spots))), 0)) for i, (x, y) in enumerate(spots)]


def _clods(rng, half, rise):
    spots = [(rng.uniform(-1, 1), rng.random()) for _ in range(26)]
    return [
        oval(u * half, 3 - v * rise * (1 - u * u), rng.uniform(1.6, 3.6), 1.8, EARTH[rng.choice((0, 1, 2, 3))])
        for u, v in spots
    ]


def mound(rng):
    heap = path(
        "M-32 2C-22-6-16-20 0-20S22-6 32 2Q0 10-32 2Z", linear((-14, -20), (14, 8), EARTH[2], EARTH[1], EARTH[0])
    )
    bow = dot(4, -21, 5, "none", stroke=GOLD[4], stroke_width=3)
    still = shared(shadow(4, 3, 42, 10), bow, heap, _clods(rng, 32, 18), fringe(rng, 0, 5, 32, 7))
    return sheet([[still, _sparkles(i / 12, ((8, -27), (-14, -18), (22, -12)))] for i in range(12)], (96, 56), (48, 40))


def hole(rng):
    pit = [path(blob(rng, 0, -2, 34, 11), EARTH[2]), oval(0, -3, 23, 7.5, linear((0, -10), (0, 5), INK, EARTH[0]))]
    return standing(96, 20, 16, pit, at(-28, 0, _clods(rng, 14, 10)), at(26, 4, _clods(rng, 10, 3)), pebble(8, 9, 3))


def key(_rng):
    d = "M-6 0a6 6 0 1 1 0-.1M-6 0H17M10 0v6M16 0v7"
    return Picture(
        (44, 22),
        [line(d, GOLD[1], 5.6), line(d, GOLD[4], 3.6), line("M-16-3q3-4 7-1M-3-.8H15", CREAM, 1)],
        (23, 10),
        grain=0,
    )


def acorn(x, y, turn, scale=1):
    nut = form(
        "M-6-2C-7 6-3 10 0 11C3 10 7 6 6-2Z",
        linear((-6, 0), (6, 0), GOLD[4], GOLD[3], GOLD[1]),
        line("M-3 1q0 4 1 6", CREAM, 1.2, opacity=0.7),
        ink=BARK[1],
        width=0.8,
    )
    cup = form(
        "M-7.5 0C-8-9 8-9 7.5 0Q0 2-7.5 0Z",
        BARK[2],
        line("M-7-4l5 5M-3-7l7 8M2-7l6 6M7-4l-5 5M3-7l-7 8M-2-7l-6 6", BARK[4], 0.6),
        ink=BARK[0],
        width=0.8,
    )
    return at(x, y, shared(line("M0-6q0-3 2-4", BARK[1], 1.8), nut, cup), turn=turn, scale=scale)


def _heap(rng, rows):
    return [
        acorn((i - (count - 1) / 2) * 12 + rng.uniform(-2, 2), y + rng.uniform(-2, 2), rng.uniform(-80, 80))
        for y, count in rows
        for i in range(count)
    ]


def acorns(rng):
    leaves = [path(leaf(x, -3, 24, turn, 0.4), color) for x, turn, color in ((-34, 0.3, GOLD[2]), (35, -0.3, LEAF[4]))]
    return standing(
        104, 48, 12, shadow(3, -1, 48, 11, 0.6), leaves, _heap(rng, ((-33, 2), (-24, 3), (-15, 4), (-6, 5)))
    )


def bundle(rng):
    """The acorns as the fox carries them: in a spotted cloth, by its knot."""
    spots = [dot(x, y, 1.5, CREAM) for x, y in ((-11, 25), (-3, 31), (5, 26), (12, 30), (13, 21), (-15, 18))]
    cloth = form(
        "M-18 14Q0 27 18 14C22 40-22 40-18 14Z",
        linear((-18, 0), (18, 0), CLAY[3], CLAY[2]),
        spots,
        ink=CLAY[0],
        width=0.9,
    )
    return Picture(
        (54, 42),
        [line("M-17 16-1 2 17 16", CLAY[2], 3.4), _heap(rng, ((15, 2), (19, 3))), cloth, dot(-1, 2, 3.4, CLAY[3])],
        (27, 4),
    )


def ripe_acorns(rng):
    """Hung over the crown of the autumn oak until they fall."""
    fruit = [
        acorn(x, y, rng.uniform(-20, 20), 0.9)
        for x, y in (
            (-104, -168),
            (-62, -146),
            (-70, -214),
            (-14, -186),
            (36, -150),
            (52, -226),
            (96, -172),
            (-10, -256),
            (86, -210),
        )
    ]
    return Picture((260, 140), fruit, (130, 270))


def snow_globe(_rng):
    scene = [
        oval(0, -12, 16, 6, SNOW[5]),
        path("M0-36 6-26H3L9-16H-9L-3-26H-6Z", PINE[3]),
        [dot(x, y, 1, "#ffffff") for x, y in ((-9, -30), (8, -33), (11, -23), (-12, -22), (-4, -38))],
    ]
    glass = form(
        "M-16-25a16 16 0 1 0 32 0a16 16 0 1 0-32 0Z",
        linear((0, -41), (0, -10), SNOW[0], SNOW[2]),
        scene,
        ink=SNOW[4],
        width=1.4,
    )
    foot = inked("M-11-12H11L15-1Q0 3-15-1Z", linear((-15, 0), (15, 0), CLAY[3], CLAY[1]), CLAY[0], 0.9)
    still = shared(
        shadow(3, 0, 22, 6),
        glass,
        line("M-11-30q2-6 8-7", "#ffffff", 2, opacity=0.8),
        foot,
        line("M-12-6Q0-3 12-6", GOLD[4], 1.6),
    )
    return sheet([[still, _sparkles(i / 12, ((15, -39), (-18, -20)))] for i in range(12)], (56, 58), (28, 50))


PICTURES = {
    "playground/mound": mound,
    "playground/hole": hole,
    "playground/key": key,
    "playground/acorns": acorns,
    "playground/bundle": bundle,
    "playground/ripe-acorns": ripe_acorns,
    "playground/snow-globe": snow_globe,
}
