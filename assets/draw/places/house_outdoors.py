"""What stands on the house's roof and in its garden."""

from kit.building import masonry, plank, shingles, window
from kit.palette import BARK, CLAY, CREAM, EARTH, GOLD, INK, PETALS, TEAL
from kit.plants import bloom, fringe, vine
from kit.shapes import shadow
from kit.svg import at, dot, form, glow, line, linear, oval, path, rect, shared, sheet, within
from places.house_rooms import rounded
from places.house_tiles import SANDSTONE
from places.nature import standing


def telescope(_rng):
    tube = [
        rect(x, -r, length, r * 2, linear((0, -r), (0, r), GOLD[5], GOLD[4], GOLD[2]), rx=1)
        for x, length, r in ((-26, 14, 2.5), (-14, 20, 4), (4, 22, 5.5), (24, 4, 7))
    ]
    return standing(
        68,
        66,
        8,
        shadow(3, 0, 24, 7),
        line("M0-38-14 0M0-38 14 0M0-38 2-6", BARK[1], 3),
        at(0, -42, tube, turn=-30),
        dot(0, -39, 3, BARK[0]),
    )


def chimney(rng):
    stack = [
        masonry(rng, -17, -44, 34, 44, 9, 0.62, SANDSTONE),
        rect(8, -44, 9, 44, INK, opacity=0.2),
        rect(-20, -56, 40, 14, SANDSTONE[4], rx=2),
    ]
    still = shared(
        shadow(14, -4, 34, 12, 0.7), stack, rect(-7, -66, 14, 17, rounded(CLAY, 7), rx=2), oval(0, -66, 7, 2.6, INK)
    )
    frames = []
    for t in (i / 12 for i in range(12)):
        ages = [(t + i) / 4 for i in range(4)]
        frames.append(
            [
                still,
                [
                    glow(age**1.5 * 30, -69 - age * 34, 7 + age * 12, 7 + age * 8, CREAM, min(age * 8, 1) * (1 - age))
                    for age in ages
                ],
            ]
        )
    return sheet(frames, (80, 130), (26, 120))


def dormer(_rng):
    gable = [
        path("M-19 0V-26L0-42 19-26V0Z", CREAM),
        path("M0-48-26-24V-38L0-60Z", CLAY[3]),
        path("M0-48 26-24V-38L0-60Z", CLAY[1]),
    ]
    return standing(
        84,
        62,
        8,
        shadow(10, -8, 32, 16, 0.7),
        gable,
        line("M-25-23 0-46 25-23", BARK[1], 4),
        window(-9, -28, 18, 23, (TEAL[1], TEAL[3])),
    )


def doorway(rng):
    """The frame round the gap in the south wall, with its door swung open to one side."""
    posts = [plank(rng, x, -72, 9, 72, 0.45) for x in (-53, 44)]
    lintel = [line("M-48-66Q0-92 48-66", BARK[1], 11), line("M-48-68Q0-94 48-68", BARK[3], 6)]
    door = form(
        "M-50 0V-64Q-66-64-78-46V10Z",
        TEAL[2],
        [plank(rng, x, -70, 7, 84, 0.48, TEAL) for x in range(-78, -50, 7)],
        line("M-50-48-68-44M-50-12-68-7", INK, 2),
        ink=TEAL[0],
    )
    roses = [
        [vine(rng, x, y, length), bloom(x + 2, y + 6, 4, PETALS[2]), bloom(x - 2, y + length * 0.7, 3.4, PETALS[2])]
        for x, y, length in ((49, -72, 56), (36, -80, 20), (20, -85, 12), (-42, -77, 16))
    ]
    return standing(164, 94, 14, posts, lintel, door, dot(-73, -22, 2, GOLD[4]), roses)


def well(rng):
    shaft = "M-24-24V-4a24 9 0 0 0 48 0V-24Z"
    curb = [
        within(shaft, masonry(rng, -24, -24, 48, 32, 8, 0.6, SANDSTONE), rect(10, -24, 14, 32, INK, opacity=0.2)),
        oval(0, -24, 21, 8, TEAL[0], stroke=SANDSTONE[4], stroke_width=6),
    ]
    frame = [
        [plank(rng, x, -64, 5, 42, 0.45) for x in (-24, 19)],
        line("M-22-48H28v7", BARK[1], 3),
        line("M0-48v10", EARTH[4], 1.4),
        path("M-6-39H6L4-29H-4Z", BARK[3]),
    ]
    roof = within("M-26-80H26L33-56H-33Z", at(-40, -80, shingles(rng, 80, 24, CLAY, 0.5)))
    return standing(92, 84, 14, shadow(6, 0, 38, 11), curb, frame, roof, fringe(rng, 0, 3, 24, 7))


PICTURES = {
    "house/telescope": telescope,
    "house/chimney": chimney,
    "house/dormer": dormer,
    "house/doorway": doorway,
    "house/well": well,
}
