package dev.groundline.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ValuesTest {
    @ParameterizedTest
    @CsvSource({
        "a.png, /x/y/s.json, /x/y/a.png",
        "..\\art\\.\\a.png, /x/y/s.json, /x/art/a.png",
        "../../a.png, C:/x/y/s.json, C:/a.png",
        "../../../a.png, C:/x/s.json, C:/a.png",
        "c:/x/a.png, C:/x/s.json, C:/x/a.png",
        "../a.png, //server/share/s.json, //server/share/a.png",
        "art/a.png, //server/share/s.json, //server/share/art/a.png"
    })
    void aPathIsLocatedFromItsFileAndBack(String written, String namer, String located) {
        FilePath file = new FilePath(namer);
        assertThat(new FilePath(written).from(file).value()).isEqualTo(located);
        assertThat(new FilePath(located).relativeTo(file).isAbsolute()).isFalse();
        assertThat(new FilePath(located).relativeTo(file).from(file).value()).isEqualTo(located);
    }

    @ParameterizedTest
    @CsvSource({
        "D:/a.png, C:/x/s.json",
        "//art/share/a.png, //code/share/s.json",
        "//host/art/a.png, //host/code/s.json"
    })
    void aPathOnAnotherDriveOrShareStaysAbsolute(String located, String namer) {
        assertThat(new FilePath(located).relativeTo(new FilePath(namer))).hasToString(located);
    }

    @Test
    void coloursAreReadInEitherCaseAndWrittenInOne() {
        assertThat(Rgba.parse("#A0B1C2")).contains(new Rgba(0xffa0b1c2));
        assertThat(Rgba.parse("#A0B1C280").orElseThrow()).hasToString("#a0b1c280");
        assertThat(Stream.of("a0b1c2", "#abc", "#a0b1cg", "#+0b1c2").map(Rgba::parse))
                .allMatch(Optional::isEmpty);
    }

    @Property(tries = 50, seed = "1")
    void aSharedListBehavesAsAPlainOne(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> plain = new ArrayList<>(
                random.ints(1 + random.nextInt(900)).mapToObj(String::valueOf).toList());
        SharedList<String> before = SharedList.copyOf(plain);
        int index = random.nextInt(plain.size());
        plain.set(index, "changed");
        SharedList<String> after = before.with(index, "changed");
        assertThat(after)
                .isEqualTo(plain)
                .isEqualTo(before.revisedTo(plain))
                .isNotEqualTo(before)
                .hasSameHashCodeAs(plain);
        assertThat(after.nextDifference(before, 0)).isEqualTo(index);
        assertThat(after.nextDifference(before, index + 1)).isEqualTo(plain.size());
    }
}
