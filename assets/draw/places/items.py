"""What the fox keeps in its inventory, and the berries that it picks."""

from math import cos, sin, tau

from kit.palette import BARK, BLOSSOM, CLAY, CREAM, EARTH, INK, LEAF, SNOW, TEAL
from kit.shapes import leaf, sparkle
from kit.svg import Picture, at, dot, form, glow, inked, line, linear, oval, path, sheet

JAR = "M-11-17H11V-13Q19-10 19-1V16Q19 24 11 24H-11Q-19 24-19 16V-1Q-19-10-11-13Z"
AURORA = "#7df5c0"


def _icon(*content):
    return Picture((72, 72), list(content), (36, 38), grain=0)


def _berry(x, y, scale=1):
    spots = ((-3, -5), (3, -5), (-5, 0), (5, 0), (0, -1), (-3, 5), (3, 5), (0, 8))
    drupelets = [[dot(u, v, 3.6, CLAY[0]), dot(u, v, 2.8, "#d8405c"), dot(u - 1, v - 1, 0.9, BLOSSOM[4])] for u, v in spots]
    sepals = [path(leaf(x, -8, 8, turn, 0.5), LEAF[4]) for x, turn in ((-3, -2.9), (0, -1.6), (3, -0.25))]
    return at(x, y, drupelets, sepals, scale=scale)


def berries(_rng):
    leaves = [inked(leaf(x, -18, 28, turn, 0.5), LEAF[3], LEAF[1]) for x, turn in ((-13, -2.5), (13, -0.6))]
    return _icon(leaves, _berry(-13, 2, 1.3), _berry(13, 2, 1.3), _berry(0, 13, 1.3))


def ripe_berries(_rng):
    """They hang on a bush, and glint so that they are found."""
    fruit = [_berry(-8, -2, 0.8), _berry(8, -5, 0.8), _berry(1, 8, 0.8)]
    frames = [[fruit, sparkle(14, -13, 0.1 + 7 * max(sin(tau * i / 12), 0))] for i in range(12)]
    return sheet(frames, (48, 44), (24, 22))


def _jar(*inside, glass=(TEAL[5], TEAL[4])):
    body = form(JAR, linear((-19, 0), (19, 0), *glass), inside, ink=TEAL[1], width=1.6)
    cork = inked("M-9-25H9L8-17H-8Z", linear((-9, 0), (9, 0), EARTH[3], EARTH[1]), BARK[1], 1.4)
    rim = inked("M-13-19H13V-14H-13Z", TEAL[5], TEAL[1], 1.4)
    return [body, cork, rim, line("M-13-2V14", "#ffffff", 3, opacity=0.8)]


def _cord(d):
    return [line(d, BARK[1], 4.6), line(d, EARTH[4], 2.6), line(d, EARTH[2], 2.6, stroke_dasharray="0.1 4.5")]


def _handle():
    return [_cord("M-13-13C-27-43 27-43 13-13"), _cord("M-13-12Q0-9 13-12")]


def jar(_rng):
    return _icon(_jar())


def cord(_rng):
    turns = [
        f"{'M' if i == 0 else 'L'}{(23 - i * 0.11) * cos(i * tau / 36):.1f} {(16 - i * 0.085) * sin(i * tau / 36) - i * 0.07:.1f}"
        for i in range(118)
    ]
    return _icon(oval(0, 0, 22, 15, INK, opacity=0.25), _cord("M4 25Q26 24 23 0" + "".join(turns[1:]).replace("M", "L")))


def jar_on_cord(_rng):
    return _icon(_jar(), _handle())


def _lit_jar():
    ribbon = line("M-20 12C-8-6 4 20 20-2", AURORA, 7, opacity=0.9)
    inside = [glow(0, 6, 22, 22, AURORA, 0.8), ribbon, line("M-20 12C-8-6 4 20 20-2", CREAM, 2)]
    stars = [sparkle(x, y, size) for x, y, size in ((-7, -4, 3), (9, 15, 5), (10, -6, 2))]
    return [glow(0, 4, 35, 30, AURORA, 0.55), _jar(inside, stars, glass=(SNOW[1], SNOW[0])), _handle()]


def northern_light(_rng):
    return Picture((72, 72), _lit_jar(), (36, 38), grain=0, indexed=False)


PICTURES = {
    "items/berries": berries,
    "items/ripe-berries": ripe_berries,
    "items/jar": jar,
    "items/cord": cord,
    "items/jar-on-cord": jar_on_cord,
    "items/northern-light": northern_light,
}
