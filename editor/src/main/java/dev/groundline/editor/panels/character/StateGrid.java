package dev.groundline.editor.panels.character;

import dev.groundline.art.Frame;
import dev.groundline.art.Sprite;
import dev.groundline.editor.controls.FileDrops;
import dev.groundline.editor.controls.Widgets;
import dev.groundline.editor.document.edit.CharacterEdits;
import dev.groundline.editor.panels.character.CharacterModel.VariantState;
import dev.groundline.editor.project.FrameView;
import dev.groundline.editor.project.Icons;
import dev.groundline.editor.workspace.FileType;
import dev.groundline.scene.Direction;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.State;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javafx.geometry.Pos;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Every state of every variant, playing at one scale with the feet on one line. States with no art are marked. */
final class StateGrid {
    private static final int WIDTH = 76;
    private static final int HEIGHT = 68;

    /** From the top of a box to its ground line. */
    private static final int GROUND = 60;

    /** As many states as fit side by side in a small window. */
    private static final int ONE_LINE = 4;

    private final CharacterPanel panel;
    private final GridPane grid;
    private final List<Box> boxes = new ArrayList<>();
    private List<List<String>> shape = List.of();

    StateGrid(CharacterPanel panel, GridPane grid) {
        this.panel = panel;
        this.grid = grid;
    }

    void show(CharacterModel model, VariantState picked, Set<FilePath> placeholders) {
        if (!shape.equals(List.of(model.variants(), model.states()))) {
            shape = List.of(model.variants(), model.states());
            build(model);
        }
        double tallest = 1;
        double widest = 1;
        for (Box box : boxes) {
            box.show(model, picked, placeholders);
            if (box.sprite != null) {
                tallest = Math.max(tallest, box.feet.y() - box.sprite.painted().top());
                widest = Math.max(widest, box.sprite.painted().width());
            }
        }
        double scale = boxes.get(0).view.fit(widest + 4, tallest * HEIGHT / (GROUND - 2));
        boxes.forEach(box -> box.scale = scale);
    }

    /** Shows the frames of a moment. Each state starts again when it ends, whether or not it loops in the game. */
    void play(double ticks) {
        boxes.forEach(box -> box.play(ticks));
    }

    private void build(CharacterModel model) {
        grid.getChildren().clear();
        boxes.clear();
        List<String> states = model.states();
        List<String> variants = model.variants();
        // A lone variant has room for a second line.
        int columns = variants.size() == 1 && states.size() > ONE_LINE ? (states.size() + 1) / 2 : states.size();
        for (int i = 0; i < states.size(); i++) {
            String state = states.get(i);
            Direction direction = Direction.ofState(state);
            Label title = Widgets.label(
                    direction == null ? state : Direction.plainState(state) + " " + direction.arrow(), "state-name");
            title.setContextMenu(stateMenu(model, state));
            title.setAlignment(Pos.CENTER);
            int top = 2 * (i / columns);
            grid.add(title, 1 + i % columns, top);
            for (String variant : variants) {
                Box box = new Box(new VariantState(variant, state));
                boxes.add(box);
                grid.add(box.root, 1 + i % columns, top + 1 + variants.indexOf(variant));
            }
        }
        for (String variant : variants.size() > 1 ? variants : List.<String>of()) {
            Label title = Widgets.label(variant, "variant-name");
            title.setMinWidth(Region.USE_PREF_SIZE);
            title.setContextMenu(variantMenu(variant, true));
            grid.add(title, 0, 1 + variants.indexOf(variant));
        }
    }

    private ContextMenu stateMenu(CharacterModel shown, String state) {
        MenuItem duplicate = Widgets.item(
                "Duplicate State…",
                MaterialDesignC.CONTENT_DUPLICATE,
                () -> panel.onModel(model -> model.duplicateState(state, panel::pickState)));
        MenuItem rename = Widgets.item(
                "Rename State…",
                MaterialDesignP.PENCIL_OUTLINE,
                () -> panel.onModel(model -> model.renameState(state)));
        MenuItem remove = Widgets.item(
                "Remove State",
                MaterialDesignD.DELETE_OUTLINE,
                () -> panel.onModel(model -> new CharacterPartRemoval(model).state(state)));
        rename.setDisable(!shown.canSpare(state) || state.equals(State.IDLE));
        remove.setDisable(!shown.canSpare(state));
        return new ContextMenu(duplicate, rename, remove);
    }

