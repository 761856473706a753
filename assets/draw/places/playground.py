"""The playground's lawn, oak, stump, fence and gate."""

from math import sin, tau

from kit.building import plank
from kit.ground import meadow
from kit.palette import BARK, GOLD, HAZE, INK, LEAF, PINE, SHADOW, STONE, TEAL
from kit.plants import fringe, toadstool
from kit.shapes import Dabs, disc, leaf, lerp, polygon, polyline, shadow, wave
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


PICTURES = {
    "playground/lawn": lawn,
    "playground/fence-far": fence_far,
    "playground/fence-near": fence_near,
    "playground/gate-shut": gate_shut,
    "playground/gate-open": gate_open,
    "props/autumn-oak": lambda rng: standing(340, 340, 30, tree(rng, 128, 20, 146, 108, AUTUMN, 12)),
    "props/stump": stump,
}
