"""The isometric view. A cell is 32 units square; x runs down to the right, y down to the left, and z up."""

from kit.palette import tone
from kit.shapes import polygon
from kit.svg import at, dot, line, linear, num, oval, path, tag, tinted

CELL = 32
SHADE = "#3a3466"


def project(x, y, z=0):
    return x - y, (x + y) / 2 - z


def face(*corners):
    return polygon([project(*corner) for corner in corners])


def standing_at(x, y, z, *children):
    return at(*project(x, y, z), children)


def laid(origin, across, down, *children):
    """Flat art on the plane through `origin`, with its x along `across` and its y along `down`."""
    numbers = (*project(*across), *project(*down), *project(*origin))
    return tag("g", children, transform=f"matrix({' '.join(num(value, 3) for value in numbers)})")


def on_floor(z, *children):
    return laid((0, 0, z), (1, 0, 0), (0, 1, 0), children)


def on_left(x, y, z, *children):
    """Art on a wall that faces down and left, into the sun. (x, y, z) is the art's origin."""
    return laid((x, y, z), (1, 0, 0), (0, 0, -1), children)


def on_right(x, y, z, *children):
    return laid((x, y, z), (0, -1, 0), (0, 0, -1), children)


def shaded(*children, amount=0.3):
    return tinted(SHADE, amount, children)


def block(x, y, z, width, depth, height, ramp, light=0.6):
    """A box whose far, low corner is at (x, y, z)."""
    right, front, top = x + width, y + depth, z + height
    outline = face((x, y, top), (right, y, top), (right, y, z), (right, front, z), (x, front, z), (x, front, top))
    return [
        path(outline, tone(ramp, light - 0.26)),
        path(face((x, front, z), (right, front, z), (right, front, top), (x, front, top)), tone(ramp, light)),
        path(face((x, y, top), (right, y, top), (right, front, top), (x, front, top)), tone(ramp, light + 0.2)),
    ]


def drum(bottom, top, low_radius, high_radius, ramp, light=0.7, lid=None):
    """An upright cylinder or cone round (0, 0), between two heights."""
    d = (
        f"M{-low_radius} {-bottom}a{low_radius} {low_radius / 2} 0 0 0 {2 * low_radius} 0L{high_radius} {-top}"
        f"a{high_radius} {high_radius / 2} 0 0 1 {-2 * high_radius} 0Z"
    )
    stops = [(0, tone(ramp, light)), (0.25, tone(ramp, light + 0.15)), (1, tone(ramp, light - 0.42))]
    radius = max(low_radius, high_radius)
    return [
        path(d, linear((-radius, 0), (radius, 0), *stops)),
        lid and oval(0, -top, high_radius, high_radius / 2, lid),
    ]


def post(height, ramp, width=4):
    """A round pole on (0, 0)."""
    return [
        line(f"M0 0V{-height}", tone(ramp, 0.2), width),
        line(f"M{-width / 5} 0V{-height}", tone(ramp, 0.5), width / 2),
        dot(0, -height, width / 2, tone(ramp, 0.7)),
    ]
