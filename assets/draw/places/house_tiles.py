"""The house's tile sheets. A cell is 32 x 24; the order here fixes the regions that the tileset names."""

from functools import partial

from kit.building import masonry, plank, shingles, stone, window
from kit.palette import BARK, CLAY, CREAM, EARTH, GRASS, INK, LEAF, NIGHT, PETALS, STONE, TEAL, mix, tone, washed
from kit.plants import bloom, tuft
from kit.shapes import Dabs, blob, box, curve, leaf
from kit.svg import at, dot, line, linear, oval, path, rect, shared, sheet, within
from kit.trees import crown

SANDSTONE = washed(STONE, EARTH[2], 0.3)
PLASTER = mix(CREAM, EARTH[4], 0.45)
SOIL = mix(BARK[0], BARK[1], 0.35)


def _fade(start, end, strength="70", color=INK):
    return rect(0, -72, 32, 96, linear(start, end, color + strength, color + "00"))


def grass(rng, tufts=1, flowers=None):
    dabs = Dabs(GRASS, 20)
    for _ in range(tufts):
        tuft(rng, dabs, rng.uniform(7, 23), rng.uniform(9, 23), 7, rng.choice((0.42, 0.72)), 3)
    heads = flowers and [bloom(x, y, 2.9, flowers) for x, y in ((8, 7), (22, 11), (13, 18))]
    return [rect(0, 0, 32, 24, tone(GRASS, 0.56)), dabs.paint(), heads]


def flagstone(rng):
    slabs = [blob(rng, *slab, 0.16, 6) for slab in ((10, 7, 7.5, 4), (25, 11, 4.5, 4), (12, 18, 7, 3))]
    return [
        grass(rng, 0),
        [[at(0.5, 1.5, line(d, GRASS[1], 3)), stone(d, rng.uniform(0.7, 0.85), SANDSTONE)] for d in slabs],
    ]


def bed(rng, crop):
    earth = [
        rect(0, 0, 32, 24, linear((0, 0), (0, 24), EARTH[0], EARTH[1], EARTH[1], EARTH[0])),
        oval(17, 18, 12, 4, BARK[1]),
    ]
    if crop == "pumpkin":
        ribs = [
            oval(16 + u, 12, 6, 8, tone(CLAY, 0.55) if u else "#f0913a", stroke=CLAY[2], stroke_width=0.7)
            for u in (-5.5, 5.5, 0)
        ]
        return [
            earth,
            ribs,
            line("M16 6q0-3 3-4", LEAF[1], 2),
            path(leaf(7, 19, 10, 0.4) + leaf(25, 5, 9, -0.4), LEAF[3]),
        ]
    leaves = [
        path(leaf(16 + u, 13 + v, 13, turn, 0.75), LEAF[3], stroke=LEAF[1], stroke_width=0.6)
        for u, v, turn in ((-6, 0, 0.5), (6, 0, -0.5), (0, 4, 0))
    ]
    return [earth, leaves, dot(16, 10, 6, LEAF[5]), line("M12 7q5 2 4 9M20 7q-3 2-3.6 4", LEAF[3], 0.9)]


def boards(rng, light=0.66, ramp=BARK):
    rows = [plank(rng, -2, y, 36, 8, light + (y == 8) * 0.04, ramp) for y in (0, 8, 16)]
    return [rows, line(f"M{rng.uniform(4, 28):.0f} {rng.choice((0, 8, 16)) + 1}v6", tone(ramp, light - 0.3), 0.9)]


