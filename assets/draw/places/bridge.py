"""The bridge, as the planes of its own level. It is drawn in scene pixels; a picture's origin places its plane."""

from math import cos, pi, sin

from kit.building import masonry, plank, stone
from kit.palette import (
    BARK,
    CREAM,
    EARTH,
    INK,
    LAMP,
    LEAF,
    SHADOW,
    STONE,
    tone,
    washed,
)
from kit.plants import fringe, vine
from kit.shapes import polygon
from kit.svg import Picture, at, dot, glow, line, linear, path, radial, rect, within

DECK, FOOT = 250, 446
WEST, EAST, MIDDLE = 384, 836, 610
SPAN, RISE = 168, 150
WARM_STONE = washed(STONE, EARTH[4], 0.36)


def arch(rx, ry, foot):
    return f"M{MIDDLE - rx} {foot}a{rx} {ry} 0 0 1 {rx * 2} 0Z"


def _rail(rng, y, height, light):
    posts = [plank(rng, x - 4, y - height - 4, 8, height + 4, light - 0.05) for x in range(WEST + 10, EAST, 72)]
    knobs = [dot(x, y - height - 6, 5, tone(BARK, light + 0.12)) for x in range(WEST + 10, EAST, 72)]
    return [[plank(rng, WEST + 10, y - height * up, EAST - WEST - 20, 5, light) for up in (0.92, 0.48)], posts, knobs]


def span(rng):
    """The near face, the deck and the far rail."""
    face = f"M{WEST} {DECK + 12}H{EAST}L{EAST + 8} {FOOT}H{MIDDLE + SPAN}a{SPAN} {RISE} 0 0 0 {-SPAN * 2} 0H{WEST - 8}Z"
    ring = []
    for i in range(27):
        thick = 31 if i == 13 else 22 + i % 2 * 5
        corners = [(pi * (i + u) / 27, r) for u, r in ((0.12, 2), (0.88, 2), (0.88, thick), (0.12, thick))]
        ring.append(
            stone(
                polygon([(MIDDLE - cos(a) * (SPAN + r), FOOT - sin(a) * (RISE + r)) for a, r in corners]),
                rng.uniform(0.76, 0.95),
                WARM_STONE,
            )
        )
    damp = rect(
        WEST - 10,
        DECK,
        480,
        200,
        linear((0, DECK + 12), (0, FOOT), SHADOW + "70", (0.16, SHADOW + "00"), (0.65, LEAF[1] + "00"), LEAF[1] + "70"),
    )
    wall = within(
        face,
        masonry(rng, WEST - 10, DECK + 12, 480, 190, 17, 0.55, WARM_STONE),
        line(arch(SPAN + 12, RISE + 12, FOOT + 2), WARM_STONE[1], 26),
        ring,
        damp,
    )
    deck = [
        masonry(rng, WEST - 4, DECK - 16, EAST - WEST + 8, 27, 9, 0.84, WARM_STONE),
        masonry(rng, WEST - 8, DECK + 10, EAST - WEST + 16, 12, 12, 0.7, WARM_STONE),
    ]
    ivy = [
        vine(rng, x + rng.uniform(-5, 5), DECK + 18, length)
        for x, length in (
            (384, 160),
            (398, 110),
            (414, 70),
            (436, 44),
            (486, 30),
            (724, 34),
            (786, 52),
            (812, 96),
            (834, 150),
        )
    ]
    post = at(
        EAST - 10,
        DECK - 14,
        line("M0 0V-112q0-12-12-12t-12 8", INK, 3),
        glow(-24, -102, 24, 24, LAMP, 0.6),
        rect(-30, -110, 12, 16, radial(CREAM, LAMP), rx=2, stroke=INK, stroke_width=1.5),
        path("M-33-110-24-118-15-110Z", INK),
    )
    content = [
        post,
        _rail(rng, DECK - 14, 34, 0.45),
        wall,
        deck,
        ivy,
        fringe(rng, 408, FOOT, 32, 13, 0.3),
        fringe(rng, 812, FOOT, 32, 13, 0.3),
    ]
    return Picture((500, 356), content, (-360, -100))


PICTURES = {
    "bridge/span": span,
    "bridge/rail": lambda rng: Picture((500, 56), _rail(rng, DECK + 12, 32, 0.62), (-360, -210)),
}
