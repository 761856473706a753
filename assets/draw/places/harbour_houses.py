"""The harbour's buildings, on three cells by three. Their sheet has a row of bodies, of lit windows and of shadows."""

from dataclasses import dataclass
from math import cos, hypot, pi, sin

from kit.building import masonry, plank, shingles, window
from kit.isometric import block, drum, face, laid, on_left, on_right, shaded, standing_at
from kit.palette import (
    BARK,
    BLOSSOM,
    CLAY,
    CREAM,
    GOLD,
    INK,
    LAMP,
    LEAF,
    PETALS,
    SHADOW,
    SNOW,
    STONE,
    TEAL,
    mix,
    tone,
    washed,
)
from kit.plants import bloom, vine
from kit.shapes import box, polygon
from kit.svg import at, blurred, dot, form, line, linear, oval, path, rect, sheet, within
from places.harbour_ground import PAVING

SIDE, EAVE, PITCH = 96, 7, 1.12
GLASS = ("#ffe9a0", "#ffb04c")
SLATE = washed(SNOW[:5], STONE[1], 0.35)
WHITEWASH = (SNOW[1], "#a49cb4", "#ddd0c8", CREAM, "#fffdf4")


@dataclass
class House:
    """`turned` puts the gable on the shaded side."""

    plaster: str
    roof: tuple
    trim: tuple
    storeys: int = 1
    turned: bool = False
    timbered: bool = False
    awning: str | None = None

    @property
    def height(self):
        return 26 + 44 * self.storeys


def casement(rng, house, x, y):
    """(all of a shuttered window, its glass alone)."""
    pane = window(x - 8, y, 16, 24, GLASS)
    shutters = [plank(rng, x + side, y + 3, 6, 21, 0.5, house.trim) for side in (-15.5, 9.5)]
    color = rng.choice(PETALS[1:4])
    leaves = [
        dot(x + u, y + 30 + rng.uniform(-1, 1), 3.2, tone(LEAF, rng.uniform(0.35, 0.65))) for u in range(-10, 11, 4)
    ]
    flowers = [bloom(x + u, y + 29 + rng.uniform(-1.5, 1.5), 2.6, color) for u in range(-9, 10, 6)]
    return [shutters, pane, rect(x - 12, y + 31, 24, 5, BARK[2], rx=1), leaves, flowers], pane[0]


def door(rng, house, x):
    d = f"M{x - 13} 0V-36a13 13 0 0 1 26 0V0Z"
    boards = [plank(rng, x + u, -50, 6.5, 50, 0.45, house.trim) for u in (-13, -6.5, 0, 6.5)]
    light = dot(x, -35, 4.5, LAMP, stroke=BARK[1], stroke_width=1.4)
    return [
        line(d, PAVING[4], 7),
        form(d, house.trim[1], boards, ink=BARK[0]),
        light,
        dot(x + 8, -20, 1.6, GOLD[4]),
    ], light


def wall(rng, house, is_gable, has_door):
    """(a wall whose foot runs from (0, 0) to the right, what is lit in it)."""
    top = -house.height
    peak = [(SIDE / 2, top - SIDE / 2 * PITCH)] * is_gable
    outline = polygon([(0, 0), (0, top), *peak, (SIDE, top), (SIDE, 0)])
    parts = [masonry(rng, 0, -16, SIDE, 16, 8, 0.55, PAVING)]
    parts += [rect(rng.uniform(4, 84), rng.uniform(top, -24), 8, 3, INK, rx=1, opacity=0.07) for _ in range(9)]
    if house.timbered:
        beams = f"M2-16V{top}M{SIDE - 2}-16V{top}M0 {top}H{SIDE}M0-60H{SIDE}M48-16V{top}M48 {top - 30}v-24M30 {top}v-30M66 {top}v-30"
        parts.append(line(beams, BARK[1], 3.6))
    else:
        parts += [
            rect(x, y, 7 + y % 20 / 3, 8, PAVING[4], opacity=0.8)
            for y in range(top, -20, 10)
            for x in (0, SIDE - 7 - y % 20 / 3)
        ]
    rim = [(0, top), *peak, (SIDE, top)]
    parts.append(line(polygon(rim + rim[-2:0:-1]), SHADOW, 20, opacity=0.22))
    openings = [door(rng, house, 27) if has_door else casement(rng, house, 27, -52), casement(rng, house, 69, -52)]
    openings += [casement(rng, house, x, -100) for x in (27, 69) if house.storeys > 1]
    if is_gable:
        loft = [
            dot(48, top - 17, 7, LAMP, stroke=BARK[1], stroke_width=2.4),
            line(f"M41 {top - 17}h14M48 {top - 24}v14", BARK[1], 1.2),
        ]
        openings.append((loft, loft))
    fill = linear((0, top), (0, 0), house.plaster, mix(house.plaster, BARK[3], 0.2))
    return [form(outline, fill, parts), [whole for whole, _ in openings]], [lit for _, lit in openings]


