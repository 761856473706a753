package dev.groundline.editor.panels.inspector;

import dev.groundline.editor.controls.InvalidInputException;
import dev.groundline.editor.controls.form.FieldBinding;
import dev.groundline.editor.controls.form.FieldSpec;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.Ticked;
import dev.groundline.editor.document.edit.BandEdits;
import dev.groundline.editor.document.edit.Edits;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.document.edit.Mount;
import dev.groundline.editor.document.edit.ParentEdits;
import dev.groundline.editor.document.edit.PlaneMoves;
import dev.groundline.editor.project.Project;
import dev.groundline.editor.tools.tiles.TileTarget;
import dev.groundline.rename.SheetName;
import dev.groundline.rename.VariantName;
import dev.groundline.scene.Band;
import dev.groundline.scene.Emitter;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.InventoryItem;
import dev.groundline.scene.Light;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Refers;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import dev.groundline.scene.TileLayer;
import dev.groundline.scene.TileSheet;
import dev.groundline.scene.Variant;
import dev.groundline.world.World;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The keys whose change must also mend something else. */
record KeySideEffects(Project project, Supplier<EditTarget> subject, Function<Record, @Nullable Prop> templates) {
    /** In scene pixels. */
    private static final double NEAR_HOST = 100;

    FieldBinding<Object> of(FieldSpec key, FieldBinding<Object> plain) {
        Class<?> group = key.key().group();
        if (key.refers() == Refers.SELF) {
            return plain.changedBy(change -> rename(group, plain, change));
        } else if (group.equals(Band.class) && key.name().equals("top")) {
            return plain.changedBy(this::moveBands);
        } else if (group.equals(Scene.class)
                && (key.name().equals("view") || key.name().equals("size"))) {
            return plain.changedBy(change -> subject.get()
                    .preview(record -> resize((Scene) record, key.name().equals("view"), change)));
        } else if (group.equals(Prop.class) && key.name().equals("use")) {
            return plain.changedBy(change -> subject.get().preview(record -> retemplate((Prop) record, change)));
        } else if (group.equals(Prop.class) && key.name().equals("plane")) {
            return plain.changedBy(change -> relocate(plain, change, PlaneMoves::move));
        } else if (group.equals(Prop.class) && key.name().equals("parent")) {
            return plain.changedBy(change -> relocate(plain, change, ParentEdits::attach));
        } else if (key.refers() == Refers.ACTOR_OR_PROP && (group.equals(Light.class) || group.equals(Emitter.class))) {
            return plain.changedBy(change -> subject.get().preview(record -> attach(record, change)));
        }
        return plain;
    }

    /** An edit that puts props on the plane or the parent that it names, or on none. */
    private interface Relocation {
        Scene apply(World world, Scene scene, Collection<ItemRef> props, @Nullable String host);
    }

    /** A prop stays where it is seen when it changes plane or parent. A template is not seen anywhere. */
    private void relocate(FieldBinding<Object> plain, UnaryOperator<@Nullable Object> change, Relocation edit) {
        SceneDocument document = subject.get().document();
        List<ItemRef> props = subject.get().refs();
        if (props.isEmpty()) {
            plain.preview(change);
        } else {
            document.preview(edit.apply(document.world(), document.scene(), props, (String) change.apply(null)));
        }
    }

    /** A light or an emitter that is let go stays where it is. One that is put on something goes there, unless it is near. */
    private Record attach(Record item, UnaryOperator<@Nullable Object> change) {
        Mount before = Objects.requireNonNull(Mount.of(item));
        Mount after = before.attachedTo(
                (String) change.apply(before.on()), subject.get().document().world());
        boolean far = after.on() != null && after.at().distanceTo(Point.ZERO) > NEAR_HOST;
        return (far ? after.movedBy(Point.ZERO.minus(after.at())) : after).applyTo(item);
    }

    private void rename(Class<?> group, FieldBinding<Object> plain, UnaryOperator<@Nullable Object> change) {
        EditTarget now = subject.get();
        String typed = String.valueOf(change.apply(plain.first()));
        if (!now.refs().isEmpty()) {
            project.renaming().item(now.document(), now.refs().get(0), typed);
        } else if (group == InventoryItem.class) {
            project.renaming().ticked(now.document(), Ticked.item(String.valueOf(plain.first())), typed);
        } else if (now.type().equals(TileSheet.class)) {
            project.renaming().rename(now.document(), new SheetName(now.file(), String.valueOf(plain.first())), typed);
        } else if (now.type().equals(TileLayer.class)
                && !typed.equals(plain.first())
                && new TileTarget(now.document(), project.workspace().tools().tiles())
                        .stack()
                        .find(typed)
                        .isPresent()) {
            throw new InvalidInputException("Give a name that no other layer has.");
        } else if (now.type().equals(Variant.class)) {
            project.renaming()
                    .rename(now.document(), new VariantName(now.file(), String.valueOf(plain.first())), typed);
        } else {
            plain.preview(change);
        }
    }

    /** A band stops short of its neighbours. */
    private void moveBands(UnaryOperator<@Nullable Object> change) {
        SceneDocument document = subject.get().document();
        Scene scene = document.committed().scene();
        List<Band> bands = new ArrayList<>(scene.bands());
        Edits.indices(scene, ItemKind.BAND, subject.get().refs()).stream().forEach(index -> {
            if (change.apply(bands.get(index).top()) instanceof Double top) {
                bands.set(index, bands.get(index).withTop(BandEdits.fit(bands, index, top)));
            }
        });
        document.preview(scene.withBands(bands));
    }

    /** The scene is never smaller than its view: the one that was not edited gives way. */
    private static Scene resize(Scene scene, boolean ofView, UnaryOperator<@Nullable Object> change) {
        Size typed = (Size) change.apply(ofView ? scene.view() : scene.extent());
        Size view = scene.view();
        Size size = ofView ? scene.size() : typed;
        if (ofView) {
            view = typed == null ? Scene.DEFAULT.view() : typed;
            size = size == null
                    ? null
                    : new Size(Math.max(size.width(), view.width()), Math.max(size.height(), view.height()));
        } else if (size != null) {
            view = new Size(Math.min(size.width(), view.width()), Math.min(size.height(), view.height()));
        }
        return scene.withView(view).withSize(view.equals(size) ? null : size);
    }

    /** A prop that lets go of its template keeps what the template gave it. */
    private Prop retemplate(Prop prop, UnaryOperator<@Nullable Object> change) {
        FilePath use = (FilePath) change.apply(prop.use());
        Prop template = templates.apply(prop);
        return use == null && template != null ? prop.over(template) : prop.withUse(use);
    }
}
