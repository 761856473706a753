package dev.groundline.save;

import dev.groundline.api.Api;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One game's named texts, which outlast a run: its saves and its settings. Names are letters, digits and hyphens. */
@Api({"read", "write", "takeFailure", "inMemory"})
public interface SaveStore {
    /** The text that was last written under a name, or null where there is none. */
    @Nullable
    String read(String name) throws IOException;

    /** Replaces a text, whole or not at all. It may return first, and tells of a failure through {@link #takeFailure}. */
    void write(String name, String text);

    /** Why a write has failed since the last call, or null. */
    default @Nullable String takeFailure() {
        return null;
    }

    /** One that lasts only as long as it is held. */
    static SaveStore inMemory() {
        Map<String, String> texts = new HashMap<>();
        return new SaveStore() {
            @Override
            public @Nullable String read(String name) {
                return texts.get(name);
            }

            @Override
            public void write(String name, String text) {
                texts.put(name, text);
            }
        };
    }
}
