"""The harbour's walls, stairs, jetty and street furniture."""

from itertools import pairwise

from kit.building import masonry, plank
from kit.ground import boulder
from kit.isometric import (
    CELL,
    SHADE,
    block,
    drum,
    face,
    laid,
    on_floor,
    on_left,
    on_right,
    post,
    project,
    shaded,
    standing_at,
)
from kit.palette import BARK, CLAY, CREAM, EARTH, GOLD, INK, LAMP, LEAF, PETALS, SHADOW, SNOW, STONE, TEAL, mix, tone
from kit.plants import vine
from kit.shapes import box, curve, polygon, shadow
from kit.svg import Picture, at, blurred, dot, line, linear, oval, path, rect, sheet, within
from kit.trees import bush
from places.harbour_ground import PAVING

TERRACE = 64
MIDDLE = (CELL / 2, CELL / 2, 0)
IRON = (INK, "#2c3648", "#4a5a70", "#7c8ca0")


def retaining_wall(rng, ivy):
    damp = rect(0, 0, CELL, TERRACE, linear((0, 0), (0, TERRACE), SHADOW + "20", (0.3, SHADOW + "00"), SHADOW + "40"))
    stones = at(0, 0, masonry(rng, -6, 0, 44, TERRACE, 11, 0.58, PAVING))
    return within(
        box(-0.6, 0, CELL + 1.2, TERRACE),
        stones,
        damp,
        ivy and [vine(rng, x, 0, rng.uniform(24, 58)) for x in (11, 20)],
    )


def sunny_wall(rng, ivy=False):
    """Along the upper right edge of its cell."""
    return on_left(0, 0, TERRACE, retaining_wall(rng, ivy))


def shady_wall(rng, ivy=False):
    cast = on_floor(
        0, rect(0, 0, 30, CELL, linear((0, 0), (30, 0), SHADOW + "68", (0.7, SHADOW + "48"), SHADOW + "00"))
    )
    return [cast, shaded(on_right(0, CELL, TERRACE, retaining_wall(rng, ivy)))]


def parapet(along_x, along_y):
    """On the near edges of its cell, with a pier where they meet."""
    return [
        along_y and [block(24, 0, 0, 8, CELL, 10, PAVING, 0.6), block(23, 0, 10, 10, CELL, 3, PAVING, 0.72)],
        along_x and [block(0, 24, 0, CELL, 8, 10, PAVING, 0.6), block(0, 23, 10, CELL, 10, 3, PAVING, 0.72)],
        block(22, 22, 0, 11, 11, 16, PAVING, 0.66),
        block(21, 21, 16, 13, 13, 3, PAVING, 0.76),
    ]


def jetty(rng, piles):
    legs = [
        standing_at(x, y, -17, oval(0, 1, 7, 3, TEAL[4], opacity=0.6), post(16, BARK, 5))
        for x, y in ((29, 3), (29, 30))
    ]
    boards = [plank(rng, x, 0, 7.6, CELL, rng.uniform(0.58, 0.78)) for x in range(0, CELL, 8)]
    return [
        on_floor(-16, rect(0, 0, CELL, CELL, SHADOW, opacity=0.35)),
        legs,
        block(0, 0, -5, CELL, CELL, 5, BARK, 0.3),
        on_floor(0, boards),
        piles and standing_at(16, CELL + 1, -17, oval(0, 1, 8, 3.5, TEAL[4], opacity=0.6), post(28, BARK, 6)),
    ]


def lamp_glass():
    return [path("M-5-74-7-88H7L5-74Z", LAMP), oval(0, -80, 2.6, 4.5, "#fffdf0"), line("M-5-74-7-88H7L5-74Z", INK, 1.3)]


def lamp_post():
    cap = [path("M-10-88 0-97 10-88Z", IRON[1]), dot(0, -98, 1.8, IRON[2]), line("M-6-66H6", IRON[1], 1.8)]
    return [shadow(5, 1, 14, 6), drum(0, 12, 5, 3, IRON, 0.6), post(73, IRON, 3.2), lamp_glass(), cap]


def barrel():
    hoops = line("M-9.6-6a9.6 4.8 0 0 0 19.2 0M-9.6-17a9.6 4.8 0 0 0 19.2 0", IRON[1], 1.5)
    return [
        shadow(5, 1, 16, 7),
        drum(0, 12, 8.5, 10, BARK, 0.6),
        drum(11, 23, 10, 8.5, BARK, 0.6, BARK[2]),
        oval(0, -23, 7, 3.3, BARK[4]),
        hoops,
    ]


