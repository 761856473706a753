"""What lies beyond the ground: sky, clouds, mountains and farmland."""

from kit.palette import BARK, CLAY, CREAM, EARTH, GOLD, GRASS, HAZE, LEAF, STONE, mix, tone
from kit.shapes import blob, curve, land, polygon, wave
from kit.svg import at, blurred, dot, form, glow, line, linear, path, rect, tinted
from kit.trees import copse

DAY = ("#69b0d6", "#9dd0de", "#d5eadb", "#fdf0cc")


def sky(width, height, colors=DAY, sun=(130, 70)):
    wash = rect(0, 0, width, height, linear((0, 0), (0, height * 0.85), *colors))
    return [wash, glow(*sun, 380, 260, "#fff6d2", 0.6), glow(*sun, 70, 70, "#fffbe6"), dot(*sun, 25, "#fffdf2")]


def cloud(rng, x, y, half, shade="#c3d6e6"):
    """A heap of puffs on a flat base, each lit from the upper left."""
    puffs = []
    for _ in range(int(half / 4) + 8):
        u = rng.uniform(-1, 1)
        hump = (1 - abs(u)) ** 1.1
        r = half * (0.07 + 0.15 * hump) * rng.uniform(0.75, 1.2)
        puffs.append((x + u * half * 0.9, y - r * 0.4 - hump * half * 0.3 * rng.random(), r))
    puffs.sort(key=lambda puff: puff[1] - puff[2])
    outline = "".join(blob(rng, px, py, r * 1.25, r * 0.9, 0.05, 8) for px, py, r in puffs)
    outline += blob(rng, x, y - half * 0.01, half * 1.12, half * 0.07, 0.05)
    lights = [
        [glow(px + r * 0.3, py + r * 0.3, r * 1.4, r * 1.1, shade, 0.4), dot(px - r * 0.25, py - r * 0.3, r * 0.92, "#fffcf0")]
        for px, py, r in puffs
    ]
    belly = rect(x - half * 1.3, y - half, half * 2.6, half * 1.3, linear((0, y - half * 0.24), (0, y + 6), shade + "00", shade))
    return form(outline, mix(shade, CREAM, 0.6), blurred(1.6, lights), belly)


def mountains(rng, width, bottom, peaks, color="#8db1c8", mist="#d9e9dc"):
    """Peaks at (x, y), back to front, each with a shaded east face and, if it is high, snow."""
    parts = []
    for x, y in peaks:
        rise = bottom - y

        def slope(spread, jitter):
            return [(x + spread * rise * (i / 8) ** 1.15 + rng.uniform(-jitter, jitter), y + rise * i / 8) for i in range(1, 9)]

        west, east, ridge = slope(-1.75, 9), slope(1.85, 9), slope(0.25, 15)
        hem = [(x + i * 11, y + rise * 0.2 + i % 2 * 12 + rng.uniform(-5, 5)) for i in range(-8, 9)]
        snow = rise > 150 and path(polygon([(x - 90, y - 5), *hem, (x + 90, y - 5)]), "#f6f4e8")
        face = path(polygon([(x, y - 2), *ridge, (x + rise * 2, bottom), (x + rise * 2, y)]), "#5577ab", opacity=0.26)
        veil = rect(x - rise * 2, y, rise * 4, rise, linear((0, y + rise * 0.15), (0, bottom - 20), mist + "00", mist))
        parts.append(form(polygon([*west[::-1], (x - 4, y + 1), (x + 3, y), *east]), color, snow, face, veil))
    return [rect(0, bottom - 40, width, 40, mist), parts]


def cottage(x, y, scale, roof=CLAY):
    walls = [path("M-16 0V-14L-8-24 0-14V0Z", CREAM), path("M0 0V-14H24V0Z", STONE[4])]
    top = [rect(12, -29, 4, 8, STONE[3]), path("M-8-25H18L27-13H0Z", roof[2]), line("M-18-13-8-25", roof[1], 1.8)]
    holes = [rect(u, -10, 4, h, BARK[1]) for u, h in ((-10, 5), (5, 10), (15, 5))]
    return at(x, y, walls, top, holes, scale=scale)


def windmill(x, y, scale):
    tower = form("M-13 0-8-44H8L13 0Z", CREAM, path("M3-44H14V0H5Z", STONE[4]), rect(-4, -10, 6, 10, BARK[1], rx=2))
    sail = [line("M0 0V-38", BARK[1], 1.4), rect(0.8, -38, 8, 28, "#fffaf0", stroke=BARK[3], stroke_width=0.7)]
    sails = [at(-1, -45, sail, turn=28 + 90 * i) for i in range(4)]
    return at(x, y, tower, path("M-11-43Q0-64 11-43Z", CLAY[2]), sails, dot(-1, -45, 2, BARK[0]), scale=scale)


def farmland(rng, width, y, bottom, rise, size, haze, landmarks=()):
    """One ridge of hedged fields. A landmark is (function, x, scale), and stands on the crest."""
    roll = wave(rng, 640)

    def crest(x):
        return y + roll(x) * rise

    fields, hedges, x = [], [], -120
    while x < width:
        slant = rng.uniform(50, 130) * (1 if roll(x + 30) > roll(x) else -1)
        edge = [(x + slant * (i / 14) ** 0.7, crest(x) - 2 + (bottom - crest(x)) * (i / 14) ** 1.4) for i in range(15)]
        crop = rng.choice((GRASS[3], GRASS[4], GRASS[4], tone(GRASS, 0.5), mix(GOLD[5], GRASS[4], 0.3), mix(EARTH[4], GRASS[4], 0.4)))
        fields.append(path(curve(edge) + f"H{x + 500:.0f}V0H{x:.0f}Z", crop))
        furrows = "".join(curve([(px + i * size * 1.3, py) for px, py in edge[::7]]) for i in range(1, 14))
        fields.append(rng.random() < 0.5 and line(furrows, GRASS[2], 1, opacity=0.2))
        hedges.append(line(curve(edge[1:]), LEAF[3], size * 0.32))
        hedges += [copse(rng, px, py + 2, size * rng.uniform(0.35, 0.75)) for px, py in edge[1:] if rng.random() < 0.35]
        x += rng.uniform(130, 240)
    woods = []
    for centre in range(40, width, 190):
        centre += rng.uniform(-60, 60)
        for px in (centre + rng.gauss(0, size * 2) for _ in range(rng.randint(2, 6))):
            if all(abs(px - mark[1]) > 34 for mark in landmarks):
                woods.append(copse(rng, px, crest(px) + rng.uniform(2, 6), size * rng.uniform(0.7, 1.2)))
    built = [draw(px, crest(px) + 5, scale) for draw, px, scale in landmarks]
    outline = land(crest, width, bottom)
    dusk = rect(0, y - rise, width, bottom, linear((0, y - rise), (0, bottom), LEAF[3] + "00", LEAF[3] + "90"))
    return tinted(HAZE, haze, form(outline, GRASS[4], fields, dusk), hedges, woods, built)
