"""The playground's lawn, and the things in its story."""

from math import sin, tau

from kit.building import plank
from kit.ground import meadow, pebble
from kit.palette import BARK, CLAY, CREAM, EARTH, GOLD, HAZE, INK, LEAF, PINE, SHADOW, SNOW, STONE, TEAL
from kit.plants import fringe, toadstool
from kit.shapes import Dabs, blob, disc, leaf, lerp, polygon, polyline, shadow, sparkle, wave
from kit.svg import (
    Picture,
    at,
    blurred,
    dot,
    form,
    inked,
    line,
    linear,
    oval,
    path,
    radial,
    rect,
    shared,
    sheet,
    tinted,
)
from kit.trees import copse, tree
from places.nature import standing

WIDTH = 1400
WHITEWASH = (BARK[1], BARK[2], BARK[3], STONE[4], STONE[5], "#fffcf0")
AUTUMN = (LEAF[0], "#4f5f3c", "#85823a", "#c0a13c", GOLD[4], GOLD[5])


def lawn(rng):
    roll = wave(rng, 800)

    def crest(x):
        return 300 + roll(x) * 10

    wood = [
        copse(rng, x, crest(x) + 5, rng.uniform(11, 21), rng.choice((LEAF, LEAF, PINE, GOLD)))
        for x in range(470, WIDTH, 21)
    ]
    lane = [
        (-40, 500, 27),
        (200, 504, 28),
        (460, 516, 27),
        (660, 496, 25),
        (800, 462, 23),
        (950, 478, 24),
        (1120, 500, 24),
        (1230, 490, 18),
    ]
    north = [(260, 496, 21), (350, 430, 17), (300, 378, 12), (340, 334, 8), (318, 296, 4)]
    south = [(420, 520, 24), (400, 570, 30), (440, 640, 36)]
    fallen = Dabs(GOLD)
    for u, v in (disc(rng) for _ in range(170)):
        fallen.add(rng.uniform(0.4, 1), leaf(1070 + u * 190, 446 + v * 52, 8, rng.uniform(-0.6, 0.6), 0.45))
    return Picture(
        (WIDTH, 380),
        [tinted(HAZE, 0.22, wood), meadow(rng, crest, WIDTH, 290, 600, [north, south, lane], 50), fallen.paint()],
        (0, -220),
    )


def _picket(x, y, height, ramp):
    d = f"M-5.5 0V{7 - height:.0f}L0 {-height:.0f} 5.5 {7 - height:.0f}V0Z"
    return at(x, y, inked(d, linear((-5, 0), (6, 0), ramp[-1], ramp[-2], ramp[-3]), ramp[1], 0.7))


def _pickets(rng, start, end, heights, ramp=WHITEWASH, arch=0):
    """Palings from one ground point to another, on two rails."""
    count = round(abs(end[0] - start[0]) / 17)
    rails = [
        line(polyline([(x, y - h * up) for (x, y), h in zip((start, end), heights)]), ramp[2], 6) for up in (0.28, 0.7)
    ]
    cast = blurred(
        3, path(polygon([start, end, (end[0] + 22, end[1] + 2), (start[0] + 22, start[1] + 2)]), SHADOW, opacity=0.35)
    )
    pales = []
    for t in ((i + 0.5) / count for i in range(count)):
        x, y, height = lerp((*start, heights[0]), (*end, heights[1]), t)
        pales += [
            _picket(x, y, height + sin(t * tau / 2) * arch + rng.uniform(-1.5, 1.5), ramp),
            not arch and fringe(rng, x, y, 5, 8, 0.55),
        ]
    return [cast, rails, pales]


def _post(rng, x, y, height):
    return [
        shadow(x + 8, y, 20, 6),
        plank(rng, x - 7, y - height, 14, height, 0.55),
        dot(x, y - height - 5, 8, radial(BARK[4], BARK[2])),
        fringe(rng, x, y, 9, 10),
    ]


def fence_far(rng):
    return Picture(
        (290, 196), [_pickets(rng, (520, 306), (750, 432), (38, 62)), _post(rng, 750, 432, 76)], (-500, -256)
    )


