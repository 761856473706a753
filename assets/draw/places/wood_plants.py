"""The lantern demo's trees, reeds and foreground. None has a painted shadow, because the scene casts them."""

from math import atan2, cos, pi, sin

from kit.palette import BARK, BLOSSOM, EARTH, MOSS, PINE, SNOW, STONE, tone, washed
from kit.plants import fern, foxglove, fringe, tuft, vine
from kit.shapes import Dabs, along, blade, blob, disc, leaf, limb
from kit.svg import Picture, at, glow, line, linear, oval, path, shared, within
from kit.trees import fir
from places.nature import standing

FOLIAGE = ("#142c3c", "#1d4348", "#2e5e52", "#4b7d5a", "#7ba066", "#b6c47c")
OLD_BARK = washed(BARK, STONE[1], 0.3)


def _sprays(rng, size, lights):
    """For each of `lights`, a few flat sprays of leaves about 130 px across, to be used many times."""

    def spray(light):
        dabs = Dabs(FOLIAGE, 12)
        for u, v in (disc(rng) for _ in range(int(17000 / size**2))):
            angle = atan2(v + 0.9, u * 1.4) + rng.gauss(0, 0.5)
            mark = leaf(u * 64, v * 27 + u * u * 14, size * rng.uniform(0.8, 1.3), angle, 0.5)
            dabs.add(light - v * 0.2 + u * 0.05 + rng.gauss(0, 0.05), mark)
        return shared(path(blob(rng, 0, 3, 44, 17), tone(FOLIAGE, light - 0.12)), dabs.paint())

    return [[spray(light) for _ in range(2)] for light in lights]


def _canopy(rng, sprays, clusters, scale=1):
    """Sprays from dark to light, over each (x, y, half width, half height, count) of `clusters`."""
    return [
        at(x + u * rx, y + v * ry - layer * 7, rng.choice(kinds), turn=u * 14, scale=scale * rng.uniform(0.75, 1.1))
        for layer, kinds in enumerate(sprays)
        for x, y, rx, ry, count in clusters
        for u, v in (disc(rng) for _ in range(max(count - layer, 1)))
    ]


def _wood(rng, spines, ramp, furrows):
    """Limbs as one piece of furrowed wood, lit from the clearing on their right."""
    outlines, marks = [limb(spine) for spine in spines], Dabs(ramp, 10)
    for spine in spines:
        for _ in range(int(spine[0][2] * furrows)):
            side, start = rng.uniform(-1, 1), rng.uniform(-0.05, 0.9)
            run = [along(spine, start + step * 0.07) for step in range(3)]
            groove = [
                (x + side * w, y + side * w * 0.3, half)
                for (x, y, w), half in zip(run, (0.1, rng.uniform(1, 2.6), 0.1))
            ]
            marks.add(0.34 + side * 0.2 + rng.choice((-0.16, 0.13)), limb(groove))
    return [[path(d, tone(ramp, 0.3)) for d in outlines], within("".join(outlines), marks.paint())]


def oak(rng):
    trunk = [(0, 6, 66), (4, -50, 46), (-6, -150, 39), (8, -250, 38), (-10, -340, 34), (-40, -450, 22), (-50, -560, 12)]
    boughs = [
        [(8, -240, 24), (62, -330, 19), (150, -384, 14), (250, -400, 9), (350, -440, 5), (430, -446, 1)],
        [(-6, -270, 20), (-76, -340, 15), (-150, -370, 10), (-230, -440, 4)],
        [(70, -336, 12), (96, -420, 9), (150, -500, 5)],
        [(200, -394, 6), (250, -366, 4), (310, -362, 1)],
    ]
    roots = [[(side * 20, -56, 20), (side * 54, -14, 16), (side * 92, 0, 7), (side * 124, 5, 1)] for side in (-1, 1)]
    hollow = [oval(8, -168, 15, 23, OLD_BARK[3]), oval(7, -166, 11, 19, BARK[0])]
    moss = Dabs(MOSS)
    for _ in range(260):
        x = rng.gauss(-10, 42)
        moss.add(rng.uniform(0.3, 0.7), leaf(x, -(rng.random() ** 2) * max(80 - abs(x), 6), 8, rng.uniform(0, pi), 0.6))
    sprays = _sprays(rng, 13, (0.12, 0.3, 0.5))
    behind = _canopy(rng, sprays[:1], ((-120, -420, 110, 60, 9), (110, -460, 150, 50, 11)))
    clusters = ((-150, -480, 100, 50, 7), (20, -510, 110, 40, 7), (210, -490, 110, 44, 7), (370, -474, 70, 30, 4))
    before = _canopy(rng, sprays, (*clusters, (-215, -415, 30, 16, 3), (305, -392, 30, 10, 2)))
    ivy = [
        vine(rng, x, y, drop) for x, y, drop in ((120, -364, 84), (146, -374, 50), (226, -390, 70), (-100, -344, 90))
    ]
    parts = [behind, _wood(rng, [*boughs, *roots, trunk], OLD_BARK, 2.2), hollow, moss.paint(), ivy, before]
    return Picture((780, 550), [parts, fringe(rng, 0, 5, 120, 18, 0.45, MOSS)], (260, 536), grain=0.1)


