"""Trees, bushes and rocks for any scene. A picture's origin is the middle of its ground line."""

from kit.ground import rocks
from kit.palette import BLOSSOM, CREAM, GOLD, HAZE, LEAF, PETALS, PINE
from kit.plants import fringe, toadstool
from kit.shapes import shadow
from kit.svg import Picture, tinted
from kit.trees import bush, fir, tree


def standing(width, height, below, *content, haze=0):
    """A prop that rises `height` above its ground line and has `below` pixels of shadow under it."""
    return Picture((width, height + below), [tinted(HAZE, haze, content)] if haze else content, (width // 2, height))


def far_fir(rng):
    return standing(120, 164, 12, shadow(6, 0, 52, 11), fir(rng, 160, 46), fringe(rng, 0, 0, 12, 6, 0.6), haze=0.1)


def toadstools(rng):
    caps = [toadstool(-8, -2, 1.35, -6), toadstool(11, 1, 0.9, 10), toadstool(-20, 2, 0.6, -14)]
    return standing(64, 32, 10, caps, fringe(rng, 0, 2, 22, 7))


PICTURES = {
    "props/oak": lambda rng: standing(340, 340, 30, tree(rng, 128, 19, 146, 108, LEAF, 12)),
    "props/cherry": lambda rng: standing(260, 256, 24, tree(rng, 100, 12, 110, 80, BLOSSOM, 10)),
    "props/lime-far": lambda rng: standing(160, 176, 16, tree(rng, 50, 7, 64, 66, LEAF, 7), haze=0.13),
    "props/maple-far": lambda rng: standing(160, 156, 16, tree(rng, 50, 6, 64, 54, GOLD, 7), haze=0.1),
    "props/fir-far": far_fir,
    "props/bush": lambda rng: standing(180, 80, 18, bush(rng, 60, 72)),
    "props/rose-bush": lambda rng: standing(160, 72, 16, bush(rng, 53, 64, PINE, 9, PETALS[2])),
    "props/bush-far": lambda rng: standing(104, 46, 10, bush(rng, 35, 40, LEAF, 6, CREAM), haze=0.1),
    "props/rocks": lambda rng: standing(144, 56, 16, rocks(rng, 42, 50)),
    "props/rocks-far": lambda rng: standing(76, 30, 12, rocks(rng, 21, 25), haze=0.1),
    "props/toadstools": toadstools,
}
