package dev.groundline.solve;

import dev.groundline.format.Documents;
import dev.groundline.format.FileKind;
import dev.groundline.project.ProjectGraph;
import dev.groundline.scene.Effect;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameSpec;
import dev.groundline.scene.NestedAction;
import dev.groundline.scene.Scene;
import dev.groundline.scene.ScriptSource;
import dev.groundline.scene.Scripted;
import dev.groundline.solve.StoryPart.PartKind;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/** A game file or a first scene, with every scene that it leads to. Paths are located. */
public final class StoryScripts {
    private final FilePath start;
    private final GameSpec spec;
    private final Map<FilePath, Scene> scenes = new LinkedHashMap<>();
    private final Map<FilePath, Scripted> scripted = new LinkedHashMap<>();
    private final Map<FilePath, Map<String, StoryPart>> parts = new LinkedHashMap<>();

    private final Map<List<Object>, StoryPart> scripts = new HashMap<>();

    /** @throws ProblemException where the start cannot be read. A scene that cannot is left out */
    public StoryScripts(FilePath start, Documents documents) {
        this.start = start;
        if (FileKind.GAME.names(start)) {
            spec = documents.read(start, GameSpec.class).orThrow();
            scripted.put(start, spec);
        } else {
            documents.read(start, Scene.class).orThrow();
            spec = GameSpec.DEFAULT.withScene(start);
        }
        for (FilePath file : ProjectGraph.ofExits(documents, List.of(start)).files()) {
            if (ProjectGraph.sceneOrGame(documents, file) instanceof Scene scene) {
                scenes.put(file, scene);
                scripted.put(file, scene);
            }
        }
        scripted.forEach((file, content) -> parts.put(file, partsOf(file, content)));
    }

    public FilePath start() {
        return start;
    }

    /** A story with no game file has an empty one. */
    public GameSpec spec() {
        return spec;
    }

    /** The first scene comes first, and the rest by how many exits away they are. */
    public Map<FilePath, Scene> scenes() {
        return Collections.unmodifiableMap(scenes);
    }

    /** The game file, if there is one, and the scenes. */
    public Map<FilePath, Scripted> scripted() {
        return Collections.unmodifiableMap(scripted);
    }

    /** In the order of their files. */
    public List<StoryPart> parts() {
        return parts.values().stream().flatMap(own -> own.values().stream()).toList();
    }

    /** The innermost part that is at a pointer, or holds what is. */
    public StoryPart partAt(FilePath file, String pointer) {
        StoryPart part = Objects.requireNonNull(parts.get(file)).get(pointer);
        return part != null ? part : partAt(file, pointer.substring(0, pointer.lastIndexOf('/')));
    }

    /** The part that a file's script of some name is. */
    StoryPart script(FilePath file, String name) {
        return Objects.requireNonNull(scripts.get(List.of(file, name)));
    }

    <T extends Effect> List<T> effects(Class<T> kind) {
        return scripted.values().stream()
                .flatMap(content -> content.effects(kind).stream())
                .toList();
    }

    private Map<String, StoryPart> partsOf(FilePath file, Scripted content) {
        Map<String, StoryPart> found = new LinkedHashMap<>();
        Consumer<StoryPart> add = part -> found.put(part.pointer(), part);
        if (content instanceof Scene scene) {
            add.accept(new StoryPart(PartKind.SCENE, file, "", scene.title(file)));
        }
        for (ScriptSource script : content.scripts()) {
            String pointer = script.pointer().replaceFirst("/do$", "");
            add.accept(
                    content instanceof Scene
                            ? new StoryPart(PartKind.HOTSPOT, file, pointer, script.name())
                            : new StoryPart(
                                    PartKind.ITEM_USE,
                                    file,
                                    pointer,
                                    script.name().isEmpty()
                                            ? "nothing fits"
                                            : script.name().replace("/", " + ")));
            scripts.put(List.of(file, script.name()), Objects.requireNonNull(found.get(pointer)));
            for (NestedAction action : script.allActions()) {
                if (action.effect() instanceof Effect.OfferReplies offer) {
                    for (int i = 0; i < offer.replies().size(); i++) {
                        add.accept(new StoryPart(
                                PartKind.REPLY,
                                file,
                                action.pointer() + "/choose/" + i,
                                offer.replies().get(i).text()));
                    }
                }
            }
        }
        return found;
    }
}
