package dev.groundline.cli.command;

import static dev.groundline.cli.Park.FOX;
import static dev.groundline.cli.Park.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.groundline.cli.Call;
import dev.groundline.cli.Park;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TraceCommandTest {
    private Park park;

    @BeforeEach
    void makePark(@TempDir Path folder) throws IOException {
        park = Park.in(folder);
    }

    @Test
    void printsEveryTickOfAWalkAndOneArrival() throws IOException {
        Path scene = park.scene(FOX + ", 'props': [{'id': 'crate', 'image': 'crate.png', 'at': [0, 101.5]}]");

        List<JsonNode> ticks = trace(scene, "--ticks", 4, "--walk-to", "50,202.5");

        assertThat(ticks).hasSize(5);
        assertThat(ticks.get(1).get("order")).isEqualTo(json("['fox', 'crate']"));
        assertThat(ticks.get(3))
                .isEqualTo(
                        json(
                                """
                {'tick': 3, 'camera': [0, 0], 'order': ['crate', 'fox'], 'actors': [{'id': 'fox', 'at': [50, 202.5],
                 'level': 'main', 'variant': 'near', 'state': 'idle', 'frame': 0, 'facing': 'right', 'direction': 'down'}],
                 'events': [{'type': 'arrive', 'actor': 'fox'}]}
                """));
        assertThat(ticks.get(4).get("events")).isEmpty();
    }

    @Test
    void startsFromAPose() throws IOException {
        Path scene = park.scene(
                FOX
                        + """
                , 'size': [2000, 600], 'levels': [{'id': 'yard'}, {'id': 'top floor'}],
                'props': [{'id': 'crate', 'image': 'crate.png', 'when': ['found']}]
                """);

        JsonNode first = trace(scene, "--ticks", 0, "--actor", "fox=900,300,top floor", "--flag", "found")
                .get(0);
        JsonNode held = trace(scene, "--ticks", 0, "--camera", "30.5,0").get(0);

        assertThat(first.get("camera")).isEqualTo(json("[500, 0]"));
        assertThat(first.get("order")).isEqualTo(json("['crate', 'fox']"));
        assertThat(first.at("/actors/0/level").asText()).isEqualTo("top floor");
        assertThat(held.get("camera")).isEqualTo(json("[31, 0]"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            --walk-to=1;2         | "1;2" is not a place
            --walk-to=NaN,2       | is not a place
            --walk-to=1e99,2      | too far out
            --walk-to=1,2,attic   | no level "attic"
            --actor=owl=1,2       | no actor "owl"
            --actor=fox           | ID=X,Y
            --camera=1,2,main     | only X,Y
            --time=-1             | --time must be
            --time=NaN            | --time must be
            """)
    void aMalformedOptionIsAWrongCall(String option, String cause) throws IOException {
        Call call = Call.of("trace", park.scene(FOX), "--ticks", 1, option).exits(2);

        assertThat(call.err()).contains(cause);
        assertThat(call.out()).isEmpty();
    }

    private static List<JsonNode> trace(Object... args) {
        Object[] call = Stream.concat(Stream.of("trace"), Stream.of(args)).toArray();
        return Call.of(call).exits(0).out().lines().map(Park::json).toList();
    }
}
