"""The strip of tall plants that passes in front of everything."""

from kit.palette import BLOSSOM, CREAM, LEAF, PETALS, SNOW, tone
from kit.plants import fern, flower, foxglove, tuft
from kit.shapes import Dabs, land
from kit.svg import path


def verge(rng, width, height, clumps):
    """Low grass along the bottom edge, rising to ferns and flowers at each x of `clumps`."""

    def tall(x):
        return 24 + 42 * max(max(0, 1 - abs(x - clump) / 130) for clump in clumps)

    def grass(light, scale, spacing):
        dabs = Dabs(LEAF, 16)
        for x in range(-10, width + 20, spacing):
            tuft(
                rng,
                dabs,
                x + rng.uniform(-6, 6),
                height + 2,
                tall(x) * scale * rng.uniform(0.7, 1.2),
                light + rng.gauss(0, 0.04),
            )
        return dabs.paint()

    plants = []
    for x in clumps:
        spikes = rng.choice((BLOSSOM, SNOW))
        plants += [
            foxglove(rng, x + rng.uniform(-50, 50), height, height * rng.uniform(0.65, 0.95), spikes) for _ in range(3)
        ]
        for lean in (-75, -38, 30, 70):
            plants.append(
                fern(x + lean * 0.3, height + 6, rng.uniform(62, 92), lean, tone(LEAF, rng.uniform(0.1, 0.3)))
            )
    for _ in range(width // 42):
        x, color = rng.uniform(0, width), rng.choice((CREAM, CREAM, PETALS[1], PETALS[3]))
        plants.append(flower(rng, x, height, tall(x) * rng.uniform(0.8, 1.3), rng.uniform(5, 7.5), color, LEAF[2]))
    floor = path(land(lambda x: height - tall(x) * 0.2, width, height + 5), LEAF[0])
    return [grass(0.33, 1.15, 17), plants, grass(0.16, 0.85, 15), floor, grass(0.03, 0.55, 15)]
