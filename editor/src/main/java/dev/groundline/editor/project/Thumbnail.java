package dev.groundline.editor.project;

import dev.groundline.editor.controls.Colors;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Rgba;
import javafx.scene.image.ImageView;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** A square that shows a picture's thumbnail, or an icon until there is one. */
public final class Thumbnail extends StackPane {
    private final Thumbnails thumbnails;
    private final ImageView view = new ImageView();
    private final FontIcon icon = new FontIcon();

    public Thumbnail(Thumbnails thumbnails, int side) {
        this.thumbnails = thumbnails;
        view.setFitWidth(side);
        view.setFitHeight(side);
        view.setPreserveRatio(true);
        icon.visibleProperty().bind(view.imageProperty().isNull());
        setMinSize(side, side);
        setMaxSize(side, side);
        getStyleClass().add("thumbnail");
        getChildren().addAll(icon, view);
    }

    /** Shows a located picture, if there is one. */
    public Thumbnail show(@Nullable Picture picture, Ikon otherwise) {
        icon.setIconCode(otherwise);
        view.imageProperty().unbind();
        if (picture == null || picture.image() == null) {
            view.setImage(null);
        } else {
            view.imageProperty().bind(thumbnails.of(picture));
        }
        return this;
    }

    /** Shows a plain colour in place of the icon. */
    public void fill(@Nullable Rgba color) {
        setBackground(color == null ? null : Colors.fill(Colors.of(color)));
        icon.setOpacity(color == null ? 1 : 0);
    }

    public Thumbnail show(Asset asset) {
        return show(asset.picture(), Icons.of(asset.type()));
    }
}
