package dev.groundline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.groundline.api.Api;
import dev.groundline.api.Internal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The supported API is what {@code docs/api.md} lists. After adding to it, run this with {@code -Dregenerate}. */
class SupportedApiTest {
    private static final Path PAGE = Call.ROOT.resolve("docs/api.md");
    private static final String TABLE_HEAD = "| Type, under `dev.groundline` | Members |\n|---|---|\n";
    private static final String LIBRARIES = ".*/(shared-model|authoring|runtime|desktop|pipeline)/target/.*";

    private static JavaClasses libraries;

    @BeforeAll
    static void readClasses() {
        ArchConfiguration.get().setResolveMissingDependenciesFromClassPath(false);
        libraries = new ClassFileImporter()
                .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
                .withImportOption(location -> location.asURI().toString().matches(LIBRARIES))
                .importPackages("dev.groundline");
    }

    @Test
    void theManualListsItExactly() throws IOException {
        String page = Files.readString(PAGE);
        String expected = page.substring(0, page.indexOf(TABLE_HEAD))
                + TABLE_HEAD
                + libraries.stream()
                        .filter(type -> type.isAnnotatedWith(Api.class))
                        .sorted(Comparator.comparing(JavaClass::getName))
                        .map(SupportedApiTest::row)
                        .collect(Collectors.joining());
        if (Boolean.getBoolean("regenerate")) {
            Files.writeString(PAGE, expected);
        }

        assertThat(Files.readString(PAGE)).isEqualTo(expected);
    }

    @Test
    void everyOtherPartOfALibraryIsMarkedInternal() {
        assertThat(libraries.stream()
                        .map(JavaClass::getPackage)
                        .filter(each -> !each.isAnnotatedWith(Internal.class))
                        .map(each -> each.getName())
                        .distinct())
                .containsExactly(Api.class.getPackageName());
    }

    @Test
    void theManualsExamplesUseNothingElse() {
        Path examples = Call.ROOT.resolve("desktop/target/test-classes/dev/groundline/runtime/example");
        List<String> used = new ClassFileImporter()
                .importPath(examples).stream()
                        .filter(type -> !type.getName().contains("Test"))
                        .flatMap(type -> type.getAccessesFromSelf().stream())
                        .filter(access ->
                                libraries.contain(access.getTargetOwner().getName()))
                        .map(access -> access.getTarget().getFullName())
                        .toList();

        assertThat(used)
                .isNotEmpty()
                .isSubsetOf(libraries.stream()
                        .filter(type -> type.isAnnotatedWith(Api.class))
                        .flatMap(SupportedApiTest::supportedMembers)
                        .map(JavaMember::getFullName)
                        .toList());
    }

    private static String row(JavaClass type) {
        String name = type.getName().substring("dev.groundline.".length()).replace('$', '.');
        return supportedMembers(type)
                .map(SupportedApiTest::signature)
                .collect(Collectors.joining(", ", "| `" + name + "` | ", " |\n"));
    }

    private static Stream<JavaMember> supportedMembers(JavaClass type) {
        return Stream.of(type.getAnnotationOfType(Api.class).value()).flatMap(name -> {
            List<JavaMember> named = type.getMembers().stream()
                    .filter(member -> member.getName().equals(name.equals("new") ? "<init>" : name))
                    .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC))
                    .filter(member -> member.getAllInvolvedRawTypes().stream().allMatch(SupportedApiTest::isSupported))
                    .sorted(Comparator.comparing(JavaMember::getFullName))
                    .toList();
            assertThat(named)
                    .as("public members named %s in %s, with only supported types", name, type.getName())
                    .isNotEmpty();
            return named.stream();
        });
    }

    private static boolean isSupported(JavaClass type) {
        return !type.getName().startsWith("dev.groundline.") || type.isAnnotatedWith(Api.class);
    }

    private static String signature(JavaMember member) {
        String text = member instanceof JavaCodeUnit call
                ? (call.isConstructor() ? "new" : call.getReturnType().getName() + " " + call.getName())
                        + call.getRawParameterTypes().stream()
                                .map(JavaClass::getSimpleName)
                                .collect(Collectors.joining(", ", "(", ")"))
                : ((JavaField) member).getName();
        return "`" + text.replace("[B", "byte[]").replaceAll("([a-z0-9]+\\.)+", "") + "`";
    }
}
