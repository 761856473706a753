package dev.groundline.editor.panels.inspector;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.project.FileEdits;
import dev.groundline.editor.project.Icons;
import dev.groundline.editor.project.InspectedParts;
import dev.groundline.editor.workspace.FileType;
import dev.groundline.format.Problem;
import dev.groundline.format.Words;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PropTemplate;
import dev.groundline.scene.Scene;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;

/**
 * What the inspector shows: a linked file that was asked for, else the selection, else the scene.
 *
 * @param notice something that the user should know before editing, or nothing
 * @param away whether this is something other than the selection, to which the user can go back
 */
record InspectorModel(Ikon icon, String title, String detail, String notice, boolean away, List<EditTarget> subjects) {
    /** For the kinds whose few keys do not show what they are for. */
    private static final Map<ItemKind, String> PURPOSES = Map.of(
            ItemKind.BAND,
            "Actors whose feet are below this line, and above the next band's, use this variant of their art.",
            ItemKind.AREA,
            "Actors walk only inside walk areas, and round those that are blocked.",
            ItemKind.SHADE,
            "Tints the actors whose feet are inside, to match a shadow that is painted on the ground.",
            ItemKind.MIRROR,
            "Water or a polished floor: it reflects the props and actors that stand by it.",
            ItemKind.LINK,
            "A ladder, a ramp or a jump: a way between two places, usually on different levels.",
            ItemKind.ENTRY,
            "Where the player arrives when a Go to a scene action names it.");

    static InspectorModel of(SceneDocument document, @Nullable InspectedParts parts) {
        if (parts != null) {
            return ofFile(document, parts);
        }
        if (document.selection().isEmpty()) {
            List<EditTarget> scene = FilePart.of(document, document.file(), Scene.class, List.of(""));
            String title = document.scene().title(document.file());
            return new InspectorModel(Icons.of(FileType.SCENE), title, "Scene", "", false, scene);
        }
        Map<ItemKind, List<ItemRef>> byKind = document.selection().refs().stream()
                .collect(Collectors.groupingBy(ItemRef::kind, TreeMap::new, Collectors.toList()));
        List<EditTarget> subjects = new ArrayList<>();
        byKind.forEach((kind, refs) -> subjects.add(new SelectedItems(document, kind, refs)));
        ItemKind first = byKind.keySet().iterator().next();
        boolean single = document.selection().size() == 1;
        String notice = byKind.values().stream().anyMatch(refs -> refs.size() > SelectedItems.MOST_COMPARED)
                ? "The values are those of the first " + SelectedItems.MOST_COMPARED + ". An edit changes all."
                : byKind.size() == 1 ? PURPOSES.getOrDefault(first, "") : "";
        boolean named = single && first != ItemKind.BAND;
        String title = document.selection().describe();
        Ikon icon = named && subjects.get(0).records().stream().findFirst().orElse(null) instanceof Plane plane
                ? Icons.of(plane.content())
                : Icons.of(first);
        return new InspectorModel(
                icon,
                named ? title : Words.capital(title),
                named ? Words.capital(first.noun()) : "",
                notice,
                false,
                subjects);
    }

    private static InspectorModel ofFile(SceneDocument document, InspectedParts parts) {
        FilePath file = parts.file();
        List<EditTarget> subjects = FilePart.of(document, file, parts.type(), parts.pointers());
        String notice = "";
        if (FileEdits.shown(document, file, parts.type()) == null) {
            notice = document.assets().documents().read(file, parts.type()).problems().stream()
                    .filter(Problem::isError)
                    .findFirst()
                    .map(problem -> "Line " + problem.line() + ": " + problem.message())
                    .orElse("");
        } else if (parts.type().equals(PropTemplate.class)) {
            notice = "Every prop that uses this template follows an edit, in every scene.";
        }
        FileType type = Arrays.stream(FileType.values())
                .filter(each -> each.matches(file))
                .findFirst()
                .orElse(FileType.SCENE);
        return new InspectorModel(Icons.of(type), file.fileName(), "", notice, true, subjects);
    }
}
