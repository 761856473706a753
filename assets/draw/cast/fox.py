"""The fox's cycles, and a sheet of each in the near and the far set. `t` runs from 0 to 1 through a cycle."""

from functools import partial
from math import cos, pi, sin, tau

from cast.fox_figure import Pose, Style, fox
from cast.fox_views import from_behind, from_front
from kit.palette import EARTH, HAZE
from kit.shapes import shadow
from kit.svg import at, oval, sheet, tinted

NEAR = Style(ink=1.1, head=1, eye=1, legs=1, detailed=True)
FAR = Style(ink=1.5, head=1.12, eye=1.2, legs=1.15, detailed=False)


def _step(t, x, sweep, lift, planted=0.5):
    """A paw slides back at a steady pace while it is planted, then swings forward through the air."""
    t %= 1
    if t < planted:
        return x + sweep * (0.5 - t / planted), 0
    swing = (t - planted) / (1 - planted)
    return x - sweep / 2 * cos(pi * swing), -lift * sin(pi * swing)


def idle(t):
    breath = sin(tau * t)
    flick = -9 if 0.3 < t < 0.4 else 0
    return Pose(
        body=(0, -40 + breath * 0.6),
        pitch=-2,
        nod=sin(tau * t - 1) * 1.5,
        ears=flick,
        tail=8 + breath * 5,
        curl=2 + sin(tau * t - 1.2) * 2.5,
        scarf=-12 + breath * 3,
        eyes_shut=0.74 < t < 0.8,
    )


def walk(t):
    """A trot: diagonal legs move together. It covers 72 px a cycle, which is 144 px/s at 24 frames a second."""
    paws = (_step(t, 18, 36, 10), _step(t + 0.5, 21, 36, 10), _step(t + 0.5, -22, 36, 8), _step(t, -19, 36, 8))
    bounce = 2 * tau * t
    return Pose(
        body=(0, -36.5 + cos(bounce) * 1.4),
        pitch=sin(bounce) * 1.2 - 1,
        paws=paws,
        nod=cos(bounce - 1) * 2,
        ears=cos(bounce - 2) * 3 - 3,
        tail=cos(bounce - 1) * 3,
        curl=sin(tau * t) * 2.5,
        scarf=sin(bounce) * 9,
    )


def run(t):
    """A gallop: the hind legs push, the body stretches through the air, the forelegs land."""
    t += 0.25  # The first frame, which a paused scene shows, is the leap.
    fore, hind = partial(_step, sweep=48, lift=14, planted=0.3), partial(_step, sweep=48, lift=9, planted=0.3)
    paws = (fore(t + 0.5, 23), fore(t + 0.41, 26), hind(t, -26), hind(t - 0.09, -23))
    return Pose(
        body=(0, -37 - sin(tau * (t - 0.12)) * 4),
        pitch=-sin(tau * (t + 0.02)) * 8,
        paws=paws,
        nod=4 + cos(tau * t) * 3,
        ears=-18 + sin(tau * t) * 5,
        tail=-6 + cos(tau * t) * 9,
        curl=-5 + sin(tau * t) * 4,
        scarf=12 + sin(2 * tau * t) * 13,
        grin=True,
    )


def dig(t):
    paws = (_step(t, 29, 24, 11), _step(t + 0.5, 31, 24, 11), (-26, 0), (-16, 0))
    return Pose(
        body=(0, -32 + cos(2 * tau * t)),
        pitch=22,
        paws=paws,
        nod=26 + sin(2 * tau * t) * 2,
        ears=-14,
        tail=26 + sin(tau * t) * 9,
        curl=cos(tau * t) * 4,
        scarf=14,
        eyes_shut=True,
    )


def shake(t):
    """Up on the hind legs, pushing at something 45 px ahead."""
    push = sin(tau * t)
    return Pose(
        body=(-1 + push * 3, -47),
        pitch=-40 + push * 3,
        paws=((42, -52), (44, -60), (-20, 0), (-8, 0)),
        nod=-14 + push * 5,
        ears=-16 - push * 8,
        tail=8 - push * 8,
        curl=3,
        scarf=push * 14,
        eyes_shut=push > 0.5,
    )


def cheer(t):
    hop = max(sin(tau * t), 0) * 13
    crouch = max(-sin(tau * t), 0) * 5
    paws = ((19 + hop * 0.4, -hop * 1.5), (26 + hop * 0.4, -hop * 1.6), (-27, -hop * 0.6), (-18, -hop * 0.6))
    return Pose(
        body=(0, -38 - hop + crouch),
        pitch=-hop * 0.8,
        paws=paws,
        nod=-8,
        ears=-cos(tau * t) * 8,
        tail=20 + sin(2 * tau * t) * 10,
        curl=3,
        scarf=-cos(tau * t) * 20,
        eyes_shut=True,
        grin=True,
    )


def _flying_earth(t):
    flights = (((t + i / 9) % 1, i % 3) for i in range(9))
    return [
        oval(22 - age * (70 + kind * 14), -3 - sin(pi * age) * (12 + kind * 8), 3.4 - age * 1.6, 2.6 - age, EARTH[kind])
        for age, kind in flights
    ]


def _sheet(view, cycle, count, far, _rng):
    frames = []
    for t in (i / count for i in range(count)):
        figure = [view(cycle(t), FAR if far else NEAR), cycle is dig and _flying_earth(t)]
        ground = shadow(-2, 0, 50, 9, 0.55) if view is fox else shadow(0, -3, 30, 13, 0.55)
        frame = [ground, tinted(HAZE, 0.08, figure) if far else figure]
        frames.append(at(0, 0, frame, scale=0.625 if far else 1))
    if view is not fox:
        return sheet(frames, (70, 80), (35, 73)) if far else sheet(frames, (112, 128), (56, 117))
    return sheet(frames, (110, 90), (60, 83)) if far else sheet(frames, (176, 144), (96, 133))


CYCLES = ((idle, 16), (walk, 12), (run, 12), (dig, 8), (shake, 8), (cheer, 8))

PICTURES = {
    f"fox/{cycle.__name__}{suffix}{'-far' * far}": partial(_sheet, view, cycle, count, far)
    for view, suffix, cycles in ((fox, "", CYCLES), (from_front, "-down", CYCLES[:2]), (from_behind, "-up", CYCLES[:2]))
    for cycle, count in cycles
    for far in (False, True)
}
