package dev.groundline.editor.tools;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.document.edit.Mount;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Identified;
import dev.groundline.scene.Link;
import dev.groundline.world.PlacedProp;
import org.jspecify.annotations.Nullable;

/** What of a scene can be worked on just now, given the active level and what is hidden or locked. */
public final class EditableItems {
    private final SceneDocument document;

    EditableItems(SceneDocument document) {
        this.document = document;
    }

    /** The index of the active level. */
    public int level() {
        return document.level();
    }

    public String levelId(int index) {
        return document.scene().allLevels().get(index).id();
    }

    /** A level's id, or null in a scene that has no other to tell it from. */
    public @Nullable String levelName(int index) {
        return document.scene().levels().size() > 1 ? levelId(index) : null;
    }

    /** Whether an item with this {@code level} key is to be marked: not hidden, and on a level that can be worked on. */
    public boolean isShown(Identified item, @Nullable String levelKey) {
        return !isHidden(ItemRef.of(item)) && isShown(document.scene().levelIndex(levelKey));
    }

    public boolean isShown(Link link) {
        return isShown(link, link.from().level()) || isShown(link, link.to().level());
    }

    public boolean isShown(Hotspot hotspot) {
        PlacedProp prop = hotspot.prop() == null ? null : document.world().prop(hotspot.prop());
        int level = hotspot.levelIn(document.scene(), prop == null ? null : prop.keys());
        return !isHidden(ItemRef.of(hotspot)) && (level < 0 || isShown(level));
    }

    /** As {@link #isShown(Link)}, for a light or an emitter. */
    public boolean isSourceShown(Identified item) {
        Mount mount = Mount.of(item);
        return mount != null && !isHidden(ItemRef.of(item)) && isShown(mount.levelIn(document.world()));
    }

    /** Whether a level can be worked on: it is the active one, or is always visible. */
    public boolean isShown(int level) {
        return level == level() || document.scene().allLevels().get(level).alwaysVisible();
    }

    /** Whether an item is neither locked nor hidden. */
    public boolean isEditable(ItemRef ref) {
        return !document.viewState().isLocked(ref) && !isHidden(ref);
    }

    private boolean isHidden(ItemRef ref) {
        return document.viewState().isHidden(ref);
    }
}
