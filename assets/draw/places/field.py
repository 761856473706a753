"""The field's planes. The other daytime demos borrow its sky and its distance."""

from kit.distance import cloud, cottage, farmland, mountains, sky, windmill
from kit.ground import meadow
from kit.palette import HAZE
from kit.shapes import wave
from kit.svg import Picture, rect, tinted
from kit.trees import copse
from kit.verge import verge

WIDTH = 1600


def clouds(rng):
    heaps = ((330, 112, 125), (640, 58, 62), (900, 128, 150), (1200, 66, 84), (1440, 136, 100), (80, 160, 56))
    return Picture((WIDTH, 180), [cloud(rng, *heap) for heap in heaps], grain=0, indexed=False)


def peaks(rng):
    summits = ((700, 52), (1330, 30), (40, 70), (500, 18), (1050, 56), (1560, 76), (300, 88), (860, 96))
    return Picture((WIDTH, 200), [rect(0, 165, WIDTH, 35, "#dbeadc"), mountains(rng, 200, summits)], grain=0.05)


def hills(rng):
    far = farmland(rng, WIDTH, 72, 180, 24, 8, 0.52, [(cottage, 250, 0.5), (cottage, 1010, 0.5), (cottage, 1040, 0.4)])
    near = farmland(
        rng, WIDTH, 108, 180, 24, 12, 0.24, [(windmill, 600, 0.95), (cottage, 640, 0.8), (cottage, 1290, 0.85)]
    )
    return Picture((WIDTH, 180), [far, near], grain=0.08)


def lawn(rng):
    roll = wave(rng, 900)

    def crest(x):
        return 40 + roll(x) * 12

    spots = [x + rng.gauss(0, 34) for x in (30, 400, 880, 1220, 1570) for _ in range(7)]
    hedge = tinted(HAZE, 0.16, [copse(rng, x, crest(x) + 5, rng.uniform(9, 16)) for x in spots])
    lane = [
        (-40, 226, 27),
        (220, 236, 28),
        (520, 214, 26),
        (820, 232, 28),
        (1120, 240, 29),
        (1380, 214, 26),
        (1640, 206, 25),
    ]
    fork = [(560, 210, 20), (690, 160, 16), (640, 112, 11), (700, 72, 7), (670, 36, 4)]
    return Picture((WIDTH, 360), [hedge, meadow(rng, crest, WIDTH, 30, 340, [fork, lane], 60)], (0, 20))


PICTURES = {
    "field/sky": lambda rng: Picture((WIDTH, 300), sky(WIDTH, 300), grain=0, indexed=False),
    "field/clouds": clouds,
    "field/peaks": peaks,
    "field/hills": hills,
    "field/lawn": lawn,
    "field/verge": lambda rng: Picture((1760, 120), verge(rng, 1760, 120, (30, 730, 1210, 1700)), grain=0),
}
