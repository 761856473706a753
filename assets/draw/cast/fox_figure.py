"""The fox, facing right, with the ground under its middle at (0, 0)."""

from dataclasses import dataclass
from math import cos, radians, sin

from kit.palette import BLOSSOM, CREAM, FUR, INK, TEAL, mix
from kit.shapes import joint, lerp, limb, polygon
from kit.svg import at, dot, form, glow, inked, line, linear, oval, path, shared

SOCK = "#4a2b30"
BIB_SHADE = "#ecd0b4"


@dataclass
class Pose:
    """Angles are degrees clockwise. Paws are (x, y): near fore, far fore, near hind, far hind."""

    body: tuple = (0, -40)
    pitch: float = 0
    paws: tuple = ((17, 0), (25, 0), (-27, 0), (-17, 0))
    nod: float = 0
    ears: float = 0
    tail: float = 0
    curl: float = 0
    scarf: float = 0
    eyes_shut: bool = False
    grin: bool = False

    def on_body(self, x, y):
        turn = radians(self.pitch)
        return self.body[0] + x * cos(turn) - y * sin(turn), self.body[1] + x * sin(turn) + y * cos(turn)


@dataclass
class Style:
    """How a set is drawn. The far one drops what would be specks, and enlarges what must still read."""

    ink: float
    head: float
    eye: float
    legs: float
    detailed: bool


def _leg(pose, style, paw, hind, near):
    root = pose.on_body(-19, 1) if hind else pose.on_body(17, 3)
    ankle = lerp((paw[0], paw[1] - 3), root, 0.04)
    if hind:
        hock = lerp((paw[0] - 4, paw[1] - 12), root, 0.06)
        spine = [(*root, 10.5), (*joint(root, hock, 15, 15, -1), 7), (*hock, 3.5), (*ankle, 3.1)]
    else:
        knee = joint(root, ankle, 19, 14.5, -1)
        spine = [(*root, 7.5), (*lerp(root, knee, 0.55), 5.2), (*knee, 3.7), (*ankle, 3.1)]
    d = limb([(x, y, half * style.legs) for x, y, half in spine])
    fur, sock = (FUR[2], SOCK) if near else (FUR[1], INK)
    fill = linear(root, ankle, (0, mix(fur, FUR[3], 0.4 * near)), (0.44, fur), (0.62, sock))
    edge = linear(root, ankle, (0.08, FUR[0] + "00"), (0.4, FUR[0]), (0.7, INK))
    foot = inked("M-3.4-3Q-4 2.6-1 2.6H5Q8 2 6.4-.8Q5-2.6 2.6-3", sock, sock, style.ink)
    # A lifted paw droops, unless it is high enough to be braced against something.
    droop = -70 if paw[1] < -40 else min(-paw[1] * 5, 55)
    return [inked(d, fill, edge, style.ink), at(*ankle, shared(foot), turn=droop)]


def tail(pose, style):
    (x, y), heading, spine = pose.on_body(-25, -4), 186 + pose.tail + pose.pitch * 0.4, []
    for half in (4, 8.5, 12.5, 14, 12.5, 7.5, 0.3):
        spine.append((x, y, half))
        x, y = x + cos(radians(heading)) * 10, y + sin(radians(heading)) * 10
        heading += 7 + pose.curl
    lower = limb([(x - 2, y + half * 1.15, half * 0.75) for x, y, half in spine])
    upper = limb([(x + 1, y - half * 0.8, half * 0.45) for x, y, half in spine])
    zigzag = polygon([(2, -20), (-3, -11), (3, -8), (-5, -3), (2, 1), (-4, 6), (3, 9), (0, 20), (40, 20), (40, -20)])
    tip = at(*spine[4][:2], path(zigzag, CREAM), turn=heading - 3.5 * (7 + pose.curl))
    tufts = style.detailed and at(
        *spine[2][:2], line("M-4-3q5-2 10-1M0 4q5 0 9 1", FUR[1], 0.8, opacity=0.6), turn=heading - 5 * (7 + pose.curl)
    )
    shading = [path(upper, FUR[4], opacity=0.55), tip, path(lower, FUR[0], opacity=0.22), tufts]
    return form(limb(spine), mix(FUR[2], FUR[3], 0.55), shading, ink=FUR[0], width=style.ink)


def _torso(pose, style):
    d = "M-31-1C-31-12-21-15-10-13C0-12 7-13 13-22L31-17C35-8 33 0 30 4L30 8 27 7C24 14 12 16 2 13C-4 11-9 10-14 11C-24 13-31 8-31-1Z"
    bib = path("M19-20C17-8 22-4 20 2L23 1 21 8C12 11 2 8-10 9V20H40V-20Z", linear((0, -6), (0, 14), CREAM, BIB_SHADE))
    back = line("M-26-7C-20-12-12-10-4-9Q4-9 9-13", FUR[4], 3, opacity=0.6)
    fill = linear((0, -14), (0, 12), FUR[3], mix(FUR[2], FUR[3], 0.4), FUR[2])
    return at(*pose.body, shared(form(d, fill, bib, back, ink=FUR[0], width=style.ink)), turn=pose.pitch)


