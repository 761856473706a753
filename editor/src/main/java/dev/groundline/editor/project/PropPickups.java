package dev.groundline.editor.project;

import dev.groundline.editor.controls.form.ImmutableEdits;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.edit.Edits;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.format.Words;
import dev.groundline.references.FreeNames;
import dev.groundline.scene.Action;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Effect;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.InventoryItem;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Region;
import dev.groundline.world.PlacedProp;
import java.util.List;
import java.util.Objects;

/** Turns props into items. */
public final class PropPickups {

    private PropPickups() {}

    /** As one step, makes an item of a prop's picture, and a hotspot that takes the prop away and gives the item. */
    public static void add(Project project, SceneDocument document, ItemRef ref) {
        GameFiles game = new GameFiles(project, document);
        String id = FreeNames.first(
                ref.id(), game.items().stream().map(InventoryItem::id).toList());
        PlacedProp placed = Objects.requireNonNull(document.world().prop(ref.id()));
        InventoryItem item = itemOf(id, placed, document);
        String taken = id + "-taken";
        Hotspot hotspot = Hotspot.DEFAULT
                .with()
                .id(Edits.freshId(document.scene(), "take-" + ref.id()))
                .prop(ref.id())
                .walkUp(ItemAdder.reach(document, placed))
                .label(item.title())
                .actions(List.of(Action.of(new Effect.GiveItem(id)), Action.of(new Effect.SetFlag(taken))))
                .build();
        Condition untaken = Condition.of("!" + taken);
        Condition before = Objects.requireNonNullElse(placed.keys().when(), Condition.ALWAYS);
        game.previewItem(item);
        document.preview(Edits.update(document.scene(), ref, Prop.class, prop -> prop.withWhen(before.and(untaken)))
                .withHotspots(ImmutableEdits.plus(document.scene().hotspots(), hotspot)));
        document.commit("Make " + ref.id() + " an item");
        document.select(ItemRef.of(hotspot));
    }

    /** An item that looks like a prop, with its paths located. Of a cut-out it shows the box. */
    public static InventoryItem itemOf(String id, PlacedProp prop, SceneDocument document) {
        Picture picture = prop.keys().picture().from(document.file());
        if (prop.keys().isCutOut() && picture.frames() == null) {
            Region part = Objects.requireNonNullElse(picture.region(), new Region(0, 0, 0, 0));
            Bounds box = prop.sprite().painted();
            picture = picture.withRegion(new Region(
                    part.x() + (int) box.left(), part.y() + (int) box.top(), (int) box.width(), (int) box.height()));
        }
        return named(id).withPicture(picture);
    }

    /** An item with no picture yet. */
    public static InventoryItem named(String id) {
        return InventoryItem.DEFAULT.withId(id).withName(Words.capital(id.replace('-', ' ')));
    }
}
