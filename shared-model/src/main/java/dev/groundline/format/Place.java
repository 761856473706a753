package dev.groundline.format;

/** A place in a text. Both counts start at 1, and a column is one character. */
public record Place(int line, int column) {}
