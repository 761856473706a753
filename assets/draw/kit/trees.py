"""Trees and bushes, standing on (0, 0). A crown is a list of lobes: (x, y, radius), back to front."""

from math import atan2, pi

from kit.palette import BARK, LEAF, PINE, tone
from kit.plants import bloom, fringe
from kit.shapes import Dabs, along, blob, curve, disc, leaf, limb, polygon, ring, shadow
from kit.svg import glow, line, linear, oval, path, within


def crown(rng, lobes, ramp, size, lift=0.0):
    """Leaves of length `size`, lit both by their place on the lobe and by the lobe's place in the crown."""
    top, bottom = min(y - r for _, y, r in lobes), max(y + r for _, y, r in lobes)
    reach = max(abs(x) + r for x, _, r in lobes)
    parts = []
    for x, y, r in lobes:
        base = lift + 0.47 - 0.13 * x / reach - 0.42 * ((y - top) / (bottom - top) - 0.5)
        fill = linear(
            (x - r / 3, y - r * 0.7), (x + r / 4, y + r * 0.7), tone(ramp, base + 0.16), tone(ramp, base - 0.26)
        )
        dabs = Dabs(ramp, 14)
        for _ in range(int(5 * (r / size) ** 2) + 6):
            u, v = disc(rng)
            push = (u * u + v * v) ** -0.14
            u, v = u * push, v * push
            light = base - 0.13 * u - 0.29 * v + rng.gauss(0, 0.045)
            angle = atan2(v + 0.8, u) + rng.gauss(0, 0.45)
            dabs.add(light, leaf(x + u * r, y + v * r * 0.8, size * rng.uniform(0.8, 1.3), angle, 0.52))
        parts += [path(blob(rng, x, y, r * 0.93, r * 0.75, 0.07), fill), dabs.paint()]
    return parts


def lobes_in(rng, y, rx, ry, radius):
    """Lobes that fill a dome: rings of them, from its edge in to its middle."""
    lobes = []
    for reach, count, size in ((1, 10, 0.92), (0.56, 6, 1.05), (0.16, 2, 1.05)):
        spots = []
        for u, v in ring(0, 0, reach, reach, count):
            u, v = u * (1 + v * 0.2) + rng.uniform(-0.1, 0.1), min(v, 0.8) + rng.uniform(-0.12, 0.12)
            spots.append(
                (u * (rx - radius * 0.9), y + v * (ry - radius * 0.6), radius * size * rng.uniform(0.78, 1.12))
            )
        lobes += sorted(spots, key=lambda spot: -spot[1])
    return lobes


def trunk(rng, height, half, ramp=BARK, lean=0):
    """A trunk with roots and boughs, whose top is hidden in a crown."""
    spine = [(0, 0, half * 1.25), (lean * 0.1, -height * 0.16, half), (lean * 0.6, -height * 0.5, half * 0.85)]
    spine += [(lean, -height * 0.8, half * 0.8), (lean * 0.6, -height * 1.3, half * 0.4)]
    pieces = [limb(spine)]
    for side, start in ((-1, 0.46), (1, 0.6)):
        x = lean * 0.6
        bough = [(x, -height * start, half * 0.6), (x + side * half * 2, -height * (start + 0.2), half * 0.42)]
        pieces.append(limb([*bough, (x + side * half * 3.4, -height * (start + 0.55), half * 0.2)]))
    for side in (-1, 1, 0.25):
        root = [(side * half * 0.3, -half * 1.8, half * 0.6), (side * half * 1.1, -half * 0.35, half * 0.5)]
        pieces.append(limb([*root, (side * half * 2.1, half * (0.5 - abs(side) * 0.35), half * 0.08)]))
    grain = []
    for _ in range(int(half * 2.2)):
        side, start = rng.uniform(-1, 1), rng.uniform(-0.05, 0.7)
        run = [along(spine, start + step * 0.07) for step in range(4)]
        d = curve([(x + side * w + rng.uniform(-0.8, 0.8), y) for x, y, w in run])
        grain.append(
            line(d, tone(ramp, 0.42 - side * 0.3 + rng.choice((-0.2, 0.16))), rng.uniform(0.8, 1.8), opacity=0.7)
        )
    fill = linear((-half * 1.3, 0), (half * 1.4, 0), ramp[3], ramp[2], ramp[1])
    shade = glow(lean, -height, half * 6, height * 0.55, ramp[0], 0.85)
    return [[path(piece, fill) for piece in pieces], within("".join(pieces), grain, shade)]


