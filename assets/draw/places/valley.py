"""The valley that the bridge crosses: a brook between two bluffs, drawn in scene pixels."""

from math import cos, pi, sin, tau

from kit.building import masonry, plank, stone
from kit.ground import boulder, meadow, pebble, rocks
from kit.palette import (
    CREAM,
    EARTH,
    GOLD,
    GRASS,
    HAZE,
    INK,
    LEAF,
    PETALS,
    PINE,
    SHADOW,
    STONE,
    TEAL,
    washed,
)
from kit.plants import drift, fringe, reeds, tuft, vine
from kit.shapes import Dabs, along, box, curve, leaf, polygon, shadow
from kit.svg import Picture, at, blurred, dot, form, glow, line, linear, oval, path, rect, sheet, tinted, within
from kit.trees import bush, copse, fir, tree
from places.bridge import DECK, EAST, FOOT, MIDDLE, RISE, SPAN, WARM_STONE, WEST, arch

WIDTH = 1200
CLIFF = washed((STONE[0], *STONE[:5]), "#5d6f78", 0.22)
BROOK = [(668, 337, 5), (700, 352, 13), (672, 378, 22), (700, 420, 40), (716, 470, 54), (676, 530, 76), (716, 620, 110)]


def _brook(rng):
    spots = [along(BROOK, i / 48) for i in range(49)]

    def banks(grow, lift=0):
        return curve(
            [(x - w * grow, y - lift) for x, y, w in spots] + [(x + w * grow, y - lift) for x, y, w in spots[::-1]],
            closed=True,
        )

    ripples, edge = Dabs(TEAL), []
    for x, y, w in spots:
        for _ in range(int(w / 18) + 1):
            ripples.add(
                rng.choice((0.48, 0.8, 0.85, 1)),
                leaf(x + rng.uniform(-0.85, 0.85) * w, y + rng.uniform(-3, 3), w * rng.uniform(0.2, 0.5), 0, 0.05),
            )
        for side in (-1, 1):
            bank = x + side * w * rng.uniform(1.05, 1.2)
            edge.append(
                pebble(bank, y, 1 + w * rng.uniform(0.02, 0.09))
                if rng.random() < 0.55
                else fringe(rng, bank + side * 6, y, 5, 4 + w * 0.12, 0.5)
            )
    depths = blurred(7, path(banks(0.55), TEAL[2], opacity=0.55), line(banks(1), TEAL[5], 7, opacity=0.6))
    pads = [
        [path(f"M{x} {y}l11-2a12 4.6 0 1 0 0 4Z", LEAF[4]), bloomed and drift(rng, x - 3, y + 8, 0, 5, PETALS[2], 1)]
        for x, y, bloomed in ((640, 538, True), (662, 550, False), (748, 490, False))
    ]
    water = form(banks(1), linear((0, 334), (0, 600), "#bfe4e0", "#6fbfcb", "#449fb6"), depths, ripples.paint())
    return [path(banks(1.2), EARTH[2]), path(banks(1.07, 1), EARTH[1]), water, edge, pads]


def _underside(rng):
    """The inside of the arch, from its near face to its far one, and its shadow on the ground."""
    vault = arch(SPAN + 4, RISE + 4, FOOT) + f"M{MIDDLE - 140} 414l-32 32h344l-32-32a140 104 0 0 0-280 0Z"
    floor = polygon([(MIDDLE - 150, 412), (MIDDLE + 150, 412), (MIDDLE + 230, 462), (MIDDLE - 180, 462)])
    return [
        blurred(5, path(floor, SHADOW, opacity=0.38)),
        within(vault, masonry(rng, MIDDLE - 180, 286, 360, 160, 16, 0.2, washed(WARM_STONE, TEAL[0], 0.2))),
    ]


def _skyline(x):
    """The bluffs' tops swell into knolls away from the bridge."""
    away = min(max(abs(x - MIDDLE) - 215, 0) / 330, 1)
    return DECK - 15 - (1 - cos(pi * away)) * 25 - sin(x / 46) * 5 * away


def _brow(x):
    """Where the turf ends and the rock begins."""
    return DECK + 30 + sin(x / 58) * 9 + sin(x / 21) * 4


def _bluff(rng, left, right):
    """A rock face from the foot of the bridge up to a grassy top that is level with its deck."""
    parts = [
        shadow((left + right) / 2, FOOT + 6, (right - left) * 0.62, 26, 0.6),
        rect(left, DECK, right - left, FOOT - DECK - 8, STONE[0]),
    ]
    for y in range(DECK + 62, FOOT + 10, 33):
        slabs, x = [], left + rng.uniform(-30, 10)
        while x < right:
            half = rng.uniform(30, 54)
            slabs.append(
                at(x, y + rng.uniform(-7, 7), boulder(rng, half, rng.uniform(52, 72), ramp=CLIFF, grounded=False))
            )
            x += half * 1.45
        rng.shuffle(slabs)
        parts.append(slabs)
    hem = [(x, _brow(x) + rng.uniform(-2, 3)) for x in range(left - 10, right + 20, 22)]
    turf = curve(hem) + "L" + curve([(x, _skyline(x)) for x in range(right + 6, left - 20, -20)])[1:] + "Z"
    dabs = Dabs(GRASS, 20)
    for x in range(left, right, 5):
        dabs.add(
            rng.uniform(0.25, 0.5), leaf(x, _brow(x) + rng.uniform(-3, 6), 13, pi / 2 + rng.uniform(-0.4, 0.4), 0.3)
        )
        tuft(
            rng,
            dabs,
            x,
            rng.choice((_skyline(x) + 2, rng.uniform(_skyline(x), DECK - 8), DECK - 8, DECK + 13)),
            7,
            rng.uniform(0.55, 0.85),
            3,
        )
    lane = path(
        curve(
            [
                (x, DECK + dy + sin(x / 50) * 2.5)
                for dy, xs in ((-9, range(left, right + 1, 40)), (9, range(right, left - 1, -40)))
                for x in xs
            ],
            closed=True,
        ),
        EARTH[3],
    )
    cap = [
        blurred(5, at(0, 12, path(turf, SHADOW, opacity=0.55))),
        form(turf, linear((0, DECK - 60), (0, DECK + 40), GRASS[4], GRASS[3], GRASS[2]), lane),
        dabs.paint(),
    ]
    cap += [drift(rng, x, _skyline(x) + 16, 26, 2.2, rng.choice(PETALS), 8) for x in range(left + 90, right - 60, 110)]
    return [parts, [vine(rng, rng.uniform(left, right), DECK + 30, rng.uniform(30, 90)) for _ in range(7)], cap]


