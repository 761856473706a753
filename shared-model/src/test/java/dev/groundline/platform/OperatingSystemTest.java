package dev.groundline.platform;

import static dev.groundline.platform.OperatingSystem.LINUX;
import static dev.groundline.platform.OperatingSystem.MACOS;
import static dev.groundline.platform.OperatingSystem.WINDOWS;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class OperatingSystemTest {
    private static final Map<String, String> ALL_SET = Map.of(
            "APPDATA", "roaming",
            "LOCALAPPDATA", "local",
            "ProgramData", "shared",
            "XDG_CONFIG_HOME", "config",
            "XDG_CACHE_HOME", "cache");

    private final Properties real = System.getProperties();

    @BeforeEach
    void becomeAnn() {
        System.setProperties((Properties) real.clone());
        System.getProperties().putAll(Map.of("user.name", "ann", "user.home", "ann", "java.io.tmpdir", "ann/temp"));
    }

    @AfterEach
    void restore() {
        System.setProperties(real);
    }

    @Test
    void javaNamesTheSystemUnlessATestDoes() {
        Map.of("Windows 11", WINDOWS, "Mac OS X", MACOS, "FreeBSD", LINUX).forEach((name, system) -> {
            System.setProperty("os.name", name);
            assertThat(OperatingSystem.current()).isEqualTo(system);
        });
        for (OperatingSystem system : OperatingSystem.values()) {
            System.setProperty(OperatingSystem.PROPERTY, system.name());
            assertThat(OperatingSystem.current()).isEqualTo(system);
        }
    }

    @Test
    void eachSystemHeedsOnlyItsOwnVariables() {
        assertThat(WINDOWS.settingsFolder(ALL_SET)).isEqualTo(Path.of("roaming/groundline"));
        assertThat(WINDOWS.cacheFolder(ALL_SET)).isEqualTo(Path.of("local/groundline"));
        assertThat(LINUX.settingsFolder(ALL_SET)).isEqualTo(Path.of("config/groundline"));
        assertThat(LINUX.cacheFolder(ALL_SET)).isEqualTo(Path.of("cache/groundline"));
        assertThat(LINUX.cacheFolder(Map.of("XDG_CACHE_HOME", ""))).isEqualTo(Path.of("ann/.cache/groundline"));
        assertThat(MACOS.settingsFolder(ALL_SET)).isEqualTo(Path.of("ann/Library/Application Support/Groundline"));
        assertThat(MACOS.cacheFolder(Map.of())).isEqualTo(Path.of("ann/Library/Caches/groundline"));
    }

    @Test
    void librariesMoveOnlyOnWindowsAndOnlyForANameOutsideAscii() {
        assertThat(WINDOWS.nativeLibraryFolder(ALL_SET)).isEmpty();
        System.setProperty("user.name", "Åse");
        Path hers = WINDOWS.nativeLibraryFolder(ALL_SET).orElseThrow();
        assertThat(hers.toString()).matches("shared.groundline-\\p{XDigit}+");
        assertThat(MACOS.nativeLibraryFolder(ALL_SET)).isEmpty();

        System.setProperty("user.home", "Åse");
        assertThat(WINDOWS.nativeLibraryFolder(ALL_SET).orElseThrow()).isNotEqualTo(hers);
    }
}
