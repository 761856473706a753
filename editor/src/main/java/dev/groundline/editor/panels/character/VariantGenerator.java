package dev.groundline.editor.panels.character;

import dev.groundline.editor.controls.InvalidInputException;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.edit.CharacterEdits;
import dev.groundline.editor.project.FileEdits;
import dev.groundline.editor.project.NamePrompt;
import dev.groundline.format.Words;
import dev.groundline.pipeline.variant.FarVariant;
import dev.groundline.references.FreeNames;
import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Variant;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.Consumer;

/** Makes placeholder art for a variant by shrinking the first. Art that someone has drawn is never replaced. */
record VariantGenerator(CharacterModel model) {
    /** Asks how small, then fills the picked variant; where that is the first, one called far. */
    void start(String picked, Consumer<String> made) {
        Variant first = model.spec().variants().get(0);
        String id = picked.equals(first.id()) ? FreeNames.first("far", List.of(picked)) : picked;
        double scale = FarVariant.scaleOf(model.spec(), model.file(), id).orElse(FarVariant.USUAL_SCALE);
        double percent = Pixels.round(1e4 * scale) / 100;
        String label = "The size of " + Words.quote(id) + ", in percent of " + Words.quote(first.id());
        NamePrompt.text(
                model.project().workspace().dialogs(), "Make a Far Variant", label, Words.number(percent), typed -> {
                    if (!typed.matches("[1-9]\\d?([.,]\\d{1,4})? ?%?")) {
                        throw new InvalidInputException("Give a percentage from 1 to 99.");
                    }
                    BigDecimal share = new BigDecimal(typed.replace(',', '.').replaceAll("[ %]", "")).movePointLeft(2);
                    model.project()
                            .workspace()
                            .jobs()
                            .start(
                                    "Shrinking " + first.id(),
                                    progress -> FarVariant.make(
                                            model.spec(), model.file(), id, share.doubleValue(), progress),
                                    far -> {
                                        take(far, id);
                                        made.accept(id);
                                    });
                });
    }

    /** Only the variant is taken, so that an edit made meanwhile stays. */
    private void take(FarVariant far, String id) {
        SceneDocument document = model.document();
        Variant variant = far.character().variants().get(CharacterEdits.indexOf(far.character(), id));
        document.live().reload(far.written());
        FileEdits.apply(
                document,
                "Make variant " + id,
                model.file(),
                CharacterSpec.class,
                now -> CharacterEdits.put(now, variant));
        model.project().rescan();
        if (!far.kept().isEmpty()) {
            model.project().workspace().status().say("Kept the drawn art of " + String.join(", ", far.kept()) + ".");
        } else if (document.scene().bands().isEmpty()) {
            model.project()
                    .workspace()
                    .status()
                    .say("Add > Add Depth Band says where " + Words.quote(id) + " is used.");
        }
    }
}
