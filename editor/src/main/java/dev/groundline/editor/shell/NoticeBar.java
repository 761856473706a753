package dev.groundline.editor.shell;

import static org.kordamp.ikonli.materialdesign2.MaterialDesignC.CLOSE;
import static org.kordamp.ikonli.materialdesign2.MaterialDesignI.INFORMATION_OUTLINE;

import dev.groundline.editor.workspace.Command;
import dev.groundline.editor.workspace.CommandControls;
import dev.groundline.editor.workspace.Notices;
import dev.groundline.editor.workspace.OpenScenes;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** Shows the notices of the scene in front, above the canvas. */
final class NoticeBar {
    private final OpenScenes scenes;
    private final Notices notices;
    private final VBox rows = new VBox();

    NoticeBar(OpenScenes scenes, Notices notices) {
        this.scenes = scenes;
        this.notices = notices;
        rows.setMinHeight(Region.USE_PREF_SIZE);
        notices.all().subscribe(this::refill);
        scenes.activeProperty().subscribe(active -> refill());
    }

    Node node() {
        return rows;
    }

    private void refill() {
        rows.getChildren()
                .setAll(notices.all().stream()
                        .filter(notice ->
                                notice.document().equals(scenes.activeProperty().get()))
                        .map(this::rowOf)
                        .toList());
    }

    private Node rowOf(Notices.Notice notice) {
        Runnable withdraw = () -> notices.withdraw(notice.document(), notice.topic());
        Label text = new Label(notice.text(), new FontIcon(INFORMATION_OUTLINE));
        text.setWrapText(true);
        text.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(text, Priority.ALWAYS);
        HBox row = new HBox(text);
        row.getStyleClass().addAll("notice", notice.isWarning() ? "alarming" : "calm");
        for (Notices.Offer offer : notice.offers()) {
            Button button = new Button(offer.label());
            button.setMinWidth(Region.USE_PREF_SIZE);
            button.setOnAction(event -> {
                withdraw.run();
                offer.action().run();
            });
            row.getChildren().add(button);
        }
        row.getChildren()
                .add(CommandControls.button(new Command("notice.dismiss", "Dismiss", withdraw).withIcon(CLOSE)));
        return row;
    }
}
