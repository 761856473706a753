package dev.groundline.check;

import dev.groundline.format.Words;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.Band;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Link;
import dev.groundline.scene.Scene;
import dev.groundline.world.Walker;
import java.util.List;

/** Checks that each band is used, and that no actor starts where one band meets the next. */
final class BandChecks {
    /** Further than any ground lies from the origin, in pixels. */
    private static final double FAR = 2_000_000;

    private final Reachability reach;
    private final Scene scene;
    private final List<Band> bands;

    private BandChecks(Reachability reach) {
        this.reach = reach;
        scene = reach.scene();
        bands = scene.bands();
    }

    static void check(Reachability reach, CheckReport report) {
        BandChecks checks = new BandChecks(reach);
        if (checks.bands.size() < 2 || report.isDamaged("/bands")) {
            return;
        }
        for (int i = 0; i < checks.scene.actors().size(); i++) {
            Walker actor = reach.world().actor(checks.scene.actors().get(i).id());
            if (actor != null && actor.character().variants().size() > 1) {
                checks.edge(actor, "/actors/" + i + "/at", report);
            }
        }
        for (int i = 0; i < checks.bands.size(); i++) {
            if (!reach.starts().isEmpty() && !checks.isUsed(i)) {
                Band band = checks.bands.get(i);
                String message = "The player can never enter the band at " + Words.number(band.top())
                        + ", so its variant " + Words.quote(band.variant())
                        + " never shows there. Move its edges onto reachable ground, or remove it.";
                report.add(ProblemCode.UNREACHABLE_BAND, "/bands/" + i, message);
            }
        }
    }

    private void edge(Walker actor, String pointer, CheckReport report) {
        for (int i = 1; i < bands.size(); i++) {
            Band band = bands.get(i);
            if (Math.abs(actor.depth() - band.top()) < 1
                    && !band.variant().equals(bands.get(i - 1).variant())) {
                String message = "The actor " + Words.quote(actor.id()) + " starts on the edge of the band at "
                        + Words.number(band.top()) + ", so its first step can change its size. Move it a few pixels.";
                report.add(ProblemCode.BAND_EDGE, pointer, message);
            }
        }
    }

    private boolean isUsed(int index) {
        if (reach.world().actors().stream().anyMatch(actor -> Band.indexAt(bands, actor.depth()) == index)) {
            return true;
        }
        double top = index == 0 ? -FAR : bands.get(index).top();
        double bottom = index + 1 == bands.size() ? FAR : bands.get(index + 1).top();
        for (int level = 0; level < scene.allLevels().size(); level++) {
            double elevation = scene.allLevels().get(level).elevation();
            if (reach.enters(level, new Bounds(-FAR, top - elevation, FAR, bottom - elevation).corners())) {
                return true;
            }
        }
        return scene.links().stream().anyMatch(link -> crosses(link, top, bottom));
    }

    private boolean crosses(Link link, double top, double bottom) {
        double from = depth(link.from());
        double to = depth(link.to());
        Spot entrance = new Spot(link.from().at(), scene.levelIndex(link.from().level()));
        return Math.min(from, to) < bottom
                && Math.max(from, to) >= top
                && reach.world().ground(0).admitsPassageAt(entrance);
    }

    private double depth(Link.End end) {
        return end.at().y()
                + scene.allLevels().get(scene.levelIndex(end.level())).elevation();
    }
}
