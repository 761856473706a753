package dev.groundline.editor.tools.ground;

import dev.groundline.editor.document.edit.Edits;
import dev.groundline.editor.tools.Gesture;
import dev.groundline.editor.tools.MarkColor;
import dev.groundline.editor.tools.Overlay;
import dev.groundline.editor.tools.OverlayMark;
import dev.groundline.editor.tools.OverlayMark.Knob.KnobShape;
import dev.groundline.editor.tools.OverlayMark.Line.Weight;
import dev.groundline.editor.tools.PointerState;
import dev.groundline.editor.tools.Tool;
import dev.groundline.editor.tools.ToolContext;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.Link;
import javafx.scene.input.KeyCode;
import org.jspecify.annotations.Nullable;

/** Joins two places with a link: two clicks or one drag, with a change of level between them if need be. */
public final class LinkTool implements Tool {
    private final ToolContext context;
    private final GroundHandles ground;
    private @Nullable Spot start;

    public LinkTool(ToolContext context) {
        this.context = context;
        this.ground = new GroundHandles(context);
    }

    @Override
    public String hint() {
        return start == null
                ? "Click where a ladder or a ramp starts, or drag from one end to the other"
                : "Click where it ends · Page Up and Page Down change the level · Esc cancels";
    }

    @Override
    public void show(Overlay overlay) {
        ground.shade(overlay);
        PointerState pointer = context.pointer();
        if (start == null) {
            ground.showLinks(overlay);
            ground.showSelected(overlay);
            return;
        }
        overlay.add(new OverlayMark.Knob(start.point(), KnobShape.ROUND, MarkColor.ROUTE));
        ground.nameLevel(overlay, start);
        if (pointer != null) {
            Spot end = spotAt(pointer);
            overlay.add(OverlayMark.Line.between(start.point(), end.point(), MarkColor.ROUTE, Weight.BOLD));
            ground.nameLevel(overlay, end);
        }
    }

    @Override
    public Gesture press(PointerState press) {
        if (start != null) {
            finish(press);
            return Gesture.NONE;
        }
        start = spotAt(press);
        return new Gesture() {
            private boolean dragged;

            @Override
            public void drag(PointerState pointer) {
                dragged = true;
            }

            @Override
            public void release(PointerState pointer) {
                if (dragged) {
                    finish(pointer);
                }
            }

            @Override
            public void cancel() {
                start = null;
            }
        };
    }

    @Override
    public boolean key(KeyCode key) {
        boolean cancels = start != null && (key == KeyCode.ESCAPE || key == KeyCode.UNDO);
        if (cancels) {
            start = null;
        }
        return cancels;
    }

    private Spot spotAt(PointerState pointer) {
        return ground.spotAt(context.snapping().point(pointer.at(), pointer));
    }

    private void finish(PointerState pointer) {
        Spot from = start;
        Spot to = spotAt(pointer);
        if (from != null && !from.equals(to)) {
            start = null;
            context.editing()
                    .add(Link.DEFAULT
                            .withId(Edits.freshId(context.scene(), "link"))
                            .withFrom(endAt(from))
                            .withTo(endAt(to)));
        }
    }

    private Link.End endAt(Spot spot) {
        return Link.End.DEFAULT.withAt(spot.point()).withLevel(context.reach().levelName(spot.level()));
    }
}
