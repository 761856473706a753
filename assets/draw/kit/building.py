"""Timber, masonry and roofing."""

from kit.palette import BARK, STONE, tone
from kit.shapes import box, curve
from kit.svg import form, line, linear, path, rect, within


def plank(rng, x, y, width, height, light=0.6, ramp=BARK):
    """A board with a lit edge, a shaded edge and grain along its longer side."""
    upright, grain = height > width, ""
    for _ in range(int(min(width, height) / 3.5) + 1):
        across, start = rng.uniform(0.15, 0.85), rng.uniform(0, 0.5)
        run = [(start + i * 0.22, across + rng.uniform(-0.05, 0.05)) for i in range(3)]
        grain += curve(
            [(x + v * width, y + u * height) if upright else (x + u * width, y + v * height) for u, v in run]
        )
    edges = (
        (0, tone(ramp, light + 0.2)),
        (0.2, tone(ramp, light + 0.03)),
        (0.8, tone(ramp, light - 0.03)),
        (1, tone(ramp, light - 0.24)),
    )
    fill = linear((x, y), (x + width, y) if upright else (x, y + height), *edges)
    return [rect(x, y, width, height, fill), line(grain, tone(ramp, light - 0.25), 0.7, opacity=0.5)]


def stone(d, light, ramp=STONE):
    """One dressed stone, with rounded corners and a lit upper edge."""
    lit, face = tone(ramp, light + 0.16), tone(ramp, light)
    return [
        line(d, lit, 3, transform="translate(-.4 -.9)"),
        path(d, face, stroke=face, stroke_width=3, stroke_linejoin="round"),
    ]


def masonry(rng, x, y, width, height, course, light=0.6, ramp=STONE):
    """Courses of stones that end flush at both sides, so that a wall can be built from copies."""
    parts = [rect(x, y, width, height, tone(ramp, light - 0.36))]
    for row in range(-(-height // course)):
        left = -(row % 2) * course
        while left < width:
            length = course * rng.uniform(1.4, 2.3)
            length = width - left if width - left - length < course * 0.7 else length
            parts.append(
                stone(
                    box(x + left + 2.2, y + row * course + 2.8, length - 4.2, course - 4.9),
                    light + rng.gauss(0, 0.05),
                    ramp,
                )
            )
            left += length
    return within(box(x, y, width, height), parts)


def shingles(rng, width, height, ramp, light):
    """Rows of rounded tiles, 16 px wide and 8 px deep, that repeat in both directions."""
    parts = [rect(0, 0, width, height, ramp[0])]
    for row in range(height // 8, -2, -1):
        for x in range(-8 * (row % 2), width, 16):
            whole = 0 <= x <= width - 16 and 0 <= row < height // 8 - 1
            own, y = light + rng.gauss(0, 0.05) * whole, row * 8
            fill = linear((0, y + 1), (0, y + 11), tone(ramp, own - 0.12), tone(ramp, own + 0.1))
            parts.append(path(f"M{x} {y}v6q1 5 8 5t8-5v-6", fill, stroke=tone(ramp, light - 0.3), stroke_width=0.9))
    return parts


def window(x, y, width, height, glass):
    """An arched window with a cross of glazing bars and a sill."""
    d = f"M{x} {y + height}V{y + width / 2}a1 1 0 0 1 {width} 0V{y + height}Z"
    bars = line(f"M{x + width / 2} {y}v{height}M{x} {y + height * 0.52}h{width}", BARK[2], 1.4)
    gleam = line(f"M{x + 2} {y + height * 0.6}l{width * 0.6} {-height * 0.55}", "#ffffff", 3, opacity=0.35)
    pane = form(d, linear((0, y), (0, y + height), *glass), gleam, bars, ink=BARK[1], width=2.4)
    return [pane, rect(x - 3, y + height, width + 6, 3, BARK[3], rx=1)]