def crate(x, y, z, side):
    brace = line(f"{box(1, 1, side - 2, side - 2)}l{side - 2} {side - 2}", BARK[2], 1.6)
    slats = line("".join(f"M{x + side * i / 3:.1f} {y}v{side}" for i in (1, 2)), BARK[3], 0.8)
    top = z + side
    return [
        block(x, y, z, side, side, side, BARK, 0.72),
        on_left(x, y + side, top, brace),
        shaded(on_right(x + side, y + side, top, brace)),
        on_floor(top, slats),
    ]


def bollard():
    return [
        shadow(4, 1, 11, 5),
        drum(0, 10, 5, 4, IRON, 0.6),
        line("M-5-4q5 4 10 0M-5-7q5 4 10 0", BARK[5], 1.8),
        drum(10, 13, 6, 6, IRON, 0.6, IRON[3]),
    ]


def planter(rng, color):
    return [shadow(5, 1, 18, 8), drum(0, 13, 8, 11, CLAY, 0.6, BARK[0]), at(0, -10, bush(rng, 14, 22, LEAF, 5, color))]


def sea_rocks(rng):
    foam = oval(0, 1, 25, 9, TEAL[4], opacity=0.55, stroke=CREAM, stroke_width=1.4)
    return [foam, at(-4, 0, boulder(rng, 16, 24, grounded=False)), at(12, 5, boulder(rng, 9, 11, grounded=False))]


def buoy():
    return [
        oval(0, 1, 15, 6, "none", stroke=TEAL[5], opacity=0.6),
        drum(0, 6, 9, 8, CLAY, 0.5),
        drum(6, 13, 8, 5, SNOW, 0.85),
        drum(13, 24, 5, 1, CLAY, 0.5),
    ]


def gull():
    body = path("M-11-13Q-3-10 2-17Q6-22 8-16Q9-6 0-6Q-6-6-11-13Z", "#fffdf4")
    return [
        line("M0-6V0M3-6V0", GOLD[3], 1),
        body,
        path("M-12-13Q-2-16 3-11Q-3-5-12-13Z", STONE[2]),
        path("M8-18l5 1.5-5 1Z", GOLD[3]),
        dot(6, -17.5, 0.8, INK),
    ]


def parasol():
    ribs = [(-40, -52), (-29, -42), (-10, -37), (10, -37), (29, -42), (40, -52)]
    gores = [
        path(
            f"M0-76Q{a[0] * 0.8} -72 {a[0]} {a[1]}L{b[0]} {b[1]}Q{b[0] * 0.8} -72 0-76Z",
            mix(CREAM if i % 2 else CLAY[3], SHADE, i * 0.05),
        )
        for i, (a, b) in enumerate(pairwise(ribs))
    ]
    towel = on_floor(0, [rect(-4, y, 30, 4, CREAM if y % 8 else TEAL[2]) for y in range(0, 20, 4)])
    return [towel, shadow(8, 4, 38, 16, 0.45), at(0, 0, post(78, BARK, 2.6), gores, turn=-7)]


def sandcastle():
    towers = [
        at(x, y, drum(0, height, 6.5, 5, EARTH, 0.7, EARTH[5]))
        for x, y, height in ((0, -4, 22), (-10, 1, 12), (10, 2, 14))
    ]
    return [
        shadow(6, 3, 24, 9, 0.4),
        oval(0, 2, 19, 8, EARTH[3]),
        towers,
        line("M0-26v-11", BARK[1], 1),
        path("M0-37l8 2.5-8 3Z", CLAY[2]),
    ]


def fittings(rng):
    """Tiles of one cell each, with room for what stands on it and what hangs below."""
    walls = [
        sunny_wall(rng),
        sunny_wall(rng),
        sunny_wall(rng, True),
        shady_wall(rng),
        shady_wall(rng),
        shady_wall(rng, True),
    ]
    edges = [parapet(True, False), parapet(False, True), parapet(True, True), jetty(rng, False), jetty(rng, True)]
    crates = [
        standing_at(20, 18, 0, shadow(4, 0, 30, 13)),
        crate(2, 0, 0, 17),
        crate(4, 2, 17, 13),
        crate(12, 17, 0, 14),
    ]
    barrels = [at(-7, -3, barrel()), at(9, 4, barrel())]
    perch = [bollard(), at(-1, -13, gull())]
    things = [
        lamp_post(),
        lamp_glass(),
        barrels,
        bollard(),
        perch,
        planter(rng, PETALS[2]),
        planter(rng, PETALS[1]),
        sea_rocks(rng),
        sea_rocks(rng),
        buoy(),
        parasol(),
        sandcastle(),
    ]
    frames = [*walls, *edges, crates, *[standing_at(*MIDDLE, thing) for thing in things]]
    return sheet(frames, (96, 160), (48, 96), 6, 0.14)


