package dev.groundline.pipeline.export;

import dev.groundline.art.Cropping;
import dev.groundline.art.Frame;
import dev.groundline.art.Sprite;
import dev.groundline.art.Stencil;
import dev.groundline.pipeline.export.Occlusion.PlacedArt;
import dev.groundline.pipeline.export.PixelRuns.Portion;
import dev.groundline.scene.Appearance;
import dev.groundline.scene.Baseline;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Region;
import dev.groundline.scene.Scene;
import dev.groundline.world.Assets;
import dev.groundline.world.PlacedPlane;
import dev.groundline.world.PlacedProp;
import dev.groundline.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds the pixels of a scene's image planes and props that can ever be seen. Where in doubt, a pixel can. */
final class SceneSight {
    /** Deviations. A blur's reach, with room for the coarse grid on which a wide one is made. */
    private static final int BLUR_SPREAD = 6;

    private final FilePath file;
    private final Scene scene;
    private final SceneChanges changes;
    private final Assets assets;
    private final Function<Prop, PlacedProp> placer;
    private final Predicate<PlacedProp> reflected;
    private final Occlusion occlusion = new Occlusion();
    private final Map<String, Exposure> byId = new HashMap<>();

    /** Copies of one picture ship as one, so they share a set, however many there are. */
    private final Map<List<Object>, PixelRuns> byPicture = new HashMap<>();

    /** The action layer's order where no baseline slopes. */
    private record Standing(Prop prop, int level, double line, int rootIndex) {}

    /** {@code scene} has its props' templates filled in. */
    SceneSight(FilePath file, Scene scene, SceneChanges changes, Assets assets, Predicate<PlacedProp> reflected) {
        this.file = file;
        this.scene = scene;
        this.changes = changes;
        this.assets = assets;
        this.reflected = reflected;
        placer = PlacedProp.placer(file, scene, assets);
        if (!changes.allowsAnything()) {
            lookFromFront();
        }
    }

    /** What is needed of a plane or a prop to draw it. */
    Exposure of(String id) {
        return byId.getOrDefault(id, Exposure.WHOLE);
    }

    /** The plane at its place, with nothing else. */
    PlacedPlane place(Plane plane) {
        Scene alone = scene.with()
                .planes(List.of(plane))
                .props(List.of())
                .actors(List.of())
                .build();
        return new World(file, alone, assets).planes().get(0);
    }

    private void lookFromFront() {
        Map<String, Integer> indices = new HashMap<>();
        scene.props().forEach(prop -> indices.put(prop.id(), indices.size()));
        List<Standing> standing = new ArrayList<>();
        Map<String, List<Standing>> riders = new HashMap<>();
        for (Prop prop : scene.props()) {
            PlacedProp placed = placer.apply(prop);
            String plane = placed.keys().plane();
            (plane == null ? standing : riders.computeIfAbsent(plane, absent -> new ArrayList<>()))
                    .add(new Standing(
                            prop,
                            placed.level(),
                            plane == null ? placed.lineAt(0) : 0,
                            indices.getOrDefault(placed.root().id(), 0)));
        }
        lookAtPlanes(-1, true, riders);
        // Only the lowest level is always shown and is no deck. Those above it cover nothing for certain.
        for (int level = scene.allLevels().size() - 1; level >= 0; level--) {
            int wanted = level;
            lookAtPlanes(level, true, riders);
            lookAtProps(
                    standing.stream().filter(thing -> thing.level == wanted).toList(),
                    null,
                    Scrolling.of(Plane.DEFAULT, Point.ZERO, changes),
                    level == 0);
            lookAtPlanes(level, false, riders);
        }
        lookAtPlanes(-1, false, riders);
    }

    private void lookAtPlanes(int level, boolean front, Map<String, List<Standing>> riders) {
        for (int i = scene.planes().size() - 1; i >= 0; i--) {
            Plane plane = scene.planes().get(i);
            List<Standing> riding = riders.getOrDefault(plane.id(), List.of());
            boolean hasArt = plane.content() instanceof PlaneContent.Image || !riding.isEmpty();
            if (!hasArt
                    || plane.front() != front
                    || level != (plane.level() == null ? -1 : scene.levelIndex(plane.level()))) {
                continue;
            }
            PlacedPlane placed = place(plane);
            Scrolling scrolling = Scrolling.of(plane, placed.period(), changes);
            boolean covers = level <= 0
                    && plane.look().staysSolid()
                    && !placed.isSeenThrough()
                    && !changes.mayHide(plane.when());
            lookAtProps(riding, plane, scrolling, covers);
            if (plane.content() instanceof PlaneContent.Image image) {
                PlacedArt art = artOf(placed, image, scrolling);
                look(plane.id(), art, List.of(image.picture()));
                if (covers) {
                    occlusion.cover(art);
                }
            }
        }
    }

