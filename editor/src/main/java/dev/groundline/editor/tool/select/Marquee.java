package dev.groundline.editor.tool.select;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.Selection;
import dev.groundline.editor.edit.Kind;
import dev.groundline.editor.edit.Ref;
import dev.groundline.editor.tool.StandIns;
import dev.groundline.editor.tool.ToolContext;
import dev.groundline.editor.tool.overlay.Gesture;
import dev.groundline.editor.tool.overlay.Ink;
import dev.groundline.editor.tool.overlay.Mark;
import dev.groundline.editor.tool.overlay.Overlay;
import dev.groundline.editor.tool.overlay.Pointer;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Identified;
import dev.groundline.scene.Scene;
import dev.groundline.world.PlacedProp;
import dev.groundline.world.World;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A press on nothing. A drag selects what lies wholly in its rectangle, a click nothing; Shift adds to the selection. */
final class Marquee implements Gesture {
    private final ToolContext context;
    private final Pointer press;
    private @Nullable Bounds box;

    Marquee(ToolContext context, Pointer press) {
        this.context = context;
        this.press = press;
    }

    @Override
    public void drag(Pointer pointer) {
        box = Bounds.of(List.of(press.at(), pointer.at()));
    }

    @Override
    public void release(Pointer pointer) {
        List<Ref> caught = box == null ? List.of() : caughtBy(box);
        SceneDocument document = context.document();
        document.select(press.shift() ? document.selection().plus(caught) : Selection.of(caught));
    }

    @Override
    public void show(Overlay overlay) {
        if (box != null) {
            overlay.add(Mark.Shade.of(box.corners(), Ink.SELECTION, 0.12));
            overlay.add(Mark.Line.round(box.corners(), Ink.SELECTION, Mark.Line.Weight.THIN));
        }
    }

    private List<Ref> caughtBy(Bounds area) {
        World world = context.world();
        Scene scene = context.scene();
        List<Identified> offered = new ArrayList<>();
        world.props().stream().filter(this::isSeen).forEach(prop -> offered.add(prop.source()));
        world.actors().stream()
                .filter(walker -> walker.isPresent()
                        && context.reach().isShown(walker.level())
                        && !StandIns.isStandIn(walker.id()))
                .forEach(walker -> offered.add(walker.source()));
        if (context.options().ground().get()) {
            scene.walk().stream()
                    .filter(walk -> context.reach().isShown(walk, walk.level()))
                    .forEach(offered::add);
            scene.links().stream().filter(context.reach()::isShown).forEach(offered::add);
        }
        if (context.options().hotspots().get()) {
            scene.hotspots().stream().filter(context.reach()::isShown).forEach(offered::add);
            scene.entries().stream()
                    .filter(entry -> context.reach().isShown(entry, entry.level()))
                    .forEach(offered::add);
        }
        return offered.stream()
                .map(Ref::of)
                .filter(ref -> context.reach().isEditable(ref)
                        && holds(area, context.shapes().boundsOf(ref)))
                .toList();
    }

    private boolean isSeen(PlacedProp prop) {
        String plane = prop.keys().plane();
        return prop.isShown()
                && (plane == null
                        ? context.reach().isShown(prop.level())
                        : context.reach().isEditable(new Ref(Kind.PLANE, plane)));
    }

    private static boolean holds(Bounds area, @Nullable Bounds item) {
        return item != null && area.union(item).equals(area);
    }
}
