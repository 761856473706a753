package dev.groundline.editor.document;

import static dev.groundline.editor.eventloop.LongWork.FEW_ITEMS;

import dev.groundline.editor.eventloop.LongWork;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import dev.groundline.scene.SharedList;
import dev.groundline.world.World;

/**
 * Updates a world without holding up the window. Where very many props change, they are taken out and put back a slice
 * at a time, so that no two of one id are ever there together.
 */
final class WorldSlices {
    private WorldSlices() {}

    /** With {@code newAssets}, all that the scene refers to is loaded again. {@code beforeSlice} runs before each slice is added. */
    static void update(World world, Scene next, boolean newAssets, Runnable beforeSlice) {
        Scene before = world.scene();
        SharedList<Prop> old = SharedList.copyOf(before.props());
        SharedList<Prop> props = SharedList.copyOf(next.props());
        boolean afresh = newAssets || !world.hasFrameOf(next);
        int kept = afresh ? 0 : props.nextDifference(old, 0);
        boolean sliced = afresh ? Math.max(old.size(), props.size()) > FEW_ITEMS : differsMuch(old, props, kept);
        for (int count = old.size(); sliced && count > kept; LongWork.pause()) {
            count = Math.max(kept, count - 2 * FEW_ITEMS);
            world.update(withFirst(count, before));
        }
        world.update(sliced ? withFirst(kept, next) : next);
        if (newAssets) {
            world.reloadAssets();
        }
        for (int count = kept; sliced && world.scene().props().size() < props.size(); LongWork.pause()) {
            beforeSlice.run();
            count += FEW_ITEMS;
            world.update(withFirst(count, next));
        }
    }

    private static Scene withFirst(int count, Scene scene) {
        SharedList<Prop> props = SharedList.copyOf(scene.props());
        return count >= props.size() ? scene : scene.withProps(props.revisedTo(props.subList(0, count)));
    }

    /** Whether very many props were changed, added or removed. Those that only moved up or down the list are not counted. */
    @SuppressWarnings("ReferenceEquality") // An edit keeps the very records that it does not change.
    private static boolean differsMuch(SharedList<Prop> old, SharedList<Prop> props, int first) {
        SharedList<Prop> longer = old.size() > props.size() ? old : props;
        SharedList<Prop> shorter = longer == old ? props : old;
        int extra = longer.size() - shorter.size();
        int changed = extra;
        int skipped = 0;
        for (int i = first; i < shorter.size() && changed <= FEW_ITEMS; ) {
            if (shorter.get(i) == longer.get(i + skipped)) {
                i = skipped == 0 ? shorter.nextDifference(longer, i) : i + 1;
            } else if (skipped < extra) {
                skipped++;
            } else {
                changed++;
                i++;
            }
        }
        return changed > FEW_ITEMS;
    }
}
