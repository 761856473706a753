"""The application's icon, and the bare painting that the tutorial starts from."""

from cast.fox import NEAR
from cast.fox_figure import Pose, fox
from kit.distance import DAY, cloud, cottage, farmland, mountains, sky, windmill
from kit.ground import meadow
from kit.palette import CREAM, GRASS, HAZE, TEAL
from kit.shapes import shadow, wave
from kit.svg import Picture, at, dot, form, glow, line, linear, path, rect, tinted
from kit.trees import copse, tree


def icon(_rng):
    """The fox on a ground line with its two handles."""
    tile = "M62 10H194Q246 10 246 62V194Q246 246 194 246H62Q10 246 10 194V62Q10 10 62 10Z"
    land = [
        path("M0 160Q70 118 140 150T256 132V256H0Z", "#8fc4ae"),
        path("M0 176Q128 150 256 180V256H0Z", linear((0, 160), (0, 246), GRASS[3], GRASS[1])),
    ]
    handles = [dot(x, 206, 10, CREAM, stroke=TEAL[0], stroke_width=3.5) for x in (40, 216)]
    figure = at(146, 203, fox(Pose(tail=34, curl=5, pitch=-3), NEAR), scale=1.56)
    scene = [
        glow(128, 130, 130, 110, CREAM, 0.7),
        land,
        shadow(136, 206, 90, 16),
        line("M40 206H216", CREAM, 7),
        handles,
        figure,
    ]
    return Picture((256, 256), form(tile, linear((0, 10), (0, 170), *DAY[:3]), scene), grain=0, indexed=False)


def glade(rng):
    """One flat picture with no props: its tree is there to be cut out and walked behind."""
    roll = wave(rng, 700)

    def crest(x):
        return 300 + roll(x) * 10

    lane = [(-40, 520, 28), (180, 510, 28), (380, 470, 24), (420, 400, 16), (340, 350, 10), (370, 296, 4)]
    distance = [
        sky(800, 300),
        cloud(rng, 400, 100, 100),
        cloud(rng, 690, 64, 60),
        at(0, 80, rect(0, 165, 800, 35, "#dbeadc"), mountains(rng, 200, ((300, 30), (700, 60), (60, 84), (480, 92)))),
        farmland(rng, 800, 226, 330, 20, 8, 0.52),
        farmland(rng, 800, 262, 330, 20, 12, 0.24, [(windmill, 170, 0.9), (cottage, 216, 0.8)]),
        tinted(HAZE, 0.16, [copse(rng, x, crest(x) + 5, rng.uniform(10, 16)) for x in (20, 44, 70, 440, 466, 770)]),
    ]
    return Picture(
        (800, 600),
        [distance, meadow(rng, crest, 800, 290, 600, [lane], 30), at(610, 450, tree(rng, 136, 17, 124, 96))],
        grain=0.04,
    )


PICTURES = {"icon": icon, "tutorial/glade": glade}
