package dev.groundline.editor.panels.character;

import dev.groundline.art.Sprite;
import dev.groundline.art.Sprites;
import dev.groundline.editor.controls.InvalidInputException;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.edit.CharacterEdits;
import dev.groundline.editor.document.edit.IdAllocator;
import dev.groundline.editor.project.FileEdits;
import dev.groundline.editor.project.InspectedParts;
import dev.groundline.editor.project.NamePrompt;
import dev.groundline.editor.project.Project;
import dev.groundline.format.Pointers;
import dev.groundline.format.Words;
import dev.groundline.references.FreeNames;
import dev.groundline.rename.StateName;
import dev.groundline.rename.VariantName;
import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.Direction;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Frames;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Point;
import dev.groundline.scene.Size;
import dev.groundline.scene.State;
import dev.groundline.scene.Variant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One character of the open scene's project, and what can be done to it. Each edit is a step of the scene's history.
 */
record CharacterModel(Project project, SceneDocument document, FilePath file, CharacterSpec spec) {
    private static final String REPLACE = "Replace";

    /** One state of one variant. */
    record VariantState(String variant, String state) {
        String title() {
            return variant + " · " + state;
        }
    }

    /** Empty where the file cannot be read. */
    static Optional<CharacterModel> of(Project project, SceneDocument document, FilePath file) {
        return Optional.ofNullable(FileEdits.shown(document, file, CharacterSpec.class))
                .filter(spec -> !spec.variants().isEmpty())
                .map(spec -> new CharacterModel(project, document, file, spec));
    }

    List<String> variants() {
        return spec.variants().stream().map(Variant::id).toList();
    }

    List<String> states() {
        return CharacterEdits.states(spec);
    }

    List<VariantState> cells() {
        return variants().stream()
                .flatMap(variant -> states().stream().map(state -> new VariantState(variant, state)))
                .toList();
    }

    /** The cell itself where the character has it. A name that has gone gives way to the one in its place {@code before}. */
    VariantState nearest(VariantState cell, @Nullable CharacterModel before) {
        CharacterModel last = before != null && before.file.equals(file) ? before : this;
        return new VariantState(
                successor(cell.variant(), last.variants(), variants()),
                successor(cell.state(), last.states(), states()));
    }

    private static String successor(String name, List<String> before, List<String> now) {
        List<String> added = now.stream().filter(each -> !before.contains(each)).toList();
        int place = before.stream().filter(each -> !now.contains(each)).toList().indexOf(name);
        return now.contains(name) ? name : place >= 0 && place < added.size() ? added.get(place) : now.get(0);
    }

    /** Whether the character could do without a state: it must keep some idle. */
    boolean canSpare(String state) {
        return states().stream()
                .anyMatch(other ->
                        !other.equals(state) && Direction.plainState(other).equals(State.IDLE));
    }

    State state(VariantState cell) {
        int index = CharacterEdits.indexOf(spec, cell.variant());
        return index < 0
                ? State.DEFAULT
                : spec.variants().get(index).states().getOrDefault(cell.state(), State.DEFAULT);
    }

    /** Says which state has no art, and what to do; empty where all have. */
    String firstGap() {
        return cells().stream()
                .filter(cell -> image(cell) == null)
                .findFirst()
                .map(cell -> cell.variant() + " lacks " + cell.state() + ": click it to choose a sheet")
                .orElse("");
    }

    /** A state's located image, if it has one. */
    @Nullable
    FilePath image(VariantState cell) {
        return state(cell).picture().from(file).image();
    }

    /** Null where the state has no art. */
    @Nullable
    Sprite sprite(VariantState cell) {
        Picture picture = state(cell).picture();
        return picture.image() == null ? null : document.assets().sprites().get(picture.from(file));
    }

    /** The picture that the frames are cut from. */
    Sprite sheet(VariantState cell) {
        Picture picture = state(cell).picture().from(file);
        Sprites sprites = document.assets().sprites();
        Picture uncut = picture.withCells(null);
        if (!sprites.isPacked(picture)) {
            return sprites.get(uncut.withFrames(null).withTag(null));
        }
        return sprites.get(picture.frames() instanceof Frames.Grid ? uncut.withFrames(null) : uncut);
    }

    Optional<GridSheet> grid(VariantState cell) {
        return GridSheet.of(state(cell), file, document.assets().sprites());
    }

    SheetEdits editsOf(VariantState cell, GridSheet sheet) {
        return new SheetEdits(spec, cell.variant(), sheet);
    }

    /** Where the feet are in a state's frames, whether or not it says. */
    Point feet(VariantState cell, Sprite sprite) {
        Point given = state(cell).feet() != null ? state(cell).feet() : sprite.pivot();
        return given != null ? given : new Point(Math.floor(sprite.width() / 2.0), sprite.height());
    }

    /** Shows a state, its variant if there are others, and the character in the inspector. */
    void inspect(VariantState cell) {
        String variant = "/variants/" + CharacterEdits.indexOf(spec, cell.variant());
        String state = Pointers.child(variant + "/states", cell.state());
        project.inspect(new InspectedParts(
                file,
                CharacterSpec.class,
                spec.variants().size() > 1 ? List.of(state, variant, "") : List.of(state, "")));
    }

    void preview(VariantState cell, UnaryOperator<State> change) {
        document.previewLinked(file, CharacterEdits.put(spec, cell.variant(), cell.state(), change.apply(state(cell))));
    }

