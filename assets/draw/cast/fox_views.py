"""The fox from the front and from behind. Both take the side view's poses, so that all three keep in step."""

from dataclasses import replace

from cast.fox_figure import BIB_SHADE, SOCK, ear, eye, tail
from kit.palette import BLOSSOM, CREAM, FUR, INK, TEAL, mix
from kit.shapes import lerp, limb
from kit.svg import at, dot, form, glow, inked, line, linear, oval, path, shared

SKULL = (
    "M0-19C11-19 19-13 20.5-4Q23 0 28 1L23.5 5 28 9 20 11.5 21.5 14.5 13 14.5Q7 19 0 19"
    "Q-7 19-13 14.5L-21.5 14.5-20 11.5-28 9-23.5 5-28 1Q-23 0-20.5-4C-19-13-11-19 0-19Z"
)
COAT = mix(FUR[2], FUR[3], 0.75)

# A step along the fox's length is seen this much shorter, up and down the picture.
FORESHORTENING = 0.19


def _both(*children):
    return [children, at(0, 0, children, scale=(-1, 1))]


def _roll(pose):
    """From -1 to 1: how far the weight has shifted to one side, off the lifted forepaw."""
    return (pose.paws[0][1] - pose.paws[1][1]) / 10


def _legs(pose, style, hind, toward):
    """The fore or the hind pair. `toward` is 1 when the fox faces the viewer, and -1 when it faces away."""
    near, parts = hind != (toward > 0), []
    for side, (ahead, lift) in zip((-1, 1), pose.paws[2:] if hind else pose.paws[:2]):
        root = (side * (10.5 if hind else 8) + _roll(pose), pose.body[1] + (6 if near else 0))
        ankle = (side * (12.5 if hind else 7), ahead * toward * FORESHORTENING + lift * 0.8 - 5)
        knee = lerp(root, ankle, 0.5)
        spine = [
            (*root, 9 if hind else 6.5),
            (knee[0] + side * hind * 1.5, knee[1], 5.8 if hind else 4.4),
            (*ankle, 3.4),
        ]
        fur, sock = (FUR[2], SOCK) if near else (FUR[1], INK)
        fill = linear(root, ankle, (0, mix(fur, FUR[3], 0.4 * near)), (0.44, fur), (0.66, sock))
        edge = linear(root, ankle, (0.08, FUR[0] + "00"), (0.4, FUR[0]), (0.7, INK))
        toes = toward > 0 and style.detailed and line("M-1.6 2v2M1.6 2v2", "#7a5458", 0.8)
        pads = (
            toward < 0
            and lift < -3
            and [oval(0, 2, 2.2, 1.6, BLOSSOM[1]), [dot(x, -0.6, 0.9, BLOSSOM[1]) for x in (-2.4, 0, 2.4)]]
        )
        paw = at(*ankle, oval(0, 1, 5.2, 3.8, sock), toes, pads, scale=style.legs)
        parts += [inked(limb([(x, y, half * style.legs) for x, y, half in spine]), fill, edge, style.ink), paw]
    return parts


def _tail(pose, style, x, y, lean):
    """The side view's tail, raised, and wagging across the body."""
    upright = replace(pose, body=(25, 4), pitch=0, tail=0, curl=pose.curl * 0.6)
    return at(
        x + _roll(pose), pose.body[1] + y, tail(upright, style), turn=lean + pose.tail * 0.8 + pose.curl * 3, scale=0.86
    )


def _on_neck(pose, style, y, *children):
    return at(
        _roll(pose) * 0.6,
        pose.body[1] + y + pose.nod * 0.3,
        children,
        turn=_roll(pose) * 2.5 + pose.nod,
        scale=style.head,
    )


def _ears(pose, shape):
    return [
        at(side * 11.5, -13, shape, turn=side * (17 - pose.ears * (1 + side * 0.4)), scale=(-side, 1))
        for side in (-1, 1)
    ]


def _face(pose, style):
    mask = path(
        "M-30 3C-20-1-12 0-7 3Q-3 4 0 0Q3 4 7 3C12 0 20-1 30 3V20H-30Z", linear((0, 8), (0, 20), CREAM, BIB_SHADE)
    )
    marks = [glow(-3, -12, 17, 9, FUR[4], 0.8), mask, _both(glow(15, 6.5, 6.5, 4, BLOSSOM[2], 0.75))]
    smile = line("M0 7V9.5M-7.5 9Q-3.5 13.5 0 9.5Q3.5 13.5 7.5 9", FUR[0], style.ink)
    snout = [
        path("M-3.8-1.6Q0-3.6 3.8-1.6Q3 2.4 0 3Q-3 2.4-3.8-1.6Z", INK),
        style.detailed and oval(-1, -1.2, 1.3, 0.7, "#a08088"),
    ]
    brows = style.detailed and _both(line("M6.5-11.4q2.6-1.6 5 0", FUR[1], 1.1))
    eyes = [eye(pose, style, x, -3.6, 1.06) for x in (-9, 9)]
    return shared(
        form(SKULL, COAT, marks, ink=FUR[0], width=style.ink), eyes, brows, smile, at(0, 4.6, snout, scale=style.eye)
    )


