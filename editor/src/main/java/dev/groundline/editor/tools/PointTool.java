package dev.groundline.editor.tools;

import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import java.util.function.Consumer;
import javafx.scene.input.KeyCode;

/** Takes one point of the scene for a field, and then gives way to the tool before. */
public record PointTool(ToolContext context, Consumer<Point> picked) implements Tool {
    @Override
    public String hint() {
        return "Click the place · Esc cancels";
    }

    @Override
    public void show(Overlay overlay) {
        PointerState pointer = context.pointer();
        if (pointer != null) {
            overlay.add(new OverlayMark.Knob(pointer.at(), OverlayMark.Knob.KnobShape.TARGET, MarkColor.ROUTE));
        }
    }

    @Override
    public Gesture press(PointerState press) {
        return new Gesture() {
            @Override
            public void drag(PointerState pointer) {}

            @Override
            public void release(PointerState pointer) {
                context.workspace().tools().pointRequest().set(null);
                picked.accept(new Point(
                        Pixels.round(pointer.at().x()),
                        Pixels.round(pointer.at().y())));
            }
        };
    }

    @Override
    public boolean key(KeyCode key) {
        if (key == KeyCode.ESCAPE) {
            context.workspace().tools().pointRequest().set(null);
        }
        return key == KeyCode.ESCAPE;
    }
}
