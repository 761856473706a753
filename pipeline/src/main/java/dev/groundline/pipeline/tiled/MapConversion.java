package dev.groundline.pipeline.tiled;

import dev.groundline.format.Words;
import dev.groundline.pipeline.work.UniqueNames;
import dev.groundline.pipeline.xml.Element;
import dev.groundline.scene.Action;
import dev.groundline.scene.Effect;
import dev.groundline.scene.Entry;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Notes;
import dev.groundline.scene.Plane;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.WalkArea;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The scene that a map is becoming, and what has had to be left out of it. */
final class MapConversion {
    final FilePath sceneFile;
    final List<Plane> planes = new ArrayList<>();
    final List<Prop> props = new ArrayList<>();
    final List<WalkArea> walk = new ArrayList<>();
    final List<Hotspot> hotspots = new ArrayList<>();
    final List<Entry> entries = new ArrayList<>();

    final Set<String> warnings = new LinkedHashSet<>();
    final Decisions decisions = new Decisions();

    private final UniqueNames ids = new UniqueNames();

    MapConversion(FilePath sceneFile) {
        this.sceneFile = sceneFile;
    }

    String id(String name, String fallback) {
        return ids.claim(UniqueNames.id(name, fallback));
    }

    /** Lists something that is not carried over, such as "the blend mode" of "layer" "sky". */
    void lost(String what, String ownerKind, Element owner) {
        String name = owner.get("name", "").isEmpty() ? owner.get("id", "?") : Words.quote(owner.get("name", ""));
        warnings.add("Not carried over: " + what + " of the " + ownerKind + " " + Words.oneLine(name) + ".");
    }

    /** Adds a hotspot that leads to an entry of another scene, when the player walks in. */
    void addExit(Hotspot area, FilePath scene, String entry) {
        hotspots.add(area.withOn(Hotspot.Trigger.ENTER).withActions(List.of(Action.of(new Effect.GoTo(scene, entry)))));
        decisions.add(Decisions.MapTopic.JOINED, "the scene", scene.stem());
    }

    void addArea(String name, List<Point> points, boolean blocked, Notes notes) {
        walk.add(WalkArea.DEFAULT
                .with()
                .id(id(name, "area"))
                .points(points)
                .blocked(blocked)
                .notes(notes)
                .build());
    }
}
