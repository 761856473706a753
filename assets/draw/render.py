#!/usr/bin/env python3
"""Writes every picture's SVG and PNG into assets/. Arguments, if any, pick pictures by the start of their name."""

import importlib
import pkgutil
import random
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent


def pictures():
    """Yields (name, function) for each entry of each module's PICTURES."""
    for package in ("cast", "places"):
        for module in pkgutil.iter_modules([str(HERE / package)]):
            yield from getattr(importlib.import_module(f"{package}.{module.name}"), "PICTURES", {}).items()


def render(name, draw):
    svg, png = HERE.parent / f"{name}.svg", HERE.parent / f"{name}.png"
    svg.parent.mkdir(exist_ok=True)
    # Seeding by name keeps each picture the same whatever else is drawn.
    picture = draw(random.Random(name))
    svg.write_text(picture.svg(), encoding="utf-8")
    subprocess.run(["rsvg-convert", "--output", png, svg], check=True)
    if picture.indexed:
        subprocess.run(["pngquant", "--force", "--strip", "--nofs", "--output", png, png], check=True)
    print(name)


if __name__ == "__main__":
    chosen = [entry for entry in pictures() if entry[0].startswith(tuple(sys.argv[1:]) or "")]
    if not chosen:
        sys.exit(f"No picture's name starts with {' or '.join(sys.argv[1:])}")
    for entry in chosen:
        render(*entry)
