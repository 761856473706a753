package dev.groundline.editor.tools.depth;

import dev.groundline.art.Sprite;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.Selection;
import dev.groundline.editor.document.edit.Edits;
import dev.groundline.editor.tools.ToolContext;
import dev.groundline.pipeline.suggest.BaseSuggestion;
import dev.groundline.scene.Prop;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/** Gives the selected props the baseline and the footprint that their pictures suggest. */
public final class BaseSuggestions {
    private BaseSuggestions() {}

    public static void baselines(ToolContext context) {
        apply(context, "baseline", (prop, base) -> prop.withBaseline(base.baseline()));
    }

    public static void footprints(ToolContext context) {
        apply(context, "footprint", (prop, base) -> prop.withFootprint(base.footprint()));
    }

    private static void apply(ToolContext context, String what, BiFunction<Prop, BaseSuggestion, Prop> take) {
        SceneDocument document = context.document();
        Selection props = context.selected().allEditable();
        Map<Sprite, Optional<BaseSuggestion>> suggestions = new HashMap<>();
        String label = "Suggest a " + what + " for " + props.describe();
        document.apply(
                label,
                scene -> Edits.update(scene, props.refs(), Prop.class, prop -> Optional.ofNullable(
                                context.world().prop(prop.id()))
                        .flatMap(placed -> suggestions.computeIfAbsent(placed.sprite(), BaseSuggestion::of))
                        .map(base -> take.apply(prop, base))
                        .orElse(prop)));
        if (suggestions.values().stream().noneMatch(Optional::isPresent)) {
            context.say("There is nothing to suggest: select a prop whose picture has solid pixels");
        }
    }
}
