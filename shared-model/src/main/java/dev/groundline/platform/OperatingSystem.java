package dev.groundline.platform;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The system that Groundline behaves for. No other code asks Java which one it runs on. */
public enum OperatingSystem {
    WINDOWS,
    MACOS,
    /** Also any other Unix. */
    LINUX;

    /** A property that takes a constant's name, by which a test runs another system's branches. */
    public static final String PROPERTY = "groundline.os";

    public static OperatingSystem current() {
        String chosen = System.getProperty(PROPERTY);
        if (chosen != null) {
            return valueOf(chosen);
        }
        String name = System.getProperty("os.name");
        return name.startsWith("Windows") ? WINDOWS : name.startsWith("Mac") ? MACOS : LINUX;
    }

    /** Where Groundline keeps the user's settings. */
    public Path settingsFolder(Map<String, String> environment) {
        return switch (this) {
            case WINDOWS -> folder(environment, "APPDATA", "AppData/Roaming").resolve("groundline");
            case MACOS -> home().resolve("Library/Application Support/Groundline");
            case LINUX -> folder(environment, "XDG_CONFIG_HOME", ".config").resolve("groundline");
        };
    }

    /** Where players' saved games go, in a folder for each game. */
    public Path savesFolder(Map<String, String> environment) {
        Path data = this == LINUX
                ? folder(environment, "XDG_DATA_HOME", ".local/share").resolve("groundline")
                : settingsFolder(environment);
        return data.resolve("saves");
    }

    /** Where Groundline keeps what it can make again. */
    public Path cacheFolder(Map<String, String> environment) {
        Path caches =
                switch (this) {
                    case WINDOWS -> folder(environment, "LOCALAPPDATA", "AppData/Local");
                    case MACOS -> folder(environment, "XDG_CACHE_HOME", "Library/Caches");
                    case LINUX -> folder(environment, "XDG_CACHE_HOME", ".cache");
                };
        return caches.resolve("groundline");
    }

    /**
     * Where to unpack native libraries, if their usual folders will not do. Those are named after the user, and Java on
     * Windows loads a library by its path in the ANSI code page, which lacks most letters (JDK-8195129).
     */
    public Optional<Path> nativeLibraryFolder(Map<String, String> environment) {
        boolean ascii = Stream.of("user.name", "user.home", "java.io.tmpdir")
                .map(System::getProperty)
                .allMatch(StandardCharsets.US_ASCII.newEncoder()::canEncode);
        if (this != WINDOWS || ascii) {
            return Optional.empty();
        }
        // One user may not replace another's files there.
        String ownFolder = "groundline-" + Integer.toHexString(home().toString().hashCode());
        return Optional.ofNullable(environment.get("ProgramData")).map(shared -> Path.of(shared, ownFolder));
    }

    /** The program that shows a folder, given its path. Given a web address, it starts the browser. */
    public String fileManager() {
        return switch (this) {
            case WINDOWS -> "explorer";
            case MACOS -> "open";
            case LINUX -> "xdg-open";
        };
    }

    private static Path folder(Map<String, String> environment, String variable, String usualInHome) {
        String named = environment.getOrDefault(variable, "");
        return named.isEmpty() ? home().resolve(usualInHome) : Path.of(named);
    }

    private static Path home() {
        return Path.of(System.getProperty("user.home"));
    }
}