def roof(rng, house):
    """The slope that faces down and right, with its ridge along y."""
    ridge, run, length = house.height + SIDE / 2 * PITCH + 4, SIDE / 2 + EAVE, SIDE + 2 * EAVE
    slope = hypot(run, run * PITCH)
    tiles = at(0, 0, shingles(rng, 160, 120, house.roof, 0.62), scale=0.72)
    sheen = rect(0, 0, length, slope, linear((0, 0), (0, slope), CREAM + "38", CREAM + "00", SHADOW + "30"))
    front, low = SIDE + EAVE, ridge - run * PITCH
    barge = face((-EAVE, front, low), (SIDE / 2, front, ridge), (SIDE + EAVE, front, low)).rstrip("Z")
    return [
        laid(
            (SIDE / 2, front, ridge),
            (0, -1, 0),
            (run / slope, 0, -run * PITCH / slope),
            within(box(0, 0, length, slope), tiles, sheen),
        ),
        line(face((SIDE + EAVE, front, low - 1), (SIDE + EAVE, -EAVE, low - 1)), house.roof[0], 3),
        at(0, 2, line(barge, BARK[1], 5.5)),
        line(barge, mix(CREAM, house.plaster, 0.3), 3),
        line(face((SIDE / 2, front, ridge), (SIDE / 2, -EAVE, ridge)), tone(house.roof, 0.85), 4.5),
        chimney(ridge),
    ]


def chimney(ridge):
    sides = face((54, 32, ridge - 7), (68, 32, ridge - 22), (68, 18, ridge - 22), (68, 18, ridge), (54, 32, ridge))
    return [
        path(sides, tone(PAVING, 0.36)),
        path(face((54, 32, ridge - 7), (68, 32, ridge - 22), (68, 32, ridge), (54, 32, ridge)), tone(PAVING, 0.62)),
        block(54, 18, ridge - 1, 14, 14, 14, PAVING, 0.62),
        block(52, 16, ridge + 12, 18, 18, 4, PAVING, 0.72),
        standing_at(61, 25, ridge + 16, drum(0, 8, 4.5, 4, CLAY, 0.6, INK)),
    ]


def awning(color):
    """Over the window of the sunny wall."""
    stripes = [rect(x, 0, 7, 18, CREAM if x % 14 else color) for x in range(0, 42, 7)]
    frill = [path(f"M{x} 0h7v3a3.5 3.5 0 0 1-7 0Z", CREAM if x % 14 else color) for x in range(0, 42, 7)]
    return [
        laid((48, SIDE, 64), (1, 0, 0), (0, 0.8, -0.35), stripes),
        shaded(on_left(48, SIDE + 14.4, 57.7, frill), amount=0.1),
    ]


