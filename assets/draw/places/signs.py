"""The signposts that join the demos."""

from functools import partial

from kit.building import plank
from kit.palette import BARK, CLAY, CREAM, LAMP, LEAF, STONE, TEAL
from kit.plants import fringe
from kit.shapes import shadow
from kit.svg import (
    at,
    dot,
    form,
    line,
    path,
    rect,
)
from places.nature import standing
from places.treasures import acorn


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
    "lantern": [
        line("M-4-6C-6-15 6-15 4-6", BARK[1], 1.6),
        rect(-6, -5, 12, 14, LAMP, rx=4, stroke=BARK[1], stroke_width=1.2),
        path("M-7-4Q0-11 7-4ZM-6 8H6L8 12H-8Z", BARK[1]),
        path("M0 7Q-5 5 0-2Q5 5 0 7Z", CLAY[2]),
    ],
    "harbour": [
        path("M-14 4H14L9 11H-9Z", CLAY[2]),
        path("M-1-13V2H-12ZM2-9V2H11Z", CREAM),
        line("M0-13V4", BARK[1], 1.4),
    ],
    "playground": acorn(0, -1, 20, 1.15),
}

PICTURES = {f"props/sign-{name}": partial(signpost, emblem=emblem) for name, emblem in EMBLEMS.items()}
