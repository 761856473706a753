"""The lantern demo's sky and far planes. They are painted as at sunset, and the scene's moods take them into night."""

from math import pi, sin

from kit.distance import mountains
from kit.palette import CREAM, mix
from kit.shapes import blob, disc, land, leaf, limb, polygon, sparkle, wave
from kit.svg import Picture, at, blurred, dot, form, glow, linear, path, radial, rect, shared

WIDTH = 1480


def moon(rng):
    seas = [
        path(blob(rng, *sea, 0.25), "#e6e6e6")
        for sea in ((-12, -12, 14, 11), (10, -12, 8, 7), (17, 2, 7, 9), (-18, 6, 9, 11), (-6, 12, 8, 6))
    ]
    face = form("M-36 0a36 36 0 0 1 72 0a36 36 0 0 1-72 0", "#fffbe8", blurred(2.6, seas), dot(18, 19, 3, "#e2e4ea"))
    return Picture((160, 160), [glow(0, 0, 78, 78, "#e6f2ff", 0.5), face], (80, 80), grain=0, indexed=False)


def halo(_rng):
    """Soft light for the scene to tint, scale up and screen over things."""
    fall = [(i / 8, f"#ffffff{round(255 * (1 - i / 8) ** 2.2):02x}") for i in range(9)]
    return Picture((128, 128), [dot(64, 64, 64, radial(*fall))], grain=0, indexed=False)


def stars(rng):
    spots = [(rng.uniform(0, 1280), 300 * rng.random() ** 1.5) for _ in range(230)]
    small = [dot(x, y, rng.uniform(0.5, 1.2), CREAM, opacity=rng.uniform(0.3, 1) * (1 - y / 320)) for x, y in spots]
    return Picture((1280, 300), [small, [sparkle(x, y, rng.uniform(3, 5)) for x, y in spots[:16] if y < 190]], grain=0)


def clouds(rng):
    """Long wisps, for the scene to screen over its sky. Half size."""
    wisps = []
    for x, y, half in ((110, 62, 90), (270, 112, 90), (420, 58, 70), (620, 112, 80), (190, 132, 80), (540, 24, 70)):
        for u, v in (disc(rng) for _ in range(16)):
            reach = rng.uniform(0.2, 0.5)
            wisps.append(glow(x + u * half * 0.7, y + v * 9 - u * 4, half * reach, reach * 8, "#ffffff", 0.4))
    return Picture((740, 150), wisps, grain=0, indexed=False)


def _spire(rng):
    """A fir's silhouette, 100 px tall."""
    sides = []
    for side in (-1, 1):
        edge = []
        for tier in range(1, 13):
            y, half = tier * 7.6 - 100 + rng.uniform(-1.5, 1.5), tier * 1.9 * rng.uniform(0.8, 1.2) + 1
            edge += [(side * half, y + 2), (side * half * 0.45, y)]
        sides.append([*edge, (side * 20, 30)])
    return polygon([(0, -102), *sides[0], *sides[1][::-1]])


def _firs(rng, crest, height, spacing, top, foot, bottom):
    """A ridge of firs that pales from the colour `top` to the mist at its foot."""
    kinds = [shared(path(_spire(rng), top)) for _ in range(5)]
    spots = (x + rng.uniform(-0.5, 0.5) * spacing for x in range(0, WIDTH, spacing))
    trees = [at(x, crest(x), rng.choice(kinds), scale=height(x) * rng.uniform(0.006, 0.011)) for x in spots]
    mist = linear((0, bottom - 90), (0, bottom - 20), foot + "00", foot)
    return [
        trees,
        path(land(lambda x: crest(x) - height(x) * 0.16, WIDTH, bottom, 40), top),
        rect(0, bottom - 90, WIDTH, 90, mist),
    ]


def ridges(rng):
    near = wave(rng, 520)

    def valley(x):
        return min(abs(x - 690) / 420, 1) ** 1.4

    summits = ((250, 22), (1130, 30), (470, 52), (900, 48), (690, 96), (40, 60), (1380, 50))
    peaks = mountains(rng, 215, summits, rock="#c890bc", shade="#7c68b0", mist="#fbbfa8", frost="#ffdcc8")
    hills = _firs(rng, lambda x: 172 - valley(x) * 60 + near(x) * 10, lambda _: 26, 7, "#9a7cb4", "#eeb0b0", 260)
    return Picture((WIDTH, 260), [peaks, hills], grain=0)