def quarry(rng):
    squares = [(x, y, (x // 16 + y // 12) % 2) for x in (0, 16) for y in (0, 12)]
    tiles = [
        stone(box(x + 2, y + 2.4, 12, 7.8), 0.72 + rng.gauss(0, 0.02), washed(CLAY, EARTH[3], 0.35) if red else EARTH)
        for x, y, red in squares
    ]
    return [rect(0, 0, 32, 24, EARTH[2]), tiles]


def cobbles(rng):
    return masonry(rng, 0, 0, 32, 24, 12, 0.5, washed(EARTH, STONE[2], 0.35))


def soil(rng, find=None):
    specks = [oval(rng.uniform(3, 29), rng.uniform(3, 21), 2, 1, BARK[rng.choice((0, 1))]) for _ in range(4)]
    if find == "stones":
        specks += [stone(blob(rng, *spot, 0.2, 6), 0.1, SANDSTONE) for spot in ((12, 10, 6, 3), (23, 17, 2, 1.4))]
    if find == "root":
        specks.append(line(curve([(5, 2), (12, 8), (14, 16), (24, 21)]) + "M12 8q7-1 12 3M14 16l-6 4", BARK[1], 1.6))
    return [rect(0, 0, 32, 24, SOIL), specks]


def shaded(floor, side):
    """A floor tile in the shadow of the wall to its north or west."""
    return lambda rng: [floor(rng), _fade((0, 0), (0, 20) if side == "north" else (26, 0))]


def stairwell(rng, depth):
    """The left half of a flight going down to the north; `depth` 0 is the row nearest its head."""
    treads = [plank(rng, 0, y, 34, 8, 0.5 - (depth * 24 + 16 - y) * 0.012) for y in (0, 8, 16)]
    return [treads, _fade((4, 0), (20, 0), "90"), plank(rng, 0, -2, 5, 28, 0.5), depth and plank(rng, 0, 0, 34, 5, 0.5)]


def mat(rng, floor, arrow):
    """The left half of a doormat at a flight's end, woven with half an arrow."""
    weave = rect(5, 4, 30, 16, TEAL[1], rx=3, stroke=TEAL[3], stroke_width=1.2)
    return [floor(rng), weave, line(f"M24 {12 - arrow * 3}l8 {arrow * 6} 8 {-arrow * 6}", TEAL[5], 2.4)]


def rungs(rng, top, bottom):
    return [
        [plank(rng, 7, y, 18, 4, 0.7) for y in range(top + 5, bottom - 4, 11)],
        [plank(rng, x, top, 4, bottom - top, 0.75) for x in (5, 23)],
    ]


def hatch(rng):
    return [rect(0, 0, 32, 24, BARK[1]), rect(2, 2, 28, 20, INK), rungs(rng, -3, 22), _fade((0, 26), (0, 0), "c0")]


def roof(rng, light=0.48):
    return shingles(rng, 32, 24, CLAY, light)


def ridge(rng):
    caps = [
        rect(x, 8, 16, 10, linear((0, 8), (0, 18), CLAY[4], CLAY[3], CLAY[1]), rx=3, stroke=CLAY[1], stroke_width=0.8)
        for x in (0, 16)
    ]
    return [roof(rng), within(box(0, 0, 32, 12), roof(rng, 0.27)), rect(0, 16, 32, 5, INK, opacity=0.3), caps]


def _cap(rng, y, run):
    """The top of a wall: a stone core between oak plates, running "across", "down" or at a "corner"."""
    across = [plank(rng, -2, y + v, 36, 5, 0.36) for v in (0, 19)]
    down = [plank(rng, u, y - 2, 6, 28, 0.36) for u in (0, 26)]
    plates = {"across": across, "down": down, "corner": [down, across]}[run]
    return within(box(0, y, 32, 24), masonry(rng, 0, y, 32, 24, 12, 0.62, SANDSTONE), plates)


def wall(rng, height, feature=None, run="across"):
    top, fittings = 24 - height, []
    panel = [rect(0, top, 32, height, PLASTER), [plank(rng, x, top, 5, height, 0.36) for x in (-2.5, 29.5)]]
    if height > 48:
        skirt = [[plank(rng, x, 4, 8, 20, 0.42, TEAL) for x in range(0, 32, 8)], plank(rng, -2, 2, 36, 4, 0.55, TEAL)]
    else:
        skirt = masonry(rng, 0, 10, 32, 14, 7, 0.55, SANDSTONE)
    if feature == "brace":
        panel.append(line(f"M2 10 30 {top}", BARK[2], 4))
    if feature == "window" and height > 48:
        fittings = [
            window(7, -37, 18, 30, ("#8cc6dc", "#e6f2d8", GRASS[4])),
            path("M3-40H15Q13-26 6-22L8-8H3ZM29-40H17Q19-26 26-22L24-8H29Z", CLAY[3]),
        ]
    elif feature == "window":
        posy = [bloom(x, rng.uniform(0, 4), 3, rng.choice(PETALS[2:4])) for x in range(7, 28, 4)]
        fittings = [
            window(8, -18, 16, 22, (TEAL[1], TEAL[3])),
            oval(16, 5, 13, 4, LEAF[2]),
            posy,
            plank(rng, 4, 6, 24, 6, 0.45, TEAL),
        ]
    if feature == "painting":
        view = [path("M9-20q5-7 8-3t6-2v7H9Z", GRASS[2]), dot(13, -28, 2, PETALS[1])]
        fittings = [rect(8, -33, 16, 16, TEAL[4], stroke=BARK[3], stroke_width=2.5), view]
    if feature == "ladder":
        fittings = rungs(rng, -70, 26)
    return [
        panel,
        skirt,
        within(box(0, top, 32, 20), _fade((0, top), (0, top + 14), "55")),
        _cap(rng, top - 24, run),
        fittings,
    ]


def cellar_wall(rng, height):
    face = [
        masonry(rng, 0, 24 - height, 32, height, 12, 0.46, SANDSTONE),
        within(box(0, 24 - height, 32, height), _fade((0, 24), (0, -20), "70", NIGHT)),
    ]
    return [face, masonry(rng, 0, -height, 32, 24, 12, 0.16), height > 24 and plank(rng, -2, 22 - height, 36, 8, 0.4)]


def stairs(rng, ramp):
    """The left half of a flight going up to the north. It covers two cells."""
    steps = [
        [rect(0, y + 6, 34, 6, tone(ramp, 0.2)), plank(rng, 0, y, 34, 7, 1 - (y + 72) * 0.001, ramp)]
        for y in range(-72, 24, 12)
    ]
    return [
        steps,
        _fade((6, 0), (16, 0), "50"),
        plank(rng, 0, -72, 6, 96, 0.42),
        plank(rng, 0, -4, 8, 28, 0.5),
        dot(4, -6, 4, BARK[3]),
    ]


def railing(rng):
    posts = [plank(rng, x, -8, 5, 28, 0.95, STONE) for x in (2, 13, 24)]
    return [deck(rng), posts, plank(rng, -2, -11, 36, 6, 0.5, TEAL), plank(rng, -2, 18, 36, 6, 0.4)]


def hedge(rng):
    """The same leaves are drawn a cell to each side too, so that copies join."""
    leaves = shared(crown(rng, [(x, y, 15) for y in (-4, 10) for x in (-8, 8)], LEAF, 6, 0.04))
    return [rect(0, 0, 32, 24, LEAF[1]), [at(x, 0, leaves) for x in (-32, 0, 32, 64)]]


deck = partial(boards, light=0.7, ramp=washed(BARK, STONE[3], 0.4))

FLAT = (
    partial(grass, tufts=0),
    grass,
    partial(grass, tufts=3),
    partial(grass, flowers=CREAM),
    partial(grass, flowers=PETALS[1]),
    flagstone,
    flagstone,
    shaded(grass, "north"),
    shaded(grass, "west"),
    partial(bed, crop="cabbage"),
    partial(bed, crop="pumpkin"),
    boards,
    boards,
    shaded(boards, "north"),
    shaded(boards, "west"),
    quarry,
    shaded(quarry, "north"),
    shaded(quarry, "west"),
    cobbles,
    cobbles,
    shaded(cobbles, "north"),
    soil,
    partial(soil, find="stones"),
    partial(soil, find="root"),
    partial(stairwell, depth=0),
    partial(stairwell, depth=1),
    partial(mat, floor=boards, arrow=-1),
    partial(mat, floor=boards, arrow=1),
    partial(mat, floor=cobbles, arrow=-1),
    partial(mat, floor=quarry, arrow=1),
    lambda rng: [shaded(boards, "north")(rng), rungs(rng, -2, 14)],
    hatch,
    roof,
    roof,
    partial(roof, light=0.27),
    ridge,
    lambda rng: [roof(rng), plank(rng, -2, 19, 36, 5, 0.3)],
    lambda rng: [roof(rng), plank(rng, 0, -2, 7, 28, 0.4)],
    lambda rng: [roof(rng, 0.27), plank(rng, 0, -2, 7, 28, 0.3)],
    deck,
    lambda rng: [ridge(rng), plank(rng, 0, -2, 7, 28, 0.35)],
    lambda rng: [roof(rng), plank(rng, -2, 19, 36, 5, 0.3), plank(rng, 0, -2, 7, 26, 0.4)],
    lambda rng: [deck(rng), _fade((6, 0), (22, 0)), plank(rng, 0, -2, 7, 28, 0.5, TEAL)],
)

TALL = (
    partial(wall, height=72),
    partial(wall, height=72, feature="window"),
    partial(wall, height=72, feature="painting"),
    partial(wall, height=72, feature="ladder"),
    partial(wall, height=72, run="corner"),
    partial(wall, height=48),
    partial(wall, height=48, feature="window"),
    partial(wall, height=48, feature="brace"),
    partial(wall, height=48, run="down"),
    partial(wall, height=48, run="corner"),
    partial(cellar_wall, height=72),
    partial(cellar_wall, height=24),
    partial(stairs, ramp=BARK),
    partial(stairs, ramp=SANDSTONE),
    railing,
    hedge,
)


def _sheet(tiles, height, rng):
    cells = [within(box(0, 24 - height, 32, height), tile(rng)) for tile in tiles]
    return sheet(cells, (32, height), (0, height - 24), columns=8, grain=0.1)


PICTURES = {"house/floors": partial(_sheet, FLAT, 24), "house/walls": partial(_sheet, TALL, 96)}
