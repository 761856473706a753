package dev.groundline.editor.tools.select;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.Selection;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.document.edit.Mount;
import dev.groundline.editor.tools.Gesture;
import dev.groundline.editor.tools.MarkColor;
import dev.groundline.editor.tools.Overlay;
import dev.groundline.editor.tools.OverlayMark;
import dev.groundline.editor.tools.OverlayMark.Line.Weight;
import dev.groundline.editor.tools.PointerState;
import dev.groundline.editor.tools.StandIns;
import dev.groundline.editor.tools.ToolContext;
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
    private final PointerState press;
    private @Nullable Bounds box;

    Marquee(ToolContext context, PointerState press) {
        this.context = context;
        this.press = press;
    }

    @Override
    public void drag(PointerState pointer) {
        box = Bounds.of(List.of(press.at(), pointer.at()));
    }

    @Override
    public void release(PointerState pointer) {
        List<ItemRef> caught = box == null ? List.of() : caughtBy(box);
        SceneDocument document = context.document();
        document.select(press.shift() ? document.selection().plus(caught) : Selection.of(caught));
    }

    @Override
    public void show(Overlay overlay) {
        if (box != null) {
            overlay.add(OverlayMark.Fill.of(box.corners(), MarkColor.SELECTION, 0.12));
            overlay.add(OverlayMark.Line.round(box.corners(), MarkColor.SELECTION, Weight.THIN));
        }
    }

    private List<ItemRef> caughtBy(Bounds area) {
        World world = context.world();
        Scene scene = context.scene();
        List<Identified> offered = new ArrayList<>();
        world.props().stream().filter(this::isSeen).forEach(prop -> offered.add(prop.source()));
        world.actors().stream()
                .filter(walker -> walker.isPresent()
                        && context.reach().isShown(walker.level())
                        && !StandIns.isStandIn(walker.id()))
                .forEach(walker -> offered.add(walker.source()));
        if (context.options().guides().get()) {
            Mount.itemsIn(scene).filter(context.reach()::isSourceShown).forEach(offered::add);
        }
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
                .map(ItemRef::of)
                .filter(ref -> context.reach().isEditable(ref)
                        && holds(area, context.shapes().boundsOf(ref)))
                .toList();
    }

    private boolean isSeen(PlacedProp prop) {
        String plane = prop.keys().plane();
        return prop.isShown()
                && (plane == null
                        ? context.reach().isShown(prop.level())
                        : context.reach().isEditable(new ItemRef(ItemKind.PLANE, plane)));
    }

    private static boolean holds(Bounds area, @Nullable Bounds item) {
        return item != null && area.union(item).equals(area);
    }
}
