package dev.groundline.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.groundline.disk.SafeFiles;
import dev.groundline.platform.OperatingSystem;
import java.io.FileInputStream;
import java.io.FileReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import javax.imageio.stream.FileImageInputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What each module may use. */
class ArchitectureTest {
    private static final String ALWAYS_ALLOWED =
            "(java|javax|org.xml.sax|org.jspecify|io.soabase.recordbuilder)\\.(?!awt|imageio|swing).*";

    private static JavaClasses all;

    @BeforeAll
    static void readClasses() {
        ArchConfiguration.get().setResolveMissingDependenciesFromClassPath(false);
        all = new ClassFileImporter()
                .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
                .importPackages("dev.groundline");
    }

    /** Besides these, each may use the JDK without AWT, and the nullness annotations. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            shared-model |                                 | com.fasterxml.jackson.core org.locationtech.jts
            authoring    | shared-model                    | com.fasterxml.jackson.core org.locationtech.jts
            runtime      | shared-model                    | com.badlogic.gdx
            desktop      | shared-model runtime            | com.badlogic.gdx org.lwjgl org.ngengine.webp
            pipeline     | shared-model authoring          | com.fasterxml.jackson org.locationtech.jts java.awt javax.imageio io.airlift.compress.zstd com.twelvemonkeys org.ngengine.webp com.sun.net.httpserver
            editor       | shared-model authoring pipeline | com.fasterxml.jackson org.locationtech.jts javafx atlantafx org.kordamp.ikonli com.jcraft javazoom
            """)
    void aModuleUsesOnlyWhatItMay(String module, String modules, String libraries) {
        List<String> allowed = List.of((module + " " + modules).split(" "));
        List<JavaClass> own =
                all.stream().filter(type -> moduleOf(type).equals(module)).toList();

        assertThat(own).isNotEmpty();
        assertThat(own.stream()
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .filter(use -> !isAllowed(use.getTargetClass().getBaseComponentType(), allowed, libraries))
                        .map(Dependency::getDescription))
                .isEmpty();
    }

    @Test
    void theRuntimeNeedsNoBackendOfLibGdx() throws IOException {
        noClasses()
                .that()
                .resideInAPackage("dev.groundline.runtime..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("com.badlogic.gdx.backends..")
                .check(all);
        assertThat(Pattern.compile("<artifactId>(.*)<")
                        .matcher(Files.readString(Call.ROOT.resolve("runtime/pom.xml")))
                        .results()
                        .map(match -> match.group(1)))
                .containsExactly("groundline", "runtime", "shared-model", "gdx");
    }

    @Test
    void noTwoClassesShareAName() {
        Map<String, List<String>> byName = all.stream()
                .filter(type -> !type.isAnonymousClass()
                        && !type.getName().matches(".*(package-info|Builder\\$.*|\\.standin\\.java\\..*)"))
                .collect(Collectors.groupingBy(
                        JavaClass::getSimpleName, Collectors.mapping(JavaClass::getName, Collectors.toList())));

        assertThat(byName.values()).allMatch(names -> names.size() == 1);
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("dev.groundline.(**)").should().beFreeOfCycles().check(all);
    }

    @Test
    void everyPackageStatesItsJob() {
        Set<String> described = new HashSet<>();
        Set<String> used = new TreeSet<>();
        all.forEach(
                each -> (each.getSimpleName().equals("package-info") ? described : used).add(each.getPackageName()));

        assertThat(described).containsAll(used);
    }

    @Test
    void onlyTheSafeRoutineWritesFiles() {
        Set<String> writers = Set.of("write", "writeString", "newOutputStream", "newBufferedWriter");
        noClasses()
                .that()
                .doNotBelongToAnyOf(SafeFiles.class)
                .should()
                .callMethodWhere(DescribedPredicate.describe(
                        "it writes a file in place",
                        call -> call.getTargetOwner().isEquivalentTo(Files.class) && writers.contains(call.getName())))
                .check(all);
    }

    @Test
    void noReaderLocksAFileOnWindows() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(
                        RandomAccessFile.class,
                        FileInputStream.class,
                        FileReader.class,
                        ZipFile.class,
                        JarFile.class,
                        FileImageInputStream.class)
                .because("they stop a paint program from replacing the file, and java.nio does not")
                .check(all);
    }

    @Test
    void onlyOneClassAsksWhichSystemThisIs() throws IOException {
        List<String> asking = new ArrayList<>();
        for (JavaClass each : all) {
            try (InputStream code =
                    each.getSource().orElseThrow().getUri().toURL().openStream()) {
                if (new String(code.readAllBytes(), StandardCharsets.ISO_8859_1).contains("os.name")
                        && !each.getPackageName().startsWith("dev.groundline.benchmarks")) {
                    asking.add(each.getName());
                }
            }
        }

        assertThat(asking).containsExactly(OperatingSystem.class.getName());
    }

    private static boolean isAllowed(JavaClass used, List<String> modules, String libraries) {
        String name = used.getName();
        return name.startsWith("dev.groundline.")
                ? modules.contains(moduleOf(used))
                : used.isPrimitive()
                        || name.matches(ALWAYS_ALLOWED)
                        || Stream.of(libraries.split(" ")).anyMatch(name::startsWith);
    }

    private static String moduleOf(JavaClass type) {
        return type.getSource().orElseThrow().getUri().toString().replaceAll(".*/([^/]+)/target/.*", "$1");
    }
}
