"""Brushes that every picture shares: SVG elements, the palette, plants, stone and timber."""
