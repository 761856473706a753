package dev.groundline.check;

import dev.groundline.format.Documents;
import dev.groundline.format.Words;
import dev.groundline.project.ProjectGraph;
import dev.groundline.references.Reference;
import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameSpec;
import dev.groundline.scene.InventoryItem;
import dev.groundline.scene.Scene;
import dev.groundline.scene.State;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Checks a game file's items and actions. Those run in whichever scene is open, so a name need only be in one of its scenes. */
final class GameChecks {
    private final GameSpec game;
    private final CheckContext project;
    private final CheckReport report;
    private final FlagChecks flags;
    private final Map<FilePath, Scene> scenes = new LinkedHashMap<>();

    GameChecks(GameSpec game, CheckContext project, CheckReport report) {
        this.game = game;
        this.project = project;
        this.report = report;
        flags = new FlagChecks(game, project, report);
        Documents documents = project.assets().documents();
        for (FilePath file : ProjectGraph.ofExits(documents, ProjectGraph.exitsOf(game, report.file()))
                .files()) {
            // A missing scene is reported where it is named.
            if (project.exists(file)) {
                scenes.put(
                        file, ProjectGraph.sceneOrGame(documents, file) instanceof Scene scene ? scene : Scene.DEFAULT);
            }
        }
    }

    /** The located scenes that it leads to. */
    Set<FilePath> scenes() {
        return scenes.keySet();
    }

    /** Checks one of its references to something other than a file. */
    void name(Reference reference) {
        switch (reference.refers()) {
            case ITEM -> NameChecks.item(reference, List.of(game), report);
            case PROP, ACTOR, ACTOR_OR_PROP, LEVEL ->
                requireAmong(
                        ProblemCode.UNKNOWN_ID,
                        reference,
                        scenes.values().stream()
                                .flatMap(scene -> NameChecks.idsIn(scene, reference.refers()).stream()));
            case STATE -> requireAmong(ProblemCode.UNKNOWN_STATE, reference, states());
            default -> {}
        }
        flags.check(reference);
    }

    void run() {
        PictureChecks pictures = new PictureChecks(project.assets().sprites(), report);
        for (int i = 0; i < game.items().size(); i++) {
            InventoryItem item = game.items().get(i);
            pictures.picture(item.picture(), "/items/" + i);
            if (item.picture().image() == null && !report.isDamaged("/items/" + i)) {
                report.add(
                        ProblemCode.MISSING_KEY, "/items/" + i, "This item has no \"image\". Add its picture's path.");
            }
        }
        StoryChecks.check(game, project, report);
        FlowChecks flow = new FlowChecks(report, (effect, pointer) -> {});
        game.scripts().stream()
                .filter(script -> !report.hasErrorIn(script.pointer()))
                .forEach(flow::alwaysLeaves);
    }

    private Stream<String> states() {
        Stream<String> own = scenes.entrySet().stream()
                .flatMap(scene -> scene.getValue().actors().stream()
                        .map(actor -> actor.character().from(scene.getKey())))
                .flatMap(file -> Stream.ofNullable(project.assets()
                        .documents()
                        .read(file, CharacterSpec.class)
                        .salvaged()))
                .flatMap(character -> character.variants().stream())
                .flatMap(variant -> variant.playable().stream());
        return Stream.concat(Stream.of(State.IDLE, State.WALK), own);
    }

    private void requireAmong(ProblemCode code, Reference reference, Stream<String> names) {
        List<String> known = names.distinct().toList();
        if (!known.contains(reference.text())) {
            String cause = "No scene of this game has the "
                    + Words.word(reference.refers()).replace('-', ' ') + " " + Words.quote(reference.text()) + ".";
            report.addUnknown(
                    code, reference.pointer(), cause, reference.text(), known, "Add it, or correct the name.");
        }
    }
}
