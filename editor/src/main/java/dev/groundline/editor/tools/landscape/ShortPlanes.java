package dev.groundline.editor.tools.landscape;

import dev.groundline.art.Bitmap;
import dev.groundline.disk.SafeFiles;
import dev.groundline.editor.document.edit.IdAllocator;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.tools.Handle;
import dev.groundline.editor.tools.MarkColor;
import dev.groundline.editor.tools.Overlay;
import dev.groundline.editor.tools.OverlayMark;
import dev.groundline.editor.tools.ToolContext;
import dev.groundline.editor.workspace.FileType;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.format.Problem;
import dev.groundline.pipeline.png.PngWriter;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Limits;
import dev.groundline.scene.Plane;
import dev.groundline.scene.Point;
import dev.groundline.scene.Size;
import dev.groundline.world.PlacedPlane;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;

/** Shows where the planes that the checks find too short run out, with a button for each way to mend that. */
public final class ShortPlanes {
    private final ToolContext context;

    public ShortPlanes(ToolContext context) {
        this.context = context;
    }

    public void show(Overlay overlay) {
        int shown = 0;
        for (Problem problem : context.document().problemsProperty().get()) {
            PlacedPlane plane = problem.code().equals("short-plane") && problem.subject() != null
                    ? context.world().plane(problem.subject())
                    : null;
            if (plane != null
                    && !context.document()
                            .viewState()
                            .hidden()
                            .contains(plane.source().id())) {
                show(overlay, plane, problem, shown++);
            }
        }
    }

    private void show(Overlay overlay, PlacedPlane placed, Problem problem, int row) {
        Plane plane = placed.source();
        Size size = placed.size();
        Size needed = sizeToPaint(placed);
        if (needed.equals(size)) {
            return;
        }
        Point origin = context.world().planeOrigin(plane.id());
        Point end = origin.plus(size.width(), size.height());
        Point start = needed.width() > size.width() ? new Point(end.x(), origin.y()) : new Point(origin.x(), end.y());
        Bounds missing = Bounds.of(List.of(start, origin.plus(needed.width(), needed.height())));
        overlay.add(OverlayMark.Fill.of(missing.corners(), MarkColor.WARNING, 0.18));
        overlay.add(OverlayMark.Line.round(missing.corners(), MarkColor.WARNING, OverlayMark.Line.Weight.DASHED));
        overlay.add(OverlayMark.Line.between(start, end, MarkColor.WARNING, OverlayMark.Line.Weight.BOLD));
        if (!missing.overlaps(overlay.visible())) {
            return;
        }
        double line = overlay.onScreen(OverlayMark.Label.HEIGHT + 4);
        Point at = context.canvasView().inView(start).plus(0, 3.5 * line * row);
        OverlayMark.Label.Side side = overlay.visible().right() - at.x() > overlay.onScreen(240)
                ? OverlayMark.Label.Side.BELOW_RIGHT
                : OverlayMark.Label.Side.BELOW_LEFT;
        overlay.add(new OverlayMark.Label(at, plane.id() + " runs out here", side, MarkColor.WARNING));
        overlay.add(Handle.button(
                at.plus(0, line),
                "Save a blank " + needed.width() + " × " + needed.height() + " PNG…",
                side,
                "Saves a clear picture of the size to paint",
                () -> Platform.runLater(() -> saveBlank(plane, needed))));
        Problem.Fix fix = problem.fix();
        if (fix != null && ItemRef.fromPointer(context.scene(), fix.pointer()).equals(Optional.of(ItemRef.of(plane)))) {
            overlay.add(Handle.button(
                    at.plus(0, 2 * line),
                    fix.label(),
                    side,
                    "Fits the plane's parallax to its picture",
                    () -> context.document().apply("Fit the parallax of " + plane.id(), fix::applyTo)));
        }
    }

    /** Its own size, lengthened along the axis where it falls short. */
    private Size sizeToPaint(PlacedPlane placed) {
        Plane plane = placed.source();
        Size size = placed.size();
        Point needed = PlacedPlane.neededSize(plane, context.scene()).minus(plane.at());
        boolean narrow = !plane.repeat().hasX() && plane.at().x() <= 0 && needed.x() > size.width();
        boolean low = !plane.repeat().hasY()
                && plane.at().y() <= 0
                && needed.y() > size.height()
                && plane.at().y() + size.height() >= context.scene().view().height();
        return new Size(
                narrow ? (int) Math.ceil(needed.x()) : size.width(), low ? (int) Math.ceil(needed.y()) : size.height());
    }

    private void saveBlank(Plane plane, Size size) {
        if (Math.max(size.width(), size.height()) > Limits.PICTURE_SIDE) {
            context.say("No picture may be over " + Limits.PICTURE_SIDE + " px a side: paint " + plane.id()
                    + " in panels, or let it repeat");
            return;
        }
        Workspace workspace = context.workspace();
        Path suggestion = context.document()
                .file()
                .toPath()
                .resolveSibling(IdAllocator.stemOf(new FilePath(plane.id() + ".png")) + "-" + size.width() + "x"
                        + size.height() + ".png");
        workspace
                .dialogs()
                .chooseNewFile("Save a Blank Picture", FileType.IMAGE, suggestion)
                .ifPresent(file -> workspace
                        .jobs()
                        .start(
                                "Saving " + file.getFileName(),
                                progress -> {
                                    SafeFiles.write(
                                            file,
                                            PngWriter.write(new Bitmap(
                                                    size.width(),
                                                    size.height(),
                                                    new int[size.width() * size.height()])));
                                    return file;
                                },
                                saved -> context.say("Saved " + saved.getFileName()
                                        + ". Paint it, then choose it as the image of " + plane.id())));
    }
}
