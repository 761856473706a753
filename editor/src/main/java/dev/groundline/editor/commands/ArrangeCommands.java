package dev.groundline.editor.commands;

import static org.kordamp.ikonli.materialdesign2.MaterialDesignE.EYE_OFF_OUTLINE;
import static org.kordamp.ikonli.materialdesign2.MaterialDesignL.LOCK_OUTLINE;

import dev.groundline.editor.document.ObservableNames;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.Selection;
import dev.groundline.editor.document.edit.AlignEdits;
import dev.groundline.editor.document.edit.Edits;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.ItemMoves;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.document.edit.Mount;
import dev.groundline.editor.document.edit.ParentEdits;
import dev.groundline.editor.document.edit.PlaneMoves;
import dev.groundline.editor.document.edit.PolygonItems;
import dev.groundline.editor.document.edit.StackOrderEdits;
import dev.groundline.editor.tools.CutOutMoves;
import dev.groundline.editor.workspace.Command;
import dev.groundline.editor.workspace.MenuName;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.scene.Actor;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Entry;
import dev.groundline.scene.Identified;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.PropTree;
import dev.groundline.world.PlacedProp;
import dev.groundline.world.Walker;
import dev.groundline.world.World;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;

/** The Arrange menu: aligning, spacing, stacking, attaching, locking and hiding. */
public final class ArrangeCommands {
    private final Workspace workspace;

    private ArrangeCommands(Workspace workspace) {
        this.workspace = workspace;
    }

    public static void addTo(Workspace workspace) {
        new ArrangeCommands(workspace).addAll();
    }

    private void addAll() {
        align("alignLeft", AlignEdits.LEFT, MaterialDesignA.ALIGN_HORIZONTAL_LEFT);
        align("alignCentre", AlignEdits.CENTRE, MaterialDesignA.ALIGN_HORIZONTAL_CENTER);
        align("alignRight", AlignEdits.RIGHT, MaterialDesignA.ALIGN_HORIZONTAL_RIGHT);
        align("alignTop", AlignEdits.TOP, MaterialDesignA.ALIGN_VERTICAL_TOP);
        align("alignMiddle", AlignEdits.MIDDLE, MaterialDesignA.ALIGN_VERTICAL_CENTER);
        align("alignBottom", AlignEdits.BOTTOM, MaterialDesignA.ALIGN_VERTICAL_BOTTOM);
        add(
                        "distributeAcross",
                        "Distribute Across",
                        "distribute",
                        3,
                        document -> move(document, "Distribute", AlignEdits.CENTRE::distribute))
                .withIcon(MaterialDesignD.DISTRIBUTE_HORIZONTAL_CENTER);
        add(
                        "distributeDown",
                        "Distribute Down",
                        "distribute",
                        3,
                        document -> move(document, "Distribute", AlignEdits.BOTTOM::distribute))
                .withIcon(MaterialDesignD.DISTRIBUTE_VERTICAL_BOTTOM);
        stack("front", "Bring to Front", true, true, "Shortcut+Shift+Close Bracket");
        stack("raise", "Bring Forward", true, false, "Shortcut+Close Bracket");
        stack("lower", "Send Backward", false, false, "Shortcut+Open Bracket");
        stack("back", "Send to Back", false, true, "Shortcut+Shift+Open Bracket");
        add("attach", "Attach to First Selected", "parents", 2, this::attach)
                .withIcon(MaterialDesignL.LINK_VARIANT)
                .withKeys("Shortcut+J");
        add("detach", "Detach from Parent", "parents", 1, ArrangeCommands::detach)
                .withIcon(MaterialDesignL.LINK_VARIANT_OFF)
                .withKeys("Shortcut+Shift+J");
        add("folder", "Move to Folder…", "parents", 1, this::moveToFolder).withIcon(MaterialDesignF.FOLDER_OUTLINE);
        add(
                        "lock",
                        "Lock or Unlock",
                        "marks",
                        1,
                        document -> toggle(document, document.viewState().locked()))
                .withIcon(LOCK_OUTLINE)
                .withKeys("Shortcut+L");
        add("unlockAll", "Unlock All", "marks", 0, document -> document.viewState()
                        .locked()
                        .set(Set.of()))
                .withKeys("Shortcut+Shift+L");
        // Cmd+H hides the whole program on macOS, so these two keep Ctrl there.
        add(
                        "hide",
                        "Hide or Show",
                        "marks",
                        1,
                        document -> toggle(document, document.viewState().hidden()))
                .withIcon(EYE_OFF_OUTLINE)
                .withKeys("Ctrl+H");
        add("showAll", "Show All", "marks", 0, document -> document.viewState()
                        .hidden()
                        .set(Set.of()))
                .withKeys("Ctrl+Shift+H");
    }

    private void align(String id, AlignEdits line, Ikon icon) {
        add(id, "Align " + line.label(), "align", 2, document -> move(document, "Align", line::align))
                .withIcon(icon);
    }

