package dev.groundline.editor.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.editor.panels.PanelTest;
import dev.groundline.scene.Level;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;

/** The window suits a small screen, and shows only what the scene in hand needs. */
class CalmWindowTest extends PanelTest {
    @Test
    void tabsToolsAndRowsComeWithWhatTheyWorkOn() {
        open(write("bare.scene.json", Scene.DEFAULT));
        node("#key-mode");
        assertThat(texts(".dock-tab"))
                .containsExactlyInAnyOrder("Outline", "Flags", "Assets", "Inspector", "History", "Problems");
        assertThat(shown("#tool-footprint", "#tool-cutOut", "#view-sweep", "#key-deadZone"))
                .isEmpty();

        run("tool.brush");
        assertThat(texts(".dock-tab")).contains("Tiles");

        open(twoProps().withSize(new Size(1600, 600)).withLevels(List.of(Level.MAIN, Level.DEFAULT.withId("roof"))));
        node("#key-at");
        assertThat(texts(".dock-tab")).contains("Levels").doesNotContain("Tiles");
        assertThat(shown("#tool-footprint", "#tool-cutOut", "#view-sweep", "#key-deadZone"))
                .containsExactly("#tool-footprint", "#view-sweep");
    }

    @Test
    void everyMenuFitsUnderItsTitleOnAScreenOf768Rows() {
        List<Menu> menus = lookup(".menu-bar").queryAs(MenuBar.class).getMenus();
        for (Menu menu : menus) {
            await(() -> !menu.getItems().isEmpty());
            int height = menu.getItems().stream()
                    .mapToInt(item -> item instanceof SeparatorMenuItem ? 17 : 25)
                    .sum();
            assertThat(height).as(menu.getText()).isLessThan(660);
        }
    }

    @Test
    void faintTextCanBeReadInBothThemes() {
        for (int theme = 0; theme < 2; theme++) {
            run("window.theme");
            for (String ground : List.of("default", "subtle", "overlay", "bar")) {
                double text = luminance("-color-fg-subtle");
                double behind = luminance("-color-bg-" + ground);
                // The ratio that WCAG asks of small text.
                assertThat((Math.max(text, behind) + 0.05) / (Math.min(text, behind) + 0.05))
                        .as(ground)
                        .isGreaterThan(4.5);
            }
        }
    }

    private List<String> shown(String... selectors) {
        return List.of(selectors).stream()
                .filter(selector -> !all(selector).isEmpty())
                .toList();
    }

    private double luminance(String name) {
        Color color = fx(() -> {
            Node bar = stage.getScene().lookup(".menu-bar");
            bar.setStyle("-fx-background-color: " + name);
            bar.applyCss();
            return (Color) ((Region) bar).getBackground().getFills().get(0).getFill();
        });
        return 0.2126 * linear(color.getRed()) + 0.7152 * linear(color.getGreen()) + 0.0722 * linear(color.getBlue());
    }

    private static double linear(double channel) {
        return Math.pow((channel + 0.055) / 1.055, 2.4);
    }
}
