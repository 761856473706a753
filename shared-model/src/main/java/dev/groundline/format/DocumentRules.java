package dev.groundline.format;

import dev.groundline.scene.Band;
import dev.groundline.scene.Baseline;
import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.Document;
import dev.groundline.scene.Effect;
import dev.groundline.scene.GameSpec;
import dev.groundline.scene.Identified;
import dev.groundline.scene.Limits;
import dev.groundline.scene.NestedAction;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.PropTemplate;
import dev.groundline.scene.PropTree;
import dev.groundline.scene.Scene;
import dev.groundline.scene.ScriptSource;
import dev.groundline.scene.Scripted;
import dev.groundline.scene.Size;
import dev.groundline.scene.State;
import dev.groundline.scene.Term;
import dev.groundline.scene.Tileset;
import dev.groundline.scene.Variant;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The rules that tie the values of one file together. Rules that need another file, or art, are the validator's. */
final class DocumentRules {
    private final ProblemCollector findings;

    private DocumentRules(ProblemCollector findings) {
        this.findings = findings;
    }

    static void check(Document document, ProblemCollector findings) {
        DocumentRules rules = new DocumentRules(findings);
        if (document instanceof Scene scene) {
            rules.scene(scene);
        } else if (document instanceof CharacterSpec character) {
            rules.character(character);
        } else if (document instanceof Tileset tileset) {
            new TileRules(rules, findings).tileset(tileset, "");
        } else if (document instanceof PropTemplate template) {
            rules.template(template.prop());
        } else if (document instanceof GameSpec game) {
            rules.startingFlags(game.flags());
            rules.plainFlags(game);
            rules.uniqueIds("/items", game.items());
            rules.uniqueIds("/languages", game.languages());
        }
    }

    private void scene(Scene scene) {
        Size view = scene.view();
        if ((scene.extent().width() < view.width() || scene.extent().height() < view.height())
                && !findings.touches("/view")
                && !findings.touches("/size")) {
            String message = "\"size\" is " + written(scene.extent()) + ", smaller than the view, " + written(view)
                    + ". Enlarge \"size\", or give a smaller \"view\".";
            findings.broken("/size", null, "size-below-view", message);
        }
        Set<String> things = new HashSet<>();
        uniqueIds("/planes", scene.planes(), things);
        uniqueIds("/props", scene.props(), things);
        uniqueIds("/actors", scene.actors(), things);
        uniqueIds("/walk", scene.walk(), things);
        uniqueIds("/links", scene.links(), things);
        uniqueIds("/hotspots", scene.hotspots(), things);
        uniqueIds("/shades", scene.shades(), things);
        uniqueIds("/mirrors", scene.mirrors(), things);
        uniqueIds("/emitters", scene.emitters(), things);
        uniqueIds("/moods", scene.moods());
        uniqueIds("/lights", scene.lights());
        uniqueIds("/levels", scene.levels());
        uniqueIds("/entries", scene.entries());
        for (int i = 0; i < scene.planes().size(); i++) {
            Plane plane = scene.planes().get(i);
            if (plane.content() instanceof PlaneContent.Image image
                    && image.picture().image() == null) {
                noImage("/planes/" + i, plane.id(), "plane");
            }
            if (plane.baseline() instanceof Baseline.Sloped slope) {
                risingCorners(slope, "/planes/" + i, plane.id());
            }
        }
        PropTree tree = new PropTree(scene.props());
        for (int i = 0; i < scene.props().size(); i++) {
            Prop prop = scene.props().get(i);
            if (tree.isEndless(prop) && !findings.isFull()) {
                String message = "The parents of " + Words.quote(prop.id()) + " form a cycle, or are more than "
                        + PropTree.MOST_ANCESTORS + " deep. Remove \"parent\" from one of them.";
                findings.broken("/props/" + i + "/parent", prop.id(), "parent-cycle", message);
            }
            if (prop.use() == null && prop.picture().image() == null) {
                noImage("/props/" + i, prop.id(), "prop");
            }
            if (prop.baseline() instanceof Baseline.Sloped slope) {
                risingCorners(slope, "/props/" + i, prop.id());
            }
        }
        risingBands(scene.bands());
        plainFlags(scene);
        new TileRules(this, findings).scene(scene);
        levelLimits(scene);
    }

    void uniqueIds(String list, List<? extends Identified> items) {
        uniqueIds(list, items, new HashSet<>());
    }

    private void uniqueIds(String list, List<? extends Identified> items, Set<String> taken) {
        for (int i = 0; i < items.size() && !findings.isFull(); i++) {
            uniqueId(list, i, items.get(i).id(), taken);
        }
    }

    private void uniqueId(String list, int index, String id, Set<String> taken) {
        if (id.isEmpty()) {
            if (!findings.touches(list + "/" + index)) {
                findings.broken(
                        list + "/" + index + "/id", id, "invalid-value", "The id \"\" is empty. Give it a name.");
            }
        } else if (!taken.add(id)) {
            String message = "The id " + Words.quote(id) + " is already in use. Give one of them another name.";
            findings.broken(list + "/" + index + "/id", id, "duplicate-id", message);
        }
    }

    private void noImage(String pointer, @Nullable String id, String noun) {
        if (!findings.isFull() && !findings.touches(pointer)) {
            findings.broken(pointer, id, "missing-key", "This " + noun + " has no \"image\". Add its picture's path.");
        }
    }

