package dev.groundline.scene;

/** A width and a height in whole pixels, written {@code [w, h]}. */
public record Size(int width, int height) {}
