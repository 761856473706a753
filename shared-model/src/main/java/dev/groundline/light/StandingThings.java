package dev.groundline.light;

import dev.groundline.frame.DrawList;
import dev.groundline.frame.FrameContext;
import dev.groundline.frame.Quad;
import dev.groundline.frame.ScratchList;
import dev.groundline.scene.Shadow;
import dev.groundline.sorting.ActionLayer;
import dev.groundline.sorting.DepthSortable;
import dev.groundline.world.PlacedProp;
import dev.groundline.world.Walker;
import dev.groundline.world.World;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds a frame's standing things and their quads, in or out of the window, and reads their keys for light. */
final class StandingThings {
    /** Pixels that a picture may be drawn from its bounds, by rounding and motion between ticks. */
    private static final int MARGIN = 32;

    private static final int FAR = 1 << 29;

    final FrameContext frameContext;

    private final World world;
    private final ScratchList<DepthSortable> found = new ScratchList<>();
    private final DrawList quads = new DrawList();
    private final Predicate<DepthSortable> isShown = this::isShown;
    private Predicate<String> hidden = id -> false;

    StandingThings(World world, FrameContext frameContext) {
        this.world = world;
        this.frameContext = frameContext;
    }

    void hide(Predicate<String> ids) {
        hidden = ids;
    }

    boolean isHidden(String id) {
        return hidden.test(id);
    }

    ActionLayer layer(int level) {
        return world.levels().layer(level);
    }

    /** The things whose pictures may overlap a rectangle of the scene, in no order. It holds until the next call. */
    ScratchList<DepthSortable> in(int level, double left, double top, double right, double bottom) {
        found.clear();
        layer(level).collect(left - MARGIN, top - MARGIN, right + MARGIN, bottom + MARGIN, found);
        found.retain(isShown);
        return found;
    }

    /** All of a thing's quads, in view pixels. It holds until the next call. */
    DrawList quadsOf(DepthSortable thing) {
        quads.begin(-FAR, -FAR, 2 * FAR, 2 * FAR);
        thing.draw(quads, frameContext);
        if (thing instanceof PlacedProp prop && prop.keys().seeThrough() != null) {
            // It fades only to show the player, so its shadow and its reflection stay.
            for (int i = 0; i < quads.size(); i++) {
                quads.get(i).opacity = prop.keys().look().alpha();
            }
        }
        return quads;
    }

    boolean isShown(DepthSortable thing) {
        String id = thing.id();
        return id == null || !hidden.test(id);
    }

    static Shadow shadowOf(DepthSortable thing) {
        if (thing instanceof PlacedProp prop) {
            Shadow given = prop.keys().shadow();
            return given != null ? given : prop.keys().isCutOut() ? Shadow.NONE : Shadow.CAST;
        } else if (thing instanceof Walker walker) {
            return walker.source().shadow();
        }
        // What has no id is a sorted tile. The rest are particles, and a game's own sprites.
        return thing.id() == null ? Shadow.CAST : Shadow.NONE;
    }

    static boolean isUnlit(DepthSortable thing) {
        return thing instanceof PlacedProp prop
                ? Boolean.TRUE.equals(prop.keys().unlit())
                : thing instanceof Walker walker && walker.source().unlit();
    }

    /** Whether a quad that was drawn by a lit thing or plane with this id takes light too. */
    boolean takesLight(Quad quad, @Nullable String drawnBy) {
        PlacedProp passenger = passengerOf(quad, drawnBy);
        return !quad.external && !quad.unlit && !quad.glows() && (passenger == null || !isUnlit(passenger));
    }

    /** Whether a quad of a thing that casts a shadow is part of that shadow. */
    boolean blocksLight(Quad quad, DepthSortable thing) {
        PlacedProp passenger = passengerOf(quad, thing.id());
        return !quad.glows() && (passenger == null || shadowOf(passenger) != Shadow.NONE);
    }

    /** The prop that a quad shows, where that rides on a plane or is carried. It has keys of its own. */
    private @Nullable PlacedProp passengerOf(Quad quad, @Nullable String drawnBy) {
        return drawnBy == null || quad.owner == null || quad.owner.equals(drawnBy) ? null : world.prop(quad.owner);
    }
}
