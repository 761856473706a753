package dev.groundline.editor.storymap;

import dev.groundline.editor.controls.Widgets;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.solve.Solution;
import dev.groundline.solve.StoryPart;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/** The scenes as cards and their exits as lines. It fits the window until it is zoomed with the wheel or dragged. */
final class SceneMap extends Pane {
    private static final double MARGIN = 28;

    private final ObjectProperty<@Nullable FilePath> selected;
    private final Consumer<StoryPart> show;
    private final Function<FilePath, ObjectProperty<@Nullable Image>> pictures;
    private final Pane content = new Pane();
    private final Map<FilePath, Node> cards = new HashMap<>();
    private Bounds extent = new Bounds(0, 0, 1, 1);
    private boolean fits = true;
    private Point pressed = Point.ZERO;

    SceneMap(
            ObjectProperty<@Nullable FilePath> selected,
            Consumer<StoryPart> show,
            Function<FilePath, ObjectProperty<@Nullable Image>> pictures) {
        this.selected = selected;
        this.show = show;
        this.pictures = pictures;
        setId("story-map");
        setMinSize(0, 0);
        setPrefSize(0, 0);
        content.setManaged(false);
        getChildren().add(content);
        Rectangle clip = new Rectangle();
        clip.widthProperty().bind(widthProperty());
        clip.heightProperty().bind(heightProperty());
        setClip(clip);
        setOnMousePressed(event ->
                pressed = new Point(event.getX() - content.getTranslateX(), event.getY() - content.getTranslateY()));
        setOnMouseDragged(event -> {
            fits = false;
            view(content.getScaleX(), event.getX() - pressed.x(), event.getY() - pressed.y());
        });
        setOnScroll(event -> zoom(Math.pow(1.004, event.getDeltaY()), event.getX(), event.getY()));
        setOnMouseClicked(event -> {
            if (event.isStillSincePress()) {
                selected.set(null);
                fits |= event.getClickCount() == 2;
                requestLayout();
            }
        });
        selected.subscribe(this::markSelected);
    }

    /** {@code solution} is null until the search has ended. */
    void draw(StoryOutline story, @Nullable Solution solution) {
        List<StoryPart> way = solution == null || solution.way() == null
                ? List.of()
                : solution.way().parts();
        List<FilePath> visits = way.stream()
                .filter(part -> part.kind() == StoryPart.PartKind.SCENE)
                .map(StoryPart::file)
                .toList();
        Set<Set<FilePath>> walked = new HashSet<>();
        for (int i = 1; i < visits.size(); i++) {
            walked.add(Set.copyOf(visits.subList(i - 1, i + 1)));
        }
        Map<Set<FilePath>, List<SceneExit>> joins = story.exits().stream()
                .collect(Collectors.groupingBy(
                        exit -> Set.of(exit.from(), exit.to()), LinkedHashMap::new, Collectors.toList()));
        List<Node> locks = new ArrayList<>();
        content.getChildren().clear();
        joins.forEach((ends, exits) ->
                content.getChildren().add(ExitLines.of(story, exits, walked.contains(ends), locks, show)));
        cards.clear();
        story.squares().forEach((file, square) -> cards.put(file, card(story, file, solution)));
        content.getChildren().addAll(cards.values());
        content.getChildren().addAll(locks);
        extent = story.squares().values().stream()
                .map(SceneCards::boundsAt)
                .reduce(Bounds::union)
                .orElse(extent);
        markSelected(selected.get());
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        if (fits) {
            double scale = Pixels.clamp(
                    Math.min((getWidth() - 2 * MARGIN) / extent.width(), (getHeight() - 2 * MARGIN) / extent.height()),
                    0.05,
                    1);
            view(
                    scale,
                    getWidth() / 2 - scale * extent.centre().x(),
                    getHeight() / 2 - scale * extent.centre().y());
        }
    }

    private void zoom(double factor, double x, double y) {
        double scale = Pixels.clamp(content.getScaleX() * factor, 0.05, 1.5);
        double growth = scale / content.getScaleX();
        fits = false;
        view(scale, x + (content.getTranslateX() - x) * growth, y + (content.getTranslateY() - y) * growth);
    }

    /** The content has no size of its own, so it is scaled about its origin. */
    private void view(double scale, double left, double top) {
        content.setScaleX(scale);
        content.setScaleY(scale);
        content.setTranslateX(Math.rint(left));
        content.setTranslateY(Math.rint(top));
        Widgets.mark(this, "far", scale < 0.7);
    }

    private void markSelected(@Nullable FilePath file) {
        cards.forEach((own, card) -> Widgets.mark(card, "selected", own.equals(file)));
    }

    private Node card(StoryOutline story, FilePath file, @Nullable Solution solution) {
        Node card = SceneCards.of(story, file, pictures.apply(file), solution);
        card.setOnMouseClicked(event -> {
            event.consume();
            if (event.getClickCount() == 2) {
                show.accept(story.files().partAt(file, ""));
            } else if (event.isStillSincePress()) {
                selected.set(file);
            }
        });
        return card;
    }
}
