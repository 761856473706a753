package dev.groundline.format;

/** A place in a text. Both counts start at 1, and a column is one character. */
public record TextPosition(int line, int column) {}
