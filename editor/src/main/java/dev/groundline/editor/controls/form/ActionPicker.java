package dev.groundline.editor.controls.form;

import dev.groundline.editor.controls.PickerOption;
import dev.groundline.editor.controls.SearchPicker;
import dev.groundline.scene.Action;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Effect;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import javafx.scene.Node;

/** Asks for a new action: a kind from the list, or a line that is simply typed. */
final class ActionPicker {
    /** Those that are complete once their one question is answered. */
    private static final Set<Class<?>> COMPLETE = Set.of(
            Effect.SetFlag.class,
            Effect.ClearFlag.class,
            Effect.GiveItem.class,
            Effect.TakeItem.class,
            Effect.Branch.class,
            Effect.Together.class,
            Effect.InOrder.class);

    private ActionPicker() {}

    static void open(Node anchor, FieldSpec spec, Consumer<Action> made) {
        List<PickerOption> kinds = InitialValues.forms(Action.class, form -> {
            if (form.form() == Effect.Branch.class) {
                ConditionField.pick(
                        anchor,
                        spec.around(),
                        "",
                        term -> made.accept(
                                Action.of(new Effect.Branch(new Condition(List.of(term)), List.of(), List.of()))));
            } else {
                InitialValues.complete(anchor, form.blank(), spec.around(), action -> made.accept((Action) action));
            }
        });
        SearchPicker.open(anchor, "Search, or type a line to say", kinds, typed -> {
            String start = " " + typed.toLowerCase(Locale.ROOT);
            Action line = line(typed, spec.around());
            return kinds.stream().anyMatch(kind -> (" " + kind.label() + " " + kind.detail())
                            .toLowerCase(Locale.ROOT)
                            .contains(start))
                    ? null
                    : new PickerOption(ScriptWords.of(line), () -> made.accept(line));
        });
    }

    /** Whether a new action has more to be told. */
    static boolean needsForm(Effect effect) {
        return effect instanceof Effect.Say say ? say.text().isEmpty() : !COMPLETE.contains(effect.getClass());
    }

    /** {@code badger: Hello} is said by the badger, where there is one. */
    private static Action line(String typed, FormContext around) {
        String[] parts = typed.split(": +", 2);
        boolean named = parts.length == 2 && around.speakers().contains(parts[0]);
        return Action.of(new Effect.Say(named ? parts[1] : typed, named ? parts[0] : null, null, null));
    }
}
