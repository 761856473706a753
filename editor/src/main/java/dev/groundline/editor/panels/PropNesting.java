package dev.groundline.editor.panels;

import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.scene.Prop;
import dev.groundline.scene.PropTree;
import dev.groundline.scene.SharedList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/** The outline's rows for props: folders first, by name, and each prop's children under it. */
final class PropNesting {
    private final Set<String> folded = new HashSet<>();

    /** By index in the scene's list; only of those that are indented. */
    private final Map<Integer, Integer> depths = new HashMap<>();

    /** The indices of each folder's props, without their children. */
    private final Map<String, List<Integer>> folders = new TreeMap<>();

    private final Map<String, List<Integer>> children = new HashMap<>();
    private SharedList<Prop> props = SharedList.copyOf(List.of());
    private int revision;

    /** Takes the props as they are now, and gives a number that stays the same for as long as their rows do. */
    int follow(List<Prop> edited) {
        SharedList<Prop> before = props;
        props = SharedList.copyOf(edited);
        boolean same = props.size() == before.size();
        for (int i = props.nextDifference(before, 0);
                same && i < props.size();
                i = props.nextDifference(before, i + 1)) {
            Prop was = before.get(i);
            Prop now = props.get(i);
            same = Objects.equals(was.parent(), now.parent())
                    && Objects.equals(was.folder(), now.folder())
                    && (children.isEmpty() || was.id().equals(now.id()));
        }
        return same ? revision : ++revision;
    }

    boolean isFolded(String folder) {
        return folded.contains(folder);
    }

    void fold(String folder, boolean shut) {
        if (shut ? folded.add(folder) : folded.remove(folder)) {
            revision++;
        }
    }

    /** How many steps a prop's row is indented by. */
    int depthOf(int index) {
        return depths.getOrDefault(index, 0);
    }

    List<Integer> contentsOf(String folder) {
        return folders.getOrDefault(folder, List.of());
    }

    List<OutlineRow> rows() {
        depths.clear();
        folders.clear();
        children.clear();
        PropTree tree = new PropTree(props);
        List<Integer> loose = new ArrayList<>();
        for (int i = 0; i < props.size(); i++) {
            Prop prop = props.get(i);
            if (prop.parent() != null && !tree.ancestorsOf(prop).isEmpty()) {
                children.computeIfAbsent(prop.parent(), unused -> new ArrayList<>())
                        .add(i);
            } else if (prop.folder() != null && !prop.folder().isBlank()) {
                folders.computeIfAbsent(prop.folder(), unused -> new ArrayList<>())
                        .add(i);
            } else {
                loose.add(i);
            }
        }
        List<OutlineRow> rows = new ArrayList<>();
        folders.forEach((name, contents) -> {
            rows.add(new OutlineRow.Folder(name));
            add(isFolded(name) ? List.of() : contents, 1, rows);
        });
        add(loose, 0, rows);
        return rows;
    }

    private void add(List<Integer> indices, int depth, List<OutlineRow> rows) {
        for (int index : indices) {
            rows.add(new OutlineRow.Item(ItemKind.PROP, index));
            if (depth > 0) {
                depths.put(index, depth);
            }
            if (!children.isEmpty()) {
                add(children.getOrDefault(props.get(index).id(), List.of()), depth + 1, rows);
            }
        }
    }
}
