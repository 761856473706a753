package dev.groundline.backdrop;

import dev.groundline.art.Frame;
import dev.groundline.art.Sprite;
import dev.groundline.art.Sprites;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.FrameContext;
import dev.groundline.frame.ScratchList;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Scatter;
import dev.groundline.scene.Seeded;
import dev.groundline.scene.Size;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The pictures scattered over hills. Each comes round again every span, so none appears or vanishes in view. */
final class ScatteredTrees implements Backdrop {
    private static final Comparator<Sighting> BY_BASE = (some, other) -> Double.compare(some.base, other.base);

    private final PlaneContent.Hills hills;
    private final Scatter scatter;
    private final int span;
    private final List<Tree> trees = new ArrayList<>();
    private final List<Sighting> pool = new ArrayList<>();
    private final ScratchList<Sighting> inView = new ScratchList<>();

    private ScatteredTrees(PlaneContent.Hills hills, Scatter scatter, List<Sprite> sprites, Size view) {
        this.hills = hills;
        this.scatter = scatter;
        this.span = Objects.requireNonNullElse(scatter.span(), 2 * view.width());
        for (int i = 0; i < scatter.count(); i++) {
            long seed = Seeded.hash(scatter.seed(), i);
            // One tree in each equal share of the span leaves no long gaps.
            double x = (i + Seeded.unit(seed, 0)) * span / scatter.count();
            trees.add(new Tree(sprites.get(scatter.imageOf(i)), x, Seeded.unit(seed, 2)));
        }
        trees.sort(Comparator.comparingDouble(Tree::nearness));
    }

    static @Nullable ScatteredTrees on(PlaneContent.Hills hills, FilePath file, Size view, Sprites sprites) {
        Scatter scatter = hills.scatter();
        if (scatter == null || scatter.images().isEmpty()) {
            return null;
        }
        List<Sprite> art = scatter.images().stream()
                .map(image -> sprites.get(Picture.DEFAULT.withImage(image.from(file))))
                .toList();
        return new ScatteredTrees(hills, scatter, art, view);
    }

    /** Whether they move over the hills as the camera does. */
    boolean slide() {
        return scatter.spread() > 0;
    }

    @Override
    public void draw(
            DrawList list, FrameContext frameContext, Plane plane, double planeX, double planeY, long shownTicks) {
        inView.clear();
        for (int i = 0; i < trees.size(); i++) {
            Tree tree = trees.get(i);
            double origin =
                    Pixels.round(plane.at().x() + frameContext.travelX(plane) * (1 + scatter.spread() * tree.nearness));
            double reach = tree.sprite.width();
            double along = Pixels.round(tree.x);
            along += Math.ceil((list.left() - reach - origin - along) / span) * span;
            for (; origin + along - reach < list.right(); along += span) {
                sight(
                        tree.sprite,
                        origin + along,
                        planeY + Math.ceil(groundAt(along) + tree.nearness * scatter.depth()));
            }
        }
        inView.sort(BY_BASE);
        for (int i = 0; i < inView.size(); i++) {
            Sighting tree = inView.get(i);
            if (tree.sprite.frames().size() > 1) {
                list.markAnimated();
            }
            Frame frame = tree.sprite.frames().get(tree.sprite.frameAt((double) shownTicks));
            list.frame(frame, tree.x - Math.floorDiv(frame.width(), 2), tree.base - frame.height());
        }
    }

    /** Trees that slide over the hills can stand only where there is always ground. */
    private double groundAt(double along) {
        return slide() ? hills.amplitude() : -Crest.heightAt(hills, along);
    }

    private void sight(Sprite sprite, double x, double base) {
        if (pool.size() == inView.size()) {
            pool.add(new Sighting(sprite));
        }
        Sighting sighting = pool.get(inView.size());
        sighting.sprite = sprite;
        sighting.x = x;
        sighting.base = base;
        inView.add(sighting);
    }

    /** Nearness runs from 0 at the top of the strip where trees stand to 1 at its bottom. */
    private record Tree(Sprite sprite, double x, double nearness) {}

    private static final class Sighting {
        Sprite sprite;
        double x;
        double base;

        Sighting(Sprite sprite) {
            this.sprite = sprite;
        }
    }
}
