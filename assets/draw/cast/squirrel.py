"""The squirrel, sitting up and facing right."""

from functools import partial
from math import sin, tau

from kit.palette import BARK, BLOSSOM, CLAY, CREAM, INK, mix
from kit.shapes import shadow
from kit.svg import at, dot, form, glow, inked, line, linear, oval, path, shared, sheet

COAT = mix(CLAY[2], BARK[3], 0.35)
LIGHT = mix(CLAY[4], BARK[4], 0.3)


def _furred(d, *details):
    return shared(form(d, COAT, details, ink=CLAY[0], width=1))


def _head(shut):
    ear = _furred("M-4 2C-7-6-4-12-3-19L-1-15 1-18C5-10 6-4 4 2Z", path("M-1 0Q-3-7 0-11Q3-6 2 0Z", BLOSSOM[3]))
    face = _furred(
        "M-13 2C-14-8-7-13 1-13C9-13 13-7 17-1C19 6 11 12 1 12C-4 12-9 11-15 8L-12 6-16 4Z",
        glow(-1, -9, 13, 7, LIGHT),
        oval(8, 9, 14, 7.5, CREAM),
        oval(4.5, -3, 4.6, 5.2, CREAM),
        glow(-2, 5, 5.5, 4, BLOSSOM[2], 0.8),
    )
    eye = line("M2-2q2.6-3 5.2 0", INK, 1.4) if shut else [oval(5, -3, 2.9, 3.7, INK), dot(4.2, -4.4, 1.1, "#ffffff")]
    mouth = [
        inked("M10.4 6.6h3v3.4h-3Z", "#ffffff", CLAY[0], 0.5),
        line("M7 5.4q4 2.6 8.4 0", CLAY[0], 0.9),
        oval(16.6, 0, 2.2, 1.7, INK),
    ]
    return [at(5, -10, ear, turn=12, scale=0.9), at(-6, -9, ear, turn=-14), face, eye, mouth]


def _figure(t, glad):
    hop = abs(sin(tau * t)) * 12 * glad
    sway = sin(tau * t * (1 + glad))
    tail = _furred(
        "M2 2C-18 4-28-10-24-26C-22-34-20-40-25-42C-30-42-30-36-34-35C-46-40-44-66-22-67C-2-67 4-48-1-32C-4-22-2-14 4-10Z",
        line("M-10-8C-20-24-4-42-13-54C-20-62-34-56-33-45", LIGHT, 8, opacity=0.75),
        line("M-17-14q-2-7 0-13M-6-40q1-8-2-14M-22-62q-7 0-12 5", CLAY[1], 0.9),
    )
    body = _furred(
        "M-5-36C-14-26-19-12-13-3Q0 2 11-3C17-12 14-28 9-36Z",
        oval(11, -15, 9, 17, CREAM),
        line("M-9-17C0-22 7-12 3-3", CLAY[1], 1.1),
    )
    foot = inked("M-6-4Q6-6 12-2Q13 1 8 1H-6Z", CLAY[1], CLAY[0])
    arm = at(
        3,
        -27,
        inked("M-2-3Q7-2 13 0Q16 3 12 5Q4 6-2 3", linear((0, 0), (14, 0), COAT, CLAY[1]), CLAY[0], 0.8),
        turn=-25 + sway * 22 if glad else 14,
    )
    head = at(4, -43 + sway * 0.6, _head(glad or t == 0.75), turn=-12 * glad + sway * 2)
    return [shadow(-2, 0, 22, 5), at(0, -hop, at(-10, -5, tail, turn=sway * 5), body, foot, head, arm)]


def _sheet(glad, _rng):
    return sheet([_figure(i / 12, glad) for i in range(12)], (92, 100), (62, 93))


PICTURES = {"squirrel/idle": partial(_sheet, False), "squirrel/cheer": partial(_sheet, True)}