    private void stack(String id, String label, boolean forward, boolean allTheWay, String keys) {
        add(id, label, "stack", 1, document -> {
                    Selection chosen = document.unlockedSelection();
                    document.applyTo(
                            chosen,
                            "Reorder",
                            scene -> StackOrderEdits.shift(scene, chosen.refs(), forward, allTheWay));
                    if (chosen.items(document.scene(), Prop.class).stream()
                            .anyMatch(prop -> prop.plane() == null && prop.parent() == null)) {
                        workspace
                                .status()
                                .say("Props on the ground are sorted by their baselines. Order only breaks ties.");
                    }
                })
                .withKeys(keys);
    }

    private void attach(SceneDocument document) {
        List<ItemRef> props = document.selection().refs().stream()
                .filter(ref -> ref.kind() == ItemKind.PROP)
                .toList();
        if (props.size() < 2) {
            workspace.status().say("Select the parent first, and then the props to attach to it.");
            return;
        }
        String parent = props.get(0).id();
        // One that comes along with its own parent stays attached to that.
        Set<String> others = props.stream().skip(1).map(ItemRef::id).collect(Collectors.toSet());
        PropTree tree = new PropTree(document.scene().props());
        List<ItemRef> children = document.unlockedSelection().items(document.scene(), Prop.class).stream()
                .filter(prop -> !tree.isUnder(prop, others))
                .map(ItemRef::of)
                .toList();
        document.apply("Attach to " + parent, scene -> ParentEdits.attach(document.world(), scene, children, parent));
        document.select(props.get(0));
    }

    private static void detach(SceneDocument document) {
        Selection chosen = document.unlockedSelection();
        document.apply(
                "Detach " + chosen.describe(),
                scene -> ParentEdits.attach(document.world(), scene, chosen.refs(), null));
    }

    private void moveToFolder(SceneDocument document) {
        Selection chosen = document.selection();
        List<Prop> props = chosen.items(document.scene(), Prop.class);
        if (props.isEmpty()) {
            workspace.status().say("Folders hold props. Select some first.");
            return;
        }
        workspace
                .dialogs()
                .askText(
                        "Move to Folder",
                        "Folder, or nothing for none",
                        Objects.requireNonNullElse(props.get(0).folder(), ""))
                .ifPresent(name -> document.applyTo(
                        chosen,
                        "Change the folder of",
                        scene -> ParentEdits.intoFolder(scene, chosen.refs(), name.strip())));
    }

    private Command add(String id, String label, String group, int least, Consumer<SceneDocument> action) {
        return workspace
                .commands()
                .add(new Command("arrange." + id, label, workspace.onActive(action))
                        .inMenu(MenuName.ARRANGE, group)
                        .enabledWhen(workspace
                                .ofActive(SceneDocument::selectionProperty)
                                .map(selection -> selection.size() >= least)));
    }

    /** Locked things and cut-outs count towards the line, and stay where they are. */
    private static void move(
            SceneDocument document, String verb, Function<Map<ItemRef, Bounds>, Map<ItemRef, Point>> plan) {
        Map<ItemRef, Bounds> things = new LinkedHashMap<>();
        for (Identified item : document.selection().items(document.scene(), Identified.class)) {
            boundsOf(item, document.world()).ifPresent(bounds -> things.put(ItemRef.of(item), bounds));
        }
        Map<ItemRef, Point> moves = plan.apply(things);
        Selection free = CutOutMoves.moving(document, document.unlockedSelection());
        Set<String> ids = free.refs().stream().map(ItemRef::id).collect(Collectors.toSet());
        PropTree tree = new PropTree(document.scene().props());
        document.applyTo(
                free,
                verb,
                scene -> Edits.update(
                        scene,
                        free.refs(),
                        Identified.class,
                        item -> item instanceof Prop prop && tree.isUnder(prop, ids)
                                ? item
                                : (Identified) ItemMoves.moved(
                                        (Record) item, moves.getOrDefault(ItemRef.of(item), Point.ZERO))));
    }

    private static Optional<Bounds> boundsOf(Identified item, World world) {
        if (item instanceof Prop) {
            return Optional.ofNullable(world.prop(item.id())).map(prop -> shownBounds(prop, world));
        } else if (item instanceof Actor) {
            return Optional.ofNullable(world.actor(item.id())).map(Walker::bounds);
        }
        Mount mount = Mount.of(item);
        List<Point> points = mount != null
                ? List.of(mount.groundIn(world))
                : item instanceof Entry entry ? List.of(entry.at()) : PolygonItems.pointsOf(item);
        return points.isEmpty() ? Optional.empty() : Optional.of(Bounds.of(points));
    }

    /** A prop that rides on a plane is lined up where the canvas shows it. */
    private static Bounds shownBounds(PlacedProp prop, World world) {
        Point origin = PlaneMoves.originOf(world, prop, PlaneMoves.middleOfView(world));
        return Bounds.of(prop.bounds().corners().stream().map(origin::plus).toList());
    }

    /** Marks them all, unless they all are marked already. */
    private static void toggle(SceneDocument document, ObservableNames marks) {
        List<String> ids = ParentEdits.withDescendants(
                        document.scene(), document.selection().refs())
                .stream()
                .filter(ref -> ref.kind().isMarkable())
                .map(ItemRef::markName)
                .toList();
        marks.mark(ids, !marks.get().containsAll(ids));
    }
}