def birch(rng):
    spine = [(0, 2, 12), (3, -40, 8.5), (-2, -140, 7.5), (8, -240, 6), (4, -330, 4), (14, -420, 1)]
    twigs = [
        limb([(x, y, 2.6), (x + side * 26, y - 36, 1.8), (x + side * 44, y - 92, 0.4)])
        for side, (x, y, _) in ((side, along(spine, t)) for side, t in ((-1, 0.5), (1, 0.58), (-1, 0.7), (1, 0.76)))
    ]
    scars = "".join(
        leaf(x + rng.uniform(-1, 1) * half, y, half * rng.uniform(0.8, 1.7), rng.uniform(-0.2, 0.2), 0.2)
        for x, y, half in (along(spine, rng.random()) for _ in range(46))
    )
    bark = linear((-9, 0), (12, 0), STONE[2], STONE[5], STONE[4])
    crown = _canopy(rng, _sprays(rng, 12, (0.3, 0.5, 0.68)), ((6, -385, 50, 50, 9), (0, -305, 70, 36, 7)), 0.56)
    trunk = [path(limb(spine), bark), within(limb(spine), path(scars, STONE[0]), glow(0, 4, 30, 50, BARK[0], 0.8))]
    return standing(220, 470, 8, [path(d, STONE[1]) for d in twigs], trunk, crown, fringe(rng, 0, 2, 18, 12, 0.5, MOSS))


def willow(rng):
    trunk = [(0, 4, 34), (-4, -50, 22), (-22, -140, 19), (-30, -230, 15), (-60, -330, 7)]
    boughs = [[(-24, -170, 12), (24, -260, 9), (60, -340, 4)], [(-26, -200, 10), (-90, -270, 7), (-140, -300, 3)]]

    def strand(light):
        dabs = Dabs(FOLIAGE, 14)
        for i in range(40):
            side = i % 2 * 2 - 1
            x = 26 * (1 - (1 - i / 40) ** 3) + side * 2.5
            dabs.add(
                light + 0.12 - i / 200 + rng.gauss(0, 0.05),
                leaf(x, i * 5, 13, pi / 2 - side * 0.4 - 0.9 / (1 + i / 3), 0.26),
            )
        return shared(dabs.paint())

    def curtain(light, count, reach):
        kinds, parts = [strand(light + lift) for lift in (-0.06, 0, 0.08)], []
        for _ in range(count):
            angle, out = rng.uniform(0.1, pi - 0.1), rng.uniform(*reach)
            x, y = cos(angle) * 160 * out, -270 - sin(angle) * 150 * out
            parts.append(
                at(x - 30, y, rng.choice(kinds), scale=(1 if x > 0 else -1, rng.uniform(0.55, 0.8) + abs(x) / 300))
            )
        return parts

    dome = _canopy(rng, _sprays(rng, 12, (0.2, 0.4)), ((-30, -365, 100, 36, 9),), 0.9)
    parts = [curtain(0.18, 70, (0.4, 1)), _wood(rng, [*boughs, trunk], OLD_BARK, 2), dome, curtain(0.42, 50, (0.6, 1))]
    return standing(460, 440, 12, parts, curtain(0.62, 26, (0.7, 1)), fringe(rng, 0, 4, 44, 14, 0.45, MOSS))


def reeds(rng):
    blades, heads = Dabs(MOSS, 14), []
    for _ in range(30):
        x = rng.gauss(0, 13)
        blades.add(
            rng.uniform(0.2, 0.8), blade(x, rng.uniform(-3, 0), rng.uniform(40, 104), x * 1.1 + rng.uniform(-16, 16), 4)
        )
    for turn in (-12, -5, 2, 8, 15):
        tall = rng.uniform(88, 126)
        head = [line(f"M0 0V{-tall - 10:.0f}", MOSS[3], 1.6), line(f"M0 {-tall:.0f}v17", EARTH[1], 6)]
        heads.append(at(turn, 0, head, turn=turn))
    return standing(130, 140, 0, heads, blades.paint())


def bracken(rng):
    leans = (-52, 50, -32, 34, -12, 12)
    fronds = [
        fern(lean * 0.2, 0, rng.uniform(70, 84) - abs(lean) * 0.7, lean, tone(MOSS, 0.3 + i * 0.08))
        for i, lean in enumerate(leans)
    ]
    spikes = [foxglove(rng, x, 0, rng.uniform(84, 108), BLOSSOM) for x in (-20, 8, 24)]
    return standing(150, 114, 6, spikes, fronds, fringe(rng, 0, 1, 26, 13, 0.45, MOSS))


def foreground(rng):
    """Dark leaves that rise in the two lower corners and leave the pond clear."""
    width, height = 1620, 250

    def tall(x):
        return 16 + 120 * max(1 - x / 520, 1 - (width - x) / 420, 0)

    parts = []
    for light, scale in ((0.2, 1), (0.03, 0.72)):
        grass, frond = Dabs(FOLIAGE, 16), shared(fern(0, 0, 200, 110, tone(FOLIAGE, light)))
        for x in range(-10, width + 20, 16):
            tuft(rng, grass, x, height + 4, tall(x) * scale * rng.uniform(0.6, 1.2), light + rng.gauss(0, 0.03), 4)
        for x in (20, 110, 190, 270, 380, 1330, 1420, 1500, 1590):
            size = tall(x) / 125 * scale + 0.1
            parts += [
                at(x + rng.uniform(-30, 30), height + 14, frond, turn=rng.uniform(-16, 16), scale=(side * size, size))
                for side in (-1, 1)
            ]
        parts.append(grass.paint())
        if scale == 1:
            parts += [
                foxglove(rng, x, height, rng.uniform(125, 160), washed(SNOW, FOLIAGE[1], 0.3))
                for x in (310, 350, 1400, 1440)
            ]
    return Picture((width, height), parts, grain=0)


PICTURES = {
    "lantern/oak": oak,
    "lantern/birch": birch,
    "lantern/willow": willow,
    "lantern/fir": lambda rng: standing(180, 310, 8, fir(rng, 300, 78, PINE, tiers=9)),
    "lantern/reeds": reeds,
    "lantern/bracken": bracken,
    "lantern/foreground": foreground,
}
