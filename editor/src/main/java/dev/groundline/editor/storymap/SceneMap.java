package dev.groundline.editor.storymap;

import dev.groundline.editor.controls.Tooltips;
import dev.groundline.editor.controls.Widgets;
import dev.groundline.format.Words;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Effect;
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
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.QuadCurve;
import javafx.scene.shape.Rectangle;
import javafx.scene.transform.Transform;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The scenes as cards and their exits as lines. It fits the window until it is zoomed with the wheel or dragged. */
final class SceneMap extends Pane {
    static final int CARD_WIDTH = 184;
    static final int PICTURE_HEIGHT = 100;

    private static final int CARD_HEIGHT = 132;
    private static final int ACROSS = 256;
    private static final int DOWN = 196;
    private static final double MARGIN = 28;
    private static final double CORNER = 16;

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
        joins.forEach((ends, exits) -> content.getChildren().add(line(story, exits, walked.contains(ends), locks)));
        cards.clear();
        story.squares().forEach((file, square) -> cards.put(file, card(story, file, centreOf(square), solution)));
        content.getChildren().addAll(cards.values());
        content.getChildren().addAll(locks);
        extent = story.squares().values().stream()
                .map(SceneMap::centreOf)
                .map(at -> new Bounds(
                        at.x() - CARD_WIDTH / 2.0,
                        at.y() - CARD_HEIGHT / 2.0,
                        at.x() + CARD_WIDTH / 2.0,
                        at.y() + CARD_HEIGHT / 2.0))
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

    private Node card(StoryOutline story, FilePath file, Point centre, @Nullable Solution solution) {
        StoryPart scene = story.files().partAt(file, "");
        ImageView picture = new ImageView();
        picture.imageProperty().bind(pictures.apply(file));
        picture.setFitWidth(CARD_WIDTH);
        picture.setFitHeight(PICTURE_HEIGHT);
        Rectangle rounded = new Rectangle(CARD_WIDTH, PICTURE_HEIGHT + CORNER);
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
        card.setPrefSize(CARD_WIDTH, CARD_HEIGHT);
        VBox.setVgrow(caption, Priority.ALWAYS);
        card.relocate(centre.x() - CARD_WIDTH / 2.0, centre.y() - CARD_HEIGHT / 2.0);
        Widgets.mark(card, "trap", isTrap);
        Widgets.mark(card, "unreached", isUnreached);
        card.setOnMouseClicked(event -> {
            event.consume();
            if (event.getClickCount() == 2) {
                show.accept(scene);
            } else if (event.isStillSincePress()) {
                selected.set(file);
            }
        });
        return card;
    }

    /** One or two exits between the same scenes. A line that would run over another scene bows round it. */
    private Node line(StoryOutline story, List<SceneExit> exits, boolean isWalked, List<Node> locks) {
        Point first = Objects.requireNonNull(story.squares().get(exits.get(0).from()));
        Point second = Objects.requireNonNull(story.squares().get(exits.get(0).to()));
        Point way = centreOf(second).minus(centreOf(first));
        boolean bows = story.squares().values().stream().anyMatch(square -> MapLayout.passes(first, second, square));
        double bow = bows ? DOWN * 1.1 / way.distanceTo(Point.ZERO) : 0;
        Point control = centreOf(first).plus(way.x() / 2 + way.y() * bow, way.y() / 2 - way.x() * bow);
        Point from = edgeOf(centreOf(first), control);
        Point to = edgeOf(centreOf(second), control);
        Group line = Widgets.styled(
                new Group(new QuadCurve(from.x(), from.y(), control.x(), control.y(), to.x(), to.y())), "exit");
        Widgets.mark(line, "walked", isWalked);
        if (exits.size() == 1) {
            Polygon head = new Polygon(0, 0, -11, -6, -11, 6);
            head.getTransforms()
                    .addAll(
                            Transform.translate(to.x(), to.y()),
                            Transform.rotate(
                                    Math.toDegrees(Math.atan2(to.y() - control.y(), to.x() - control.x())), 0, 0));
            line.getChildren().add(head);
        }
        List<SceneExit> locked =
                exits.stream().filter(exit -> !exit.needs().isAlways()).toList();
        if (!locked.isEmpty()) {
            String needs = locked.stream()
                    .map(exit -> "The way to " + story.titleOf(exit.to()) + " needs: "
                            + exit.needs().inWords())
                    .collect(Collectors.joining("\n"));
            Label lock = badge(MaterialDesignL.LOCK, "", needs, "lock");
            lock.relocate(
                    (from.x() + 2 * control.x() + to.x()) / 4 - 11, (from.y() + 2 * control.y() + to.y()) / 4 - 11);
            lock.setOnMouseClicked(event -> show.accept(locked.get(0).part()));
            locks.add(lock);
        }
        return line;
    }

    private static Label badge(Ikon icon, String text, String hint, String style) {
        Label badge = Widgets.label(text, "badge", style);
        badge.setGraphic(new FontIcon(icon));
        badge.setGraphicTextGap(text.isEmpty() ? 0 : 3);
        badge.setMinWidth(USE_PREF_SIZE);
        Tooltips.add(badge, hint);
        return badge;
    }

    private static Point centreOf(Point square) {
        return new Point(square.x() * ACROSS, square.y() * DOWN);
    }

    /** Just outside a card, on the way from its centre to a point. */
    private static Point edgeOf(Point centre, Point towards) {
        Point way = towards.minus(centre);
        double share =
                Math.min((CARD_WIDTH / 2.0 + 5) / Math.abs(way.x()), (CARD_HEIGHT / 2.0 + 5) / Math.abs(way.y()));
        return centre.plus(way.x() * share, way.y() * share);
    }
}
