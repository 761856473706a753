package dev.groundline.editor.edit;

import dev.groundline.format.Namespace;
import dev.groundline.format.Reference;
import dev.groundline.format.References;
import dev.groundline.scene.Action;
import dev.groundline.scene.Document;
import dev.groundline.scene.Effect;
import dev.groundline.scene.Expectation;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Playthrough;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Refers;
import dev.groundline.scene.Scene;
import dev.groundline.scene.SharedList;
import dev.groundline.scene.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Renames things in the files of a story, with their uses. Each takes one file, and gives it back as it should be. */
public final class Renames {
    private Renames() {}

    /** Renames a flag, which means the same in every file. */
    public static Document flag(Document document, String from, String to) {
        return References.rename(document, Namespace.FLAGS, Map.of(from, to));
    }

    /**
     * Renames an item of a scene.
     *
     * @param file where {@code document} lies, located
     * @param home the located scene that has the item
     */
    public static Document item(Document document, FilePath file, FilePath home, Ref item, String to) {
        Namespace names = Namespace.ofIdsIn(item.kind().type());
        Document renamed = file.equals(home) ? References.rename(document, names, Map.of(item.id(), to)) : document;
        if (names == Namespace.ENTRIES) {
            return References.rewrite(
                    renamed,
                    named -> named.refers() == Refers.ENTRY
                                    && named.text().equals(item.id())
                                    && leadsTo(named, file, home)
                            ? to
                            : named.text());
        }
        return renamed instanceof Playthrough playthrough ? steps(playthrough, file, home, item, to) : renamed;
    }

    /**
     * Gives a renamed plane or level to the props that take it from their template. Other scenes may share the template,
     * so it stays as it is.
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

    private static boolean leadsTo(Reference entry, FilePath file, FilePath home) {
        return entry.owner() instanceof Action action
                && action.effect() instanceof Effect.GoTo exit
                && exit.scene().from(file).equals(home);
    }

    /** A step belongs to the scene that the playthrough last named. */
    private static Playthrough steps(Playthrough playthrough, FilePath file, FilePath home, Ref item, String to) {
        UnaryOperator<@Nullable String> level =
                name -> item.kind() == Kind.LEVEL && item.id().equals(name) ? to : name;
        UnaryOperator<String> thing =
                name -> item.kind() != Kind.LEVEL && item.id().equals(name) ? to : name;
        FilePath scene = playthrough.scene();
        List<Step> steps = new ArrayList<>();
        for (Step step : playthrough.steps()) {
            Step.Move move = step.move();
            if (move instanceof Step.Expect expect) {
                Expectation that = expect.that();
                scene = Objects.requireNonNullElse(that.scene(), scene);
                move = new Step.Expect(that.withLevel(level.apply(that.level()))
                        .withOrder(that.order().stream().map(thing).toList()));
            } else if (move instanceof Step.Click click) {
                move = new Step.Click(click.at(), level.apply(click.level()));
            }
            steps.add(scene.from(file).equals(home) ? new Step(move, step.notes()) : step);
        }
        return playthrough.withSteps(steps);
    }
}
