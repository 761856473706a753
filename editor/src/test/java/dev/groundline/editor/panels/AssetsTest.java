package dev.groundline.editor.panels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.scene.Picture;
import dev.groundline.scene.Plane;
import dev.groundline.scene.Scene;
import java.util.List;
import javafx.scene.image.ImageView;
import org.junit.jupiter.api.Test;

class AssetsTest extends PanelTest {
    @Test
    void artRoundTheSceneIsListedWithThumbnailsSearchedAndAdded() {
        picture("art/trees/oak.png", 300, 150, 0xff208040);
        picture("art/rock.png", 8, 8, 0xff808080);
        picture("far/away/cloud.png", 8, 8, 0xffffffff);
        write("art/broken.png", new byte[] {1, 2, 3});
        open(write("scenes/test.scene.json", Scene.DEFAULT));
        text("#assets", "oak");
        assertThat(texts(".asset > .label")).containsExactly("broken", "rock", "oak");

        typeOver(node("#assets #search"), "tree");
        await(() -> texts(".asset > .label").equals(List.of("oak")));
        ImageView thumbnail = (ImageView) node(".asset ImageView");
        await(() -> thumbnail.getImage() != null);
        assertThat(thumbnail.getImage().getWidth())
                .isEqualTo(2 * thumbnail.getImage().getHeight());
        assertThat(thumbnail.getImage().getPixelReader().getArgb(5, 5)).isEqualTo(0xff208040);

        hands.doubleClick(node(".asset"));
        await(() -> scene().props().size() == 1);
        menu(node(".asset"), "Add as Plane");
        assertThat(scene().props().get(0).picture()).isEqualTo(Picture.of("../art/trees/oak.png"));
        assertThat(scene().planes()).containsExactly(Plane.of("oak-2", "../art/trees/oak.png"));

        hands.dragFiles(node(".asset"), node("#canvas"));
        await(() -> scene().props().size() == 2);

        dialogs.answer(folder.resolve("far"));
        typeOver(node("#assets #search"), "clo");
        click("#filter");
        pick("Add a folder…");
        text("#assets", "cloud");
    }
}