def _scarf(pose, style):
    ends = inked("M0 0C-6-6-14-4-20-7C-18 1-9 5 0 2ZM0 1C-5 2-10 7-14 10C-6 12-1 8 1 2Z", TEAL[2], TEAL[0], style.ink)
    spots = style.detailed and [dot(x, y, 0.9, TEAL[5]) for x, y in ((6, 4), (12, 8), (18, 6), (18, 12), (23, 8))]
    wrap = "M-1-5Q12 2 25-1Q27 8 20 17Q6 12-2 3Z"
    band = form(wrap, linear((0, 14), (6, 0), TEAL[3], TEAL[2], TEAL[1]), spots, ink=TEAL[0], width=style.ink)
    knot = oval(-1, 0, 3, 3.4, TEAL[3], stroke=TEAL[0], stroke_width=style.ink)
    return at(
        *pose.on_body(9, -15),
        at(-1, 0, shared(ends), turn=pose.scarf),
        shared(band, knot),
        turn=(pose.pitch + pose.nod) / 2,
    )


def ear(style, fur, inner):
    d = "M-9 3C-11-8-7-19-1-26C6-19 10-9 9 3"
    lining = path("M-4 1C-6-6-4-13-1-17C3-12 5-6 5 1L2-2 0 2-2-2Z", inner)
    return shared(form(d, linear((0, -12), (0, -21), fur, SOCK), lining, ink=FUR[0], width=style.ink))


def eye(pose, style, x, y, squash):
    if pose.eyes_shut:
        return at(x, y, line("M-3 1Q0-2.6 3 1", INK, 1.5), scale=(style.eye * squash, style.eye))
    return at(x, y, oval(0, 0, 2.7, 3.6, INK), dot(-0.6, -1.4, 1.1, "#ffffff"), scale=(style.eye * squash, style.eye))


def head(pose, style):
    d = (
        "M-19-3C-19-13-10-19 1-19C11-19 18-14 19.5-6C21-2 26-.5 30.5 0C32 6 25 12 16 14"
        "C8 17-4 17-12 14.5L-20 14-17.5 11-26 7.5-21 4.5-25 0Q-21 0-19-3Z"
    )
    mask = path("M-28 5C-16 0-9 0-3 3C4 7 12 4 18 2.5Q24 3 32 1V20H-28Z", linear((0, 7), (0, 17), CREAM, BIB_SHADE))
    blush = glow(-4, 6, 6.5, 4, BLOSSOM[2], 0.75)
    face = form(
        d, mix(FUR[2], FUR[3], 0.75), glow(-2, -13, 16, 9, FUR[4], 0.8), mask, blush, ink=FUR[0], width=style.ink
    )
    if pose.grin:
        mouth = form("M9 7Q16 10 24 7.5Q20 15 14 13Q10 12 9 7Z", FUR[0], oval(15, 13, 5, 3, BLOSSOM[2]))
    else:
        mouth = line("M10 7.4Q16 11.4 25 7.6", FUR[0], style.ink)
    brows = style.detailed and line("M.5-11.4q2.4-1.8 5-.6M13.4-12q1.6-.8 3 .4", FUR[1], 1.1)
    nose = at(
        29.5, 1, oval(0, 0, 3.3, 2.7, INK), style.detailed and oval(-0.8, -1, 1.2, 0.7, "#a08088"), scale=style.eye
    )
    ears = [
        at(9, -15, ear(style, FUR[2], FUR[0]), turn=14 + pose.ears, scale=(0.85, 0.95)),
        at(-9, -13, ear(style, FUR[3], "#fbdcc4"), turn=-14 + pose.ears * 1.3),
    ]
    return [ears, shared(face, eye(pose, style, 4, -4, 1), eye(pose, style, 15.4, -5.4, 0.68), brows, mouth, nose)]


def fox(pose, style):
    near_fore, far_fore, near_hind, far_hind = pose.paws
    return [
        _leg(pose, style, far_hind, True, False),
        _leg(pose, style, far_fore, False, False),
        tail(pose, style),
        _torso(pose, style),
        _leg(pose, style, near_hind, True, True),
        _leg(pose, style, near_fore, False, True),
        _scarf(pose, style),
        at(*pose.on_body(25, -27), head(pose, style), turn=pose.nod, scale=style.head),
    ]
