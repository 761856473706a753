package dev.groundline.check;

import dev.groundline.light.PlacedLight;
import dev.groundline.references.Reference;
import dev.groundline.scene.Scene;
import dev.groundline.world.PlacedProp;
import dev.groundline.world.World;
import java.util.List;

/** Runs all the checks of one scene, on one world that they share. */
final class SceneChecks {
    /** The keys that the ground is made from. With a fault in one of them, warnings about it would be guesses. */
    private static final List<String> GROUND_KEYS = List.of(
            "/view",
            "/size",
            "/walk",
            "/levels",
            "/links",
            "/tileset",
            "/tileOrigin",
            "/defaultLevel",
            "/player",
            "/entries");

    private final Scene scene;
    private final CheckContext project;
    private final CheckReport report;
    private final boolean thorough;
    private final NameChecks names;
    private final FlagChecks flags;

    /** @param thorough whether to go beyond what makes the scene show or walk wrongly */
    SceneChecks(Scene scene, CheckContext project, CheckReport report, boolean thorough) {
        this.thorough = thorough;
        this.scene = scene;
        this.project = project;
        this.report = report;
        names = new NameChecks(scene, project, report);
        flags = new FlagChecks(scene, project, report);
    }

    /** Checks one of the scene's references to something other than a file. */
    void name(Reference reference) {
        names.check(reference);
        if (thorough) {
            names.item(reference);
            flags.check(reference);
        }
    }

    void run() {
        new PolygonChecks(report).scene(scene);
        PlaneChecks.check(scene, project.assets().sprites(), report);

        if (report.isPastALimit()) {
            return;
        }
        // Actors come later, so that none takes part in a sort cycle.
        World world = new World(report.file(), scene.withActors(List.of()), project.assets());
        List<PlacedProp> props = List.copyOf(world.props());
        new PictureChecks(project.assets().sprites(), report).scene(scene, props);
        names.templates(props);
        PlaneChecks.periods(world, report);
        TileChecks.check(world, report);
        if (thorough) {
            playtest(world, props);
        }
    }

    private void playtest(World world, List<PlacedProp> props) {
        flags.templates(props);
        flags.cycles(scene);
        ActionChecks.check(scene, props, project, report);
        CutOutChecks.check(scene, props, report);
        StoryChecks.check(scene, project, report);
        BaselineChecks.check(world, report);
        MoodChecks.check(scene, report);
        if (GROUND_KEYS.stream().noneMatch(report::hasErrorIn) && TileChecks.hasTileset(world)) {
            // Placed first, since the search for reach takes away props that lights may be on.
            List<PlacedLight> lights = scene.lights().stream()
                    .map(light -> new PlacedLight(world, light))
                    .toList();
            Reachability reach = SceneGoals.reachOf(scene, world, props, flags, project);
            GroundChecks.check(reach, report);
            HotspotChecks.check(reach, report);
            BandChecks.check(reach, report);
            LightChecks.check(reach, lights, report);
            DarknessChecks.check(reach, lights, project, report);

            HidingChecks.check(reach, project, report);
        }
    }
}