def tree(rng, height, half, rx, ry, ramp=LEAF, size=11, bark=BARK):
    """A broadleaf tree: `height` to the underside of a crown of radii rx and ry."""
    middle = -height - ry * 0.72
    behind = [(side * rx * 0.45, -height - ry * 0.12, rx * 0.3) for side in (-1, 0, 1)]
    return [
        shadow(rx * 0.16, 2, rx * 0.95, rx * 0.19, 0.45),
        shadow(3, 2, half * 3, half * 0.8),
        crown(rng, behind, ramp, size, -0.3),
        trunk(rng, height, half, bark, rng.uniform(-0.6, 0.6) * half),
        crown(rng, lobes_in(rng, middle, rx, ry, rx * 0.3), ramp, size, 0.06),
        fringe(rng, 0, 2, half * 2.2, 5 + half * 0.45),
    ]


def bush(rng, half, height, ramp=LEAF, size=9, flowers=None):
    r = height * 0.42
    lobes = [
        (-0.2, 0.64, 1),
        (0.3, 0.56, 0.9),
        (-0.62, 0.32, 0.85),
        (0.66, 0.28, 0.78),
        (-0.22, 0.27, 0.85),
        (0.24, 0.24, 0.8),
    ]
    lobes = [(u * half + rng.uniform(-3, 3), -v * height, r * scale) for u, v, scale in lobes]
    parts = [shadow(half * 0.14, 0, half * 1.3, half * 0.27, 0.6), crown(rng, lobes, ramp, size, 0.0)]
    for x, y, radius in lobes if flowers else ():
        for u, v in (disc(rng) for _ in range(4)):
            parts.append(bloom(x + u * radius * 0.85, y + v * radius * 0.6 - 3, size * rng.uniform(0.3, 0.45), flowers))
    return [parts, fringe(rng, 0, 1, half * 0.95, size * 1.1, 0.4)]


def fir(rng, height, half, ramp=PINE, snow=None, tiers=6):
    """A conifer, its boughs laden in the ramp `snow` if one is given."""
    parts = [path(polygon([(-half * 0.13, 1), (0, -height * 0.8), (half * 0.13, 1)]), BARK[0] if snow else BARK[1])]
    for tier in range(tiers):
        t = tier / tiers
        y, w, rise = -height * (0.13 + 0.8 * t), half * (1 - t * 0.88), height * (0.3 - 0.12 * t)
        rise = min(rise, height + y)
        teeth = [
            (w * (i / 5 - 1), y + (i % 2) * -height * 0.03 + (1 - (i / 5 - 1) ** 2) * height * 0.04) for i in range(11)
        ]
        outline = polygon([(0, y - rise), (-w * 0.45, y - rise * 0.38), *teeth, (w * 0.45, y - rise * 0.38)])
        parts.append(path(outline, linear((-w, y - rise), (w * 0.6, y), tone(ramp, 0.55), tone(ramp, 0.08))))
        dabs = Dabs(ramp)
        for _ in range(int(w * 1.3) + 4):
            u, v = rng.uniform(-1, 1), rng.uniform(0.45, 1)
            x, low = u * w * v * 0.92, y - rise * (1 - v) * 0.75 + (1 - u * u) * height * 0.02
            dabs.add(0.2 + v * 0.28 - u * 0.26 + t * 0.15, leaf(x, low, height * 0.065, pi / 2 - u * 0.95, 0.26))
        parts.append(dabs.paint())
        if snow:
            hem = [
                (w * 0.84 * (i / 3 - 1), y - rise * (0.13 + i % 2 * 0.15 + rng.uniform(-0.08, 0.04))) for i in range(7)
            ]
            cap = curve(
                [(0, y - rise - 1), (-w * 0.42, y - rise * 0.46), *hem, (w * 0.42, y - rise * 0.46)], closed=True
            )
            parts.append(path(cap, linear((-w * 0.6, 0), (w * 0.7, 0), snow[5], snow[4], snow[2])))
    return parts


def copse(rng, x, y, size, ramp=LEAF):
    """A tree so far off that it is only a few rounded masses."""
    tall = rng.choice((1, 1, 1, 1.7))
    wide = size / tall**0.9
    fill = linear((x - wide, y - size * 1.7 * tall), (x + wide * 0.6, y), tone(ramp, rng.uniform(0.55, 0.75)), ramp[1])
    d = "".join(
        blob(rng, x + u * wide, y - v * size * tall, wide * r, size * r * tall * 0.9, 0.14, 7)
        for u, v, r in ((0, 1.05, 0.66), (-0.45, 0.55, 0.58), (0.45, 0.52, 0.56))
    )
    return [oval(x + size * 0.4, y, size * 1.1, size * 0.22, ramp[1], opacity=0.3), path(d, fill)]
