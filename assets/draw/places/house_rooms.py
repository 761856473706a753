"""The furniture of the house's two floors."""

from math import sin, tau

from kit.building import masonry, plank
from kit.palette import BARK, BLOSSOM, CLAY, CREAM, EARTH, GOLD, INK, LEAF, STONE, TEAL, tone
from kit.plants import bloom, fern
from kit.shapes import ring, shadow
from kit.svg import Picture, at, dot, form, glow, line, linear, oval, path, rect, shared, sheet
from places.house_tiles import SANDSTONE
from places.nature import standing


def rounded(ramp, half, light=0.6):
    return linear((-half, 0), (half, 0), tone(ramp, light), (0.3, tone(ramp, light + 0.15)), tone(ramp, light - 0.3))


def jar(x, y, ramp, scale=1):
    return at(x, y, rect(-4, -10, 8, 10, rounded(ramp, 4), rx=2.5), rect(-3.5, -12, 7, 3, CREAM, rx=1), scale=scale)


def _flame(t, x, height, color):
    sway, tall = sin(tau * t + x) * 3, height * (1 + sin(2 * tau * t + x * 2) * 0.16)
    return at(
        x,
        -5,
        path(
            f"M-5 0C-9 {-tall / 2:.1f} {sway - 2:.1f} {-tall / 2:.1f} {sway:.1f} {-tall:.1f}C4 {-tall / 2:.1f} 9-6 5 0Z",
            color,
        ),
    )


def hearth(rng):
    breast = [masonry(rng, -24, -92, 48, 44, 9, 0.6, SANDSTONE), masonry(rng, -34, -50, 68, 50, 10, 0.66, SANDSTONE)]
    mouth = path("M-21 0V-22a21 17 0 0 1 42 0V0Z", INK, stroke=CLAY[2], stroke_width=5)
    mantel = [
        plank(rng, -38, -54, 76, 7, 0.45),
        jar(-26, -54, TEAL),
        jar(24, -54, CLAY),
        dot(0, -66, 8, CREAM, stroke=BARK[2], stroke_width=2),
        line("M0-71v5l3 2", INK),
    ]
    still = shared(shadow(2, 0, 44, 8), breast, mouth, mantel, rect(-36, -2, 72, 6, SANDSTONE[2], rx=2))
    frames = []
    for t in (i / 8 for i in range(8)):
        fire = [
            [_flame(t, x, height * size, color) for x, height in ((-8, 18), (8, 20), (0, 28))]
            for size, color in ((1, GOLD[3]), (0.55, GOLD[5]))
        ]
        frames.append(
            [
                still,
                glow(0, -10, 40, 26, "#ffa040", 0.5 + sin(2 * tau * t) * 0.07),
                fire,
                line("M-13-3 11-6M-9-7 13-3", BARK[1], 4),
            ]
        )
    return sheet(frames, (92, 110), (46, 93))


def table(rng):
    legs = [plank(rng, x, -24, 6, 24, 0.36) for x in (-32, 26)]
    checks = [rect(x, -52, 6, 40, CLAY[2], opacity=0.3) for x in range(-39, 40, 12)] + [
        rect(-42, y, 84, 4.5, CLAY[2], opacity=0.3) for y in range(-48, -14, 9)
    ]
    cloth = form(
        "M-36-48H36L39-24 40-14Q20-11 0-14T-40-14L-39-24Z",
        CREAM,
        checks,
        rect(-42, -24, 84, 14, INK, opacity=0.16),
        ink=CLAY[1],
        width=0.7,
    )
    pie = [
        oval(-12, -33, 14, 7, TEAL[2]),
        oval(-12, -36, 12, 6, GOLD[4]),
        line("M-20-38l10 5M-14-41l11 5M-19-34l10-6M-12-32l9-5", GOLD[2], 1.2),
    ]
    pot = at(
        19,
        -34,
        line("M6-10q8 0 0 7M-6-5l-6-6", TEAL[1], 2.2),
        oval(0, -6, 8, 7, rounded(TEAL, 8)),
        dot(0, -14, 2, CREAM),
    )
    stools = [
        at(x, -4, line("M-6-10-8 0M6-10 8 0", BARK[1], 3), oval(0, -11, 11, 6, BARK[2]), oval(0, -13, 11, 6, BARK[4]))
        for x in (-52, 52)
    ]
    return standing(136, 52, 10, shadow(2, -5, 66, 14), stools, legs, cloth, pie, pot)


def case(rng, half, height, shelves):
    frame = [plank(rng, x, -height, 4, height, 0.45) for x in (-half, half - 4)] + [
        plank(rng, -half - 2, -height - 8, half * 2 + 4, 10, 0.55)
    ]
    return [
        shadow(3, 0, half + 10, 7),
        rect(-half, -height, half * 2, height, BARK[0]),
        [plank(rng, -half, y, half * 2, 4, 0.5) for y in shelves],
        frame,
    ]