def _steps(rng, foot, head, tread):
    """A flight of twelve, drawn from its head down so that each step overlaps the one behind."""
    parts = []
    for i in range(12, -1, -1):
        x, y = (a + (b - a) * i / 13 for a, b in zip(foot, head))
        parts += [shadow(x + 8, y + 16, 66, 12, 0.6), tread(x + rng.uniform(-3, 3), y - 9)]
        parts.append(
            [
                at(x + side * 54, y + 14, bush(rng, 17, 24, rng.choice((LEAF, PINE)), 8))
                for side in (-1, 1)
                if (i + side) % 4 == 1
            ]
        )
    return parts


def valley(rng):
    def crest(x):
        return 336 + sin(x / 90) * 3

    def slab(x, y):
        return [
            stone(box(x - 44, y + 8, 88, 12), 0.3, WARM_STONE),
            stone(
                polygon([(x - 41, y), (x + 43, y), (x + 45, y + 8), (x - 45, y + 8)]),
                rng.uniform(0.75, 0.88),
                WARM_STONE,
            ),
        ]

    def log(x, y):
        return [
            rect(x - 42, y - 2, 84, 14, EARTH[3], rx=4),
            plank(rng, x - 46, y + 8, 92, 12, 0.5),
            [plank(rng, x + u, y + 5, 6, 18, 0.36) for u in (-38, 32)],
        ]

    west = [
        (-40, 520, 26),
        (170, 516, 27),
        (380, 512, 27),
        (510, 470, 22),
        (552, 410, 15),
        (536, 366, 9),
        (572, 334, 4),
    ]
    east = [(1040, 490, 20), (1110, 516, 24), (1240, 520, 26)]
    ground = meadow(rng, crest, WIDTH, 330, 600, [west, [(170, 510, 22), (140, 486, 20)], east], 40)
    far = tinted(HAZE, 0.2, [copse(rng, x, 340, rng.uniform(9, 15)) for x in (470, 492, 512, 622, 730, 752)])
    woods = [
        at(x, _skyline(x) + 10, fir(rng, tall, tall * 0.29))
        for x, tall in ((30, 128), (92, 100), (1100, 100), (1166, 126))
    ]
    crowns = [
        at(1000, _skyline(1000) + 12, tree(rng, 40, 6, 54, 46, GOLD, 8)),
        at(200, DECK - 24, bush(rng, 36, 40, LEAF, 7, CREAM)),
    ]
    feet = [
        at(x, FOOT + 14, bush(rng, half, half * 1.15, ramp, 9, petals))
        for x, half, ramp, petals in (
            (22, 50, LEAF, None),
            (310, 46, PINE, PETALS[2]),
            (890, 48, LEAF, CREAM),
            (1180, 50, PINE, None),
        )
    ]
    flights = [_steps(rng, (140, 476), (270, DECK + 6), slab), _steps(rng, (1060, 476), (940, DECK + 6), log)]
    banks = [reeds(rng, 792, 478, 54), reeds(rng, 776, 556, 66), at(610, 500, rocks(rng, 17, 20))]
    content = [
        far,
        ground,
        _brook(rng),
        _underside(rng),
        _bluff(rng, -40, WEST + 16),
        _bluff(rng, EAST - 16, WIDTH + 40),
        tinted(HAZE, 0.1, woods, crowns),
        feet,
        flights,
        banks,
    ]
    return Picture((WIDTH, 540), content, (0, -60))


def duck(_rng):
    frames = []
    for t in (i / 12 for i in range(12)):
        rings = [
            oval(0, 0, 17 + age * 17, 4 + age * 4.5, "none", stroke=TEAL[5], stroke_width=1.3, opacity=1 - age)
            for age in (t / 2, t / 2 + 0.5)
        ]
        d = "M19-16Q13-11 4-13Q-2-14-4-17C1-31-17-35-18-23Q-18-18-14-15C-21-6-16 2 0 2S20-6 19-16Z"
        body = form(
            d, "#ffffff", glow(4, 3, 24, 10, "#c3cfe0"), line("M-4-8Q2 0 12-8", "#b4bfd4", 1.2), ink=STONE[1], width=0.9
        )
        face = [path("M-17-25Q-23-23-26-23Q-24-19-16-20Z", GOLD[3]), dot(-12.5, -25, 1.4, INK)]
        frames.append([rings, at(0, sin(tau * t) * 0.8, body, face, turn=cos(tau * t) * 2.5)])
    return sheet(frames, (72, 48), (36, 36))


PICTURES = {
    "bridge/valley": valley,
    "bridge/duck": duck,
}
