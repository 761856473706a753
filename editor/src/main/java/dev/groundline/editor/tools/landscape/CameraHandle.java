package dev.groundline.editor.tools.landscape;

import dev.groundline.editor.tools.Gesture;
import dev.groundline.editor.tools.Handle;
import dev.groundline.editor.tools.MarkColor;
import dev.groundline.editor.tools.Overlay;
import dev.groundline.editor.tools.OverlayMark;
import dev.groundline.editor.tools.OverlayMark.Label.Side;
import dev.groundline.editor.tools.OverlayMark.Line.Weight;
import dev.groundline.editor.tools.PointerState;
import dev.groundline.editor.tools.ToolContext;
import dev.groundline.format.Words;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import dev.groundline.world.World;
import java.util.function.Function;
import javafx.scene.Cursor;

/** The frame of what the camera shows. Dragging it previews parallax, and is no edit. */
public final class CameraHandle {
    private CameraHandle() {}

    /** Whether the camera has anywhere to go. */
    public static boolean canMove(Scene scene) {
        return !scene.extent().equals(scene.view());
    }

    /** Holds the camera with its top left as near to a point as the scene allows. */
    public static void hold(World world, Point corner) {
        Size extent = world.scene().extent();
        Size view = world.scene().view();
        world.camera()
                .holdAt(
                        Pixels.clamp(Pixels.round(corner.x()), 0, extent.width() - view.width()),
                        Pixels.clamp(Pixels.round(corner.y()), 0, extent.height() - view.height()));
    }

    public static void show(ToolContext context, Overlay overlay) {
        if (!canMove(context.scene())) {
            return;
        }
        Bounds frame = context.shapes().cameraFrame();
        Point corner = new Point(frame.left(), frame.top());
        String hint = "Drag the camera's frame to preview parallax · K sweeps it across the scene";
        Function<PointerState, Gesture> grab = press -> grab(context.world(), corner, press);
        overlay.add(new Handle(
                OverlayMark.Line.round(frame.corners(), MarkColor.PLAIN, Weight.THIN), Cursor.MOVE, hint, grab));
        if (frame.overlaps(overlay.visible())) {
            String text = "Camera " + Words.number(corner.x()) + ", " + Words.number(corner.y());
            Point at = context.canvasView().inView(corner);
            boolean roomAbove = at.y() - overlay.visible().top() > overlay.onScreen(OverlayMark.Label.HEIGHT + 8);
            Side side = roomAbove ? Side.ABOVE_RIGHT : Side.BELOW_RIGHT;
            overlay.add(new Handle(new OverlayMark.Label(at, text, side, MarkColor.PLAIN), Cursor.MOVE, hint, grab));
        }
    }

    private static Gesture grab(World world, Point corner, PointerState press) {
        return new Gesture() {
            @Override
            public void drag(PointerState pointer) {
                hold(world, corner.plus(pointer.travelFrom(press)));
            }

            @Override
            public void cancel() {
                hold(world, corner);
            }
        };
    }
}
