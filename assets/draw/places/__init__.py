"""The planes, props and tiles of each demo. A module lists its pictures in PICTURES."""
