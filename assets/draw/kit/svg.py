"""SVG elements as strings. Wherever children are taken, nested lists of them will do."""

import hashlib
import re
from dataclasses import dataclass

_definitions = {}

# Multiplies the colours by fine and coarse noise, like gouache on paper. Opaque pixels stay opaque.
_GRAIN = """<filter id="grain" x="0" y="0" width="1" height="1" color-interpolation-filters="sRGB">
<feTurbulence type="fractalNoise" baseFrequency=".16 .22" numOctaves="3"/>
<feColorMatrix values="1 0 0 0 0 1 0 0 0 0 1 0 0 0 0 0 0 0 0 1"/>
<feComposite in2="SourceGraphic" operator="arithmetic" k1="{0:g}" k3="{1:g}"/></filter>"""


@dataclass
class Picture:
    """A drawing whose (0, 0) lands on the pixel `origin`. Smooth skies band in 256 colours, so are not `indexed`."""

    size: tuple
    content: list
    origin: tuple = (0, 0)
    grain: float = 0.14
    indexed: bool = True

    def svg(self):
        body, (width, height) = at(*self.origin, self.content), self.size
        used = list(_used_by(body).values())
        if self.grain:
            used.append(_GRAIN.format(self.grain, 1 - self.grain / 2))
            body = tag("g", body, filter="url(#grain)")
        size = {"width": width, "height": height}
        return tag("svg", tag("defs", used), body, xmlns="http://www.w3.org/2000/svg", **size) + "\n"


def _used_by(text):
    used = {}
    for name in dict.fromkeys(re.findall(r"#(_\w+)", text)):
        used |= _used_by(_definitions[name]) | {name: _definitions[name]}
    return used


def sheet(frames, size, origin, columns=4, grain=0):
    """Lays frames out row by row, each with its (0, 0) at `origin` in its cell."""
    cells = [at(i % columns * size[0], i // columns * size[1], frame) for i, frame in enumerate(frames)]
    return Picture((size[0] * columns, size[1] * -(-len(frames) // columns)), cells, origin, grain)


def num(value, places=1):
    return f"{round(value, places) + 0:g}"


def _join(children):
    flat = (child if isinstance(child, str) else _join(child) for child in children if child)
    return "\n".join(flat)


def tag(name, *children, **attributes):
    pairs = ((key.replace("_", "-"), value) for key, value in attributes.items() if value is not None)
    text = "".join(
        f' {key}="{num(value, 2 if abs(value) < 2 else 1) if isinstance(value, float) else value}"'
        for key, value in pairs
    )
    return f"<{name}{text}>{_join(children)}</{name}>" if children else f"<{name}{text}/>"


def _define(name, *children, **attributes):
    key = "_" + hashlib.sha1(tag(name, *children, **attributes).encode()).hexdigest()[:7]
    _definitions[key] = tag(name, *children, id=key, **attributes)
    return f"url(#{key})"


def shared(*children):
    """Children that are stored once, however many frames or copies show them."""
    return tag("use", href=_define("g", children)[4:-1])


def _stops(colors):
    spread = [c if isinstance(c, tuple) else (i / (len(colors) - 1), c) for i, c in enumerate(colors)]
    return [
        tag("stop", offset=offset, stop_color=c[:7], stop_opacity=int(c[7:], 16) / 255 if c[7:] else None)
        for offset, c in spread
    ]


def linear(start, end, *colors):
    """A gradient between two points. A colour is #rrggbb, #rrggbbaa or (offset, colour)."""
    ends = dict(zip(("x1", "y1", "x2", "y2"), map(round, (*start, *end))))
    return _define("linearGradient", _stops(colors), gradientUnits="userSpaceOnUse", **ends)


def radial(*colors):
    """A gradient from the middle of the shape that it fills to its edge."""
    return _define("radialGradient", _stops(colors))


def path(d, fill, **attributes):
    return tag("path", d=d, fill=fill, **attributes)


def line(d, color, width=1, **attributes):
    ends = {"stroke_linecap": "round", "stroke_linejoin": "round"}
    return path(d, "none", stroke=color, stroke_width=width, **ends, **attributes)


def inked(d, fill, ink, width=1):
    return path(d, fill, stroke=ink, stroke_width=width, stroke_linejoin="round")


def oval(x, y, rx, ry, fill, **attributes):
    return tag("ellipse", cx=x, cy=y, rx=rx, ry=ry, fill=fill, **attributes)


def dot(x, y, radius, fill, **attributes):
    return tag("circle", cx=x, cy=y, r=radius, fill=fill, **attributes)


def rect(x, y, width, height, fill, **attributes):
    return tag("rect", x=x, y=y, width=width, height=height, fill=fill, **attributes)


def glow(x, y, rx, ry, color, opacity=1):
    """An oval that fades to nothing at its edge."""
    return oval(x, y, rx, ry, radial(color, (0.45, color + "a0"), color + "00"), opacity=opacity)


def at(x, y, *children, turn=0, scale=1):
    """Moves children to (x, y), turned clockwise by degrees and scaled by a number or a pair."""
    sx, sy = scale if isinstance(scale, tuple) else (scale, scale)
    transform = f"translate({num(x)} {num(y)})"
    transform += f" rotate({num(turn)})" if turn else ""
    transform += f" scale({num(sx, 3)} {num(sy, 3)})" if (sx, sy) != (1, 1) else ""
    return tag("g", children, transform=transform)


def faded(opacity, *children):
    return tag("g", children, opacity=opacity)


def blurred(radius, *children):
    box = {"x": "-.5", "y": "-.5", "width": 2, "height": 2, "color_interpolation_filters": "sRGB"}
    return tag("g", children, filter=_define("filter", tag("feGaussianBlur", stdDeviation=radius), **box))


def tinted(color, amount, *children):
    """Blends the children's colours towards one colour: haze for distance, blue for night."""
    rows = [
        " ".join(num(1 - amount, 3) if j == i else "0" for j in range(4)) + " " + num(amount * channel / 255, 3)
        for i, channel in enumerate(bytes.fromhex(color[1:]))
    ]
    matrix = tag("feColorMatrix", values=" ".join(rows) + " 0 0 0 1 0")
    return tag("g", children, filter=_define("filter", matrix, color_interpolation_filters="sRGB"))


def within(d, *children):
    return tag("g", children, clip_path=_define("clipPath", tag("path", d=d)))


def form(d, fill, *details, ink=None, width=1):
    """A filled shape with details clipped to it, and perhaps an outline."""
    shape = _define("path", d=d)[4:-1]
    clip = _define("clipPath", tag("use", href=shape))
    outline = tag("use", href=shape, fill="none", stroke=ink, stroke_width=width, stroke_linejoin="round")
    return [tag("use", href=shape, fill=fill), details and tag("g", details, clip_path=clip), ink and outline]
