package dev.groundline.shell;

import dev.groundline.save.SaveStore;
import dev.groundline.scene.Pixels;
import dev.groundline.story.SoundChannel;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the player has chosen in the menu. It is kept as lines of {@code name=value}, and what cannot be read takes its default. */
public final class PlayerSettings {
    static final int LOUDEST = 10;

    /** In per cent. */
    static final List<Integer> TEXT_SIZES = List.of(80, 100, 125, 150, 200);

    private static final String ENTRY = "settings";
    private static final String TEXT_SIZE = "textSize";
    private static final String LANGUAGE = "language";

    private final Map<String, String> values = new LinkedHashMap<>();
    private SaveStore store = SaveStore.inMemory();
    private Runnable listener = () -> {};
    private int textSize = 100;

    PlayerSettings() {}

    /** From 0, silent, to 1. Each step sounds about as much louder as the last. */
    public double gain(SoundChannel channel) {
        double part = (double) volume(channel) / LOUDEST;
        return part * part;
    }

    /** Sets what runs after each change. */
    public void onChange(Runnable listener) {
        this.listener = listener;
    }

    void keepIn(SaveStore store) {
        this.store = store;
        try {
            for (String line : Objects.requireNonNullElse(store.read(ENTRY), "").split("\n", -1)) {
                int split = line.indexOf('=');
                if (split > 0) {
                    values.put(
                            line.substring(0, split), line.substring(split + 1).strip());
                }
            }
        } catch (IOException unreadable) {
            values.clear();
        }
        changed();
    }

    int volume(SoundChannel channel) {
        return (int) Pixels.clamp(number(nameOf(channel), LOUDEST), 0, LOUDEST);
    }

    void setVolume(SoundChannel channel, int volume) {
        set(nameOf(channel), Integer.toString(volume));
    }

    int textSize() {
        return textSize;
    }

    void setTextSize(int size) {
        set(TEXT_SIZE, Integer.toString(size));
    }

    @Nullable
    String language() {
        return values.get(LANGUAGE);
    }

    void setLanguage(String id) {
        set(LANGUAGE, id);
    }

    private static String nameOf(SoundChannel channel) {
        return channel.name().toLowerCase(Locale.ROOT);
    }

    private int number(String name, int otherwise) {
        try {
            return Integer.parseInt(values.getOrDefault(name, ""));
        } catch (NumberFormatException unreadable) {
            return otherwise;
        }
    }

    private void set(String name, String value) {
        if (!value.equals(values.put(name, value))) {
            StringBuilder text = new StringBuilder();
            values.forEach(
                    (key, each) -> text.append(key).append('=').append(each).append('\n'));
            store.write(ENTRY, text.toString());
            changed();
        }
    }

    private void changed() {
        int size = number(TEXT_SIZE, 100);
        textSize = TEXT_SIZES.contains(size) ? size : 100;
        listener.run();
    }
}
