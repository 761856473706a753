package dev.groundline.editor.panels.inspector;

import dev.groundline.editor.controls.ColorSource;
import dev.groundline.editor.controls.PickerOption;
import dev.groundline.editor.controls.form.FieldBinding;
import dev.groundline.editor.controls.form.FieldSpec;
import dev.groundline.editor.controls.form.FormContext;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.edit.ActionPoints;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.project.FileChoices;
import dev.groundline.editor.project.GameFiles;
import dev.groundline.editor.project.Project;
import dev.groundline.editor.workspace.FileType;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.references.References;
import dev.groundline.scene.Action;
import dev.groundline.scene.Axes;
import dev.groundline.scene.CameraSetup;
import dev.groundline.scene.CameraShot;
import dev.groundline.scene.Effect;
import dev.groundline.scene.Expectation;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GridShape;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Identified;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.PropTemplate;
import dev.groundline.scene.Refers;
import dev.groundline.scene.SavedNames;
import dev.groundline.scene.Scene;
import dev.groundline.scene.State;
import dev.groundline.scene.Term;
import dev.groundline.scene.TileLayer;
import dev.groundline.scene.TileSheet;
import dev.groundline.scene.Variant;
import dev.groundline.scene.WangSet;
import dev.groundline.world.World;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** Tells a form about the scene and the files round its subject. */
final class EditorFormContext implements FormContext {
    private static final Set<Class<?>> EDITED_ELSEWHERE = Stream.concat(
                    Arrays.stream(ItemKind.values()).map(ItemKind::type),
                    Stream.of(Variant.class, State.class, TileLayer.class, TileSheet.class, WangSet.class))
            .collect(Collectors.toSet());

    private final Project project;
    private final Supplier<EditTarget> subject;

    /** Templates with their paths as the scene would name them. */
    private final Map<PropTemplate, Map<List<FilePath>, Prop>> rebased = new WeakHashMap<>();

    EditorFormContext(Project project, Supplier<EditTarget> subject) {
        this.project = project;
        this.subject = subject;
    }

    @Override
    public @Nullable Prop template(Record owner) {
        if (!(owner instanceof Prop prop) || prop.use() == null) {
            return null;
        }
        FilePath scene = subject.get().file();
        FilePath file = prop.use().from(scene);
        PropTemplate template = subject.get().document().linked(file, PropTemplate.class);
        return template == null
                ? null
                : rebased.computeIfAbsent(template, same -> new HashMap<>())
                        .computeIfAbsent(List.of(file, scene), same -> References.rebase(template.prop(), file, scene));
    }

    @Override
    public boolean omits(FieldSpec key) {
        EditTarget now = subject.get();
        if ((key.raw() == Map.class && key.key().group() != Expectation.class)
                || key.raw() == SavedNames.class
                || (key.element() != null && EDITED_ELSEWHERE.contains(key.element()))) {
            return true;
        } else if (key.refers() == Refers.LEVEL) {
            boolean given = key.key().refers() == Refers.LEVEL && key.isGiven();
            return !given && now.document().scene().levels().size() < 2;
        }
        boolean template = now.type().equals(PropTemplate.class);
        return switch (key.name()) {
            case "id" -> now.refs().size() > 1 || (template && !key.isGiven());
            case "use" -> template;
            case "parent" -> template && !key.isGiven();
            case "baseline" -> now.type().equals(Prop.class) && !key.isGiven() && key.sibling("parent") != null;
            case "foreshortening" ->
                !key.isGiven() && now.document().scene().lights().isEmpty();
            case "when" ->
                !key.isGiven()
                        && key.owner().first() instanceof Action action
                        && action.effect() instanceof Effect.Branch;
            case "prop", "actor", "points", "walkTo", "walkUp", "label" ->
                key.key().group() == Hotspot.class && !key.isGiven() && isRuledOut(key);
            case "period" -> !key.isGiven() && key.sibling("repeat") == Axes.NONE;
            case "layer" -> !key.isGiven() && !(key.sibling("image") instanceof FilePath image && isLayered(image));
            case "at", "offset", "deadZone" ->
                !key.isGiven()
                        && key.key().group() == CameraSetup.class
                        && !steersCamera(key.name(), now.document().scene());
            case "item" ->
                !key.isGiven()
                        && key.sibling("on") instanceof Hotspot.Trigger trigger
                        && trigger != Hotspot.Trigger.CLICK;
            case "stops" -> true;

            case "stagger", "side" ->
                !key.isGiven()
                        && key.sibling("grid") instanceof GridShape grid
                        && grid != GridShape.HEXAGONAL
                        && (grid != GridShape.STAGGERED || key.name().equals("side"));
            case "tileOrigin" -> !key.isGiven() && now.document().scene().tileset() == null;
            case "fingerprint" -> !key.isGiven() || !new OwnPicture(now, key).followsFingerprint();
            case "tag" -> !key.isGiven() && new OwnPicture(now, key).tags().isEmpty();
            case "cells" -> !key.isGiven() && new OwnPicture(now, key).isStill();
            default -> false;
        };
    }

