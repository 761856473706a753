package dev.groundline.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.art.Artwork;
import dev.groundline.art.Bitmap;
import dev.groundline.format.FileSource;
import dev.groundline.format.Problem;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Scene;
import dev.groundline.world.Assets;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/**
 * A folder with a little art and a character, for tests to write scenes in. JSON is written with single quotes. A
 * picture is a text file of its width, its height, and how many rows from the top are painted.
 */
abstract class Workshop {
    static final String FOX = "'actors': [{'id': 'fox', 'character': 'fox.character.json', 'at': [100, 500]}]";

    @TempDir
    Path folder;

    @BeforeEach
    void stockTheFolder() {
        write("bush.png", "80 30 30");
        write("fox.png", "20 40 40");
        document(
                "fox.character.json",
                "'variants': [{'id': 'near', 'states': {'idle': {'image': 'fox.png'}, 'dig': {'image': 'fox.png'}}},",
                "{'id': 'far', 'states': {'idle': {'image': 'fox.png'}, 'dig': {'image': 'fox.png'}}}]");
    }

    static String box(int left, int top, int right, int bottom) {
        return "[[%d, %d], [%d, %d], [%d, %d], [%d, %d]]".formatted(left, top, right, top, right, bottom, left, bottom);
    }

    FilePath write(String name, String content) {
        try {
            Files.createDirectories(folder.resolve(name).getParent());
            return FilePath.of(Files.writeString(folder.resolve(name), content));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The given lines start at line 2. */
    FilePath document(String name, String... lines) {
        String body = lines.length == 0 ? "" : ",\n" + String.join("\n", lines);
        return write(name, ("{'version': 1" + body + "}").replace('\'', '"'));
    }

    Assets assets() {
        return new Assets(FileSource.DISK, (image, layer) -> {
            String text = Files.readString(image.toPath());
            if (!text.matches("\\d+ \\d+ \\d+")) {
                throw new IOException("it is cut short.");
            }
            int[] sizes =
                    Arrays.stream(text.split(" ")).mapToInt(Integer::parseInt).toArray();
            int[] pixels = new int[sizes[0] * sizes[1]];
            Arrays.fill(pixels, 0, sizes[0] * sizes[2], 0xff336699);
            return Artwork.of(new Bitmap(sizes[0], sizes[1], pixels));
        });
    }

    List<Problem> check(FilePath file) {
        return new Validator(assets()).check(file);
    }

    List<Problem> problems(String... scene) {
        return check(document("test.scene.json", scene));
    }

    /** Each problem's code and pointer. */
    List<String> found(String... scene) {
        return problems(scene).stream()
                .map(problem -> problem.code() + " " + problem.pointer())
                .toList();
    }

    Problem only(String... scene) {
        List<Problem> problems = problems(scene);
        assertThat(problems).hasSize(1);
        return problems.get(0);
    }

    /** Applies a problem's fix to the latest scene, and requires that nothing is then wrong. */
    void assertFixMends(Problem problem) {
        Scene scene = assets().documents().read(problem.file(), Scene.class).value();
        assertThat(new Validator(assets()).check(problem.file(), problem.fix().applyTo(scene)))
                .isEmpty();
    }
}
