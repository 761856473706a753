package dev.groundline.editor.panels.tiles;

import dev.groundline.art.Frame;
import dev.groundline.editor.controls.DialogLayout;
import dev.groundline.editor.controls.TextEditing;
import dev.groundline.editor.controls.Widgets;
import dev.groundline.editor.controls.form.FieldBinding;
import dev.groundline.editor.controls.form.NumberField;
import dev.groundline.editor.controls.form.SegmentedButtons;
import dev.groundline.editor.document.edit.SheetCut;
import dev.groundline.editor.project.CutSheetView;
import dev.groundline.format.Words;
import dev.groundline.scene.GridShape;
import dev.groundline.scene.Limits;
import dev.groundline.scene.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Asks how a sheet is cut into tiles, and shows the cut on the sheet. */
final class CutDialog {
    private static final ButtonType ADD = new ButtonType("Add Tiles", ButtonBar.ButtonData.OK_DONE);
    private static final int MOST_CELLS = 65_536;

    private final Frame sheet;
    private final CutSheetView view = new CutSheetView(520, 320);
    private final Label count = Widgets.label("", "faint");
    private final List<NumberField> fields = new ArrayList<>();
    private final Dialog<ButtonType> dialog;
    private final FieldBinding<SheetCut> binding;
    private final SegmentedButtons<GridShape> grids = new SegmentedButtons<>(
            List.of(GridShape.values()), shape -> Words.capital(Words.word(shape)), this::choose);
    private @Nullable GridShape grid;
    private SheetCut settled;
    private SheetCut cut;

    private CutDialog(String name, Frame sheet, SheetCut first, @Nullable GridShape firstGrid) {
        this.sheet = sheet;
        cut = first;
        choose(firstGrid);
        settled = cut;
        binding = new FieldBinding<>(
                () -> Stream.of(cut),
                change -> show(change.apply(settled)),
                label -> settled = cut,
                () -> show(settled));
        HBox numbers = Widgets.row(
                new Label("Tile"),
                field(
                        "tile-width",
                        "W",
                        1,
                        now -> now.cell().width(),
                        (now, n) -> new SheetCut(new Size(n, now.cell().height()), now.margin(), now.spacing())),
                field(
                        "tile-height",
                        "H",
                        1,
                        now -> now.cell().height(),
                        (now, n) -> new SheetCut(new Size(now.cell().width(), n), now.margin(), now.spacing())),
                new Label("Margin"),
                field("tile-margin", "↔", 0, SheetCut::margin, (now, n) -> new SheetCut(now.cell(), n, now.spacing())),
                new Label("Spacing"),
                field(
                        "tile-spacing",
                        "↔",
                        0,
                        SheetCut::spacing,
                        (now, n) -> new SheetCut(now.cell(), now.margin(), n)));
        numbers.setSpacing(8);
        HBox gridRow = Widgets.row(new Label("Grid"), Widgets.stretched(grids));
        gridRow.setSpacing(8);
        Widgets.reveal(gridRow, firstGrid != null);
        VBox content = Widgets.styled(Widgets.panel(new VBox(10, view, numbers, gridRow, count)), "bare");
        dialog = DialogLayout.create(
                Widgets.mainWindow(), "Cut " + name + " into tiles", content, ADD, ButtonType.CANCEL);
        // Enter then confirms.
        Node add = dialog.getDialogPane().lookupButton(ADD);
        content.addEventHandler(TextEditing.DONE, event -> add.requestFocus());
        grids.addEventHandler(MouseEvent.MOUSE_CLICKED, event -> add.requestFocus());
        show(cut);
    }

    /** Hands on the cut and the grid unless the user cancels. It asks for a grid only where it is given one to start from. */
    static void ask(
            String name,
            Frame sheet,
            SheetCut cut,
            @Nullable GridShape grid,
            BiConsumer<SheetCut, @Nullable GridShape> chosen) {
        CutDialog asking = new CutDialog(name, sheet, cut, grid);
        DialogLayout.show(asking.dialog, pressed -> chosen.accept(asking.cut, asking.grid));
    }

    private void choose(@Nullable GridShape shape) {
        grid = shape;
        grids.show(shape);
    }

    private Node field(
            String id,
            String grip,
            int least,
            Function<SheetCut, Integer> get,
            BiFunction<SheetCut, Integer, SheetCut> with) {
        NumberField field = NumberField.whole(binding.part(get, with), least, Limits.PICTURE_SIDE, grip);
        field.control().setId(id);
        fields.add(field);
        return field.control();
    }

    private void show(SheetCut next) {
        cut = next;
        view.show(sheet, cut);
        fields.forEach(NumberField::refresh);
        Size cells = cut.count(sheet);
        int total = cells.width() * cells.height();
        count.setText(
                total > MOST_CELLS
                        ? "That is more than " + Words.count(MOST_CELLS, "tile") + "."
                        : cells.width() + " across and " + cells.height() + " down");
        dialog.getDialogPane().lookupButton(ADD).setDisable(total == 0 || total > MOST_CELLS);
    }
}
