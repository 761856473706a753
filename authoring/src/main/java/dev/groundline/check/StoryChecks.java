package dev.groundline.check;

import dev.groundline.format.Parsed;
import dev.groundline.format.Problem;
import dev.groundline.format.Words;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.Effect;
import dev.groundline.scene.Entry;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.NestedAction;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Scripted;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Checks that hotspots are somewhere, and where their exits lead. */
final class StoryChecks {

    private final CheckContext project;
    private final CheckReport report;

    private StoryChecks(CheckContext project, CheckReport report) {
        this.project = project;
        this.report = report;
    }

    /** For a scene or a game file. */
    static void check(Scripted scripts, CheckContext project, CheckReport report) {
        StoryChecks checks = new StoryChecks(project, report);
        for (int i = 0; scripts instanceof Scene scene && i < scene.hotspots().size(); i++) {
            checks.area(scene.hotspots().get(i), "/hotspots/" + i);
        }
        for (NestedAction action : scripts.allActions()) {
            if (action.effect() instanceof Effect.GoTo exit && !report.isDamaged(action.pointer())) {
                checks.exit(exit, action.pointer());
            }
        }
    }

    private void area(Hotspot hotspot, String pointer) {
        boolean hasArea = !hotspot.points().isEmpty() || hotspot.prop() != null || hotspot.actor() != null;
        if (!hasArea && hotspot.on() != Hotspot.Trigger.START && !report.isDamaged(pointer)) {
            String message = "The hotspot " + Words.quote(hotspot.id())
                    + " is nowhere. Give it \"points\", a \"prop\" or an \"actor\", or run it with \"on\": \"start\".";
            report.add(ProblemCode.MISSING_KEY, pointer, message);
        }
    }

    private void exit(Effect.GoTo exit, String pointer) {
        FilePath file = exit.scene().from(report.file());
        Scene target =
                file.equals(report.file()) && report.document() instanceof Scene own ? own : read(exit, file, pointer);
        if (target == null) {
            return;
        }
        String id = exit.entry();
        Spot landing = id == null ? playerStart(target) : entry(target, exit, id, pointer + "/entry");
        if (landing != null && project.lacksGround(file, target, landing)) {
            String message = "This exit lands at " + CheckReport.place(landing.point()) + " in "
                    + Words.quote(exit.scene())
                    + ", where there is no ground. Move "
                    + (id == null ? "that scene's player" : "its entry " + Words.quote(id)) + " onto the ground.";
            report.add(ProblemCode.EXIT_OFF_GROUND, pointer + (id == null ? "/goTo" : "/entry"), message);
        }
    }

    private @Nullable Scene read(Effect.GoTo exit, FilePath file, String pointer) {
        if (!project.exists(file)) {
            return null;
        }
        Parsed<Scene> target = project.assets().documents().read(file, Scene.class);
        Problem error =
                target.problems().stream().filter(Problem::isError).findFirst().orElse(null);
        if (error == null) {
            return target.value();
        }
        String message = "This exit leads to " + Words.quote(exit.scene()) + ", which cannot be opened. At its line "
                + error.line() + ": " + error.message();
        report.add(ProblemCode.BROKEN_EXIT, pointer + "/goTo", message);
        return null;
    }

    private static @Nullable Spot playerStart(Scene target) {
        return target.findActor(target.playerId())
                .map(actor -> new Spot(actor.at(), target.levelIndex(actor.level())))
                .orElse(null);
    }

    private @Nullable Spot entry(Scene target, Effect.GoTo exit, String id, String pointer) {
        Map<String, Entry> byId = project.entriesOf(exit.scene().from(report.file()), target);
        Entry entry = byId.get(id);
        if (entry != null) {
            return new Spot(entry.at(), target.levelIndex(entry.level()));
        }
        String cause = Words.quote(exit.scene()) + " has no entry " + Words.quote(id) + ".";
        report.addUnknown(
                ProblemCode.BROKEN_EXIT, pointer, cause, id, byId.keySet(), "Add it there, or leave \"entry\" out.");
        return null;
    }
}
