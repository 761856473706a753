package dev.groundline.world;

import dev.groundline.format.SaveData;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.FrameContext;
import dev.groundline.frame.Quad;
import dev.groundline.frame.ScratchList;
import dev.groundline.sorting.DepthSortable;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Fades the props and front planes that have {@code seeThrough} while they cover the player's own pixels. */
public final class SeeThrough {
    /** The player is tried at up to this many points each way. */
    private static final int PROBES = 24;

    private final WorldContext context;
    private final Props props;
    private final Planes planes;
    private final Actors actors;
    private final LevelStack levels;
    private final Supplier<FrameContext> latestFrame;
    private final DrawList figure = new DrawList();
    private final DrawList cover = new DrawList();
    private final ScratchList<DepthSortable> near = new ScratchList<>();
    private final List<SeeThroughFade> fading = new ArrayList<>();

    private @Nullable String standIn;

    SeeThrough(
            WorldContext context,
            Props props,
            Planes planes,
            Actors actors,
            LevelStack levels,
            Supplier<FrameContext> latestFrame) {
        this.context = context;
        this.props = props;
        this.planes = planes;
        this.actors = actors;
        this.levels = levels;
        this.latestFrame = latestFrame;
    }

    /** Fades things for one more actor, such as an editor's stand-in, as for the player. */
    public void reveal(String actor) {
        standIn = actor;
        settle();
    }

    /** A value that stays equal for as long as the same things are see-through. */
    public Object fading() {
        return Set.copyOf(fading);
    }

    /** Finishes all easing at once, as in a pose. */
    void settle() {
        advance(SeeThroughFade.TICKS);
    }

    /** Eases on by some ticks: out for what is over the player, and back for the rest. */
    void advance(int ticks) {
        if (props.anyIsSeenThrough() || planes.anyIsSeenThrough()) {
            findOver(actors.player(), latestFrame.get());
            findOver(standIn == null ? null : actors.find(standIn), latestFrame.get());
        }
        for (int i = fading.size() - 1; i >= 0; i--) {
            fading.get(i).advance(ticks);
            if (fading.get(i).isAtRest()) {
                fading.remove(i);
            }
        }
    }

    void keep(SaveData data) {
        props.all().forEach(prop -> keep(data, prop.id(), prop.fade));
        planes.all().forEach(plane -> keep(data, plane.source().id(), plane.fade));
    }

    private void keep(SaveData data, String id, SeeThroughFade fade) {
        if (fade.isSeenThrough()) {
            fade.keep(data, data.ids().keyAmong(data.keys(), id));
            if (!fade.isAtRest() && !fading.contains(fade)) {
                fading.add(fade);
            }
        }
    }

    private void findOver(@Nullable Walker player, FrameContext frameContext) {
        if (player != null && player.isPresent()) {
            player.renderer().drawFigure(figure, frameContext);
            findProps(player, frameContext);
            findPlanes(player, frameContext);
        }
    }

    private void findProps(Walker player, FrameContext frameContext) {
        double left = figure.left() + frameContext.cameraX();
        double top = figure.top() + frameContext.cameraY();
        for (int level = 0; level < levels.count(); level++) {
            if (levels.isShown(level)) {
                context.layer(level).collect(left, top, left + figure.width(), top + figure.height(), near);
            }
        }
        for (int i = 0; i < near.size(); i++) {
            if (near.get(i) instanceof PlacedProp prop && prop.isSeenThrough() && levels.isBehind(player, prop)) {
                beginCover();
                prop.draw(cover, frameContext);
                mark(prop.fade, prop.id());
            }
        }
        near.clear();
    }

    private void findPlanes(Walker player, FrameContext frameContext) {
        List<PlacedPlane> all = planes.all();
        for (int i = 0; i < all.size(); i++) {
            PlacedPlane plane = all.get(i);
            boolean inFront = (plane.level() < 0 || plane.level() == player.level())
                    ? plane.source().front()
                    : plane.level() > player.level() && levels.isShown(plane.level());
            if (inFront && (plane.isSeenThrough() || (props.anyIsSeenThrough() && plane.hasRiders()))) {
                beginCover();
                plane.draw(cover, frameContext, id -> false);
                mark(plane.fade, null);
                for (int quad = 0; quad < cover.size(); quad++) {
                    String owner = cover.get(quad).owner;
                    PlacedProp rider = owner == null ? null : props.find(owner);
                    if (rider != null) {
                        mark(rider.fade, owner);
                    }
                }
            }
        }
    }

    private void beginCover() {
        cover.begin(figure.left(), figure.top(), figure.width(), figure.height());
    }

    /** Notes a fade as covering, if the quads of an owner, or of any, lie over the figure. */
    private void mark(SeeThroughFade fade, @Nullable String owner) {
        for (int i = 0; fade.isSeenThrough() && !fade.covering && i < cover.size(); i++) {
            if ((owner == null || owner.equals(cover.get(i).owner)) && liesOverFigure(cover.get(i))) {
                fade.covering = true;
                if (fade.isAtRest()) {
                    fading.add(fade);
                }
            }
        }
    }

    private boolean liesOverFigure(Quad quad) {
        int across = (figure.width() + PROBES - 1) / PROBES;
        int down = (figure.height() + PROBES - 1) / PROBES;
        for (int y = figure.top() + down / 2; figure.size() > 0 && y < figure.bottom(); y += down) {
            for (int x = figure.left() + across / 2; x < figure.right(); x += across) {
                if (quad.alphaAt(x + 0.5, y + 0.5) >= DrawList.PICKABLE_ALPHA
                        && figure.get(0).alphaAt(x + 0.5, y + 0.5) >= DrawList.PICKABLE_ALPHA) {
                    return true;
                }
            }
        }
        return false;
    }
}
