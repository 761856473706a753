package dev.groundline.editor.document.edit;

import dev.groundline.scene.Axes;
import dev.groundline.scene.Factor;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Plane;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import dev.groundline.world.PlacedPlane;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Makes a landscape of several pictures: planes that are spread in parallax, and repeat where their ends meet. */
public final class PlaneStack {
    /** A picture up to this size is shown whole; the camera travels over a larger one. */
    private static final Size LARGEST_VIEW = new Size(1920, 1080);

    /** A picture more than this many times as wide as it is high is a strip to scroll along. */
    private static final int STRIP = 2;

    /** The width of a new scene whose ground repeats, in views. */
    private static final int VIEWS = 3;

    /** Above 1, the far planes lie closer together in parallax than the near ones, as real distances do. */
    private static final double SPREAD = 1.5;

    private PlaneStack() {}

    /** The view that suits a painting of some size. */
    public static Size viewOf(Size painting) {
        int height = Math.min(painting.height(), LARGEST_VIEW.height());
        int width = painting.width() > STRIP * height ? height * 16 / 9 : painting.width();
        return new Size(Math.min(width, LARGEST_VIEW.width()), height);
    }

    /** Whether pictures look like the layers of a landscape for a scene, rather than like things to stand in it. */
    public static boolean suits(List<PlaneArt> pictures, Scene scene) {
        Size view = scene.planes().isEmpty() ? viewFor(pictures, scene) : scene.view();
        boolean sky = pictures.stream().anyMatch(PlaneArt::isOpaque);
        int least = sky ? view.width() : scene.view().width();
        long wide = pictures.stream()
                .filter(art -> art.size().width() >= 0.9 * least)
                .count();
        return 2 * wide > pictures.size() && !pictures.stream().allMatch(PlaneArt::isOpaque);
    }

    /**
     * Adds planes in front of the scene's other back planes. A scene that holds nothing else takes its size from them.
     *
     * @param pictures from the back
     */
    public static Scene add(Scene scene, FilePath sceneFile, List<PlaneArt> pictures) {
        List<Plane> plain = pictures.stream()
                .map(art -> Plane.of(
                        IdAllocator.stemOf(art.file()),
                        art.file().relativeTo(sceneFile).value()))
                .toList();
        Scene target = isBlank(scene, plain) ? sized(scene.withPlanes(List.of()), pictures) : scene;

        IdAllocator ids = new IdAllocator(target);
        List<Plane> planes = new ArrayList<>();
        // Without a sky of their own, even the farthest moves.
        int first = pictures.get(0).isOpaque() && pictures.size() > 1 ? 0 : 1;
        double behind = 0;
        for (int i = 0; i < pictures.size(); i++) {
            double even = Math.pow((first + i) / (first + pictures.size() - 1.0), SPREAD);
            double parallax = lasting(pictures.get(i), target, Pixels.round(100 * even) / 100.0, behind);
            Plane plane = plain.get(i);
            planes.add(placed(plane.withId(ids.next(plane.id())), pictures.get(i), parallax, target));
            behind = parallax;
        }
        return Edits.addAll(target, planes);
    }

    /** It holds nothing and has the default view, or was only just started from one of the pictures. */
    private static boolean isBlank(Scene scene, List<Plane> pictures) {
        boolean fresh = scene.planes().isEmpty()
                ? scene.view().equals(Scene.DEFAULT.view())
                : pictures.containsAll(scene.planes());
        return fresh
                && Arrays.stream(ItemKind.values())
                        .allMatch(kind ->
                                kind == ItemKind.PLANE || kind.items(scene).isEmpty());
    }

    private static Scene sized(Scene scene, List<PlaneArt> pictures) {
        Size view = viewFor(pictures, scene);
        PlaneArt ground = pictures.get(pictures.size() - 1);
        int width = Math.max(ground.size().width(), (ground.endsMeet() ? VIEWS : 1) * view.width());
        Size size = new Size(
                Math.max(width, scene.size() == null ? 0 : scene.extent().width()),
                Math.max(view.height(), tallest(pictures).size().height()));
        return scene.withView(view).withSize(size.equals(view) ? null : size);
    }

    /** Strips of several heights with no sky do not say how large the view is. */
    private static Size viewFor(List<PlaneArt> pictures, Scene scene) {
        PlaneArt tallest = tallest(pictures);
        boolean framed = tallest.isOpaque()
                || pictures.stream()
                        .allMatch(art -> art.size().height() == tallest.size().height());
        return framed ? viewOf(tallest.size()) : scene.view();
    }

    private static PlaneArt tallest(List<PlaneArt> pictures) {
        return pictures.stream()
                .max(Comparator.comparingInt((PlaneArt art) -> art.size().height())
                        .thenComparing(PlaneArt::isOpaque))
                .orElseThrow();
    }

    /** Lowers the parallax of a picture that would run out, if it then still outruns the plane behind it. */
    private static double lasting(PlaneArt art, Scene scene, double parallax, double behind) {
        int travel = scene.extent().width() - scene.view().width();
        if (art.endsMeet() || travel <= 0 || parallax == 1) {
            return parallax;
        }
        double most = Math.floor(100.0 * (art.size().width() - scene.view().width()) / travel) / 100;
        return most > behind ? Math.min(parallax, most) : parallax;
    }

    /** A sky and clouds hang from the top. The rest stand on the bottom of the view when the camera is lowest. */
    private static Plane placed(Plane plane, PlaneArt art, double parallax, Scene scene) {
        boolean repeats = art.endsMeet()
                && (parallax > 0 || art.size().width() < scene.view().width());
        Plane moving = plane.withParallax(Factor.of(parallax)).withRepeat(Axes.of(repeats, false));
        double top = PlacedPlane.neededSize(moving, scene).y() - art.size().height();
        return moving.withAt(new Point(0, parallax == 0 || art.floats() ? 0 : Math.ceil(top)));
    }
}
