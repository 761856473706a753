package dev.groundline.cli.command;

import static dev.groundline.cli.Park.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.groundline.cli.Call;
import dev.groundline.cli.Park;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RouteCommandTest {
    private static final String BLOCK =
            "'walk': [{'id': 'block', 'blocked': true, 'points': [[150, 150], [250, 150], [250, 250], [150, 250]], 'when': ['!gone']}]";

    private final InputStream usualInput = System.in;
    private Park park;

    @BeforeEach
    void makePark(@TempDir Path folder) throws IOException {
        park = Park.in(folder);
    }

    @AfterEach
    void restoreInput() {
        System.setIn(usualInput);
    }

    @Test
    void answersEachLineHoweverItIsTyped() throws IOException {
        type("\ufeff50,200 350,200\r\n\r\n  50.0, 200\t+350 ,2e2,main \n50,200 160,200");

        List<JsonNode> routes = Call.of("route", park.scene(BLOCK))
                .exits(0)
                .out()
                .lines()
                .map(Park::json)
                .toList();

        assertThat(routes).hasSize(3);
        assertThat(routes.get(0).get("length").asDouble()).isCloseTo(323.6, within(0.05));
        assertThat(routes.get(1)).isEqualTo(routes.get(0));
        assertThat(routes.get(2))
                .isEqualTo(
                        json("{'reached': false, 'length': 100, 'points': [[50, 200, 'main'], [150, 200, 'main']]}"));
    }

    @Test
    void flagsAndRadiusChangeTheGround() throws IOException {
        type("50,200 350,200");
        assertThat(json(Call.of("route", park.scene(BLOCK), "--flag", "gone").out())
                        .get("length")
                        .asDouble())
                .isEqualTo(300);
        type("50,200 160,200");
        assertThat(json(Call.of("route", park.scene(BLOCK), "--radius", 10).out())
                        .get("length")
                        .asDouble())
                .isCloseTo(90, within(0.1));
    }

    @Test
    void crossesLevelsAndStartsOnTheDefaultOne() throws IOException {
        Path scene = park.scene(
                """
                'defaultLevel': 'yard', 'levels': [{'id': 'wine cellar'}, {'id': 'yard'}],
                'links': [{'id': 'steps', 'from': {'at': [10, 10]}, 'to': {'at': [10, 40], 'level': 'wine cellar'}}]
                """);
        type("10,50,wine cellar 20,10");

        assertThat(json(Call.of("route", scene).exits(0).out()))
                .isEqualTo(
                        json(
                                """
                {'reached': true, 'length': 50,
                 'points': [[10, 50, 'wine cellar'], [10, 40, 'wine cellar'], [10, 10, 'yard'], [20, 10, 'yard']]}
                """));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1,2", "1 2 3 4", "1,2 3,4,attic", "1,2 3,Infinity"})
    void aBadLineIsNamedAfterTheAnswersBeforeIt(String line) throws IOException {
        type("1,2 3,4\n" + line);

        Call call = Call.of("route", park.scene(BLOCK)).exits(1);

        assertThat(call.out()).hasLineCount(1);
        assertThat(call.err()).contains("Line 2");
    }

    private static void type(String lines) {
        System.setIn(new ByteArrayInputStream(lines.getBytes(StandardCharsets.UTF_8)));
    }
}
