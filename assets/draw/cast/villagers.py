"""A rabbit, a badger and a mouse who walk upright, drawn at the size of the far fox."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import cos, sin, tau

from kit.palette import BARK, BLOSSOM, CLAY, CREAM, EARTH, GOLD, INK, LEAF, STONE, TEAL, tone
from kit.shapes import shadow
from kit.svg import at, dot, form, glow, inked, line, linear, oval, path, shared, sheet

PINK = BLOSSOM[3]


@dataclass
class Villager:
    fur: str
    cloth: tuple
    girth: float
    ears: Callable
    markings: list
    tail: list
    trim: list


def _outlined(x, y, rx, ry, fill):
    return oval(x, y, rx, ry, fill, stroke=BARK[1], stroke_width=0.9)


def _long_ears(fur, flop):
    ear = [
        inked("M-3 0C-7-10-4-22 0-23C5-21 6-9 3 0Z", fur, BARK[1], 0.9),
        path("M-1-2C-3-9-2-17 0-18C2-16 3-9 1-2Z", PINK),
    ]
    return [at(3, -8, shared(ear), turn=6 + flop), at(-4, -8, shared(ear), turn=-14 + flop * 1.5)]


def _round_ears(size, lining, fur, flop):
    return [
        at(x, y + flop * 0.08, _outlined(0, 0, size, size, fur), dot(0.4, 0.3, size * 0.6, lining))
        for x, y in ((5, -7 - size * 0.8), (-8, -5 - size * 0.8))
    ]


def _head(who, flop, blink):
    d = "M-12 0C-12-8-6-11 0-11C7-11 10-7 11.5-3Q14 0 17 1C17 7 9 10.5 0 10.5C-7 10.5-12 7-12 0Z"
    face = form(d, who.fur, who.markings, glow(-1, 5, 5, 3.4, BLOSSOM[2], 0.7), ink=BARK[1], width=0.9)
    eyes = [
        line(f"M{x - 1.6} -1.4q1.6 1.4 3.2 0", INK, 1)
        if blink
        else [oval(x, -2, r, 2.3, INK), dot(x - 0.4, -2.9, 0.7, "#ffffff")]
        for x, r in ((2.5, 1.8), (9, 1.3))
    ]
    return [
        who.ears(who.fur, flop),
        shared(face, eyes, oval(16, 1.4, 2, 1.6, INK), line("M7 5.4q3 2.2 6.4 0", BARK[1], 0.8)),
    ]


def _figure(who, t, walking):
    stride = cos(tau * t) * walking
    bob = -abs(sin(tau * t)) * 1.8 if walking else sin(tau * t) * 0.5

    def leg(side):
        x, y = side * (stride * 7 - 3 * (not walking)), -max(-side * sin(tau * t), 0) * 4 * walking
        return [line(f"M{-side} -12 {x:.1f} {y - 3:.1f}", BARK[1], 4.6), _outlined(x + 2, y - 2, 5, 2.5, who.fur)]

    def arm(x, swing, light):
        return at(
            x,
            -29,
            _outlined(0, 13, 2.8, 2.8, who.fur),
            inked("M-3 0Q0-3 3 0L3.4 11H-3.4Z", tone(who.cloth, light), who.cloth[0], 0.8),
            turn=swing,
        )

    coat = form(
        "M-6-33H6C11-26 13-16 13-9Q0-4-13-9C-13-16-11-26-6-33Z",
        linear((-12, 0), (12, 0), who.cloth[3], who.cloth[2]),
        who.trim,
        ink=who.cloth[0],
        width=0.9,
    )
    body = [
        who.tail,
        arm(5, -stride * 34 - 14, 0.3),
        at(0, 0, shared(coat), scale=(who.girth, 1)),
        arm(-3, stride * 34 + 6, 0.55),
    ]
    head = at(1, -41, _head(who, sin(2 * tau * t) * 5 if walking else sin(tau * t) * 3, not walking and t == 0.75))
    return [shadow(0, 0, 19, 5.5, 0.55), leg(-1), leg(1), at(0, bob, body, head)]


VILLAGERS = {
    "rabbit": Villager(
        EARTH[5],
        BLOSSOM,
        1,
        _long_ears,
        [oval(9, 7, 10, 6, "#ffffff")],
        [_outlined(-14, -13, 4.5, 4.5, "#ffffff")],
        [path("M3-30H9L14-11Q8-8 1-9Z", CREAM), line("M-11-21H12", CREAM, 1.6)],
    ),
    "badger": Villager(
        STONE[2],
        LEAF,
        1.25,
        partial(_round_ears, 3.6, CREAM),
        [oval(4, 0, 14, 13, CREAM), path("M-9-12H-1Q7-5 12 2Q0 4-9-5ZM5-12H12L15 1Q8-4 5-12Z", STONE[1])],
        [_outlined(-16, -11, 5, 3, STONE[2])],
        [
            path("M2-34H9L8-21Z", CREAM),
            path("M3-31 10-33 8-27Z", CLAY[2]),
            [dot(8.5, y, 1.1, GOLD[4]) for y in (-19, -14)],
        ],
    ),
    "mouse": Villager(
        BARK[4],
        TEAL,
        0.9,
        partial(_round_ears, 7, PINK),
        [oval(8, 7, 11, 6, CREAM)],
        [line("M-10-11C-22-8-26-16-21-24", BLOSSOM[2], 1.8)],
        [line("M-13-25H13M-13-19H13M-13-13H13", CREAM, 2.2), line("M-8-31H8", GOLD[4], 5)],
    ),
}


def _sheet(who, walking, _rng):
    return sheet([_figure(who, i / 8, walking) for i in range(8)], (56, 84), (30, 77))


PICTURES = {
    f"villagers/{name}-{state}": partial(_sheet, who, state == "walk")
    for name, who in VILLAGERS.items()
    for state in ("idle", "walk")
}
