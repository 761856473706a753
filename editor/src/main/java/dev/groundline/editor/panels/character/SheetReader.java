package dev.groundline.editor.panels.character;

import dev.groundline.art.Bitmap;
import dev.groundline.art.Frame;
import dev.groundline.art.Sprite;
import dev.groundline.art.Sprites;
import dev.groundline.art.Tags;
import dev.groundline.editor.document.edit.IdAllocator;
import dev.groundline.editor.document.edit.SheetGuess;
import dev.groundline.editor.workspace.FileType;
import dev.groundline.format.FileKind;
import dev.groundline.references.References;
import dev.groundline.scene.Direction;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.FileRun;
import dev.groundline.scene.Frames;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Point;
import dev.groundline.scene.State;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads the states that picture files hold. It decodes them, so it runs off the JavaFX thread. */
final class SheetReader {
    private static final List<String> USUAL_VARIANTS = List.of("near", "far", "mid");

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
        return shared && !StateNames.USUAL.contains(first)
                ? first
                : IdAllocator.stemOf(new FilePath(".").from(files.get(0)));
    }

    /** One state for each tag or packed animation, for each row of a sheet of directions, and for each other sheet. */
    List<FoundState> read(List<FilePath> files, List<String> variants) throws IOException {
        List<FoundState> found = new ArrayList<>();
        List<String> owners = List.of(IdAllocator.stemOf(character), nameOf(files));
        List<Picture> pictures = files.stream()
                .map(file -> paired(runOf(file, files)))
                .distinct()
                .toList();
        for (Picture picture : pictures) {
            List<String> words = new ArrayList<>(words(Objects.requireNonNull(picture.image())));
            String last = words.get(words.size() - 1);
            String variant = words.size() > 1 && (variants.contains(last) || USUAL_VARIANTS.contains(last))
                    ? words.remove(words.size() - 1)
                    : null;
            if (words.size() > 1 && owners.contains(words.get(0))) {
                words.remove(0);
            }
            Map<String, State> states = sprites.tags(picture).isEmpty()
                    ? untagged(picture, StateNames.of(String.join("-", words), Set.of()), pictures.size() == 1)
                    : tagged(picture);
            states.forEach((name, state) -> found.add(new FoundState(variant, name, state)));
        }
        return found;
    }

    /** The feet of frames that mark none, where they are not at the bottom: the middle of the lowest solid paint's line. */
    static @Nullable Point feetOf(Sprite sprite) {
        int sole = sprite.frames().stream().mapToInt(SheetReader::soleOf).max().orElse(0);
        return sprite.pivot() == null && sole > 0 && sole < sprite.height() - PADDING
                ? new Point(Math.floor(sprite.width() / 2.0), sole)
                : null;
    }

    /** A packed sheet may hold many things. Those whose names start with the character's are then its own. */
    private Map<String, State> tagged(Picture picture) throws IOException {
        Pattern own = Pattern.compile("(?i)(.*/)?" + Pattern.quote(IdAllocator.stemOf(character)) + "[-_ /]+(?=.)");
        List<String> all = sprites.tags(picture);
        List<String> owned = all.stream()
                .filter(tag -> sprites.isPacked(picture) && own.matcher(tag).lookingAt())
                .toList();
        List<String> tags = owned.isEmpty() ? all : owned;
        List<String> texts = tags.stream()
                .map(tag -> owned.isEmpty() ? tag : own.matcher(tag).replaceFirst(""))
                .toList();
        Map<String, State> states = new LinkedHashMap<>();
        for (int i = 0; i < tags.size(); i++) {
            Tags.add(states, StateNames.of(texts.get(i), texts), state(picture.withTag(tags.get(i))));
        }
        return states;
    }

    /** A sheet of directions that is named only for its character, or is all that there is of it, shows it walking. */
    private Map<String, State> untagged(Picture picture, String name, boolean alone) throws IOException {
        State whole = state(sliced(picture, sprites.get(picture).orThrow()));
        boolean walks = alone && !Files.exists(character.toPath()) && !name.equals(State.IDLE);
        String plain = walks || name.equals(IdAllocator.stemOf(character)) ? State.WALK : name;
        return GridSheet.of(whole, character, sprites)
                .filter(sheet -> Direction.ofState(name) == null)
                .flatMap(sheet ->
                        sheet.layoutOf(sheet.allRows()).map(layout -> sheet.directed(plain, sheet.allRows(), layout)))
                .orElse(Map.of(name, whole));
    }

    /** The run that a file is in, where it was chosen with others that differ from it only in their last number. */
    private static FilePath runOf(FilePath file, List<FilePath> files) {
        UnaryOperator<FilePath> starred = each -> new FilePath(each.value().replaceFirst("[0-9]+(?=\\.[^./]+$)", "*"));
        FilePath run = starred.apply(file);
        return FileType.IMAGE.matches(file)
                        && files.stream().map(starred).filter(run::equals).count() > 1
                ? run
                : file;
    }

    private static List<String> words(FilePath file) {
        FilePath unnumbered =
                new FilePath(file.value().toLowerCase(Locale.ROOT).replaceFirst("(?<=[^/])[-_ ]*\\*", ""));
        return List.of(IdAllocator.stemOf(unnumbered).split("[-_]", -1));
    }

    /** A sheet with the list of frames that lies beside it, or a list with its sheet. */
    private Picture paired(FilePath file) {
        Picture alone = Picture.DEFAULT.withImage(file);
        if (FileRun.isRun(file) || sprites.isPacked(alone)) {
            return alone;
        }
        Function<String, FilePath> beside = ending -> new FilePath(file.value().replaceFirst("\\.[^./]*$", ending));
        if (!FileType.IMAGE.matches(file)) {
            return Picture.DEFAULT.withImage(beside.apply(".png")).withFrames(new Frames.Listed(file));
        }
        if (Files.isRegularFile(beside.apply(".atlas").toPath())) {
            return alone.withImage(beside.apply(".atlas"));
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
        return References.rewritePaths(
                State.DEFAULT.withPicture(located).withFeet(feetOf(sprite)), path -> path.relativeTo(character));
    }
}
