package dev.groundline.compose;

import dev.groundline.frame.DrawList;
import dev.groundline.frame.FrameContext;
import dev.groundline.frame.ScratchList;
import dev.groundline.sorting.DepthSortable;
import dev.groundline.world.World;
import java.util.ArrayList;
import java.util.List;

/** Fetches the things of a level that may show in a part of the view. Each level has one list, which the caller clears. */
final class ThingsInWindow {
    /** Pixels past the window in which things are still fetched: rounding, motion between ticks and loads reach so far. */
    private static final int MARGIN = 64;

    private final World world;
    private final FrameContext frameContext;
    private final List<ScratchList<DepthSortable>> ofLevel = new ArrayList<>();

    ThingsInWindow(World world, FrameContext frameContext) {
        this.world = world;
        this.frameContext = frameContext;
    }

    ScratchList<DepthSortable> sorted(DrawList list, int level) {
        ScratchList<DepthSortable> things = unsorted(list.left(), list.top(), list.width(), list.height(), level);
        world.levels().sort(level, things);
        return things;
    }

    ScratchList<DepthSortable> unsorted(int left, int top, int width, int height, int level) {
        while (ofLevel.size() <= level) {
            ofLevel.add(new ScratchList<>());
        }
        double x = frameContext.cameraX() + left;
        double y = frameContext.cameraY() + top;
        ScratchList<DepthSortable> things = ofLevel.get(level);
        world.levels().layer(level).collect(x - MARGIN, y - MARGIN, x + width + MARGIN, y + height + MARGIN, things);
        return things;
    }
}
