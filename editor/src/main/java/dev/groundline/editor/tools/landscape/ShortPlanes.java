package dev.groundline.editor.tools.landscape;

import dev.groundline.art.Bitmap;
import dev.groundline.check.PlaneChecks;
import dev.groundline.disk.SafeFiles;
import dev.groundline.editor.document.edit.Edits;
import dev.groundline.editor.document.edit.IdAllocator;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.eventloop.LongWork;
import dev.groundline.editor.tools.Handle;
import dev.groundline.editor.tools.MarkColor;
import dev.groundline.editor.tools.Overlay;
import dev.groundline.editor.tools.OverlayMark;
import dev.groundline.editor.tools.OverlayMark.Label.Side;
import dev.groundline.editor.tools.OverlayMark.Line.Weight;
import dev.groundline.editor.tools.ToolContext;
import dev.groundline.editor.workspace.FileType;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.format.Problem;
import dev.groundline.pipeline.png.PngWriter;
import dev.groundline.scene.Axes;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Limits;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import dev.groundline.world.PlacedPlane;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Shows where the planes that the checks find too short run out, with a button for each way to mend that. */
public final class ShortPlanes {
    private final ToolContext context;

    public ShortPlanes(ToolContext context) {
        this.context = context;
    }

    /**
     * A plane that ends too soon.
     *
     * @param needed the size to paint, in the picture's own pixels
     * @param missing what is left to paint, in scene pixels
     * @param wide whether it needs more width, rather than more height
     */
    private record Shortfall(Plane plane, Size needed, Bounds missing, boolean wide, Problem.@Nullable Fix fix) {
        Point start() {
            return new Point(missing.left(), missing.top());
        }

        Point end() {
            return wide ? new Point(missing.left(), missing.bottom()) : new Point(missing.right(), missing.top());
        }

        Plane repeated() {
            return plane.withRepeat(Axes.of(
                    wide || plane.repeat().hasX(), !wide || plane.repeat().hasY()));
        }
    }

    /** Only one is spelled out at a time, so that the labels leave the art in sight: the selected or the only one. */
    public void show(Overlay overlay) {
        Set<String> seen = new HashSet<>();
        List<Problem> problems = context.document().problemsProperty().get().stream()
                .filter(problem -> problem.code().equals("short-plane"))
                .toList();
        Map<String, Size> sizes = problems.isEmpty() ? Map.of() : PlaneChecks.sizesToPaint(context.world());
        List<Shortfall> all = problems.stream()
                .flatMap(problem -> shortfallOf(problem, sizes).stream())
                // A plane that is short both ways has a problem for each.
                .filter(each -> seen.add(each.plane().id()))
                .toList();
        all.forEach(each ->
                overlay.add(OverlayMark.Line.between(each.start(), each.end(), MarkColor.WARNING, Weight.BOLD)));
        all.stream()
                .filter(each -> all.size() == 1 || context.selected().isOnly(each.plane()))
                .findFirst()
                .ifPresentOrElse(one -> spellOut(overlay, one), () -> sumUp(overlay, all));
    }

    /** Empty where the plane is hidden, or has been mended since the checks ran. */
    private Optional<Shortfall> shortfallOf(Problem problem, Map<String, Size> sizesToPaint) {
        String id = Objects.requireNonNullElse(problem.subject(), "");
        PlacedPlane placed = context.world().plane(id);
        Size needed = sizesToPaint.get(id);
        if (placed == null
                || needed == null
                || !(placed.source().content() instanceof PlaneContent.Image image)
                || context.document().viewState().hidden().contains(id)) {
            return Optional.empty();
        }
        Size size = placed.size();
        Size whole = image.scaled(needed);
        Point origin = context.world().planeOrigin(id);
        boolean wide = whole.width() > size.width();
        Point start = wide ? origin.plus(size.width(), 0) : origin.plus(0, size.height());
        Bounds missing = Bounds.of(List.of(start, origin.plus(whole.width(), whole.height())));
        return Optional.of(new Shortfall(placed.source(), needed, missing, wide, problem.fix()));
    }

    private void sumUp(Overlay overlay, List<Shortfall> all) {
        all.stream()
                .filter(each -> each.missing().overlaps(overlay.visible()))
                .findFirst()
                .ifPresent(first -> list(
                        overlay,
                        first,
                        all.size() + " planes run out",
                        List.of(
                                repeat("Repeat them all", all),
                                new PlaneRemedy(
                                        "Show " + first.plane().id(),
                                        "Selects the plane, to show its other remedies",
                                        () -> context.document().select(ItemRef.of(first.plane()))))));
    }

    private void spellOut(Overlay overlay, Shortfall one) {
        Plane plane = one.plane();
        List<Point> corners = one.missing().corners();
        overlay.add(OverlayMark.Fill.of(corners, MarkColor.WARNING, 0.18));
        overlay.add(OverlayMark.Line.round(corners, MarkColor.WARNING, Weight.DASHED));
        List<PlaneRemedy> remedies = new ArrayList<>(List.of(repeat("Repeat", List.of(one))));
        Problem.Fix fix = one.fix();
        if (fix != null && ItemRef.fromPointer(context.scene(), fix.pointer()).equals(Optional.of(ItemRef.of(plane)))) {
            remedies.add(
                    new PlaneRemedy(fix.label(), "Fits the plane's parallax to its picture", () -> context.document()
                            .apply("Fit the parallax of " + plane.id(), fix::applyTo)));
        }
        remedies.add(new PlaneRemedy(
                "Save a blank " + one.needed().width() + " × " + one.needed().height() + " PNG…",
                "Saves a clear picture of the size to paint",
                () -> LongWork.runLater(() -> saveBlank(plane, one.needed()))));
        if (one.missing().overlaps(overlay.visible())) {
            list(overlay, one, plane.id() + " runs out here", remedies);
        }
    }

    private record PlaneRemedy(String label, String hint, Runnable action) {}

    private PlaneRemedy repeat(String label, List<Shortfall> planes) {
        String subject = planes.size() == 1 ? planes.get(0).plane().id() : "planes";
        return new PlaneRemedy(label, "Draws as many copies as the view needs", () -> context.document()
                .apply("Repeat " + subject, scene -> {
                    Scene result = scene;
                    for (Shortfall each : planes) {
                        result = Edits.replace(result, ItemRef.of(each.plane()), each.repeated());
                    }
                    return result;
                }));
    }

    /** A heading and its buttons, over the part that has no art where there is room. */
    private void list(Overlay overlay, Shortfall where, String heading, List<PlaneRemedy> remedies) {
        double line = overlay.onScreen(OverlayMark.Label.HEIGHT + 4);
        Point corner = context.canvasView().inView(where.start());
        Point at = new Point(
                corner.x(), Math.min(corner.y(), overlay.visible().bottom() - (remedies.size() + 1.5) * line));
        Side side = overlay.visible().right() - at.x() > overlay.onScreen(240) ? Side.BELOW_RIGHT : Side.BELOW_LEFT;
        overlay.add(new OverlayMark.Label(at, heading, side, MarkColor.WARNING));
        for (int i = 0; i < remedies.size(); i++) {
            PlaneRemedy remedy = remedies.get(i);
            overlay.add(
                    Handle.button(at.plus(0, (i + 1) * line), remedy.label(), side, remedy.hint(), remedy.action()));
        }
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
