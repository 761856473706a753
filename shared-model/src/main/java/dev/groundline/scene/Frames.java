package dev.groundline.scene;

/** How a picture is cut into frames. */
public sealed interface Frames {
    /** Cells of one size, row by row. Written {@code [w, h]}. */
    record Grid(int width, int height) implements Frames {}

    /** An {@code .anim} file or an Aseprite JSON export. Written as its path. */
    record Listed(FilePath file) implements Frames {}
}
