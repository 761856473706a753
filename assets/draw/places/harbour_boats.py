"""The harbour's boats."""

from math import pi, sin

from kit.isometric import (
    block,
    on_floor,
    post,
    project,
    standing_at,
)
from kit.palette import BARK, CLAY, CREAM, GOLD, SHADOW, SNOW, TEAL, mix, tone
from kit.shapes import curve, polygon
from kit.svg import Picture, at, blurred, form, line, linear, path
from places.harbour_fittings import crate


def hull(length, beam, height, ramp):
    """An open boat along x, with its bow towards the viewer."""

    def outline(z, size):
        steps = [i / 10 for i in range(11)]
        side = [
            (
                (t - 0.5) * length * size,
                beam * size * sin(pi * (0.2 + 0.8 * t)) ** 0.7 if t < 1 else 0,
                z + z * 1.6 * (t - 0.4) ** 2,
            )
            for t in steps
        ]
        return [project(*p) for p in side] + [project(x, -y, h) for x, y, h in side[-2::-1]]

    strakes = [
        path(
            polygon(outline(z, 0.8 + 0.2 * (z / height) ** 0.6)),
            CREAM if height - 7 < z < height - 3 else tone(ramp, 0.2 + 0.35 * z / height),
        )
        for z in range(height + 1)
    ]
    rim = polygon(outline(height, 1))
    boards = on_floor(height - 7, [line(f"M{-length} {y}H{length}", BARK[2], 0.8) for y in range(-beam, beam, 5)])
    seats = [block(x * length, -beam, height - 4, 8, 2 * beam, 2, BARK, 0.66) for x in (-0.32, 0.12)]
    return [
        blurred(3, at(4, 7, path(polygon(outline(0, 0.95)), SHADOW, opacity=0.45))),
        line(polygon(outline(0, 0.88)), TEAL[5], 1.6, opacity=0.7, stroke_dasharray="26 5 9 6"),
        strakes,
        form(rim, BARK[1], path(polygon(outline(height - 7, 0.92)), BARK[3]), boards, seats, ink=BARK[4], width=3),
    ]


def sailing_boat(rng):
    mast, stern, bow = project(14, 0, 170), project(-62, 0, 46), project(78, 0, 36)
    foot = project(14, 0, 44)
    main = f"M{mast[0] - 2} {mast[1] + 8}Q{stern[0] + 4} {stern[1] - 60} {stern[0]} {stern[1]}L{foot[0] - 2} {foot[1]}Z"
    jib = f"M{mast[0] + 4} {mast[1] + 20}Q{bow[0] - 4} {bow[1] - 70} {bow[0] - 4} {bow[1] - 8}Q50-20 {foot[0] + 8} {foot[1]}Q30-90 {mast[0] + 4} {mast[1] + 20}Z"
    cloth = linear((-60, 0), (16, 0), "#fffdf4", CREAM, mix(CREAM, SNOW[1], 0.35))
    bands = [line(f"M-70 {y}l90 34", CLAY[2], width) for y, width in ((-122, 9), (-108, 3))]
    return [
        hull(156, 27, 22, CLAY),
        crate(-46, -8, 16, 14),
        line(polygon([mast, bow]) + polygon([mast, project(-76, 0, 28)]), BARK[1], 0.8),
        standing_at(14, 0, 16, post(158, BARK, 4.5)),
        form(main, cloth, bands),
        line(polygon([foot, stern]), BARK[2], 3.4),
        path(jib, linear((16, 0), (76, 0), GOLD[5], GOLD[3])),
        path(curve([(14, -168), (26, -168), (40, -160), (26, -160), (14, -158)]), TEAL[3]),
    ]


PICTURES = {
    "harbour/boat": lambda rng: Picture((200, 240), sailing_boat(rng), (100, 178)),
    "harbour/dinghy": lambda rng: Picture((120, 84), hull(76, 16, 12, TEAL), (60, 44)),
}