    @Override
    public boolean offers(FieldSpec key) {
        return key.refers() != Refers.SELF
                && key.refers() != Refers.PLAYER_TEXT
                && (key.refers() != Refers.NOTHING || key.element() != null || NameChoices.ofArt(key));
    }

    @Override
    public void choose(Node anchor, FieldSpec key, List<PickerOption> leading, Consumer<Object> chosen) {
        FileType type = FileChoices.typeOf(key.refers());
        if (type == null) {
            new NameChoices(project, subject.get(), key).choose(anchor, leading, chosen);
        } else {
            FilePath file = subject.get().file();
            FilePath near = key.sibling(key.name()) instanceof FilePath now ? now.from(file) : file;
            new FileChoices(project, "Choose from the " + type.description().toLowerCase(Locale.ROOT), near, type)
                    .open(anchor, leading, located -> chosen.accept(located.relativeTo(file)));
        }
    }

    @Override
    public @Nullable FilePath pathFor(FieldSpec key, FilePath file) {
        FileType type = FileChoices.typeOf(key.refers());

        return type != null && type.matches(file)
                ? file.relativeTo(subject.get().file())
                : null;
    }

    @Override
    public @Nullable Consumer<FilePath> opener(FieldSpec key) {
        return switch (key.refers()) {
            case PROP_FILE, CHARACTER_FILE, TILESET_FILE, SCENE_FILE ->
                path -> project.open(path.from(subject.get().file()));
            default -> null;
        };
    }

    @Override
    public @Nullable Object start(FieldSpec key) {
        return new ContextualDefaults(subject.get(), key).value();
    }

    @Override
    public FieldBinding<Object> route(FieldSpec key, FieldBinding<Object> plain) {
        return new KeySideEffects(project, subject, this::template).of(key, plain);
    }

    @Override
    public List<Term> terms() {
        SceneDocument document = subject.get().document();
        return Stream.<Stream<Term>>of(
                        new GameFiles(project, document).items().stream().map(item -> new Term.HasTerm(item.id())),
                        NameChoices.usedIn(project, document, Refers.FLAG).map(flag -> new Term.FlagTerm(flag, true)),
                        NameChoices.usedIn(project, document, Refers.COUNTER)
                                .map(counter -> new Term.CounterTerm(counter, 1, null, null)))
                .flatMap(terms -> terms)
                .toList();
    }

    @Override
    public List<String> speakers() {
        Scene scene = subject.get().document().scene();
        return Stream.<Identified>concat(scene.actors().stream(), scene.props().stream())
                .map(Identified::id)
                .toList();
    }

    @Override
    public @Nullable Consumer<Consumer<Point>> pointPicker(FieldSpec key) {
        if (!ActionPoints.isPointOfAction(key.key())) {
            return null;
        }
        return picked -> {
            Workspace workspace = project.workspace();
            World world = subject.get().document().world();
            Point origin = key.owner().first() instanceof Action action
                    ? ActionPoints.originOf(action.effect(), world)
                    : key.owner().first() instanceof CameraShot shot ? ActionPoints.originOf(shot, world) : Point.ZERO;
            workspace.tools().previewing().set(false);
            workspace.tools().pointRequest().set(point -> picked.accept(point.minus(origin)));
            workspace.commands().run("window.canvas");
        };
    }

    @Override
    public ColorSource colors() {
        return new SceneColors(project.workspace());
    }

    /** A camera that has room to move either follows the player or starts at a place. */
    private static boolean steersCamera(String key, Scene scene) {
        boolean follows = scene.camera().mode() == CameraSetup.Mode.FOLLOW && scene.playerId() != null;
        return !scene.extent().equals(scene.view()) && follows != key.equals("at");
    }

    /** A hotspot has one kind of area, and one way to come to it. One that runs at the start has neither. */
    private static boolean isRuledOut(FieldSpec key) {
        return key.owner()
                .all(owner -> owner instanceof Hotspot hotspot
                        && (hotspot.on() == Hotspot.Trigger.START
                                || switch (key.name()) {
                                    case "label" -> false;
                                    case "walkTo" -> hotspot.walkUp() != null;
                                    case "walkUp" ->
                                        hotspot.walkTo() != null
                                                || !hotspot.points().isEmpty();
                                    case "prop" -> hotspot.actor() != null;
                                    default -> hotspot.actor() != null || hotspot.prop() != null;
                                }));
    }

    private static boolean isLayered(FilePath image) {
        return FileType.IMPORT.matches(image);
    }
}
