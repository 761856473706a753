package dev.groundline.editor.controls.form;

import static org.kordamp.ikonli.materialdesign2.MaterialDesignA.ARROW_DOWN;
import static org.kordamp.ikonli.materialdesign2.MaterialDesignA.ARROW_UP;
import static org.kordamp.ikonli.materialdesign2.MaterialDesignC.CLOSE;
import static org.kordamp.ikonli.materialdesign2.MaterialDesignP.PLUS;

import dev.groundline.editor.controls.Widgets;
import dev.groundline.format.Keys;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Point;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;

/** A list whose items can be added, edited, moved and removed. Rows are made only while it is open. */
final class ListField extends FieldWithBody {
    private static final int POLYGON = 3;

    private final FieldBinding<List<Object>> binding;
    private final FieldSpec spec;
    private final FieldSpec itemSpec;
    private final FoldTitle fold;
    private final Button add = Widgets.styled(Widgets.tool(PLUS, "Add", this::add), "add");

    private final List<Field> rows = new ArrayList<>();
    private final Map<Integer, RecordCard> cards = new HashMap<>();

    /** The index of an item that was just added, whose card is to open. */
    private int opening = -1;

    ListField(FieldBinding<List<Object>> binding, FieldSpec spec) {
        this.binding = binding.startingFrom(List::of);
        this.spec = spec;
        itemSpec = spec.item();
        // Corners are many, and are usually dragged on the canvas.
        fold = new FoldTitle("", !itemSpec.raw().equals(Point.class), this::refresh);
        header.getChildren().addAll(fold, add);
        Widgets.styled(body, "items").setSpacing(4);
        add.setFocusTraversable(true);
    }

    @Override
    public void refresh() {
        int count = Objects.requireNonNullElse(binding.shared(), List.of()).size();
        fold.setText(binding.isMixed() ? MIXED : FormLabels.count(count, itemSpec.raw()));
        Widgets.mark(fold, "empty", count == 0);
        int shown = fold.isSelected() ? count : 0;
        while (rows.size() < shown) {
            rows.add(row(rows.size()));
        }
        Widgets.fill(body, rows.stream().limit(shown).map(Field::control).toList());
        rows.stream().limit(shown).forEach(Field::refresh);
    }

    private boolean isPolygon() {
        return itemSpec.raw().equals(Point.class) && !spec.name().equals("baseline");
    }

    private void add() {
        fold.setSelected(true);
        if (isPolygon() && !binding.any(points -> !points.isEmpty())) {
            binding.set(new ArrayList<>((List<?>) InitialValues.of(spec)));
        } else if (itemSpec.raw().equals(Point.class)) {
            binding.revise(points -> points.isEmpty() ? points : ImmutableEdits.plus(points, nextCorner(points)));
        } else {
            InitialValues.ask(add, itemSpec, item -> {
                opening = Objects.requireNonNullElse(binding.first(), List.of()).size();
                binding.revise(items -> ImmutableEdits.plus(items, item));
            });
        }
    }

    /** A corner that leaves the shape as it is. */
    private Point nextCorner(List<Object> corners) {
        Point last = (Point) corners.get(corners.size() - 1);
        return isPolygon() ? Bounds.of(List.of(last, (Point) corners.get(0))).centre() : last.plus(20, 0);
    }

    /** Rows stay in their places, so an open card is followed by opening the one that it moves to. */
    private void tradeFolds(int one, int other) {
        if (cards.containsKey(one) && cards.containsKey(other)) {
            cards.get(one).tradeFolds(cards.get(other));
        }
    }

    private void move(int from, int to) {
        tradeFolds(from, to);
        binding.revise(all -> ImmutableEdits.moved(all, from, to));
    }

    /** A polygon that would have too few corners goes whole. */
    private void remove(int index) {
        for (int i = index; i < cards.size(); i++) {
            tradeFolds(i, i + 1);
        }
        binding.revise(all -> isPolygon() && all.size() <= POLYGON ? List.of() : ImmutableEdits.without(all, index));
    }

    private Field row(int index) {
        FieldBinding<Object> item = ImmutableEdits.item(binding, index);
        Button up = Widgets.tool(ARROW_UP, "Move up", () -> move(index, index - 1));
        Button down = Widgets.tool(ARROW_DOWN, "Move down", () -> move(index, index + 1));
        Button remove = Widgets.tool(CLOSE, "Remove", () -> remove(index));
        Widgets.styled(up, "up");
        Widgets.styled(down, "down");
        HBox buttons = itemSpec.raw().equals(Point.class) ? new HBox(remove) : new HBox(up, down, remove);
        buttons.setAlignment(Pos.CENTER);
        Widgets.styled(remove, "remove");
        Field field = Keys.isKeyed(itemSpec.raw())
                ? cards.computeIfAbsent(index, same -> new RecordCard(item.as(Record.class), itemSpec, buttons))
                : CompositeField.of(stretched(FieldFactory.of(item, itemSpec)), CompositeField.fixed(buttons));
        int fewest = spec.name().equals("baseline") ? 1 : spec.key().minItems();
        return new CompositeField(field.control(), null, () -> {
            int count = Objects.requireNonNullElse(binding.first(), List.of()).size();
            up.setDisable(index == 0);
            down.setDisable(index == count - 1);
            remove.setDisable(count <= fewest);
            if (field instanceof RecordCard card && opening == index) {
                opening = -1;
                card.open();
            }
            field.refresh();
        });
    }

    private static Field stretched(Field field) {
        Widgets.stretched(field.control());
        return field;
    }
}
