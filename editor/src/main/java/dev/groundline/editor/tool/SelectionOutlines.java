package dev.groundline.editor.tool;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.edit.Ref;
import dev.groundline.editor.tool.overlay.Ink;
import dev.groundline.editor.tool.overlay.Mark;
import dev.groundline.editor.tool.overlay.Overlay;
import dev.groundline.editor.tool.overlay.Segments;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Point;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Outlines what is selected, whichever tool is in hand. */
final class SelectionOutlines {
    /** A larger selection is shown by the one box round all of it. */
    private static final int MOST_OUTLINES = 500;

    private final ToolContext context;
    private final Memo<List<List<Point>>> outlines = new Memo<>();

    SelectionOutlines(ToolContext context) {
        this.context = context;
    }

    void show(Overlay overlay) {
        SceneDocument document = context.document();
        Set<Ref> refs = document.selection().refs();
        // Kept between frames, since a selection may hold every prop of a large scene.
        List<Object> inputs = List.of(
                refs,
                document.revisionProperty().get(),
                context.shapes().cameraFrame(),
                context.world().ticks(),
                refs.size() > MOST_OUTLINES ? Point.ZERO : context.sight().attention());
        overlay.add(new Mark.Line(outlines.get(inputs, () -> outlinesOf(refs)), Ink.SELECTION, Mark.Line.Weight.THIN));
    }

    private List<List<Point>> outlinesOf(Set<Ref> refs) {
        ItemShapes shapes = context.shapes();
        Stream<List<Point>> polygons = refs.size() > MOST_OUTLINES
                ? shapes.boundsOf(refs).map(Bounds::corners).stream()
                : refs.stream().map(shapes::outlineOf);
        return polygons.map(Segments::closed).toList();
    }
}
