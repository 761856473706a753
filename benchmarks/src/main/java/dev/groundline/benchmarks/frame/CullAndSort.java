package dev.groundline.benchmarks.frame;

import com.badlogic.gdx.utils.Array;
import dev.groundline.art.Frame;
import dev.groundline.frame.DrawList;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.world.PlacedProp;
import dev.groundline.world.Walker;
import dev.groundline.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The usual frame loop: move the actors, test every thing against the view, sort those in it, and list them. Actors move
 * by the same code as ours, in a world that has no props.
 */
final class CullAndSort {
    private static final Comparator<Thing> BY_BASE = Comparator.comparingDouble(thing -> thing.bottom);

    private final World movers;
    private final List<Thing> things = new ArrayList<>();
    private final Array<Thing> inView = new Array<>();
    private final DrawList list = new DrawList();

    CullAndSort(World whole, World movers) {
        this.movers = movers;
        Frame actorPicture = whole.assets()
                .sprites()
                .get(Picture.of("../assets/props/stump.png").from(BenchmarkScenes.FILE))
                .frames()
                .get(0);
        movers.actors().forEach(actor -> things.add(new Thing(actorPicture)));
        for (PlacedProp prop : whole.props()) {
            Thing thing = new Thing(prop.sprite().frames().get(0));
            Point foot = prop.toScene(prop.pivot());
            thing.standAt(foot.x(), foot.y());
            things.add(thing);
        }
    }

    void frame(int cameraX) {
        movers.tick();
        List<Walker> actors = movers.actors();
        for (int i = 0; i < actors.size(); i++) {
            things.get(i).standAt(actors.get(i).x(), actors.get(i).y());
        }
        list.begin(0, 0, Contender.VIEW.width(), Contender.VIEW.height());
        inView.clear();
        for (Thing thing : things) {
            if (thing.right > cameraX
                    && thing.left < cameraX + list.width()
                    && thing.bottom > 0
                    && thing.top < list.height()) {
                inView.add(thing);
            }
        }
        inView.sort(BY_BASE);
        for (Thing thing : inView) {
            list.frame(thing.frame, Pixels.round(thing.left) - cameraX, Pixels.round(thing.top));
        }
    }

    private static final class Thing {
        final Frame frame;
        float left, top, right, bottom;

        Thing(Frame frame) {
            this.frame = frame;
        }

        void standAt(double x, double y) {
            left = (float) x - frame.width() / 2f;
            right = left + frame.width();
            bottom = (float) y;
            top = bottom - frame.height();
        }
    }
}