def dresser(rng):
    plates = [dot(x, -54, 5.5, CREAM, stroke=TEAL[2], stroke_width=1.8) for x in (-15, 0, 15)]
    jars = [jar(x, -30, ramp) for x, ramp in ((-17, GOLD), (-6, CLAY), (5, LEAF), (16, BLOSSOM))]
    doors = [[plank(rng, x, -23, 23, 23, 0.42, TEAL), dot(x * 0.3 + 3.6, -12, 1.5, GOLD[4])] for x in (-24, 1)]
    return standing(80, 76, 8, case(rng, 27, 66, (-47,)), plates, plank(rng, -29, -32, 58, 9, 0.65), jars, doors)


def bookcase(rng):
    books = []
    for y in (-45, -25, -5):
        x = -22
        while x < 17:
            width, height = rng.uniform(3.5, 6), rng.uniform(11, 15.5)
            books += [
                rect(
                    x,
                    y - height,
                    width - 0.6,
                    height,
                    rng.choice((CLAY, TEAL, GOLD, LEAF, BLOSSOM))[rng.choice((2, 3))],
                ),
                rect(x + 0.6, y - height + 3, width - 1.8, 1, CREAM),
            ]
            x += width
    return standing(80, 76, 8, case(rng, 27, 66, (-45, -25, -5)), books)


def bedstead(rng, ramp):
    head = [rect(-24, -92, 48, 34, rounded(BARK, 24, 0.42), rx=14), [plank(rng, x, -90, 5, 40, 0.5) for x in (-28, 23)]]
    patches = [
        rect(-26 + i * 13, -56 + j * 10, 13, 10, (ramp[2], ramp[3], CREAM, ramp[4])[(i + j * 3) % 4])
        for i in range(4)
        for j in range(5)
    ]
    quilt = form(
        "M-24-56H24Q28-30 26-8H-26Q-28-30-24-56Z",
        CREAM,
        patches,
        rect(-28, -58, 56, 52, linear((8, 0), (28, 0), INK + "00", INK + "55")),
    )
    linen = [
        rect(-23, -72, 46, 22, STONE[4]),
        rect(-17, -75, 34, 15, CREAM, rx=7),
        quilt,
        rect(-25, -58, 50, 7, CREAM, rx=3),
    ]
    foot = [
        plank(rng, -24, -18, 48, 14, 0.45),
        [[plank(rng, x, -24, 5, 24, 0.5), dot(x + 2.5, -25, 3.5, BARK[3])] for x in (-28, 23)],
    ]
    return standing(84, 94, 8, shadow(3, -4, 40, 11), head, linen, foot)


def armchair(_rng):
    back = [
        rect(-18, -52, 36, 40, rounded(CLAY, 18, 0.4), rx=13),
        [dot(x, y, 1, CLAY[0]) for x, y in ((-7, -40), (7, -40), (0, -33))],
    ]
    seat = [
        rect(-20, -17, 40, 14, CLAY[1], rx=3),
        rect(-15, -25, 30, 13, CLAY[3], rx=5),
        at(-3, -28, rect(-7, -7, 14, 14, GOLD[4], rx=3), turn=-14),
    ]
    arms = [
        at(x, 0, rect(-2, -5, 4, 5, BARK[0]), rect(-5.5, -32, 11, 28, rounded(CLAY, 5, 0.42), rx=5.5))
        for x in (-19, 19)
    ]
    return standing(68, 54, 8, shadow(2, -2, 32, 9), back, seat, arms)


def rug(_rng):
    rings = [
        oval(0, 0, 72 - i * 7, 38 - i * 4.4, color)
        for i, color in enumerate((TEAL[1], EARTH[4], TEAL[2], TEAL[2], GOLD[4], CLAY[2], CLAY[2]))
    ]
    stitches = [dot(x, y, 1.6, CREAM) for x, y in ring(0, 0, 51, 25, 26)]
    return Picture((148, 80), [rings, stitches, bloom(0, 0, 11, EARTH[4])], (74, 40))


def houseplant(_rng):
    fronds = [fern(0, -14, 34 - abs(lean) * 0.5, lean, LEAF[2 + i % 2]) for i, lean in enumerate((-22, 22, -11, 12, 0))]
    return standing(
        60,
        54,
        6,
        shadow(2, 0, 16, 5),
        fronds,
        path("M-10-15H10L7 0H-7Z", rounded(CLAY, 10)),
        rect(-11, -18, 22, 5, CLAY[3], rx=2),
    )


PICTURES = {
    "house/hearth": hearth,
    "house/table": table,
    "house/dresser": dresser,
    "house/bookcase": bookcase,
    "house/armchair": armchair,
    "house/rug": rug,
    "house/houseplant": houseplant,
    "house/bed-blue": lambda rng: bedstead(rng, TEAL),
    "house/bed-pink": lambda rng: bedstead(rng, BLOSSOM),
}
