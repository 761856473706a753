package dev.groundline.editor.tools;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.edit.Edits;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.tools.OverlayMark.Label.Side;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.PropTemplate;
import dev.groundline.world.PlacedProp;

/** Offers to move a baseline or a footprint that was drawn on one use of a template into the template itself. */
public final class TemplateOffer {
    /** Below the picture, in screen pixels, which clears the baseline's label. */
    private static final double DROP = 26;

    private TemplateOffer() {}

    public static void show(ToolContext context, Overlay overlay) {
        PlacedProp prop = context.selected().editableProp().orElse(null);
        if (prop == null || context.document().isInGesture()) {
            return;
        }
        Prop own = prop.source();
        FilePath use = own.use();
        // Both are in the picture's pixels, and would not fit the template's picture if this use had another.
        if (use == null
                || (own.baseline() == null && own.footprint() == null)
                || !own.picture().equals(Picture.DEFAULT)) {
            return;
        }
        FilePath file = use.from(context.document().file());
        PropTemplate template = context.document().linked(file, PropTemplate.class);
        if (template != null) {
            Bounds box = Bounds.of(context.shapes().outlineOf(prop));
            Point below = new Point(box.centre().x(), box.bottom() + overlay.onScreen(DROP));
            overlay.add(Handle.button(
                    below,
                    "Apply to every use",
                    Side.BELOW,
                    "Moves this prop's own baseline and footprint into " + file.fileName()
                            + ", for all scenes that use it",
                    () -> share(context.document(), prop, file, template)));
        }
    }

    private static void share(SceneDocument document, PlacedProp prop, FilePath file, PropTemplate template) {
        Prop own = prop.source();
        Prop shared = template.prop()
                .withBaseline(prop.keys().baseline())
                .withFootprint(prop.keys().footprint());
        document.applyDraft(
                "Apply the base of " + own.id() + " to " + file.fileName(), draft -> draft.withScene(Edits.replace(
                                draft.scene(),
                                ItemRef.of(own),
                                own.withBaseline(null).withFootprint(null)))
                        .withFile(file, template.withProp(shared)));
    }
}
