"""The one palette. Each ramp runs from a cool shadow to a warm light; the sun is high on the left."""

INK = "#3b2630"
CREAM = "#fff5df"
HAZE = "#b5d6d4"
SHADOW = "#1c4450"
NIGHT = "#1d2550"
LAMP = "#ffd27a"

LEAF = ("#1c4347", "#27594d", "#3a7550", "#589351", "#82b155", "#b2cd66", "#e0e58c")
PINE = ("#16343f", "#1e4a4a", "#2b6354", "#44805c", "#6fa169", "#a3c27e")
GRASS = ("#2c6150", "#437d4f", "#659b50", "#8db757", "#b5cd68", "#dbe08a")
GOLD = ("#5f3038", "#924334", "#c4632f", "#e48d35", "#f3b74a", "#fcdf82")
BLOSSOM = ("#7a4a6e", "#ad6684", "#d98b9c", "#f0b2b4", "#fcd8ce", "#fff4e6")
BARK = ("#35252e", "#553a37", "#7a533e", "#a07450", "#c69c69", "#e6c68f")
EARTH = ("#5d4039", "#8a6247", "#b58d5e", "#d6b47c", "#ead29c", "#f7e8bd")
STONE = ("#41455c", "#63677b", "#888a96", "#adaaa8", "#cfc7b7", "#ece3cc")
CLAY = ("#552c38", "#853c3a", "#b2533f", "#d27450", "#e89b6b", "#f6c594")
TEAL = ("#1a4558", "#226478", "#318a96", "#57b0ae", "#97d3c6", "#dcf2e2")
SNOW = ("#39477f", "#5a6ca6", "#8497c8", "#b0c0e3", "#d8e2f5", "#f7f9ff")
FUR = ("#6e2d25", "#b04a26", "#dd6b28", "#f28c35", "#fbb058", "#ffd590")
MOSS = ("#1f3a45", "#325550", "#50735a", "#759064", "#a0ac74", "#cfcb92")
THATCH = ("#43302f", "#6b4c3c", "#98724c", "#c09c62", "#e0c484", "#f5e4b0")

PETALS = (CREAM, "#ffd95c", "#f4a9b4", "#e8604a", "#9fa6e8")


def mix(first, second, amount):
    channels = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]))
    return "#" + bytes(round(a + (b - a) * amount) for a, b in channels).hex()


def tone(ramp, light):
    """The ramp's colour at `light`, from 0 (darkest) to 1."""
    position = min(max(light, 0), 1) * (len(ramp) - 1)
    index = min(int(position), len(ramp) - 2)
    return mix(ramp[index], ramp[index + 1], position - index)


def washed(ramp, color, amount):
    return tuple(mix(entry, color, amount) for entry in ramp)
