package dev.groundline.editor.edit;

import dev.groundline.format.Namespace;
import dev.groundline.format.References;
import dev.groundline.scene.Action;
import dev.groundline.scene.Actor;
import dev.groundline.scene.Document;
import dev.groundline.scene.Effect;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Refers;
import dev.groundline.scene.Scene;
import dev.groundline.scene.SharedList;
import dev.groundline.scene.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Renames things where they are used. Each takes a file or a part of one, and gives it back as it should be. */
public final class Renames {
    private Renames() {}

    /** Renames a flag, which means the same in every file. */
    public static Document flag(Document document, String from, String to) {
        return References.rename(document, Namespace.FLAGS, Map.of(from, to));
    }

    /** Renames an item in the scene that has it. */
    public static Scene item(Scene scene, Ref item, String to) {
        return References.rename(scene, Namespace.ofIdsIn(item.kind().type()), Map.of(item.id(), to));
    }

    /** Renames an item in a step of a playthrough. */
    public static Step.Move item(Step.Move move, Ref item, String to) {
        Namespace names = Namespace.ofIdsIn(item.kind().type());
        if (move instanceof Step.Expect expect && names == Namespace.THINGS) {
            List<String> order = new ArrayList<>(expect.that().order());
            Collections.replaceAll(order, item.id(), to);
            return new Step.Expect(expect.that().withOrder(order));
        } else if (names != Namespace.LEVELS) {
            return move;
        } else if (move instanceof Step.Expect expect
                && item.id().equals(expect.that().level())) {
            return new Step.Expect(expect.that().withLevel(to));
        }
        return move instanceof Step.Click click && item.id().equals(click.level())
                ? new Step.Click(click.at(), to)
                : move;
    }

    /** Renames the player's variant in a step of a playthrough. */
    public static Step.Move variant(Step.Move move, String from, String to) {
        return move instanceof Step.Expect expect && from.equals(expect.that().variant())
                ? new Step.Expect(expect.that().withVariant(to))
                : move;
    }

    /** Renames an entry of the located scene {@code home}, in the exits of the scene in a located file. */
    public static Scene entry(Scene scene, FilePath file, FilePath home, String from, String to) {
        return rename(
                scene,
                Refers.ENTRY,
                from,
                to,
                owner -> effectOf(owner) instanceof Effect.GoTo exit
                        && exit.scene().from(file).equals(home));
    }

    /** Renames a prop that was brought from another scene, where it is put down. */
    public static Scene brought(Scene scene, String from, String to) {
        return rename(scene, Refers.PROP, from, to, owner -> effectOf(owner) instanceof Effect.Drop);
    }

    /** Renames a state of a located character, for its actors in the scene in a located file and for what they play. */
    public static Scene state(Scene scene, FilePath file, FilePath character, String from, String to) {
        Set<String> actors = scene.actors().stream()
                .filter(actor -> actor.character().from(file).equals(character))
                .map(Actor::id)
                .collect(Collectors.toSet());
        return rename(
                scene,
                Refers.STATE,
                from,
                to,
                owner -> effectOf(owner) instanceof Effect.Play play
                        ? actors.contains(play.actor() == null ? scene.playerId() : play.actor())
                        : owner instanceof Actor actor && actors.contains(actor.id()));
    }

    /**
     * Gives a renamed plane or level to the props that take it from their template. Other scenes may share the
     * template, so it stays as it is.
     *
     * @param resolved a prop with its template's keys filled in
     */
    public static Scene inherited(Scene scene, UnaryOperator<Prop> resolved, Ref item, String to) {
        boolean plane = item.kind() == Kind.PLANE;
        if (!plane && item.kind() != Kind.LEVEL) {
            return scene;
        }
        Function<Prop, @Nullable String> key = plane ? Prop::plane : Prop::level;
        List<Prop> props = new ArrayList<>(scene.props());
        props.replaceAll(prop -> key.apply(prop) == null && item.id().equals(key.apply(resolved.apply(prop)))
                ? (plane ? prop.withPlane(to) : prop.withLevel(to))
                : prop);
        return scene.withProps(SharedList.copyOf(scene.props()).revisedTo(props));
    }

    private static Scene rename(Scene scene, Refers kind, String from, String to, Predicate<Record> owners) {
        // No prop holds such a name, and a project's scenes may have millions between them.
        return References.rewrite(
                        scene.withProps(List.of()),
                        named -> named.refers() == kind && named.text().equals(from) && owners.test(named.owner())
                                ? to
                                : named.text())
                .withProps(scene.props());
    }

    private static @Nullable Effect effectOf(Record owner) {
        return owner instanceof Action action ? action.effect() : null;
    }
}
