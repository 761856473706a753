package dev.groundline.editor.panels.character;

import dev.groundline.art.Frame;
import dev.groundline.editor.controls.Checkers;
import dev.groundline.editor.controls.Widgets;
import dev.groundline.editor.panels.character.CharacterModel.VariantState;
import dev.groundline.editor.project.FrameView;
import dev.groundline.format.Words;
import dev.groundline.scene.Direction;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import javafx.scene.Group;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Line;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/** The picked state's sheet, large. A drag across frames makes a state, and the button of a row names its direction. */
final class SheetBoard {
    private static final int LEAST_ROW = 22;
    private static final int BUTTON_WIDTH = 108;

    /** Pixels that the gap and a scroll bar take. */
    private static final int MARGIN = 20;

    private static final int MOST_CELLS = 4096;

    private final CharacterPanel panel;
    private final ScrollPane root;
    private final VBox buttons = new VBox();
    private final Pane cells = Widgets.styled(new Pane(), "sheet-cells");
    private final Group marks = new Group();
    private List<Object> built = List.of();
    private VariantState cell = new VariantState("", "");
    private @Nullable GridSheet sheet;
    private double cellWidth;
    private double cellHeight;

    /** The cell on which a drag began, or -1. */
    private int anchor = -1;

    SheetBoard(CharacterPanel panel, ScrollPane root) {
        this.panel = panel;
        this.root = root;
        root.setContent(new HBox(4, buttons, cells));
        marks.setMouseTransparent(true);
        cells.setOnMousePressed(event -> {
            cells.requestFocus();
            anchor = event.getButton() == MouseButton.PRIMARY ? cellAt(event) : -1;
        });
        cells.setOnMouseDragged(event -> {
            if (anchor >= 0) {
                mark(dragged(event).stream().flatMap(List::stream).toList());
            }
        });
        cells.setOnMouseReleased(this::released);
        cells.setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.ESCAPE && anchor >= 0) {
                anchor = -1;
                panel.pick(cell);
                key.consume();
            }
        });
    }

    /** Whether a sheet has few enough cells to point at. */
    static boolean suits(GridSheet sheet) {
        return sheet.frames().size() <= MOST_CELLS;
    }

    void show(CharacterModel model, VariantState picked, GridSheet shown) {
        cell = picked;
        sheet = shown;
        Region paint = RowAverage.boxOf(shown.frames());
        double fit = Math.min(
                (root.getWidth() - BUTTON_WIDTH - MARGIN) / shown.columns() / paint.width(),
                (root.getHeight() - 2) / shown.rows() / paint.height());
        cellHeight = Math.max(LEAST_ROW, Math.floor(paint.height() * fit));
        cellWidth = paint.width() * cellHeight / paint.height();
        List<Object> now = List.of(shown.frames(), shown.columns(), cellHeight);
        if (!now.equals(built)) {
            built = now;
            build(shown, shown.cropped(paint), cellHeight / paint.height());
        }
        Map<Integer, Direction> rows = model.editsOf(picked, shown).rowDirections();
        for (int row = 0; row < shown.rows(); row++) {
            Direction direction = rows.get(row);
            ((MenuButton) buttons.getChildren().get(row))
                    .setText(direction == null ? "Row " + (row + 1) : title(direction));
        }
        mark(Objects.requireNonNullElse(model.state(picked).picture().cells(), List.of()));
    }

    private void build(GridSheet shown, Frame whole, double scale) {
        int width = (int) Math.ceil(shown.columns() * cellWidth);
        int height = (int) (shown.rows() * cellHeight);
        FrameView view = new FrameView(width, height);
        view.show(whole, scale, Point.ZERO);
        cells.getChildren().setAll(new Rectangle(width, height, Checkers.PAINT), view);
        cells.setMaxHeight(height);
        buttons.getChildren().clear();
        for (int column = 1; column < shown.columns(); column++) {
            double x = Pixels.round(column * cellWidth) + 0.5;
            cells.getChildren().add(Widgets.styled(new Line(x, 1, x, height - 1), "cell-line"));
        }
        for (int row = 0; row < shown.rows(); row++) {
            double y = row * cellHeight + 0.5;
            cells.getChildren().add(Widgets.styled(new Line(1, y, width - 1, y), "cell-line"));
            buttons.getChildren().add(rowButton(row));
        }
        cells.getChildren().add(marks);
    }

    private MenuButton rowButton(int row) {
        MenuButton button = Widgets.styled(new MenuButton(), "flat", "row-direction");
        button.setId("row-" + row);
        button.setMinSize(BUTTON_WIDTH, cellHeight);
        button.setMaxSize(BUTTON_WIDTH, cellHeight);
        button.setPrefSize(BUTTON_WIDTH, cellHeight);
        for (Direction direction : Direction.CLOCKWISE) {
            MenuItem item = new MenuItem(title(direction));
            item.setOnAction(event -> panel.onSheet(commands -> commands.nameRow(row, direction)));
            button.getItems().add(item);
        }
        return button;
    }

    private void released(MouseEvent event) {
        if (anchor >= 0) {
            int clicked = event.isStillSincePress() ? anchor : -1;
            List<List<Integer>> rows = dragged(event);
            anchor = -1;
            panel.onSheet(commands -> {
                if (clicked < 0 || !commands.pickStateAt(clicked)) {
                    mark(rows.stream().flatMap(List::stream).toList());
                    commands.makeState(rows);
                }
            });
        }
    }

    /** The painted cells of each row of the box that has been dragged out. */
    private List<List<Integer>> dragged(MouseEvent event) {
        GridSheet shown = Objects.requireNonNull(sheet);
        int columns = shown.columns();
        int end = cellAt(event);
        return IntStream.rangeClosed(Math.min(anchor, end) / columns, Math.max(anchor, end) / columns)
                .mapToObj(row -> shown.cells(row, anchor % columns, end % columns))
                .filter(row -> !row.isEmpty())
                .toList();
    }

    private int cellAt(MouseEvent event) {
        GridSheet shown = Objects.requireNonNull(sheet);
        int row = (int) Pixels.clamp(event.getY() / cellHeight, 0, shown.rows() - 1);
        return row * shown.columns() + (int) Pixels.clamp(event.getX() / cellWidth, 0, shown.columns() - 1);
    }

    private void mark(List<Integer> chosen) {
        GridSheet shown = Objects.requireNonNull(sheet);
        marks.getChildren()
                .setAll(chosen.stream()
                        .distinct()
                        .filter(each -> each < shown.frames().size())
                        .map(each -> Widgets.styled(
                                new Rectangle(
                                        Pixels.round(each % shown.columns() * cellWidth),
                                        Math.floorDiv(each, shown.columns()) * cellHeight,
                                        cellWidth,
                                        cellHeight),
                                "chosen-cell"))
                        .toList());
    }

    private static String title(Direction direction) {
        return direction.arrow() + " " + Words.word(direction);
    }
}
