package dev.groundline.rename;

import dev.groundline.references.Namespace;
import dev.groundline.references.References;
import dev.groundline.scene.Actor;
import dev.groundline.scene.CameraShot;
import dev.groundline.scene.Document;
import dev.groundline.scene.Effect;
import dev.groundline.scene.Emitter;
import dev.groundline.scene.Entry;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameSpec;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Identified;
import dev.groundline.scene.Level;
import dev.groundline.scene.Light;
import dev.groundline.scene.Plane;
import dev.groundline.scene.Playthrough;
import dev.groundline.scene.Prop;
import dev.groundline.scene.PropTemplate;
import dev.groundline.scene.PropTree;
import dev.groundline.scene.Refers;
import dev.groundline.scene.Scene;
import dev.groundline.scene.SharedList;
import dev.groundline.scene.Step;
import dev.groundline.world.Assets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The id of an item in the project's own scene. The exits that lead to an entry follow, as do the scenes that put down or light a
 * carried prop, and the steps of playthroughs.
 *
 * @param type such as {@code Prop.class}
 */
public record ItemName(Class<? extends Record> type, String text) implements Name {
    /** What saved games name, besides props. */
    private static final Set<Class<?>> SAVED = Set.of(Actor.class, Hotspot.class, Level.class, Plane.class);

    @Override
    public Rewrite renameTo(String to, ProjectFiles project, Assets assets) {
        FilePath home = project.home();
        Scene own = (Scene) project.read(home).orElseThrow();
        References.forEach(own, named -> {
            if (named.refers() == Refers.SELF
                    && Namespace.of(named) == names()
                    && named.text().equals(to)) {
                throw Unavailable.taken(to);
            }
        });
        Map<FilePath, Document> story = Story.filesOf(project);
        Set<FilePath> scenes = scenesThatKnowIt(own, story);
        scenes.add(home);
        Playthroughs playthroughs = new Playthroughs(project, assets);
        return new Rewrite(story.keySet(), (file, content) -> {
            if (content instanceof Playthrough playthrough) {
                return playthroughs.rewrite(file, playthrough, scenes, move -> inStep(move, to));
            } else if (content instanceof Scene scene) {
                Scene led = type == Entry.class
                        ? SceneUses.rename(scene, Refers.ENTRY, text, to, exitsTo(home, file))
                        : scene;
                if (file.equals(home)) {
                    return References.rename(inheritors(led, project, to), names(), Map.of(text, to));
                }
                return scenes.contains(file) ? whereBrought(led, to) : led;
            } else if (content instanceof GameSpec game && type == Entry.class) {
                return SceneUses.renameIn(game, Refers.ENTRY, text, to, exitsTo(home, file));
            } else if (content instanceof GameSpec game && (names() == Namespace.THINGS || type == Level.class)) {
                // Only a game with a menu has saves.
                GameSpec noted = game.menu() != null && isInSaves(own, game)
                        ? withFirstName(game, home.relativeTo(file), to)
                        : game;
                return isInAnotherScene(story, home) ? noted : References.rename(noted, names(), Map.of(text, to));
            }
            return content;
        });
    }

    private Namespace names() {
        return Namespace.ofIdsIn(type);
    }

    /** Nothing can happen to a prop that has no parent and that nothing names, so no save has it. */
    private boolean isInSaves(Scene own, GameSpec game) {
        if (type != Prop.class) {
            return SAVED.contains(type);
        }
        Set<String> named = new HashSet<>();
        for (Document document : List.of(own, game)) {
            References.forEach(document, reference -> {
                if (reference.refers() != Refers.SELF && Namespace.of(reference) == Namespace.THINGS) {
                    named.add(reference.text());
                }
            });
        }
        return named.contains(text)
                || own.props().stream().anyMatch(prop -> prop.id().equals(text) && prop.parent() != null);
    }

