package dev.groundline.editor.workspace;

import dev.groundline.disk.SafeFiles;
import dev.groundline.platform.OperatingSystem;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** What the editor remembers between runs, as properties. Asking twice for one key gives the same property. */
public final class Settings {
    private final Path folder;
    private final Properties stored = new Properties();
    private final Map<String, Property<?>> live = new HashMap<>();
    private final Properties changed = new Properties();

    private final Signal<String> changes = new Signal<>();

    public Settings(Path folder) {
        this.folder = folder;
        load(stored);
    }

    /** The folder that the property {@code groundline.settings} names, else the system's place for such things. */
    public static Path usualFolder() {
        String chosen = System.getProperty("groundline.settings");
        return chosen != null ? Path.of(chosen) : OperatingSystem.current().settingsFolder(System.getenv());
    }

    /** Where the editor keeps its own files. */
    public Path folder() {
        return folder;
    }

    /** Tells the key of each setting as it changes. */
    public Signal<String> changes() {
        return changes;
    }

    public StringProperty text(String key, String initial) {
        return (StringProperty) property(key, () -> new SimpleStringProperty(stored.getProperty(key, initial)));
    }

    public BooleanProperty flag(String key, boolean initial) {
        return (BooleanProperty) property(
                key, () -> new SimpleBooleanProperty(Boolean.parseBoolean(stored.getProperty(key, "" + initial))));
    }

    public DoubleProperty number(String key, double initial) {
        String text = stored.getProperty(key, "");
        return (DoubleProperty) property(
                key,
                () -> new SimpleDoubleProperty(text.matches("-?\\d+(\\.\\d+)?") ? Double.parseDouble(text) : initial));
    }

    /** Writes what has changed over what is stored now, so that two editors keep each other's changes. */
    public void save() throws IOException {
        if (changed.isEmpty()) {
            return;
        }
        Properties merged = new Properties();
        load(merged);
        merged.putAll(changed);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        merged.store(bytes, "Groundline editor");
        Files.createDirectories(folder);
        SafeFiles.write(file(), bytes.toByteArray());
        changed.clear();
    }

    private Property<?> property(String key, Supplier<Property<?>> maker) {
        return live.computeIfAbsent(key, unused -> {
            Property<?> property = maker.get();
            property.addListener((source, before, value) -> {
                changed.setProperty(key, String.valueOf(value));
                changes.send(key);
            });
            return property;
        });
    }

    private void load(Properties into) {
        try (InputStream in = Files.newInputStream(file())) {
            into.load(in);
        } catch (IOException | IllegalArgumentException absentOrDamaged) {
            into.clear();
        }
    }

    private Path file() {
        return folder.resolve("editor.properties");
    }
}
