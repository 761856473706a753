package dev.groundline.pipeline.export;

import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * All that goes into the export's folder, by paths within it.
 *
 * @param start the jar to run, or the file to load
 * @param program the one of the executables that starts the game
 */
record Shipment(Map<String, byte[]> files, Set<String> executables, String start, @Nullable String program) {
    static Shipment ofJar(byte[] jar) {
        return new Shipment(Map.of(GameJar.NAME, jar), Set.of(), GameJar.NAME, null);
    }

    long bytes() {
        return files.values().stream().mapToLong(content -> content.length).sum();
    }
}