    private void lookAtProps(List<Standing> things, @Nullable Plane plane, Scrolling scrolling, boolean mayCover) {
        List<Standing> ordered = new ArrayList<>(things);
        ordered.sort(Comparator.comparingDouble(Standing::line).thenComparingInt(Standing::rootIndex));
        // Among sloped baselines, an actor may change the order of any two props.
        boolean sloped =
                plane == null && scene.props().stream().anyMatch(prop -> prop.baseline() instanceof Baseline.Sloped);
        List<Prop> covering = new ArrayList<>();
        for (int i = ordered.size() - 1; i >= 0; i--) {
            Prop prop = ordered.get(i).prop;
            PlacedProp placed = placer.apply(prop);
            // A sway also leans its plane's blur, by an amount that has no simple bound.
            boolean leansBlur =
                    prop.sway() != null && plane != null && plane.look().deviation() > 0;
            if (changes.mayMove(prop) || leansBlur) {
                continue;
            }
            PlacedArt art = artOf(placed, plane, scrolling);
            if (plane != null || !reflected.test(placed)) {
                look(prop.id(), art, List.of(prop.picture(), Stencil.of(prop, file)));
            }
            if (mayCover && staysSolid(placed) && sloped) {
                covering.add(prop);
            } else if (mayCover && staysSolid(placed)) {
                occlusion.cover(art);
            }
        }
        covering.forEach(prop -> occlusion.cover(artOf(placer.apply(prop), plane, scrolling)));
    }

    private boolean staysSolid(PlacedProp placed) {
        Prop keys = placed.keys();
        return keys.look().staysSolid()
                && keys.sway() == null
                && !placed.isSeenThrough()
                && !Boolean.FALSE.equals(keys.visible())
                && !changes.mayHide(keys.when());
    }

    private void look(String id, PlacedArt art, List<Object> picture) {
        PixelRuns seen = occlusion.seenOf(art);
        List<Frame> frames = art.sprite().frames();
        if (!hasPaint(frames, seen, false)) {
            return;
        }
        if (!hasPaint(frames, seen, true)) {
            byId.put(id, Exposure.of(PictureUse.EXTENT));
            return;
        }
        PixelRuns shared = byPicture.computeIfAbsent(picture, absent -> new PixelRuns());
        shared.addAll(seen, run -> run);
        // The shape of a solid rectangle tells nothing, and it is drawn faster while it has no holes.
        PictureUse rest = frames.stream().allMatch(SceneSight::isSolidBox) ? PictureUse.SILHOUETTE : PictureUse.EXTENT;
        byId.put(id, new Exposure(rest, shared, !hasPaint(frames, Occlusion.inReachOf(art), false)));
    }

    private PlacedArt artOf(PlacedPlane placed, PlaneContent.Image image, Scrolling scrolling) {
        Plane plane = placed.source();
        Sprite sprite = assets.sprites().get(image.picture().from(file));
        double across = plane.repeat().hasX()
                ? (double) placed.size().width() / sprite.width()
                : image.scale().x();
        double down = plane.repeat().hasY()
                ? (double) placed.size().height() / sprite.height()
                : image.scale().y();
        double stepX = image.flip().hasX() ? -across : across;
        double stepY = image.flip().hasY() ? -down : down;
        Point origin = scrolling
                .originOf(plane)
                .plus(Math.max(0, -stepX) * sprite.width(), Math.max(0, -stepY) * sprite.height());
        return new PlacedArt(
                sprite,
                scrolling,
                pixel -> origin.plus(pixel.x() * stepX, pixel.y() * stepY),
                place -> new Point((place.x() - origin.x()) / stepX, (place.y() - origin.y()) / stepY),
                spreadOf(plane.look()));
    }

    private static PlacedArt artOf(PlacedProp placed, @Nullable Plane plane, Scrolling scrolling) {
        Point at = placed.keys().position();
        Point drawnAt = scrolling
                .originOf(plane == null ? Plane.DEFAULT : plane)
                .plus(Pixels.round(at.x()), Pixels.round(at.y()));
        double spread = spreadOf(placed.keys().look()) + (plane == null ? 0 : spreadOf(plane.look()));
        return new PlacedArt(
                placed.sprite(),
                scrolling,
                pixel -> placed.toScene(pixel).minus(at).plus(drawnAt),
                place -> placed.toPicture(place.minus(drawnAt).plus(at)),
                spread + (placed.keys().sway() == null ? 0 : 2 * placed.spill() + 2));
    }

    private static double spreadOf(Appearance look) {
        return look.deviation() == 0 ? 0 : BLUR_SPREAD * look.deviation() + 2;
    }

    /** Whether any frame has paint inside a set of pixels, or outside it. */
    private static boolean hasPaint(List<Frame> frames, PixelRuns pixels, boolean inside) {
        for (Frame frame : frames) {
            Region box = Cropping.extent(frame);
            for (int y = box.y(); y < box.bottom(); y++) {
                Portion row = pixels.portionOf(new Region(box.x(), y, box.width(), 1));
                for (int x = box.x(); x < box.right() && row != (inside ? Portion.NONE : Portion.ALL); x++) {
                    if (frame.bitmap().alphaAt(x - box.x(), y - box.y()) > 0 && pixels.contains(x, y) == inside) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private static boolean isSolidBox(Frame frame) {
        Region paint = Cropping.painted(frame);
        return paint == null || PixelRuns.solidIn(List.of(frame), paint).portionOf(paint) == Portion.ALL;
    }
}
