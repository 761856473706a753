"""The lantern demo's cottage and lamps. What shines is a picture of its own, which the scene leaves unlit."""

from functools import partial
from math import pi, sin, tau

from kit.building import masonry, plank, window
from kit.palette import BARK, BLOSSOM, CLAY, CREAM, GOLD, INK, LAMP, MOSS, PINE, STONE, TEAL, THATCH, mix, tone
from kit.plants import bloom, foxglove, fringe
from kit.shapes import Dabs, along, box, disc, leaf
from kit.svg import Picture, at, blurred, dot, form, glow, inked, line, linear, oval, path, rect, sheet, within
from kit.trees import crown
from places.nature import standing

FLAME = ("#ff9430", "#ffc068", "#ffe8b0")
WINDOWS = ((-128, -84, 40, 50), (-72, -84, 40, 50), (106, -80, 42, 46), (-95, -180, 30, 40), (72, -176, 32, 30))
DOORWAY = "M14 0V-58a28 28 0 0 1 56 0V0Z"


def _thatch(rng, d, left, top, right, bottom, slant):
    """Straw in courses, clipped to `d`. `slant` gives its angle at each x."""
    straw, moss = Dabs(THATCH, 14), Dabs(MOSS)
    for _ in range((right - left) * (bottom - top) // 44):
        x, y = rng.uniform(left, right), rng.uniform(top, bottom)
        light = 0.72 - 0.25 * (y - top) / (bottom - top) + 0.08 * sin(y / 4.4 + sin(x / 40)) + rng.gauss(0, 0.06)
        straw.add(light, leaf(x, y, rng.uniform(14, 24), slant(x), 0.08))
    for x, y in ((rng.uniform(left, right), rng.uniform(top, bottom)) for _ in range(4)):
        for u, v in (disc(rng) for _ in range(36)):
            moss.add(0.6 - v * 0.2, leaf(x + u * 24, y + v * 8, 7, rng.uniform(0, pi), 0.5))
    eaves = blurred(3, at(0, 1, line(d, THATCH[1], 7, opacity=0.7)))
    return [at(0, 6, path(d, THATCH[0])), form(d, THATCH[2], straw.paint(), moss.paint(), eaves)]


def _wall(rng, d, left, right, beams):
    stains = [glow(rng.uniform(left, right), rng.uniform(-150, 0), 30, 20, STONE[3], 0.4) for _ in range(8)]
    return form(
        d,
        mix(CREAM, STONE[4], 0.6),
        stains,
        line(beams, BARK[1], 6),
        masonry(rng, left, -26, right - left, 26, 13, 0.45),
    )


def _roses(rng, stem, count):
    leaves, blooms = Dabs(PINE), []
    for i in range(count):
        (x, y), (u, v) = along(stem, i / count), disc(rng)
        leaves.add(rng.uniform(0.3, 0.85), leaf(x + u * 11, y + v * 11, 9, rng.uniform(0, pi), 0.6))
        blooms.append(i % 6 == 0 and bloom(x + v * 9, y + u * 9, 3.6, rng.choice(BLOSSOM[2:5])))
    return [leaves.paint(), blooms]


def cottage(rng):
    stack = [
        masonry(rng, 104, -282, 38, 90, 11, 0.5),
        rect(100, -287, 46, 8, STONE[3], rx=2),
        rect(114, -301, 17, 15, CLAY[2], rx=2),
    ]
    wing = _wall(rng, box(-10, -120, 184, 120), -10, 174, "M171 0V-120M90 0V-120M90-30H171")
    roof = "M-90-232Q20-218 140-238C166-210 176-150 198-106Q160-94 110-100Q70-102 42-112Q10-100-40-100Z"
    dormer = [
        path("M56-140Q60-186 88-186T120-140Z", STONE[4]),
        _thatch(
            rng,
            "M36-140C58-156 56-200 88-200S118-156 140-140C112-142 114-184 88-184S64-142 36-140Z",
            36,
            -200,
            140,
            -138,
            lambda x: pi / 2 - (x - 88) / 60,
        ),
    ]
    ridge = line("M-60-222Q30-208 144-228", THATCH[1], 3, stroke_dasharray="2 9")
    front = "M-156 0V-120L-80-240-4-120V0Z"
    gable = _wall(
        rng,
        front,
        -156,
        -4,
        "M-153 0V-130M-7 0V-130M-156-104H-4M-150-128H-10M-112-128V-190M-48-128V-190M-132-104l20-24M-28-104l-20-24M-80-104v-24",
    )
    hood = "M-186-104C-160-150-126-246-80-268C-34-246 0-150 22-108Q6-98-10-108C-30-150-54-200-80-218C-106-200-130-150-152-104Q-170-94-186-104Z"
    shade = [
        within(front, blurred(6, at(0, 14, path(hood, INK, opacity=0.55)))),
        rect(-4, -108, 178, 34, linear((0, -104), (0, -74), INK + "90", INK + "00")),
    ]
    boxes = [
        [plank(rng, x - 4, y + h + 3, w + 8, 9, 0.4), _roses(rng, [(x, y + h + 8), (x + w, y + h + 8)], 26)]
        for x, y, w, h in WINDOWS[:3]
    ]
    door = [
        line(DOORWAY, STONE[2], 12),
        line(DOORWAY, STONE[0], 12, stroke_dasharray="0.1 15", opacity=0.3),
        rect(4, -3, 76, 8, STONE[3], rx=3),
    ]
    shrubs = [crown(rng, [(x, -18, 22), (x + 20, -10, 16)], PINE, 8, 0.1) for x in (-172, 160)]
    spikes = [foxglove(rng, x, 2, rng.uniform(50, 70), BLOSSOM) for x in (-146, -22, -10, 94)]
    parts = [
        wing,
        shade[1],
        stack,
        _thatch(rng, roof, -60, -240, 200, -94, lambda x: pi / 2 - (x - 50) / 400),
        ridge,
        dormer,
    ]
    parts += [
        gable,
        shade[0],
        _thatch(rng, hood, -188, -270, 24, -96, lambda x: pi / 2 - max(min((x + 80) / 50, 0.5), -0.5)),
    ]
    parts += [door, boxes, _roses(rng, [(2, -6), (0, -60), (20, -96), (62, -98), (84, -66)], 150), shrubs, spikes]
    return standing(420, 306, 10, parts, [fringe(rng, x, 2, half, 11, 0.5, MOSS) for x, half in ((-90, 90), (136, 52))])


def windows(_rng):
    """The same size and origin as the cottage."""
    panes = [
        [glow(x + w / 2, y + h / 2, w * 1.15, h, GOLD[3], 0.4), window(x, y, w, h, FLAME[::-1])]
        for x, y, w, h in WINDOWS
    ]
    ajar = form(
        "M14 0V-58a28 28 0 0 1 20-27V-6Z",
        mix(TEAL[1], GOLD[2], 0.45),
        line("M21-2V-80M28-4V-84", BARK[1], 0.8),
        dot(31, -40, 1.6, LAMP),
    )
    hall = form(DOORWAY, linear((0, -86), (0, 0), FLAME[0], FLAME[1], FLAME[2]), ajar, ink=BARK[1], width=2.4)
    return Picture((420, 316), [panes, glow(42, -40, 62, 66, GOLD[3], 0.4), hall], (210, 306), grain=0)


def lantern(_rng):
    """It swings from the top of its handle, in twelve frames."""

    def frame(turn):
        glass = "M-7 17C-13 23-12 33-7 38H7C12 33 13 23 7 17Z"
        flame = at(0, 34, path("M0 0C-6-2-3-8 0-14C3-8 6-2 0 0Z", "#ffffff"), scale=(1, 1 + sin(turn * 3) * 0.1))
        parts = [
            line("M-8 16C-11-4 11-4 8 16", GOLD[1], 1.7),
            form(glass, FLAME[0], glow(0, 29, 13, 15, FLAME[2]), flame, ink=GOLD[1]),
            inked("M-9 18Q-7 11-2 10V8H2V10Q7 11 9 18ZM-8 37H8L10 42H-10Z", GOLD[2], GOLD[0]),
        ]
        return at(0, 0, parts, turn=sin(turn) * 5)

    return sheet([frame(tau * i / 12) for i in range(12)], (36, 46), (18, 1))


def festoon(lit, _rng):
    """Paper lamps on a sagging cord."""
    cord = [(4, 8), (70, 46), (150, 60), (226, 46)]
    lamps = []
    for i, color in enumerate((GOLD[3], CLAY[3], GOLD[4], BLOSSOM[2], GOLD[3], CLAY[3])):
        x, y = along(cord, (i + 0.7) / 6.5)
        paper = [oval(0, 10, 7, 8, mix(color, LAMP, 0.3)), lit and glow(0, 11, 6.5, 7.5, FLAME[2])]
        lamps.append(at(x, y, lit and glow(0, 10, 22, 22, color, 0.4), paper, rect(-3, 1, 6, 2, BARK[0])))
    points = " ".join("{:.0f} {:.0f}".format(*along(cord, i / 20)) for i in range(21))
    return Picture((232, 96), [line(f"M{points}", BARK[0], 1.2), lamps], grain=0, indexed=False)


def fence(rng):
    rails = [
        at(x, y, plank(rng, -34, 0, 68, 6, 0.7), turn=rng.uniform(-4, 4)) for x in (-60, 0, 60) for y in (-42, -24)
    ]
    posts = [
        [at(x, 0, plank(rng, -4, -54, 9, 56, 0.6), turn=rng.uniform(-4, 4)), fringe(rng, x, 1, 9, 12, 0.5, MOSS)]
        for x in (-90, -30, 30, 90)
    ]
    return standing(220, 60, 8, rails, posts, _roses(rng, [(-92, 0), (-88, -40), (-56, -42)], 50))


def boat(_rng):
    inside = form(
        "M-62-26Q0-42 66-30Q10-10-62-26Z", BARK[1], line("M-24-36l8 18M22-38l6 18", BARK[3], 7), ink=BARK[3], width=2
    )
    strakes = [line(f"M-64 {y - 6}Q6 {y + 10} 68 {y - 10}", tone(TEAL, 0.1), 1) for y in (-12, -5)]
    hull = form("M-62-26Q6-12 66-31Q60-6 42 0H-48Q-60-8-62-26Z", linear((0, -26), (0, 0), TEAL[3], TEAL[1]), strakes)
    oar = [line("M-6-30-56-42", BARK[4], 2.4), line("M-56-42-70-45", BARK[4], 6)]
    return standing(152, 50, 0, inside, oar, hull, line("M-62-26Q6-12 66-31l1-5", CREAM, 2.6))


PICTURES = {f"lantern/{draw.__name__}": draw for draw in (cottage, windows, lantern, fence, boat)}
PICTURES |= {"lantern/festoon": partial(festoon, False), "lantern/festoon-lit": partial(festoon, True)}
