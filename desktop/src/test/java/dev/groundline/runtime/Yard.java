package dev.groundline.runtime;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** Small scenes in a folder: a view of 100 by 60, a red crate of 20 by 20, and a blue walker of 10 by 10. */
public final class Yard {
    public static final int RED = 0xffff0000;
    public static final int GREEN = 0xff00ff00;
    public static final int BLUE = 0xff0000ff;
    public static final String CRATE = "'props': [{'id': 'crate', 'image': 'art/crate.png', 'at': [40, 20]}]";
    public static final String WALKER =
            "'actors': [{'id': 'blue', 'character': 'blue.character.json', 'at': [10, 50]}]";

    private final Path folder;

    public Yard(Path folder) throws IOException {
        this.folder = folder;
        paint("art/crate.png", 20, RED);
        paint("art/blue.png", 10, BLUE);
        write("blue.character.json", "'variants': [{'id': 'near', 'states': {'idle': {'image': 'art/blue.png'}}}]");
    }

    /** Writes a green scene with more keys, in which single quotes stand for double ones. */
    public Path scene(String name, String... keys) throws IOException {
        return write(name + ".scene.json", "'view': [100, 60], 'background': '#00ff00', " + String.join(", ", keys));
    }

    public void paint(String name, int side, int color) throws IOException {
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < side * side; i++) {
            image.setRGB(i % side, i / side, color);
        }
        Files.createDirectories(folder.resolve(name).getParent());
        ImageIO.write(image, "png", folder.resolve(name).toFile());
    }

    private Path write(String name, String keys) throws IOException {
        return Files.writeString(folder.resolve(name), ("{'version': 1, " + keys + "}").replace('\'', '"'));
    }
}
