package dev.groundline.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WangChecksTest extends Workshop {
    private static final String SET = "/tileset/sheets/0/terrains/0";
    private static final String SEA = "'A1': '0 1 0 1 0 1 0 1'";

    @Test
    void eachTileThatTheBrushCannotUseIsNamed() {
        assertThat(found(set("'sea'", SEA))).isEmpty();
        assertThat(
                        found(
                                set(
                                        "'sea'",
                                        SEA
                                                + ", 'a': '', 'J1': '0 1 0 1 0 1 0 1', 'B1': '1 1', 'C1': '0 2 0 1 0 1 0 1', 'D1': '1 0 1 0 1 0 1 0'")))
                .containsExactlyElementsOf(Stream.of("a", "J1", "B1", "C1", "D1")
                        .map(tile -> "bad-terrain " + SET + "/tiles/" + tile)
                        .toList());
    }

    @Test
    void aTerrainNeedsATileOfItsOwn() {
        assertThat(found(set("'sea', 'sand'", SEA + ", 'B1': '0 2 0 1 0 1 0 1'")))
                .containsExactly("unpaintable-terrain " + SET + "/names/1");
    }

    private static String set(String names, String tiles) {
        return "'tileset': {'size': [10, 10], 'sheets': [{'id': 's', 'image': 'bush.png', 'terrains': [{'id': 'shore', 'names': ["
                + names + "], 'tiles': {" + tiles + "}}]}]}";
    }
}
