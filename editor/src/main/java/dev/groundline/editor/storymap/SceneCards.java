package dev.groundline.editor.storymap;

import dev.groundline.editor.controls.Tooltips;
import dev.groundline.editor.controls.Widgets;
import dev.groundline.format.Words;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Effect;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Point;
import dev.groundline.solve.Solution;
import dev.groundline.solve.StoryPart;
import java.util.List;
import java.util.Objects;
import javafx.beans.property.ObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Makes the card of a scene on the story's map, and says where cards lie. */
final class SceneCards {
    static final int WIDTH = 184;
    static final int PICTURE_HEIGHT = 100;
    private static final int HEIGHT = 132;
    private static final double CORNER = 16;

    /** From one square of the map to the next, in pixels. */
    private static final int ACROSS = 256;

    static final int DOWN = 196;

    private SceneCards() {}

    static Node of(
            StoryOutline story, FilePath file, ObjectProperty<@Nullable Image> image, @Nullable Solution solution) {
        StoryPart scene = story.files().partAt(file, "");
        ImageView picture = new ImageView();
        picture.imageProperty().bind(image);
        picture.setFitWidth(WIDTH);
        picture.setFitHeight(PICTURE_HEIGHT);
        Rectangle rounded = new Rectangle(WIDTH, PICTURE_HEIGHT + CORNER);
        rounded.setArcWidth(CORNER);
        rounded.setArcHeight(CORNER);
        picture.setClip(rounded);

        HBox caption = Widgets.styled(Widgets.row(Widgets.stretched(Widgets.label(scene.name(), "title"))), "caption");
        List<StoryPuzzle> puzzles = story.puzzlesIn(file);
        if (story.files().spec().scene().from(story.files().start()).equals(file)) {
            caption.getChildren().add(badge(MaterialDesignP.PLAY, "", "The story starts here", "good"));
        }
        if (puzzles.stream().anyMatch(puzzle -> puzzle.gives().stream().anyMatch(Effect.EndGame.class::isInstance))) {
            caption.getChildren().add(badge(MaterialDesignF.FLAG_CHECKERED, "", "The story can end here", "good"));
        }
        long count = puzzles.stream().map(StoryPuzzle::part).distinct().count();
        if (count > 0) {
            caption.getChildren().add(badge(MaterialDesignP.PUZZLE, "" + count, Words.count(count, "puzzle"), "plain"));
        }
        boolean isTrap = solution != null
                && solution.deadEnds().stream().anyMatch(part -> part.file().equals(file));
        boolean isUnreached = solution != null && solution.unreached().contains(scene);
        HBox marks = Widgets.styled(Widgets.row(), "marks");
        if (isTrap) {
            marks.getChildren()
                    .add(badge(MaterialDesignA.ALERT_OCTAGON, "Dead end", "The player can get stuck here", "bad"));
        }
        if (solution != null
                && solution.unreached().stream().anyMatch(part -> part.file().equals(file))) {
            marks.getChildren()
                    .add(badge(
                            MaterialDesignE.EYE_OFF,
                            isUnreached ? "Never reached" : "",
                            "Something here can never be reached",
                            "doubtful"));
        }
        VBox card = Widgets.styled(new VBox(new StackPane(picture, marks), caption), "scene-card");
        card.setId("card-" + file.fileName().replace(".scene.json", ""));
        card.setPrefSize(WIDTH, HEIGHT);
        VBox.setVgrow(caption, Priority.ALWAYS);
        Bounds place = boundsAt(Objects.requireNonNull(story.squares().get(file)));
        card.relocate(place.left(), place.top());
        Widgets.mark(card, "trap", isTrap);
        Widgets.mark(card, "unreached", isUnreached);
        return card;
    }

    static Label badge(Ikon icon, String text, String hint, String style) {
        Label badge = Widgets.label(text, "badge", style);
        badge.setGraphic(new FontIcon(icon));
        badge.setGraphicTextGap(text.isEmpty() ? 0 : 3);
        badge.setMinWidth(Label.USE_PREF_SIZE);
        Tooltips.add(badge, hint);
        return badge;
    }

    static Point centreOf(Point square) {
        return new Point(square.x() * ACROSS, square.y() * DOWN);
    }

    static Bounds boundsAt(Point square) {
        Point at = centreOf(square);
        return new Bounds(at.x() - WIDTH / 2.0, at.y() - HEIGHT / 2.0, at.x() + WIDTH / 2.0, at.y() + HEIGHT / 2.0);
    }

    /** Just outside a card, on the way from its centre to a point. */
    static Point edgeOf(Point centre, Point towards) {
        Point way = towards.minus(centre);
        double share = Math.min((WIDTH / 2.0 + 5) / Math.abs(way.x()), (HEIGHT / 2.0 + 5) / Math.abs(way.y()));
        return centre.plus(way.x() * share, way.y() * share);
    }
}
