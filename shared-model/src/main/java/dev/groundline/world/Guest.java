package dev.groundline.world;

import dev.groundline.frame.DrawList;
import dev.groundline.frame.Shot;
import dev.groundline.sorting.Standing;
import java.util.Objects;

/** A game's own sprite, sorted into an action layer. The draw list marks its turn, and the game draws it. */
public final class Guest extends Standing {
    private final String id;
    private final Stage stage;
    private double feetX;

    Guest(String id, Stage stage, long sequence) {
        super(Rank.ACTOR);
        this.id = id;
        this.stage = stage;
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
        standIn(stage.layer(Objects.checkIndex(level, stage.levelCount())));
    }

    /** Takes it out of the scene until it is placed again. */
    public void remove() {
        standIn(null);
    }

    @Override
    public void draw(DrawList list, Shot shot) {
        list.guest(id);
    }

    @Override
    protected double footX() {
        return feetX;
    }
}
