package dev.groundline.editor.workspace;

import dev.groundline.editor.eventloop.LongWork;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.KeyCombination;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;

/** One thing that the user can ask for. Describe it fully, then add it to the {@link CommandRegistry}. */
public final class Command {
    private final String id;
    private final String label;
    private final Runnable action;
    private final List<KeyCombination> shortcuts = new ArrayList<>();
    private final BooleanProperty enabled = new SimpleBooleanProperty(true);
    private @Nullable BooleanProperty checked;
    private @Nullable Ikon icon;
    private @Nullable MenuName menu;
    private String group = "";
    private boolean nested;
    private Runnable preparation = () -> {};

    /**
     * Starts describing a command.
     *
     * @param id such as {@code edit.undo}
     * @param label in title case, ending in an ellipsis where it asks for more
     */
    public Command(String id, String label, Runnable action) {
        this.id = id;
        this.label = label;
        this.action = action;
    }

    /** A command that turns something on and off, and shows which it is. */
    public static Command toggle(String id, String label, BooleanProperty state) {
        return new Command(id, label, () -> state.set(!state.get())).checkedWhen(state);
    }

    public Command withIcon(Ikon value) {
        icon = value;
        return this;
    }

    /** Adds keys such as {@code Shortcut+Shift+Z}, where Shortcut is Ctrl or Cmd. Menus show the first. */
    public Command withKeys(String... combinations) {
        Arrays.stream(combinations).map(KeyCombination::valueOf).forEach(shortcuts::add);
        return this;
    }

    /** Lists it in a menu. Lines part the groups, which come in the order of their first use. */
    public Command inMenu(MenuName name, String groupName) {
        menu = name;
        group = groupName;
        return this;
    }

    /** Lists it in a submenu. Those come last in their menu. */
    public Command inSubmenu(MenuName name, String title) {
        nested = true;
        return inMenu(name, title);
    }

    public Command enabledWhen(ObservableValue<Boolean> condition) {
        enabled.bind(condition.orElse(false));
        return this;
    }

    /** Gives it a tick in menus, and makes its button look pressed. */
    public Command checkedWhen(ObservableValue<Boolean> condition) {
        checked = new SimpleBooleanProperty();
        checked.bind(condition.orElse(false));
        return this;
    }

    /** Does it, if it is enabled. */
    public void run() {
        LongWork.inTurn(() -> {
            if (enabled.get()) {
                preparation.run();
                action.run();
            }
        });
    }

    void prepareWith(Runnable step) {
        preparation = step;
    }

    public String id() {
        return id;
    }

    public String label() {
        return label;
    }

    public @Nullable Ikon icon() {
        return icon;
    }

    public List<KeyCombination> shortcuts() {
        return Collections.unmodifiableList(shortcuts);
    }

    /** The first shortcut as this system writes it, or nothing. */
    public String shortcutText() {
        return shortcuts.isEmpty() ? "" : shortcuts.get(0).getDisplayText();
    }

    public @Nullable MenuName menu() {
        return menu;
    }

    public String group() {
        return group;
    }

    /** Whether its group is a submenu, which has the group's name. */
    public boolean isNested() {
        return nested;
    }

    public ObservableValue<Boolean> enabled() {
        return enabled;
    }

    public @Nullable ObservableValue<Boolean> checked() {
        return checked;
    }
}
