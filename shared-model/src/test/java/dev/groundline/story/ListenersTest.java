package dev.groundline.story;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.navigation.Spot;
import dev.groundline.world.Walker;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ListenersTest {
    @Test
    void aListenerThatRemovesItselfHearsNoMoreAndTheNextMissesNothing() {
        Game game = new Tale().open("", "'name': 'Yard'");
        List<String> heard = new ArrayList<>();
        game.addListener(new GameListener() {
            @Override
            public void arrived(Walker actor) {
                heard.add("once");
                game.removeListener(this);
            }
        });
        game.addListener(new GameListener() {
            @Override
            public void arrived(Walker actor) {
                heard.add("always");
            }
        });

        for (int x : List.of(420, 440)) {
            game.world().player().walkTo(new Spot(x, 300, 0));
            Tale.settle(game);
        }

        assertThat(heard).containsExactly("once", "always", "always");
    }
}
