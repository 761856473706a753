package dev.groundline.world;

import dev.groundline.frame.DrawList;
import dev.groundline.frame.FrameContext;
import dev.groundline.sorting.DepthSortable;
import java.util.Objects;

/** A game's own sprite, sorted into an action layer. The draw list marks its turn, and the game draws it. */
public final class ExternalSprite extends DepthSortable {
    private final String id;
    private final WorldContext context;
    private double feetX;

    ExternalSprite(String id, WorldContext context, long sequence) {
        super(Rank.ACTOR);
        this.id = id;
        this.context = context;
        setSequence(sequence);
    }

    @Override
    public String id() {
        return id;
    }

    /** Stands it on a level, with its picture of the given size rising from feet at its bottom centre. */
    public void place(int level, double x, double y, double width, double height) {
        feetX = x;
        occupy(x - width / 2, y - height, x + width / 2, y, y);
        standIn(context.layer(Objects.checkIndex(level, context.levelCount())));
    }

    /** Takes it out of the scene until it is placed again. */
    public void remove() {
        standIn(null);
    }

    @Override
    public void draw(DrawList list, FrameContext frameContext) {
        list.external(id);
    }

    @Override
    protected double footX() {
        return feetX;
    }
}
