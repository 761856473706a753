package dev.groundline.editor.panels.character;

import dev.groundline.art.Bitmap;
import dev.groundline.art.Frame;
import dev.groundline.art.Sprite;
import dev.groundline.art.Sprites;
import dev.groundline.editor.document.edit.IdAllocator;
import dev.groundline.editor.document.edit.SheetGuess;
import dev.groundline.editor.workspace.FileType;
import dev.groundline.format.FileKind;
import dev.groundline.references.References;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Frames;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Point;
import dev.groundline.scene.State;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads the states that picture files hold. It decodes them, so it runs off the JavaFX thread. */
final class SheetReader {
    private static final List<String> USUAL_VARIANTS = List.of("near", "far", "mid");
    private static final List<String> USUAL_STATES = List.of(State.WALK_UP, State.WALK_DOWN, State.WALK, State.IDLE);

    /** Clear rows under the paint that are taken for padding, above which the feet are. */
    private static final int PADDING = 2;

    private static final int SOLID = 192;

    private final Sprites sprites;
    private final FilePath character;

    /**
     * A state that was found.
     *
     * @param variant the one that the file's name mentions, if any
     */
    record FoundState(@Nullable String variant, String name, State state) {}

    /** The states will name their files from the located {@code character}. */
    SheetReader(Sprites sprites, FilePath character) {
        this.sprites = sprites;
        this.character = character;
    }

    static boolean isSheet(FilePath file) {
        return FileType.IMAGE.matches(file)
                || (FileType.FRAMES.matches(file) && FileKind.of(file).isEmpty());
    }

    /** What a character of these sheets might be called: the word that they start with, else their folder. */
    static String nameOf(List<FilePath> files) {
        String first = words(files.get(0)).get(0);
        boolean shared = files.stream().allMatch(file -> words(file).get(0).equals(first));
        return shared && !USUAL_STATES.contains(first)
                ? first
                : IdAllocator.stemOf(new FilePath(".").from(files.get(0)));
    }

    /** One state for each tag of a tagged file, and one for each other sheet. */
    List<FoundState> read(List<FilePath> files, List<String> variants) throws IOException {
        List<FoundState> found = new ArrayList<>();
        for (Picture picture :
                files.stream().map(SheetReader::paired).distinct().toList()) {
            List<String> words = new ArrayList<>(words(Objects.requireNonNull(picture.image())));
            String last = words.get(words.size() - 1);
            String variant = words.size() > 1 && (variants.contains(last) || USUAL_VARIANTS.contains(last))
                    ? words.remove(words.size() - 1)
                    : null;
            Sprite whole = sprites.get(picture).orThrow();
            for (String tag : whole.tags().keySet()) {
                found.add(new FoundState(variant, stateName(tag, whole.tags().keySet()), state(picture.withTag(tag))));
            }
            if (whole.tags().isEmpty()) {
                if (words.size() > 1
                        && List.of(IdAllocator.stemOf(character), nameOf(files)).contains(words.get(0))) {
                    words.remove(0);
                }
                found.add(new FoundState(
                        variant, stateName(String.join("-", words), Set.of()), state(sliced(picture, whole))));
            }
        }
        return found;
    }

    /**
     * The engine knows its own states by their exact names, however the artist spelled them: {@code WalkUp} is
     * {@code walk.up}. Art faces right, so {@code WalkRight} is {@code walk}, unless another of the tags is.
     */
    private static String stateName(String text, Set<String> tags) {
        String name = dotted(text);
        String side = name.replaceFirst("\\.(right|side)$", "");
        name = tags.stream().anyMatch(other -> dotted(other).equals(side)) ? name : side;
        return USUAL_STATES.contains(name) ? name : text;
    }

    private static String dotted(String text) {
        return text.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})|[-_ ]+", ".").toLowerCase(Locale.ROOT);
    }

    private static List<String> words(FilePath file) {
        return List.of(IdAllocator.stemOf(file).split("[-_]", -1));
    }

    /** A sheet with the list of frames that lies beside it, or a list with its sheet. */
    private static Picture paired(FilePath file) {

        Function<String, FilePath> beside = ending -> new FilePath(file.value().replaceFirst("\\.[^./]*$", ending));
        if (!FileType.IMAGE.matches(file)) {
            return Picture.DEFAULT.withImage(beside.apply(".png")).withFrames(new Frames.Listed(file));
        }
        Frames listed = FileType.IMPORT.matches(file)
                ? null
                : FileType.FRAMES.endings().stream()
                        .map(beside)
                        .filter(list -> Files.isRegularFile(list.toPath()))
                        .findFirst()
                        .map(Frames.Listed::new)
                        .orElse(null);
        return Picture.DEFAULT.withImage(file).withFrames(listed);
    }

    private static Picture sliced(Picture picture, Sprite whole) {
        if (picture.frames() != null || whole.frames().size() > 1) {
            return picture;
        }
        Frames.Grid grid = SheetGuess.grid(whole.frames().get(0));
        return grid.equals(new Frames.Grid(whole.width(), whole.height())) ? picture : picture.withFrames(grid);
    }

    /** The line under a frame's lowest solid paint, which a soft shadow is not; 0 where it has none. */
    private static int soleOf(Frame frame) {
        Bitmap paint = frame.bitmap();
        return IntStream.iterate(paint.height() - 1, y -> y >= 0, y -> y - 1)
                .filter(y -> IntStream.range(0, paint.width()).anyMatch(x -> paint.alphaAt(x, y) >= SOLID))
                .map(y -> frame.y() + y + 1)
                .findFirst()
                .orElse(0);
    }

    private State state(Picture located) throws IOException {
        Sprite sprite = sprites.get(located).orThrow();
        int sole = sprite.frames().stream().mapToInt(SheetReader::soleOf).max().orElse(0);
        Point feet = sprite.pivot() == null && sole > 0 && sole < sprite.height() - PADDING
                ? new Point(Math.floor(sprite.width() / 2.0), sole)
                : null;
        return References.rewritePaths(
                State.DEFAULT.withPicture(located).withFeet(feet), path -> path.relativeTo(character));
    }
}
