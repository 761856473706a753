"""The cellar's stores and its light."""

from kit.palette import BARK, BLOSSOM, CLAY, CREAM, EARTH, GOLD, INK, LAMP, LEAF, NIGHT, STONE
from kit.shapes import leaf, shadow
from kit.svg import Picture, at, dot, form, glow, line, oval, path, radial, rect
from places.house_rooms import case, jar, rounded
from places.nature import standing


def larder(rng):
    jars = [
        jar(x, y, rng.choice((GOLD, CLAY, LEAF, BLOSSOM)), rng.uniform(1, 1.3))
        for y in (-45, -25)
        for x in range(-28, 30, 14)
    ]
    cheeses = [[rect(x - 10, -14, 20, 9, GOLD[3], rx=3), oval(x, -14, 10, 3.5, GOLD[5])] for x in (-22, 0, 22)]
    return standing(108, 76, 8, case(rng, 40, 66, (-45, -25, -5)), jars, cheeses)


def _barrel(x, y, apples=False):
    staves = line("M-9-36Q-13-18-9 2M0-34V4M9-36Q13-18 9 2", BARK[1], 0.8)
    body = form(
        "M-15-36Q-21-18-15-2Q0 5 15-2Q21-18 15-36Z",
        rounded(BARK, 18, 0.55),
        staves,
        line("M-19-29Q0-20 19-29M-19-11Q0-2 19-11", STONE[1], 3),
    )
    fruit = apples and [
        [dot(u, v, 4, CLAY[2]), dot(u - 1, v - 1, 2.2, "#ea7350")]
        for u, v in ((-3, -41), (5, -40), (-9, -37), (9, -36), (-2, -35), (4, -34))
    ]
    return at(x, y, shadow(3, 0, 24, 7), body, oval(0, -36, 15, 6.5, BARK[3], stroke=BARK[4], stroke_width=2), fruit)


def sacks(_rng):
    sack = [
        form("M-14 0Q-20-18-5-28L-9-35Q0-32 9-35L5-28Q20-18 14 0Q0 4-14 0Z", rounded(EARTH, 16, 0.6)),
        line("M-6-28H6", BARK[1], 2),
    ]
    wheat = path(
        "".join(leaf(side * 2.5, y, 6, -1.57 + side * 0.7, 0.35) for side in (-1, 1) for y in (-17, -13, -9)), GOLD[1]
    )
    return standing(
        80, 42, 10, shadow(2, 0, 38, 9), at(-13, -4, sack, wheat, turn=-5), at(13, 1, sack, wheat, turn=7, scale=0.9)
    )


def lantern(_rng):
    cage = [
        rect(-6, -17, 12, 16, radial(CREAM, LAMP, GOLD[3]), rx=2, stroke=INK, stroke_width=1.4),
        path("M-8-17 0-23 8-17Z", INK),
        line("M-3-22a3 4 0 0 1 6 0", INK),
    ]
    return standing(80, 84, 10, _barrel(0, 0), glow(0, -46, 38, 38, LAMP, 0.6), at(0, -35, cage))


def gloom(_rng):
    """Laid over the cellar: warm round the lantern, dark towards the corners."""
    fall = radial(LAMP + "38", (0.2, LAMP + "10"), (0.28, NIGHT + "08"), (0.62, NIGHT + "50"), NIGHT + "90")
    return Picture((800, 600), [rect(-160, -110, 1120, 900, fall)], grain=0, indexed=False)


PICTURES = {
    "house/larder": larder,
    "house/sacks": sacks,
    "house/lantern": lantern,
    "house/gloom": gloom,
    "house/barrels": lambda rng: standing(104, 56, 12, _barrel(-19, -6), _barrel(17, 0, apples=True)),
}
