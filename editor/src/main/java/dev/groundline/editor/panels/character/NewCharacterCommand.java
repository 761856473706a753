package dev.groundline.editor.panels.character;

import dev.groundline.editor.controls.InvalidInputException;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.edit.CharacterEdits;
import dev.groundline.editor.project.ItemAdder;
import dev.groundline.editor.project.NamePrompt;
import dev.groundline.editor.project.Project;
import dev.groundline.format.FileKind;
import dev.groundline.format.Words;
import dev.groundline.platform.WindowsNames;
import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.Direction;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Scene;
import dev.groundline.scene.State;
import dev.groundline.scene.Variant;
import java.nio.file.Files;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/** Makes a character from sheets, and an actor of it, as one step. Saving the scene writes the character's file. */
public record NewCharacterCommand(Project project) {

    /** The variant of a character whose sheets name none. */
    static final String FIRST_VARIANT = "near";

    /** Heights of a figure, as shares of the view's. */
    private static final double LEAST_SHARE = 0.05;

    private static final double USUAL_SHARE = 0.2;
    private static final double GREATEST_SHARE = 0.8;

    /** Asks for a name, then reads the located files. */
    public void from(SceneDocument document, List<FilePath> files) {
        List<FilePath> sheets = files.stream().filter(SheetReader::isSheet).toList();
        if (sheets.isEmpty()) {
            return;
        }
        NamePrompt.name(project.workspace().dialogs(), "New Character", SheetReader.nameOf(sheets), name -> {
            if (name.isEmpty() || name.startsWith(".") || !WindowsNames.allows(name + FileKind.CHARACTER.ending())) {
                throw new InvalidInputException("Give a name that a file can have.");
            }
            FilePath file = new FilePath(name + FileKind.CHARACTER.ending()).from(document.file());
            if (Files.exists(file.toPath()) || document.committed().files().containsKey(file)) {
                throw new InvalidInputException("There is already a " + file.fileName() + ". Give another name.");
            }
            SheetReader reader = new SheetReader(document.assets().sprites(), file);
            project.workspace()
                    .jobs()
                    .start("Reading the sheets", progress -> reader.read(sheets, List.of()), found -> {
                        Picture first = found.get(0).state().picture().from(file);
                        double scale = scaleFor(
                                document.assets().sprites().get(first).painted().height(), document.scene());
                        ItemAdder.character(document, file, assemble(found), scale);
                        project.open(file);
                        if (scale != 1) {
                            project.workspace()
                                    .status()
                                    .say("Scaled " + name + " by " + Words.number(scale)
                                            + " to suit the painting. The actor's Scale changes that.");
                        }
                    });
        });
    }

    /**
     * The first actor before a painting is given a size that can be played, if its art is far from one. Small art grows by a
     * whole number, so that its pixels stay even. Tiles and other actors already say how large things are.
     */
    private static double scaleFor(double height, Scene scene) {
        double share = height / scene.view().height();
        if (scene.planes().isEmpty()
                || scene.tileset() != null
                || !scene.actors().isEmpty()
                || share == 0) {
            return 1;
        }
        return share < LEAST_SHARE
                ? Math.floor(USUAL_SHARE / share)
                : share > GREATEST_SHARE ? Math.ceil(100 * USUAL_SHARE / share) / 100 : 1;
    }

    /** The variant with the plainest name comes first. */
    private static CharacterSpec assemble(List<SheetReader.FoundState> found) {
        CharacterSpec character = CharacterSpec.DEFAULT;
        Function<SheetReader.FoundState, String> variantOf =
                each -> Objects.requireNonNullElse(each.variant(), FIRST_VARIANT);
        List<SheetReader.FoundState> ordered = found.stream()
                .sorted(Comparator.comparing(each -> !variantOf.apply(each).equals(FIRST_VARIANT)))
                .toList();
        boolean lone = found.size() == 1 && !found.get(0).name().startsWith(State.WALK);
        Map<String, Map<String, State>> variants = new LinkedHashMap<>();
        ordered.forEach(each -> variants.computeIfAbsent(variantOf.apply(each), id -> new LinkedHashMap<>())
                .put(lone ? State.IDLE : each.name(), each.state()));
        for (Map.Entry<String, Map<String, State>> variant : variants.entrySet()) {
            Map<String, State> states = standing(variant.getValue());
            states.putAll(variant.getValue());
            character = CharacterEdits.put(
                    character, Variant.DEFAULT.withId(variant.getKey()).withStates(states));
        }
        return character;
    }

    /** An idle for states that have none: a frame of each direction of the walk, or else of the first of them. */
    private static Map<String, State> standing(Map<String, State> states) {
        List<String> plain = states.keySet().stream().map(Direction::plainState).toList();
        String source = plain.contains(State.WALK) ? State.WALK : plain.get(0);
        Map<String, State> idle = new LinkedHashMap<>();
        states.forEach((name, state) -> {
            if (!plain.contains(State.IDLE) && Direction.plainState(name).equals(source)) {
                idle.put(State.IDLE + name.substring(source.length()), GridSheet.standing(state));
            }
        });
        return idle;
    }
}
