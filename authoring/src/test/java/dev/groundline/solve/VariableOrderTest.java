package dev.groundline.solve;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class VariableOrderTest {
    @Test
    void aCounterComesRightAfterTheLastStepThatAddsToIt() {
        List<Set<String>> steps = List.of(Set.of("coins", "well"), Set.of("coins", "chest"));

        List<String> order = VariableOrder.of(List.of("coins", "well", "chest", "gate"), steps, Map.of("coins", steps));

        assertThat(order).containsExactly("well", "chest", "coins", "gate");
    }
}
