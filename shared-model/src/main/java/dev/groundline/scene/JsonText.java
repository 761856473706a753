package dev.groundline.scene;

/** Any JSON value, held as its text on one line so that it is immutable and its numbers keep every digit. */
public record JsonText(String json) {}
