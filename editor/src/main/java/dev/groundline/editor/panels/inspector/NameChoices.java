package dev.groundline.editor.panels.inspector;

import dev.groundline.check.ProblemCode;
import dev.groundline.editor.controls.PickerOption;
import dev.groundline.editor.controls.SearchPicker;
import dev.groundline.editor.controls.SearchQuery;
import dev.groundline.editor.controls.form.FieldSpec;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.document.edit.ParentEdits;
import dev.groundline.editor.project.FileChoices;
import dev.groundline.editor.project.FileEdits;
import dev.groundline.editor.project.FlagUse;
import dev.groundline.editor.project.GameFiles;
import dev.groundline.editor.project.Project;
import dev.groundline.editor.project.PropPickups;
import dev.groundline.editor.workspace.FileType;
import dev.groundline.references.References;
import dev.groundline.scene.Actor;
import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Identified;
import dev.groundline.scene.InventoryItem;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Refers;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Term;
import dev.groundline.world.PlacedProp;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;

/** The names that a key can take. */
record NameChoices(Project project, EditTarget subject, FieldSpec key) {
    /** Whether the key names a part of its record's picture. */
    static boolean ofArt(FieldSpec key) {
        return key.key().group().equals(Picture.class)
                && key.raw().equals(String.class)
                && !key.name().equals("fingerprint");
    }

    void choose(Node anchor, List<PickerOption> leading, Consumer<Object> chosen) {

        List<PickerOption> options = new ArrayList<>(leading);
        List<String> names = known().distinct().toList();
        names.forEach(name -> options.add(new PickerOption(name, () -> chosen.accept(name))));
        boolean flag = key.refers() == Refers.FLAG;
        boolean open =
                switch (key.refers()) {
                    case PLANE, PROP, ACTOR, ACTOR_OR_PROP, LEVEL ->
                        !subject.file().equals(subject.document().file());
                    default -> true;
                };
        SearchPicker.open(
                anchor,
                open ? "Search, or type a new name" + (flag ? " for a flag" : "") : "Search",
                options,
                typed -> {
                    // A new flag is usual. For anything else, a name that is known is likelier meant.
                    boolean refused = !open
                            || (flag
                                    ? !Term.FlagTerm.isFlagName(typed)
                                    : names.stream().anyMatch(new SearchQuery(typed)::matches));
                    return refused
                            ? null
                            : new PickerOption(typed, "new", () -> null, () -> {
                                if (key.refers() == Refers.ITEM) {
                                    addItem(anchor, typed, () -> chosen.accept(typed));
                                } else {
                                    chosen.accept(typed);
                                }
                            });
                });
    }

    /** Every name of one kind that the story uses, such as its counters. */
    static Stream<String> usedIn(Project project, SceneDocument document, Refers kind) {
        Set<String> names = new TreeSet<>();
        Map<FilePath, Document> files =
                new HashMap<>(project.storyProperty().get().files());
        files.putAll(document.linkedFiles().unsaved());
        files.put(document.file(), document.scene());
        files.values()
                .forEach(file -> References.forEach(file, named -> {
                    if (named.refers() == kind && !named.text().isEmpty()) {
                        names.add(named.text());
                    }
                }));
        return names.stream();
    }

    /** A new item goes into the game file, in the step that first names it. It takes the picture of the prop whose hotspot gives it, or else asks for one. */
    private void addItem(Node anchor, String id, Runnable named) {
        SceneDocument document = subject.document();
        PlacedProp prop = key.name().equals("give")
                        && subject.records().get(0) instanceof Hotspot hotspot
                        && hotspot.prop() != null
                        && hotspot.item() == null
                ? document.world().prop(hotspot.prop())
                : null;
        Consumer<InventoryItem> add = item -> {
            new GameFiles(project, document).previewItem(item);
            named.run();
        };
        if (prop != null) {
            add.accept(PropPickups.itemOf(id, prop, document));
        } else {
            new FileChoices(project, "Choose its picture", document.file(), FileType.IMAGE)
                    .open(
                            anchor,
                            List.of(),
                            image -> add.accept(PropPickups.named(id).withPicture(Picture.DEFAULT.withImage(image))));
        }
    }

    private Stream<String> possibleParents(Scene scene) {
        Set<ItemRef> own = ParentEdits.withDescendants(scene, subject.refs());
        return scene.props().stream()
                .filter(prop -> !own.contains(ItemRef.of(prop)))
                .map(Prop::id);
    }

    private Stream<String> known() {
        SceneDocument document = subject.document();
        Scene scene = document.scene();
        return switch (key.refers()) {
            case PLANE -> ids(scene.planes());
            case PROP -> key.name().equals("parent") ? possibleParents(scene) : ids(scene.props());
            case ACTOR -> ids(scene.actors());
            case ACTOR_OR_PROP -> Stream.concat(ids(scene.actors()), ids(scene.props()));
            case LEVEL -> ids(scene.allLevels());
            case SHEET -> ids(document.world().tiles().palette().tileset().sheets());
            case VARIANT -> FileEdits.variants(document).stream();
            case STATE -> states(document);
            case FLAG -> project.flags(document).stream().map(FlagUse::name);
            case COUNTER -> usedIn(project, document, Refers.COUNTER);
            case ITEM -> ids(new GameFiles(project, document).items());
            case ENTRY -> entries(document);
            default ->
                switch (key.name()) {
                    case "tag" -> new OwnPicture(subject, key).tags().stream();
                    case "layer" -> new OwnPicture(subject, key).layers().stream();
                    case "ignore" -> ProblemCode.warningNames().stream();
                    default -> Stream.empty();
                };
        };
    }

    /** The states of the key's own actor, or of the actor that its action names. */
    private Stream<String> states(SceneDocument document) {
        Scene scene = document.scene();
        Object named = key.sibling("actor");
        Optional<FilePath> character = key.sibling("character") instanceof FilePath own
                ? Optional.of(own)
                : scene.actors().stream()
                        .filter(actor -> actor.id().equals(named == null ? scene.playerId() : named))
                        .findFirst()
                        .map(Actor::character);
        return character
                .map(path -> FileEdits.shown(document, path.from(document.file()), CharacterSpec.class))
                .stream()
                .flatMap(spec -> spec.variants().stream())
                .flatMap(variant -> variant.playable().stream());
    }

    private Stream<String> entries(SceneDocument document) {
        if (!(key.sibling("goTo") instanceof FilePath path)) {
            return Stream.empty();
        }
        FilePath file = path.from(subject.file());
        Scene other = project.workspace().documents().stream()
                .filter(open -> open.file().equals(file))
                .findFirst()
                .map(SceneDocument::scene)
                .orElseGet(() -> document.linked(file, Scene.class));
        return other == null ? Stream.empty() : ids(other.entries());
    }

    private static Stream<String> ids(List<? extends Identified> items) {
        return items.stream().map(Identified::id);
    }
}
