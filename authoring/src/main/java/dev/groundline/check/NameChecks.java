package dev.groundline.check;

import dev.groundline.format.Documents;
import dev.groundline.format.Words;
import dev.groundline.references.Reference;
import dev.groundline.scene.Action;
import dev.groundline.scene.Actor;
import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.Effect;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameSpec;
import dev.groundline.scene.Identified;
import dev.groundline.scene.InventoryItem;
import dev.groundline.scene.Prop;
import dev.groundline.scene.PropTemplate;
import dev.groundline.scene.Refers;
import dev.groundline.scene.Scene;
import dev.groundline.scene.State;
import dev.groundline.scene.Variant;
import dev.groundline.world.PlacedProp;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks that each id, level, variant and state that a scene names is there. */
final class NameChecks {
    private final Scene scene;
    private final CheckContext project;
    private final Documents documents;
    private final CheckReport report;
    private final Map<Refers, Set<String>> ids = new EnumMap<>(Refers.class);

    NameChecks(Scene scene, CheckContext project, CheckReport report) {
        this.project = project;
        this.scene = scene;
        this.documents = project.assets().documents();
        this.report = report;
    }

    void check(Reference reference) {
        switch (reference.refers()) {
            case PLANE, PROP, ACTOR, ACTOR_OR_PROP, LEVEL -> {
                if (!ids(reference.refers()).contains(reference.text()) && !namesWhatWasBrought(reference)) {
                    unknown(reference.refers(), reference.text(), reference.pointer(), "");
                }
            }
            case VARIANT -> variant(reference);
            case STATE -> state(reference);
            default -> {}
        }
    }

    /** Checks an item against the game files that lead to the scene. */
    void item(Reference reference) {
        if (reference.refers() != Refers.ITEM) {
            return;
        }
        List<GameSpec> games = project.storyAround(report.file()).gamesOf(report.file());
        if (games.isEmpty()) {
            report.add(
                    ProblemCode.UNLISTED_ITEM,
                    reference.pointer(),
                    "The item " + Words.quote(reference.text())
                            + " has no picture, since no game file leads to this scene. Add one, and list the item in its \"items\".");
        } else {
            item(reference, games, report);
        }
    }

    static void item(Reference reference, List<GameSpec> games, CheckReport report) {
        List<String> known = games.stream()
                .flatMap(game -> game.items().stream())
                .map(InventoryItem::id)
                .toList();
        if (!known.contains(reference.text())) {
            report.addUnknown(
                    ProblemCode.UNKNOWN_ID,
                    reference.pointer(),
                    "The game has no item " + Words.quote(reference.text()) + ".",
                    reference.text(),
                    known,
                    "Add it to the game file's \"items\".");
        }
    }

    /** Checks what props take from their templates, which a template alone cannot know to be wrong. */
    void templates(List<PlacedProp> props) {
        for (int i = 0; i < props.size(); i++) {
            Prop own = props.get(i).source();
            Prop keys = props.get(i).keys();
            FilePath use = own.use();
            if (use == null) {
                continue;
            }
            inherited(Refers.LEVEL, own.level(), keys.level(), i);
            inherited(Refers.PLANE, own.plane(), keys.plane(), i);
            if (keys.picture().image() == null
                    && documents
                                    .read(use.from(report.file()), PropTemplate.class)
                                    .value()
                            != null) {
                String message = "Neither this prop nor " + Words.quote(use) + " has an \"image\". Add one to either.";
                report.add(ProblemCode.MISSING_KEY, "/props/" + i, message);
            }
        }
    }

    /** A prop that the player brings can be put down, picked up, moved and animated, and can bear a hotspot, a light or an emitter. */
    private boolean namesWhatWasBrought(Reference reference) {
        return Set.of("drop", "carry", "move", "animate", "prop", "on")
                        .contains(reference.key().name())
                && project.storyAround(report.file()).isBroughtTo(report.file(), reference.text());
    }

    private void inherited(Refers kind, @Nullable String own, @Nullable String name, int prop) {
        if (own == null && name != null && !ids(kind).contains(name)) {
            unknown(kind, name, "/props/" + prop + "/use", ", which the template names");
        }
    }

    private void unknown(Refers kind, String name, String pointer, String source) {
        String cause =
                "The scene has no " + Words.word(kind).replace('-', ' ') + " " + Words.quote(name) + source + ".";
        report.addUnknown(ProblemCode.UNKNOWN_ID, pointer, cause, name, ids(kind), "Add it, or correct the name.");
    }

    private Set<String> ids(Refers kind) {
        return ids.computeIfAbsent(kind, unused -> idsIn(scene, kind));
    }

    static Set<String> idsIn(Scene scene, Refers kind) {
        return switch (kind) {
            case PLANE -> idsOf(List.of(scene.planes()));
            case PROP -> idsOf(List.of(scene.props()));
            case ACTOR -> idsOf(List.of(scene.actors()));
            case LEVEL -> idsOf(List.of(scene.allLevels()));
            default -> idsOf(List.of(scene.actors(), scene.props()));
        };
    }

    private static Set<String> idsOf(List<List<? extends Identified>> lists) {
        Set<String> ids = new LinkedHashSet<>();
        lists.forEach(list -> list.forEach(item -> ids.add(item.id())));
        return ids;
    }

    private void variant(Reference reference) {
        String name = reference.text();
        for (FilePath file :
                scene.actors().stream().map(Actor::character).distinct().toList()) {
            List<String> variants = variantsOf(file).stream().map(Variant::id).toList();
            if (variants.size() > 1
                    && !variants.contains(name)
                    && !report.isDamaged(CheckReport.owner(reference.pointer()))) {
                String cause = Words.quote(file) + " has no variant " + Words.quote(name) + " for this band.";
                report.addUnknown(
                        ProblemCode.MISSING_VARIANT,
                        reference.pointer(),
                        cause,
                        name,
                        variants,
                        "Add it to the character.");
            }
        }
    }

    private void state(Reference reference) {
        String name = reference.text();
        Actor actor = reference.owner() instanceof Action action && action.effect() instanceof Effect.Play play
                ? actor(play.actor())
                : (Actor) reference.owner();
        // Every character can stand and walk.
        if (actor == null || name.equals(State.IDLE) || name.equals(State.WALK)) {
            return;
        }
        List<Variant> variants = variantsOf(actor.character());
        if (!variants.isEmpty() && !variants.get(0).playable().contains(name)) {
            report.addUnknown(
                    ProblemCode.UNKNOWN_STATE,
                    reference.pointer(),
                    Words.quote(actor.character()) + " has no state " + Words.quote(name) + ".",
                    name,
                    variants.get(0).playable(),
                    "Add it to the character, or correct the name.");
        }
    }

    private @Nullable Actor actor(@Nullable String id) {
        return scene.findActor(id == null ? scene.playerId() : id).orElse(null);
    }

    private List<Variant> variantsOf(FilePath character) {
        CharacterSpec spec = documents
                .read(character.from(report.file()), CharacterSpec.class)
                .salvaged();
        return spec == null ? List.of() : spec.variants();
    }
}