    private ContextMenu variantMenu(String id, boolean hasOthers) {
        MenuItem rename = Widgets.item(
                "Rename Variant…",
                MaterialDesignP.PENCIL_OUTLINE,
                () -> panel.onModel(model -> model.renameVariant(id)));
        MenuItem first = Widgets.item(
                "Make It the First Variant",
                MaterialDesignA.ARROW_COLLAPSE_UP,
                () -> panel.onModel(model -> model.apply("Reorder " + id, CharacterEdits.makeFirst(model.spec(), id))));
        MenuItem remove = Widgets.item(
                "Remove Variant",
                MaterialDesignD.DELETE_OUTLINE,
                () -> panel.onModel(model -> new CharacterPartRemoval(model).variant(id)));
        first.setDisable(!hasOthers);
        remove.setDisable(!hasOthers);
        return new ContextMenu(rename, first, remove);
    }

    private final class Box {
        private final VariantState cell;
        private final FrameView view = new FrameView(WIDTH, HEIGHT);
        private final Label mark = Widgets.label("", "state-mark");
        private final StackPane root = Widgets.styled(new StackPane(view, mark), "state-box");
        private @Nullable Sprite sprite;
        private Point feet = Point.ZERO;
        private double scale = 1;

        Box(VariantState cell) {
            this.cell = cell;
            root.setId("state-" + cell.variant() + "-" + cell.state());
            root.setOnMouseClicked(event -> {
                if (event.getButton() == MouseButton.PRIMARY) {
                    panel.pick(cell);
                    if (sprite == null) {
                        panel.chooseSheet(root, cell);
                    }
                }
            });
            root.setOnContextMenuRequested(event -> panel.onModel(model -> {
                ContextMenu menu = stateMenu(model, cell.state());
                menu.getItems()
                        .add(
                                0,
                                Widgets.item(
                                        "Choose a Sheet…",
                                        Icons.of(FileType.IMAGE),
                                        () -> panel.chooseSheet(root, cell)));
                menu.getItems().add(new SeparatorMenuItem());
                menu.getItems()
                        .addAll(List.copyOf(
                                variantMenu(cell.variant(), model.variants().size() > 1)
                                        .getItems()));
                menu.show(root.getScene().getWindow(), event.getScreenX(), event.getScreenY());
            }));
            FileDrops.accept(
                    root,
                    SheetReader::isSheet,
                    files -> panel.onModel(model -> model.addSheets(files, cell.variant(), cell.state(), panel::pick)));
        }

        void show(CharacterModel model, VariantState picked, Set<FilePath> placeholders) {
            sprite = model.sprite(cell);
            feet = sprite == null ? Point.ZERO : model.feet(cell, sprite);
            FilePath image = model.image(cell);
            boolean missing = sprite == null || sprite.isPlaceholder();
            boolean toDraw = image != null && placeholders.contains(image);
            mark.setText(missing ? "missing" : toDraw ? "to draw" : "");
            mark.setVisible(missing || toDraw);
            Widgets.mark(root, "missing", missing);
            Widgets.mark(root, "picked", cell.equals(picked));
        }

        void play(double ticks) {
            if (sprite == null || sprite.isPlaceholder()) {
                view.show(null, 1, Point.ZERO);
                return;
            }
            double middle = sprite.painted().centre().x();
            Point corner =
                    new Point(Pixels.round(WIDTH / 2.0 - middle * scale), Pixels.round(GROUND - feet.y() * scale));
            view.show(frameOf(sprite, ticks), scale, corner);
        }
    }

    static Frame frameOf(Sprite sprite, double ticks) {
        return sprite.frames().get(sprite.cycleTicks() == 0 ? 0 : sprite.frameAt(ticks % sprite.cycleTicks()));
    }
}
