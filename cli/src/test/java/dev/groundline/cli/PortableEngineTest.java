package dev.groundline.cli;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.groundline.story.Game;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** What the engine does without, so that it plays the same in a browser. The {@code web} module tests that it does. */
class PortableEngineTest {
    private static final DescribedPredicate<JavaClass> DESKTOP_ONLY =
            resideInAnyPackage("dev.groundline.disk..", "dev.groundline.platform..", "dev.groundline.metadata..");

    private static JavaClasses engine;

    @BeforeAll
    static void readClasses() {
        ArchConfiguration.get().setResolveMissingDependenciesFromClassPath(false);
        engine = new ClassFileImporter()
                .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
                .withImportOption(location -> location.contains("/shared-model/"))
                .importPackages("dev.groundline")
                .that(not(DESKTOP_ONLY));
        assertThat(engine.contain(Game.class)).isTrue();
    }

    @Test
    void usesNothingThatOnlyADesktopHas() {
        noClasses().should().dependOnClassesThat(DESKTOP_ONLY).check(engine);
    }

    @Test
    void usesNoReflection() {
        forbid("java.lang.(reflect|invoke)\\..*|java.util.ServiceLoader#.*");
        forbid("java.lang.Class#(?!(cast|isInstance|isAssignableFrom|getResourceAsStream|desiredAssertionStatus)$).*");
    }

    @Test
    void startsNoThreadAndWaitsForNone() {
        forbid("java.lang.Thread#.*|java.util.Timer#.*|java\\..*#(parallel.*|wait)");
        forbid("java.util.concurrent.(?!(ConcurrentHashMap|CopyOnWriteArrayList|Executor)#|atomic).*");
    }

    /** A path converts to and from the disk's, and any source may say why it failed with the disk's exceptions. */
    @Test
    void readsOnlyThroughAFileSource() {
        forbid(
                "java.nio.(file|channels).(?!Path#|\\w+Exception#).*|java.io.(RandomAccess)?File.*|java.net.*",
                "DiskFiles");
        forbid("java.nio.file.Path#.*", "FilePath");
        forbid("dev.groundline.format.FileSource#DISK", "FileSource");
    }

    @Test
    void readsNoClockAndNoRandomness() {
        forbid("java.lang.System#(nanoTime|currentTimeMillis)|java.time.*|java.util.(Splittable)?Random#.*");
    }

    /** Normal forms are the one piece of text handling that Unicode holds still, and that every browser has. */
    @Test
    void leavesTextToNoLocale() {
        forbid("java.text.(?!Normalizer).*");
    }

    @Test
    void takesOnlyExactSumsFromThePlatform() {
        String exact = "abs|min|max|floor|ceil|sqrt|signum|copySign|floorDiv|floorMod|\\w+Exact";
        forbid("java.lang.StrictMath#.*|java.lang.Math#(?!(" + exact + ")$).*");
        forbid(".*#(parseDouble|parseFloat|getDoubleValue|getFloatValue|getValueAsDouble)", "PortableMath");
    }

    /** Members are matched as {@code java.lang.Math#sin}. */
    private static void forbid(String members, String... exemptClasses) {
        assertThat(engine.stream()
                        .filter(type -> !List.of(exemptClasses).contains(type.getSimpleName()))
                        .flatMap(type -> type.getAccessesFromSelf().stream())
                        .filter(access -> (access.getTargetOwner().getName() + "#" + access.getName()).matches(members))
                        .map(JavaAccess::getDescription))
                .isEmpty();
    }
}
