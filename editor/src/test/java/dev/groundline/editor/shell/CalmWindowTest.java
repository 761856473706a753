package dev.groundline.editor.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.panels.PanelTest;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Level;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.control.skin.VirtualFlow;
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

        run("tool.brush");
        assertThat(texts(".dock-tab")).contains("Tiles");
    }

    @Test
    void scenesOfOneNameAreToldApartByTheirFolders() {
        open(write("old/yard.scene.json", Scene.DEFAULT));
        assertThat(texts(".scene-tab > .label")).containsExactly("yard");

        open(write("new/yard.scene.json", Scene.DEFAULT));
        assertThat(texts(".scene-tab > .label")).containsExactly("old/yard", "new/yard");
    }

    @Test
    void aRowThatIsAddedUnderAFullOutlineComesIntoView() {
        open(twoProps());
        for (int count = 1; count <= 20; count++) {
            Hotspot added = Hotspot.DEFAULT.withId("spot" + count);
            fx(() -> document().add(added));
            text("#outline", added.id());
            ListView<?> list = (ListView<?>) node("#outline .list-view");
            VirtualFlow<?> flow = (VirtualFlow<?>) node("#outline .virtual-flow");
            assertThat(fx(() -> flow.getLastVisibleCell().getIndex()))
                    .as(added.id())
                    .isEqualTo(fx(() -> list.getItems().size() - 1));
        }
    }

    @Test
    void anOpeningIsEditedWithoutTheStandInOrAPlace() {
        open(twoProps().withHotspots(List.of(Hotspot.DEFAULT.withId("door").withOn(Hotspot.Trigger.START))));
        await(() -> document().world().actors().size() == scene().actors().size() + 1);
        select(ItemKind.HOTSPOT, "door");
        await(() -> document().world().actors().size() == scene().actors().size());
        node("#key-do");
        assertThat(shown("#key-label", "#key-prop", "#key-walkTo")).isEmpty();
    }

    @Test
    void aNewSceneTakesTheViewOfTheOneInFront() {
        open(twoProps().withView(new Size(1280, 720)));
        dialogs.answer(folder.resolve("next.scene.json"));
        run("file.new");
        await(() -> scene().props().isEmpty());
        assertThat(scene().view()).isEqualTo(new Size(1280, 720));
    }

    @Test
    void aSearchThatFindsNoFileOffersToBrowse() {
        open(twoProps());
        run("add.prop");
        TextField search = (TextField) node(".picker .text-field");
        fx(() -> search.setText("nowhere"));
        ListView<?> found = (ListView<?>) node(".picker .list-view");
        assertThat(fx(() -> List.copyOf(found.getItems()))).extracting("label").containsExactly("Browse…");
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