    /** Shows a state's sheet cut into so many frames across and down, for each state that shares its grid. */
    void previewSlices(VariantState cell, Size count) {
        int columns = Math.max(1, count.width());
        int rows = Math.max(1, count.height());
        Sprite sheet = sheet(cell);
        Frames grid = columns * rows == 1
                ? null
                : new Frames.Grid(Math.max(1, sheet.width() / columns), Math.max(1, sheet.height() / rows));
        Picture uncut = state(cell).picture().withFrames(grid).withCells(null);
        Point feet = SheetReader.feetOf(document.assets().sprites().get(uncut.from(file)));
        GridSheet old = grid(cell).orElse(null);
        Optional<GridSheet> next = GridSheet.of(
                State.DEFAULT.withPicture(uncut), file, document.assets().sprites());
        CharacterSpec changed = spec;
        for (VariantState other : cells()) {
            State state = state(other);
            if (other.equals(cell) || (old != null && old.holds(state))) {
                // A state keeps its row, and one frame of it if it had just one.
                int row = old == null ? -1 : old.rowOf(state);
                List<Integer> kept = next.filter(each -> row >= 0 && row < each.rows())
                        .map(each -> each.row(row))
                        .filter(all -> !all.isEmpty())
                        .map(all ->
                                Objects.requireNonNull(state.picture().cells()).size() == 1 ? all.subList(0, 1) : all)
                        .orElse(null);
                State recut = state.withPicture(state.picture().withFrames(grid).withCells(kept));
                changed = CharacterEdits.put(changed, other.variant(), other.state(), recut.withFeet(feet));
            }
        }
        document.previewLinked(file, changed);
    }

    /** Gives a state's feet to the variant's other states whose frames are the same size. */
    void shareFeet(VariantState cell) {
        Sprite model = sprite(cell);
        CharacterSpec changed = spec;
        for (String name : states()) {
            VariantState other = new VariantState(cell.variant(), name);
            Sprite sprite = sprite(other);
            if (model != null
                    && sprite != null
                    && sprite.width() == model.width()
                    && sprite.height() == model.height()) {
                changed = CharacterEdits.put(
                        changed, cell.variant(), name, state(other).withFeet(feet(cell, model)));
            }
        }
        apply("Share the feet of " + cell.state(), changed);
    }

    /**
     * Reads located sheets into states.
     *
     * @param variant takes those whose names mention none
     * @param state takes a single untagged sheet, whatever its name; null to go by its name
     */
    void addSheets(List<FilePath> files, String variant, @Nullable String state, Consumer<VariantState> added) {
        SheetReader reader = new SheetReader(document.assets().sprites(), file);
        project.workspace().jobs().start("Reading the sheets", progress -> reader.read(files, variants()), found -> {
            List<VariantState> cells = found.stream()
                    .map(each -> state != null && found.size() == 1
                            ? new VariantState(variant, state)
                            : new VariantState(Objects.requireNonNullElse(each.variant(), variant), each.name()))
                    .toList();
            if ((state == null || found.size() > 1) && !confirms(files, cells)) {
                return;
            }
            FileEdits.apply(document, "Add " + Words.count(found.size(), "state"), file, CharacterSpec.class, now -> {
                CharacterSpec changed = now;
                for (int i = 0; i < cells.size(); i++) {
                    changed = CharacterEdits.put(
                            changed,
                            cells.get(i).variant(),
                            cells.get(i).state(),
                            found.get(i).state());
                }
                return changed;
            });
            added.accept(cells.get(0));
        });
    }

    /** Sheets that would replace art may be meant for someone else, and are then made a character of their own. */
    private boolean confirms(List<FilePath> files, List<VariantState> cells) {
        List<String> replaced = cells.stream()
                .filter(cell -> image(cell) != null)
                .map(VariantState::state)
                .distinct()
                .toList();
        if (replaced.isEmpty()) {
            return true;
        }
        String question = IdAllocator.stemOf(file) + " already has art for " + String.join(", ", replaced);
        String detail = "Replace it, or make another character of these files?";
        String answer = project.workspace()
                .dialogs()
                .ask(question, detail, REPLACE, "New Character…")
                .orElse("");
        if (!answer.isEmpty() && !answer.equals(REPLACE)) {
            new NewCharacterCommand(project).from(document, files);
        }
        return answer.equals(REPLACE);
    }

    /** Adds a variant with no art, to be filled sheet by sheet. */
    void addVariant(Consumer<String> added) {
        NamePrompt.name(project.workspace().dialogs(), "New Variant", FreeNames.first("far", variants()), name -> {
            if (name.isEmpty() || variants().contains(name)) {
                throw new InvalidInputException("Give a name that no variant has.");
            }
            apply("Add variant " + name, CharacterEdits.put(spec, name, State.IDLE, State.DEFAULT));
            added.accept(name);
        });
    }

    void duplicateState(String name, Consumer<String> added) {
        Direction direction = Direction.ofState(name);
        String plain = FreeNames.first(Direction.plainState(name), List.copyOf(StateName.playable(spec)));
        String offered = direction == null ? plain : direction.state(plain);
        NamePrompt.name(project.workspace().dialogs(), "Duplicate State", offered, copy -> {
            if (copy.isEmpty() || states().contains(copy)) {
                throw new InvalidInputException("Give a name that no state has.");
            }
            apply("Duplicate " + name, CharacterEdits.duplicateState(spec, name, copy));
            added.accept(copy);
        });
    }

    void renameState(String name) {
        NamePrompt.name(project.workspace().dialogs(), "Rename State", name, to -> project.renaming()
                .rename(document, new StateName(file, name), to));
    }

    void renameVariant(String id) {
        NamePrompt.name(project.workspace().dialogs(), "Rename Variant", id, to -> project.renaming()
                .rename(document, new VariantName(file, id), to));
    }

    void apply(String label, CharacterSpec changed) {
        if (!changed.equals(spec)) {
            document.applyDraft(label, draft -> draft.withFile(file, changed));
        }
    }
}
