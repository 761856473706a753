package dev.groundline.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.groundline.format.SafeFiles;
import dev.groundline.platform.OperatingSystem;
import java.io.FileInputStream;
import java.io.FileReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** What each module may use. */
class ArchitectureTest {
    private static final String[] OUTER = {
        "dev.groundline.runtime..", "dev.groundline.pipeline..", "dev.groundline.editor..", "dev.groundline.cli.."
    };
    private static final String[] AWT = {"java.awt..", "javax.imageio..", "javax.swing.."};
    private static final String[] GDX = {"com.badlogic..", "org.lwjgl.."};
    private static final String[] JAVAFX = {"javafx..", "com.sun.javafx.."};

    private static JavaClasses all;

    @BeforeAll
    static void readClasses() {
        ArchConfiguration.get().setResolveMissingDependenciesFromClassPath(false);
        all = new ClassFileImporter()
                .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
                .importPackages("dev.groundline");
    }

    @Test
    void theModelUsesNoToolkitAndNoOtherModule() {
        for (String[] banned : List.of(OUTER, AWT, GDX, JAVAFX)) {
            noClasses()
                    .that()
                    .resideOutsideOfPackages(OUTER)
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(banned)
                    .check(all);
        }
    }

    @Test
    void theRuntimeUsesOnlyTheModelAndLibGdx() {
        forbid("runtime", AWT, JAVAFX, modules("pipeline", "editor", "cli"));
    }

    @Test
    void thePipelineNeedsNoWindow() {
        forbid("pipeline", GDX, JAVAFX, modules("runtime", "editor", "cli"));
    }

    @Test
    void theEditorKeepsLibGdxOutOfItsProcess() {
        forbid("editor", GDX, modules("runtime", "cli"));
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
                .belongToAnyOf(RandomAccessFile.class, FileInputStream.class, FileReader.class)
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

    private static void forbid(String module, String[]... banned) {
        for (String[] packages : banned) {
            noClasses()
                    .that()
                    .resideInAnyPackage(modules(module))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages)
                    .check(all);
        }
    }

    private static String[] modules(String... names) {
        return Arrays.stream(names).map(name -> "dev.groundline." + name + "..").toArray(String[]::new);
    }
}
