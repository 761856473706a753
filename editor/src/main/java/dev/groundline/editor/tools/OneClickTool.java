package dev.groundline.editor.tools;

import dev.groundline.scene.Point;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.scene.input.KeyCode;
import org.jspecify.annotations.Nullable;

/** Answers a field's request with one value from the canvas, and then gives way to the tool before. */
abstract class OneClickTool<T> implements Tool {
    final ToolContext context;

    private final ObjectProperty<@Nullable Consumer<T>> request;
    private final Consumer<T> picked;

    OneClickTool(ToolContext context, ObjectProperty<@Nullable Consumer<T>> request, Consumer<T> picked) {
        this.picked = picked;
        this.context = context;
        this.request = request;
    }

    abstract T valueAt(Point point);

    @Override
    public Gesture press(PointerState press) {
        return new Gesture() {
            @Override
            public void drag(PointerState pointer) {}

            @Override
            public void release(PointerState pointer) {

                T value = valueAt(pointer.at());
                request.set(null);
                picked.accept(value);
            }
        };
    }

    @Override
    public boolean key(KeyCode key) {
        if (key == KeyCode.ESCAPE) {
            request.set(null);
        }
        return key == KeyCode.ESCAPE;
    }
}