def stairs(rng):
    """Three cells square. They climb to the terrace along y, with a wall on the near side."""
    steps = [block(0, i * 9.6, 0, 88, 9.6, TERRACE - i * 6.4, PAVING, 0.56 + i % 2 * 0.03) for i in range(10)]
    noses = [
        line(face((0, (i + 1) * 9.6, TERRACE - i * 6.4), (88, (i + 1) * 9.6, TERRACE - i * 6.4)), PAVING[5], 1)
        for i in range(10)
    ]
    cheek = within(
        polygon([(0, 0), (0, -14), (96, -TERRACE - 12), (96, 0)]), masonry(rng, 0, -77, 96, 77, 11, 0.58, PAVING)
    )
    return [
        on_floor(0, blurred(3, path("M90 0H130L100 98H90Z", SHADOW, opacity=0.3))),
        steps,
        noses,
        path(face((0, 0, TERRACE), (22, 0, TERRACE), (22, 96, 0), (0, 96, 0)), SHADOW, opacity=0.16),
        shaded(on_right(96, 96, 0, cheek)),
        path(face((86, 0, TERRACE + 12), (97, 0, TERRACE + 12), (97, 96, 14), (86, 96, 14)), PAVING[5]),
        block(85, 86, 0, 13, 13, 24, PAVING, 0.66),
        block(84, 85, 24, 15, 15, 3, PAVING, 0.76),
    ]


def stall(rng, color, wares):
    """Two cells square."""
    goods = [
        standing_at(x + rng.uniform(-1, 1), y, 23, oval(0, 0, 4.4, 3, tone(wares[x // 32], rng.uniform(0.45, 0.8))))
        for y in (30, 36, 42, 48)
        for x in (12, 18, 24, 38, 44, 50)
    ]
    stripes = [rect(x, 0, 8, 50, CREAM if x % 16 else color) for x in range(0, 64, 8)]
    frill = [path(f"M{x} 0h8v4a4 4 0 0 1-8 0Z", CREAM if x % 16 else color) for x in range(0, 64, 8)]
    return [
        standing_at(40, 34, 0, shadow(6, 0, 66, 30, 0.6)),
        [standing_at(x, 8, 0, post(76, BARK, 3)) for x in (4, 60)],
        block(5, 24, 0, 54, 30, 20, BARK, 0.6),
        on_left(5, 54, 20, [plank(rng, 0, y, 54, 6.6, 0.6) for y in (0, 6.6, 13.2)]),
        goods,
        [standing_at(x, 54, 0, post(62, BARK, 3)) for x in (4, 60)],
        laid((0, 6, 78), (1, 0, 0), (0, 1, -0.3), stripes),
        shaded(on_left(0, 56, 63, frill), amount=0.12),
    ]


def bunting(rng):
    """A string of flags across seven cells, along y."""
    points = [project(0, 224 * t, -60 * t * (1 - t)) for t in (i / 18 for i in range(19))]
    colors = (CLAY[2], CREAM, TEAL[2], GOLD[4])
    flags = [
        path(polygon([(x - 4.5, y + 2), (x + 4.5, y - 2), (x, y + 12)]), colors[i % 4])
        for i, (x, y) in enumerate(points[1:-1])
    ]
    return Picture((234, 132), [line(curve(points), BARK[0], 0.9), flags], (229, 4))


PICTURES = {
    "harbour/fittings": fittings,
    "harbour/stairs": lambda rng: Picture((288, 208), stairs(rng), (144, 80)),
    "harbour/stalls": lambda rng: sheet(
        [stall(rng, TEAL[2], (SNOW, TEAL)), stall(rng, CLAY[2], (GOLD, LEAF))], (192, 176), (96, 96), 2, 0.14
    ),
    "harbour/bunting": bunting,
}