def from_front(pose, style):
    x, y = _roll(pose), pose.body[1]
    haunches = inked(
        "M-19 2C-21-14-10-19 0-19S21-14 19 2Q17 12 0 11Q-17 12-19 2Z", mix(FUR[1], FUR[2], 0.7), FUR[0], style.ink
    )
    chest = inked(
        "M-13-18C-19-6-16 10-9 14H9C16 10 19-6 13-18Z", linear((-14, 0), (16, 0), FUR[3], FUR[2]), FUR[0], style.ink
    )
    bib = path(
        "M-11-14C-13-2-9 5-6 10L-4.5 8 0 17 4.5 8 6 10C9 5 13-2 11-14Z", linear((0, 2), (0, 18), CREAM, BIB_SHADE)
    )
    spots = style.detailed and [
        dot(u, v, 0.9, TEAL[5]) for u, v in ((-10, 4), (-4, 7), (3, 6), (10, 4), (0, 12), (6, 9.5))
    ]
    scarf = form(
        "M-16-4H16Q17 2 13 6Q7 12 0 17Q-7 12-13 6Q-17 2-16-4Z",
        linear((0, 16), (3, 0), TEAL[3], TEAL[2], TEAL[1]),
        spots,
        ink=TEAL[0],
        width=style.ink,
    )
    return [
        _tail(pose, style, -2, 1, 12),
        _legs(pose, style, True, 1),
        at(-x, y - 1, shared(haunches)),
        at(x, y + 2, shared(chest)),
        _legs(pose, style, False, 1),
        at(x, y + 4, shared(bib)),
        at(x, y - 11, shared(scarf), turn=pose.scarf * 0.2 + 1),
        _on_neck(pose, style, -26, _ears(pose, ear(style, FUR[3], "#fbdcc4")), _face(pose, style)),
    ]


def from_behind(pose, style):
    x, y = _roll(pose), pose.body[1]
    cheeks = _both(path("M30 2Q22 3 18 9T8 20H30Z", CREAM))
    crown = style.detailed and line("M-4-8q1 4 0 7M3-10q1.5 4 1 8", FUR[1], 0.8, opacity=0.5)
    skull = form(
        SKULL,
        linear((0, -10), (0, 19), COAT, FUR[2]),
        glow(-4, -11, 17, 10, FUR[4], 0.8),
        cheeks,
        crown,
        ink=FUR[0],
        width=style.ink,
    )
    back = form(
        "M-11-22C-16-16-14-10-17-4C-22 8-14 17 0 16C14 17 22 8 17-4C14-10 16-16 11-22Z",
        linear((-10, -12), (10, 16), FUR[3], mix(FUR[2], FUR[3], 0.4), FUR[2]),
        glow(-4, -6, 9, 12, FUR[4], 0.6),
        oval(0, 15, 6, 8, BIB_SHADE),
        ink=FUR[0],
        width=style.ink,
    )
    collar = inked("M-15-4Q0 1 15-4L14.5 2Q0 8-14.5 2Z", TEAL[2], TEAL[0], style.ink)
    end = shared(inked("M0 0C5-2 10 1 14 7C7 8 2 5 0 0Z", TEAL[2], TEAL[0], style.ink))
    ends = [at(0, 2, end, turn=side * pose.scarf * 0.6 + 4 * side, scale=(side, 1)) for side in (-1, 1)]
    knot = oval(0, 2, 3.2, 3, TEAL[3], stroke=TEAL[0], stroke_width=style.ink)
    return [
        _legs(pose, style, False, -1),
        at(x, y + 2, shared(back)),
        _on_neck(pose, style, -31, _ears(pose, ear(style, FUR[2], mix(FUR[1], FUR[2], 0.6))), shared(skull)),
        at(x, y - 16, collar, ends, knot),
        _legs(pose, style, True, -1),
        at(0, 0, _tail(pose, style, 1, 8, 6), scale=(-1, 1)),
    ]
