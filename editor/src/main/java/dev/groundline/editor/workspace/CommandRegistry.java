package dev.groundline.editor.workspace;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;

/** The registry of commands. Ids and shortcuts are unique. */
public final class CommandRegistry {
    private final Map<String, Command> byId = new LinkedHashMap<>();
    private final Map<KeyCombination, Command> byKeys = new HashMap<>();
    private final List<Runnable> preparations = new ArrayList<>();

    public Command add(Command command) {
        if (byId.putIfAbsent(command.id(), command) != null) {
            throw new IllegalArgumentException("Two commands are called " + command.id());
        }
        for (KeyCombination keys : command.shortcuts()) {
            Command other = byKeys.putIfAbsent(keys, command);
            if (other != null) {
                throw new IllegalArgumentException(command.id() + " and " + other.id() + " both use " + keys);
            }
        }
        command.prepareWith(() -> preparations.forEach(Runnable::run));
        return command;
    }

    /** Runs something ahead of every command, whether a key, a menu or a button asked for it. */
    public void beforeEach(Runnable preparation) {
        preparations.add(preparation);
    }

    public Command get(String id) {
        return Objects.requireNonNull(byId.get(id), id);
    }

    public void run(String id) {
        get(id).run();
    }

    /** In the order that they were added. */
    public List<Command> all() {
        return List.copyOf(byId.values());
    }

    /** The command whose shortcut was pressed. */
    public Optional<Command> forKey(KeyEvent event) {
        return byKeys.entrySet().stream()
                .filter(entry -> entry.getKey().match(event))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    /** Runs a command that turns something on and off, unless that is on already. */
    public void check(String id) {
        if (!Objects.requireNonNull(get(id).checked()).getValue()) {
            run(id);
        }
    }
}