def fence_near(rng):
    return Picture(
        (260, 222), [_post(rng, 856, 490, 84), _pickets(rng, (862, 494), (1066, 606), (70, 88))], (-836, -388)
    )


def gate_shut(rng):
    lock = at(
        838,
        446,
        line("M-4-4v-5a4 4 0 0 1 8 0v5", STONE[1], 2.4),
        rect(-7, -5, 14, 13, linear((-7, 0), (7, 0), GOLD[5], GOLD[3]), rx=3, stroke=GOLD[1]),
        line("M0-1v4", INK, 2.4),
    )
    return Picture((140, 150), [_pickets(rng, (756, 432), (850, 484), (60, 66), TEAL[:5], 12), lock], (-740, -346))


def gate_open(rng):
    return Picture((140, 150), _pickets(rng, (756, 428), (842, 398), (60, 54), TEAL[:5], 11), (-740, -300))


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


def stump(rng):
    grain = line(
        "".join(f"M{x} -36q{rng.uniform(-3, 3):.0f} 20 {x * 0.25:.0f} 40" for x in range(-26, 30, 7)),
        BARK[0],
        1,
        opacity=0.45,
    )
    side = form(
        "M-30-38C-30-16-32-6-44 1Q-30 5-20 2Q-8 9 6 5Q26 7 44 1C32-6 30-16 30-38Z",
        linear((-34, 0), (34, 0), BARK[3], BARK[2], BARK[1]),
        grain,
    )
    top = [
        oval(0, -38, 30, 10, BARK[5], stroke=BARK[2], stroke_width=2.4),
        [oval(0, -38, r, r / 3, "none", stroke=BARK[4], stroke_width=1.2) for r in (7, 14, 21)],
    ]
    return standing(
        124, 52, 16, shadow(8, 2, 54, 12, 0.6), side, top, toadstool(36, 4, 0.8, 12), fringe(rng, 0, 4, 42, 9)
    )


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


def signpost(rng, emblem):
    """A board that points to the right. It has a picture for words, so that it can be flipped."""
    board = form(
        "M-30-78H20L36-62 20-46H-30Z",
        BARK[4],
        [plank(rng, -32, y, 70, 16, 0.82) for y in (-78, -62)],
        ink=BARK[1],
        width=1.2,
    )
    return standing(
        84,
        90,
        12,
        shadow(6, 0, 24, 7),
        plank(rng, -5, -86, 10, 86, 0.45),
        board,
        at(-2, -62, emblem),
        fringe(rng, 0, 1, 11, 10),
    )


EMBLEMS = {
    "house": [rect(-9, -2, 18, 13, CREAM), path("M-13-1 0-12 13-1Z", CLAY[2]), rect(-2, 3, 5, 8, BARK[1])],
    "bridge": [
        path("M-16-4H16V10H10a10 9 0 0 0-20 0H-16Z", STONE[1]),
        line("M-16-9H16M-12-9v5M0-9v5M12-9v5", BARK[1], 1.8),
        line("M-6 9q3-3 6 0t6 0", TEAL[2], 2),
    ],
    "field": [
        line("M0 11V0", BARK[1], 3.4),
        [dot(x, y, 7, LEAF[2]) for x, y in ((-6, -1), (6, -1), (0, -6))],
        dot(-3, -6, 4, LEAF[4]),
    ],
    "playground": acorn(0, -1, 20, 1.15),
}

PICTURES = {
    **{
        f"playground/{draw.__name__.replace('_', '-')}": draw
        for draw in (
            lawn,
            fence_far,
            fence_near,
            gate_shut,
            gate_open,
            mound,
            hole,
            key,
            acorns,
            bundle,
            ripe_acorns,
            snow_globe,
        )
    },
    "props/autumn-oak": lambda rng: standing(340, 340, 30, tree(rng, 128, 20, 146, 108, AUTUMN, 12)),
    "props/stump": stump,
    **{f"props/sign-{name}": lambda rng, emblem=emblem: signpost(rng, emblem) for name, emblem in EMBLEMS.items()},
}