def far_wood(rng):
    def tall(x):
        return 46 + 150 * min(abs(x - 720) / 520, 1) ** 1.3

    behind = _firs(rng, lambda x: 208 - tall(x) * 0.2, tall, 11, "#8270ac", "#d8a4b8", 280)
    before = _firs(rng, lambda x: 236 - tall(x) * 0.1, tall, 23, "#625e9e", "#b490b8", 310)
    return Picture((WIDTH, 280), [behind, before], grain=0)


def _leaves(rng):
    """A lacy mass of leaves, about 100 px across."""
    marks = [
        leaf(u * 52, v * 27, rng.uniform(8, 13), rng.uniform(0, pi), 0.5) for u, v in (disc(rng) for _ in range(90))
    ]
    return [blob(rng, 0, 0, 36, 17), "".join(marks)]


def _stand(rng, places, half, color, foot, crown_to):
    """Tall trunks at each x of `places`, with leaves from the top of the picture down to `crown_to(x)`."""
    lit = linear((0, -34), (0, 12), mix(color, foot, 0.42), color)
    masses = [shared([path(d, lit) for d in _leaves(rng)]) for _ in range(4)]
    fill, parts = linear((0, 230), (0, 470), color, foot), []
    for x in places:
        thick, lean, phase, low = half * rng.uniform(0.6, 1.3), rng.uniform(-30, 30), rng.uniform(0, 6), crown_to(x)
        top = max(low - 190, -20)
        spine = [
            (
                x + lean * i / 5 + sin(i + phase) * 5,
                480 - (480 - top) * i / 5,
                thick * (1.1 - i * 0.15) * (1 + (i == 0)),
            )
            for i in range(6)
        ]
        parts.append(path(limb(spine), fill))
        for side, (px, py, _) in zip((-1, 1, rng.choice((-1, 1))), spine[2:]):
            bough = [
                (px, py + 20, thick * 0.45),
                (px + side * 30, py - 26, thick * 0.3),
                (px + side * 48, py - 100, 0.6),
            ]
            parts.append(path(limb(bough), fill))
        for u, v in (disc(rng) for _ in range(11)):
            parts.append(at(x + lean + u * 74, low - 105 + v * 105, rng.choice(masses), turn=u * 18, scale=0.9))
    scrub = [(x + rng.uniform(-50, 50), rng.uniform(418, 452)) for x in places for _ in range(2)]
    bush = shared([path(d, mix(color, foot, 0.7)) for d in _leaves(rng)])
    return [parts, [at(x, y, bush, scale=0.9) for x, y in scrub]]


def near_wood(rng):
    def crown_to(x):
        return 150 + 170 * max(0, 1 - (abs(x - 740) - 250) / 260)

    behind = _stand(rng, (40, 130, 215, 330, 400, 475, 1030, 1110, 1220, 1310, 1420), 6, "#56609a", "#9c8cb8", crown_to)
    before = _stand(
        rng, (5, 95, 270, 365, 1180, 1290, 1385, 1465), 11, "#384c7c", "#66709e", lambda x: crown_to(x) - 40
    )
    bush = shared([path(d, "#4a5a8c") for d in _leaves(rng)])
    thicket = [at(x, rng.uniform(444, 456), bush, scale=rng.uniform(0.4, 0.8)) for x in range(0, WIDTH, 34)]
    return Picture((WIDTH, 480), [behind, thicket, before], grain=0)


def mist(rng):
    """A quarter-size band that repeats from side to side."""
    wisps = [(rng.uniform(0, 320), rng.uniform(14, 26), rng.uniform(30, 70), rng.uniform(5, 13)) for _ in range(12)]
    copies = [glow(x + shift, *wisp, "#ffffff", 0.4) for x, *wisp in wisps for shift in (-320, 0, 320)]
    return Picture((320, 40), copies, grain=0, indexed=False)


PICTURES = {
    "lantern/moon": moon,
    "lantern/halo": halo,
    "lantern/stars": stars,
    "lantern/clouds": clouds,
    "lantern/ridges": ridges,
    "lantern/far-wood": far_wood,
    "lantern/near-wood": near_wood,
    "lantern/mist": mist,
}