    private GameSpec withFirstName(GameSpec game, FilePath scene, String to) {
        return game.withSavedAs(game.savedAs()
                .withScene(
                        scene,
                        saved -> type == Level.class
                                ? saved.withLevels(saved.levelTable().renamed(text, to))
                                : saved.withIds(saved.idTable().renamed(text, to))));
    }

    /** For a prop that is carried off, the scenes that have no prop of that name themselves. */
    private Set<FilePath> scenesThatKnowIt(Scene own, Map<FilePath, Document> story) {
        Set<FilePath> scenes = new HashSet<>();
        if (type == Prop.class && isCarried(own, story)) {
            story.forEach((file, content) -> {
                if (content instanceof Scene scene
                        && scene.props().stream().noneMatch(prop -> prop.id().equals(text))) {
                    scenes.add(file);
                }
            });
        }
        return scenes;
    }

    private boolean isCarried(Scene own, Map<FilePath, Document> story) {
        return PropTree.carriedIn(own).contains(text)
                || story.values().stream()
                        .anyMatch(content -> content instanceof GameSpec game
                                && PropTree.carriedIn(own, game).contains(text));
    }

    private Scene whereBrought(Scene scene, String to) {
        Scene dropped = SceneUses.rename(
                scene, Refers.PROP, text, to, owner -> owner instanceof Effect.Drop || owner instanceof Effect.Animate);
        return scene.findActor(text).isPresent()
                ? dropped
                : SceneUses.rename(
                        dropped,
                        Refers.ACTOR_OR_PROP,
                        text,
                        to,
                        owner -> owner instanceof Light
                                || owner instanceof Emitter
                                || owner instanceof Effect.SlideTo
                                || owner instanceof CameraShot);
    }

    private static Predicate<Object> exitsTo(FilePath home, FilePath namer) {
        return owner ->
                owner instanceof Effect.GoTo exit && exit.scene().from(namer).equals(home);
    }

    /** A game file's actions run in any scene, so they keep a name that another scene still has. */
    private boolean isInAnotherScene(Map<FilePath, Document> story, FilePath home) {
        return story.entrySet().stream()
                .anyMatch(file -> !file.getKey().equals(home)
                        && file.getValue() instanceof Scene scene
                        && (type == Level.class
                                        ? scene.levels().stream()
                                        : Stream.concat(scene.actors().stream(), scene.props().stream()))
                                .map(Identified::id)
                                .anyMatch(text::equals));
    }

    /**
     * Gives a renamed plane or level to the props that take it from their template. Other scenes may share the template,
     * so it stays as it is.
     */
    private Scene inheritors(Scene scene, ProjectFiles project, String to) {
        boolean plane = type == Plane.class;
        if (!plane && type != Level.class) {
            return scene;
        }
        Function<Prop, @Nullable String> key = plane ? Prop::plane : Prop::level;
        Map<FilePath, Boolean> givers = new HashMap<>();
        Predicate<FilePath> gives =
                use -> project.read(use.from(project.home())).orElse(null) instanceof PropTemplate template
                        && text.equals(key.apply(template.prop()));
        List<Prop> props = new ArrayList<>(scene.props());
        props.replaceAll(
                prop -> key.apply(prop) == null && prop.use() != null && givers.computeIfAbsent(prop.use(), gives::test)
                        ? (plane ? prop.withPlane(to) : prop.withLevel(to))
                        : prop);
        return scene.withProps(SharedList.copyOf(scene.props()).revisedTo(props));
    }

    private Step.Move inStep(Step.Move move, String to) {
        if (move instanceof Step.Expect expect && names() == Namespace.THINGS) {
            List<String> order = new ArrayList<>(expect.that().order());
            Collections.replaceAll(order, text, to);
            return new Step.Expect(expect.that().withOrder(order));
        } else if (type != Level.class) {
            return move;
        } else if (move instanceof Step.Expect expect
                && text.equals(expect.that().level())) {
            return new Step.Expect(expect.that().withLevel(to));
        }
        return move instanceof Step.Click click && text.equals(click.level())
                ? new Step.Click(click.at(), to, click.item())
                : move;
    }
}
