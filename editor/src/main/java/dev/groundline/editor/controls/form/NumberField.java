package dev.groundline.editor.controls.form;

import dev.groundline.editor.controls.InvalidInputException;
import dev.groundline.editor.controls.TextEditing;
import dev.groundline.editor.controls.Widgets;
import dev.groundline.scene.Pixels;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.function.UnaryOperator;
import javafx.event.Event;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/**
 * A number that can be typed, stepped with the up and down keys, or scrubbed by dragging its grip. Stepping and
 * scrubbing move each of several things by the same amount. Shift makes both ten times as fast.
 */
public final class NumberField implements Field {
    /** The grip of a number that is not one of a pair. */
    static final String GRIP = "↔";

    private static final int DECIMALS = 4;

    private final FieldBinding<Double> binding;
    private final Range range;
    private final String prompt;
    private final TextField text = new TextField();
    private final TextEditing typing = new TextEditing(text, this::typed);
    private final StackPane box;
    private boolean entering;
    private boolean scrubbing;
    private boolean stepping;
    private double lastX;
    private double steps;

    /**
     * The numbers that a key takes.
     *
     * @param step how far one pixel of scrubbing, or one key press, moves it
     */
    record Range(double min, double max, double step, boolean whole) {
        double fit(double value) {
            return Pixels.clamp(whole ? Pixels.round(value) : Double.parseDouble(format(value)), min, max);
        }
    }

    /** {@code prompt} says what no number means; where it is not empty, clearing the text removes the number. */
    NumberField(FieldBinding<Double> binding, Range range, String gripText, String prompt) {
        this.binding = binding;
        this.range = range;
        this.prompt = prompt;
        Label grip = Widgets.label(gripText, "grip");
        grip.setOnMousePressed(this::grabbed);
        grip.setOnMouseDragged(this::dragged);
        grip.setOnMouseReleased(event -> endScrub(binding::commit));

        // A number is usually replaced whole, so the click that enters it selects it.
        text.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> entering = !text.isFocused());
        text.setOnMouseClicked(event -> {
            if (entering && text.getSelectedText().isEmpty()) {
                text.selectAll();
            }
        });
        box = Widgets.stretched(Widgets.styled(new StackPane(text, grip), "number"));
        box.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
        box.addEventFilter(KeyEvent.KEY_RELEASED, key -> endSteps());
        text.focusedProperty().subscribe((before, now) -> endSteps());
    }

    /** A whole number, outside any form. */
    public static NumberField whole(FieldBinding<Integer> binding, int least, int most, String grip) {
        FieldBinding<Double> number = binding.part(Integer::doubleValue, (old, value) -> value.intValue());
        return new NumberField(number, new Range(least, most, 1, true), grip, "");
    }

    /** A number with no needless digits. */
    static String format(double value) {
        return BigDecimal.valueOf(value)
                .setScale(DECIMALS, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }

    @Override
    public Region control() {
        return box;
    }

    @Override
    public void refresh() {
        Double value = binding.shared();
        typing.show(value == null ? "" : format(value), value == null && binding.isMixed() ? MIXED : prompt);
    }

    private void typed(String typed) {
        if (typed.isBlank() && !prompt.isEmpty()) {
            binding.set(null);
            return;
        }
        // A comma before exactly three digits may be a decimal point or may group thousands, so it is not guessed at.
        if (typed.matches(".*[1-9]\\d*,\\d{3}\\s*")) {
            throw new InvalidInputException("Type \"" + typed + "\" with a full stop, or with no comma.");
        }
        double value;
        try {
            value = new BigDecimal(typed.strip().replace(',', '.')).doubleValue();
        } catch (NumberFormatException e) {
            throw new InvalidInputException("\"" + typed + "\" is not a number.");
        }
        if (value < range.min() || value > range.max()) {
            throw new InvalidInputException(
                    "Give a number from " + format(range.min()) + " to " + format(range.max()) + ".");
        }
        if (range.whole() && value != Math.rint(value)) {
            throw new InvalidInputException("Give a whole number.");
        }
        binding.set(value);
    }

    private void pressed(KeyEvent key) {
        if (key.getCode() == KeyCode.ESCAPE && scrubbing) {
            endScrub(binding::cancel);
            key.consume();
        } else if (key.getCode() == KeyCode.UP || key.getCode() == KeyCode.DOWN) {
            step((key.getCode() == KeyCode.UP ? 1 : -1) * (key.isShiftDown() ? 10 : 1));
            key.consume();
        } else {
            endSteps();
        }
    }

    /** A key that is held down repeats, and all that it does is one step of the history. */
    private void step(int count) {
        if (!scrubbing && (stepping || typing.submit())) {
            steps = (stepping ? steps : 0) + count;
            stepping = true;
            binding.preview(movedBy(steps));
        }
    }

    private void endSteps() {
        if (stepping) {
            stepping = false;
            binding.commit();
        }
    }

    private void grabbed(MouseEvent event) {
        endSteps();
        text.requestFocus();
        scrubbing = true;
        lastX = event.getScreenX();
        steps = 0;
        // A scroll pane would take the focus, and with it the Escape key.
        event.consume();
    }

    private void dragged(MouseEvent event) {
        if (scrubbing) {
            steps += (event.getScreenX() - lastX) * (event.isShiftDown() ? 10 : 1);
            lastX = event.getScreenX();
            binding.preview(movedBy(Math.rint(steps)));
        }
    }

    private void endScrub(Runnable ending) {
        if (scrubbing) {
            scrubbing = false;
            ending.run();
            text.fireEvent(new Event(TextEditing.DONE));
        }
    }

    private UnaryOperator<@Nullable Double> movedBy(double count) {
        return value -> range.fit((value == null ? 0 : value) + count * range.step());
    }
}
