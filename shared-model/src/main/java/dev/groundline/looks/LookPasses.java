package dev.groundline.looks;

import dev.groundline.scene.Appearance;
import java.util.ArrayList;
import java.util.List;

/** The passes of one world, and the bitmaps that they have baked. It is for one thread at a time. */
public final class LookPasses {
    static final int COARSEST = 16;

    private final BakeCache cache = new BakeCache();
    private final List<LookPass> passes = new ArrayList<>();
    private int open;

    /**
     * Marks the start of a frame. What the last two frames show is never dropped from the cache.
     *
     * @param coarseness how many scene pixels, each way, the frame paints as one: a power of two
     */
    public void beginFrame(int coarseness) {
        cache.beginFrame(Math.min(coarseness, COARSEST));
        open = 0;
    }

    /** A pass for a thing whose top left is at a point of the view. It must be ended before the one that it is in. */
    public LookPass open(Appearance look, double left, double top) {
        if (open == passes.size()) {
            passes.add(new LookPass(this, new QuadBaker(cache), new BlurredTiles(cache)));
        }
        return passes.get(open++).reset(look, left, top);
    }

    long bakedInFrame() {
        return cache.madeInFrame();
    }

    void release() {
        open--;
    }
}