def cottage(rng, house):
    (sunny, sunny_lit), (shady, shady_lit) = (
        wall(rng, house, not house.turned, True),
        wall(rng, house, house.turned, False),
    )
    top = roof(rng, house)
    body = [
        on_left(0, SIDE, 0, sunny, vine(rng, 3, -house.height + 6, 46)),
        shaded(on_right(SIDE, SIDE, 0, shady)),
        block(12, SIDE, 0, 30, 7, 3, PAVING, 0.7),
        at(0, 0, top, scale=(-1, 1)) if house.turned else shaded(top, amount=0.1),
        house.awning and awning(house.awning),
    ]
    if house.awning:
        del sunny_lit[1]
    reach = house.height * 0.55
    shadow = face(
        (0, -2),
        (SIDE + reach, -14),
        (SIDE + reach + 22, SIDE / 2 - 12),
        (SIDE + reach, SIDE - 10),
        (SIDE, SIDE + 5),
        (-3, SIDE + 5),
    )
    return body, [on_left(0, SIDE, 0, sunny_lit), on_right(SIDE, SIDE, 0, shady_lit)], shadow


def lighthouse(rng):
    def radius(z):
        return 42 - z * 0.09

    bands = [
        drum(z, z + 37, radius(z), radius(z + 37), CLAY if z // 36 % 2 else WHITEWASH, 0.5 if z // 36 % 2 else 0.78)
        for z in range(14, 158, 36)
    ]
    rail = [line(f"M{cos(i * pi / 8) * 36:.1f} {sin(i * pi / 8) * 18 - 166:.1f}v-13", INK, 1.3) for i in range(9)]
    lamp = [
        drum(168, 198, 18, 18, TEAL, 0.62),
        oval(0, -178, 8, 10, GOLD[5]),
        line("M-18-168v-30M-7-160v-30M8-160v-30M18-168v-30", BARK[1], 1.6),
    ]
    panes = [window(x, y, 10, 16, GLASS)[0] for x, y in ((-10, -68), (2, -122))]
    entrance, porthole = door(rng, House(CREAM, CLAY, TEAL), 0)
    doorway = (-17, 19)
    body = [
        drum(0, 14, 48, 46, PAVING, 0.6, PAVING[4]),
        bands,
        at(*doorway, entrance, scale=0.85),
        drum(154, 166, 28, 38, STONE, 0.4, STONE[3]),
        lamp,
        rail,
        line("M-36-179a36 18 0 0 0 72 0", INK, 1.6),
        drum(200, 224, 25, 1, CLAY, 0.5),
        dot(0, -226, 3.5, GOLD[4]),
        panes,
    ]
    lit = [panes, at(*doorway, porthole, scale=0.85)]
    middle = (SIDE / 2, SIDE / 2, 0)
    return (
        standing_at(*middle, body),
        standing_at(*middle, lit),
        face((20, 20), (170, 6), (176, 40), (70, 86), (20, 80)),
    )


HOUSES = (
    House(CREAM, CLAY, TEAL, 2, timbered=True),
    House(mix(BLOSSOM[3], CREAM, 0.25), SLATE, TEAL, turned=True, awning=TEAL[2]),
    House(GOLD[5], CLAY, LEAF, turned=True),
    House(mix(TEAL[4], CREAM, 0.2), washed(GOLD, BARK[2], 0.25), CLAY, awning=CLAY[2]),
    House(mix(SNOW[3], CREAM, 0.35), washed(TEAL[:5], STONE[1], 0.2), GOLD, 2, turned=True),
    House(CREAM, washed(TEAL[:5], LEAF[3], 0.35), CLAY, turned=True, timbered=True),
    House(mix(CLAY[5], CREAM, 0.3), SLATE, TEAL, timbered=True),
)


def houses(rng):
    bodies, windows, shadows = zip(lighthouse(rng), *[cottage(rng, house) for house in HOUSES])
    soft = [blurred(3, path(d, SHADOW, opacity=0.3)) for d in shadows]
    return sheet([*bodies, *windows, *soft], (384, 320), (192, 192), len(bodies), 0.14)


PICTURES = {"harbour/houses": houses}