    void risingCorners(Baseline.Sloped slope, String owner, @Nullable String id) {
        List<Point> corners = slope.corners();
        for (int i = 1; i < corners.size(); i++) {
            if (corners.get(i).x() <= corners.get(i - 1).x()) {
                String message = "The baseline's corner " + written(corners.get(i)) + " is not to the right of "
                        + written(corners.get(i - 1)) + ". List the corners with rising x.";
                findings.broken(owner + "/baseline/" + i, id, "baseline-order", message);
                return;
            }
        }
    }

    private void risingBands(List<Band> bands) {
        for (int i = 1; i < bands.size() && !findings.isFull(); i++) {
            double top = bands.get(i).top();
            double above = bands.get(i - 1).top();
            if (top <= above && !findings.touches("/bands/" + i)) {
                String message = "This band's top, " + Words.number(top) + ", is not below the one before, "
                        + Words.number(above) + ". List the bands with rising tops.";
                findings.broken("/bands/" + i + "/top", null, "band-order", message);
            }
        }
    }

    /** No condition could test a flag whose own name starts with the mark for "not". */
    private void plainFlags(Scripted file) {
        for (ScriptSource script : file.scripts()) {
            for (NestedAction action : script.allActions()) {
                if (action.effect() instanceof Effect.SetFlag set
                        && !Term.FlagTerm.parse(set.flag()).set()) {
                    negatedFlag(set.flag(), "clear", action.pointer() + "/set", script);
                } else if (action.effect() instanceof Effect.ClearFlag clear
                        && !Term.FlagTerm.parse(clear.flag()).set()) {
                    negatedFlag(clear.flag(), "set", action.pointer() + "/clear", script);
                }
            }
        }
    }

    private void startingFlags(List<String> flags) {
        for (int i = 0; i < flags.size(); i++) {
            if (!Term.FlagTerm.parse(flags.get(i)).set()) {
                String message = Words.quote(flags.get(i))
                        + " is no flag's name: ! belongs in conditions. Remove it, since flags start unset.";
                findings.broken("/flags/" + i, null, "flag-name", message);
            }
        }
    }

    private void negatedFlag(String term, String opposite, String pointer, ScriptSource script) {
        String message =
                Words.quote(term) + " is no flag's name: ! belongs in conditions. Write {" + Words.quote(opposite)
                        + ": " + Words.quote(Term.FlagTerm.parse(term).flag()) + "}.";
        findings.broken(pointer, script.name(), "flag-name", message);
    }

    private void levelLimits(Scene scene) {
        if (scene.levels().size() > Limits.LEVELS) {
            String message = "The scene has " + Words.count(scene.levels().size(), "level") + ", and the limit is "
                    + Limits.LEVELS + ". Split it into several scenes.";
            findings.refused("/levels/" + Limits.LEVELS, null, "limit", message);
        }
    }

    private void template(Prop prop) {
        if (prop.parent() != null) {
            String message =
                    "A template cannot have a parent, here " + Words.quote(prop.parent()) + ". Give it to each prop.";
            findings.broken("/parent", null, "invalid-value", message);
        }
        if (prop.use() != null) {
            String message = "A template cannot use another, here " + Words.quote(prop.use()) + ". Copy its keys in.";
            findings.refused("/use", null, "nested-template", message);
        }
        if (prop.baseline() instanceof Baseline.Sloped slope) {
            risingCorners(slope, "", null);
        }
    }

    private void character(CharacterSpec character) {
        Set<String> ids = new HashSet<>();
        for (int i = 0; i < character.variants().size() && !findings.isFull(); i++) {
            Variant variant = character.variants().get(i);
            String states = "/variants/" + i + "/states";
            boolean unread = variant.states().isEmpty() && findings.touches("/variants/" + i);
            uniqueId("/variants", i, variant.id(), ids);
            if (i == 0 && !unread && !variant.playable().contains(State.IDLE)) {
                String message = "The variant " + Words.quote(variant.id()) + " has no \"idle\" state. Add one.";
                findings.refused(states, variant.id(), "missing-idle", message);
            } else if (i > 0 && !unread) {
                sameStates(character.variants().get(0), variant, states);
            }
            variant.states().forEach((name, state) -> {
                if (state.picture().image() == null) {
                    noImage(Pointers.child(states, name), variant.id(), "state");
                }
            });
        }
    }

    private void sameStates(Variant first, Variant variant, String pointer) {
        String it = "The variant " + Words.quote(variant.id());
        String other = Words.quote(first.id());
        String remedy = ". Give every variant the same states.";
        for (String name : first.states().keySet()) {
            if (!variant.states().containsKey(name)) {
                String message = it + " lacks the state " + Words.quote(name) + ", which " + other + " has" + remedy;
                findings.refused(pointer, variant.id(), "variant-states", message);
            }
        }
        for (String name : variant.states().keySet()) {
            if (!first.states().containsKey(name)) {
                String message = it + " has the state " + Words.quote(name) + ", which " + other + " lacks" + remedy;
                findings.refused(Pointers.child(pointer, name), variant.id(), "variant-states", message);
            }
        }
    }

    private static String written(Size size) {
        return Json.text(out -> Json.numbers(out, size.width(), size.height()));
    }

    private static String written(Point point) {
        return Json.text(out -> Json.numbers(out, point.x(), point.y()));
    }
}
