package dev.groundline.editor.tools.ground;

import dev.groundline.editor.document.edit.Edits;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.tools.Overlay;
import dev.groundline.editor.tools.Snapping;
import dev.groundline.editor.tools.ToolContext;
import dev.groundline.editor.tools.depth.Contours;
import dev.groundline.editor.tools.depth.SegmentingTool;
import dev.groundline.editor.tools.depth.StillPainting;
import dev.groundline.pipeline.segment.Segmentation;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import dev.groundline.scene.WalkArea;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Turns the floor in a box into a walk area. Its larger holes become blocked areas. */
public final class FloorTool extends SegmentingTool {
    /** Feet need no finer an outline than this many samples on a side give. */
    private static final int SAMPLES = 90;

    /** A piece or a hole that is less than this share of the largest piece is left out. */
    private static final double LEAST_SHARE = 0.02;

    private final GroundHandles ground;

    /** Each step of the floor in hand, by its largest area, so that a click after Undo goes on from the right one. */
    private final Map<WalkArea, FoundFloor> steps = new HashMap<>();

    private record FoundFloor(StillPainting painting, Segmentation found, List<WalkArea> areas) {}

    public FloorTool(ToolContext context) {
        super(context);
        ground = new GroundHandles(context);
    }

    @Override
    protected String firstHint() {
        return "Drag a box round a floor in the painting to walk on";
    }

    @Override
    public void show(Overlay overlay) {
        ground.shade(overlay);
        super.show(overlay);
    }

    @Override
    protected void add(StillPainting painting, Segmentation found) {
        steps.clear();
        place("Add ", new FoundFloor(painting, found, List.of()), found);
    }

    @Override
    protected Optional<Correctable> selected() {
        return context.selected()
                .editable(WalkArea.class)
                .map(steps::get)
                .map(floor -> new Correctable(
                        Bounds.of(floor.areas.stream()
                                .flatMap(area -> area.points().stream())
                                .toList()),
                        floor.painting::toPicture,
                        floor::found,
                        (verb, found) -> place(verb, floor, found)));
    }

    /** Replaces the areas of the step before. */
    private void place(String verb, FoundFloor before, Segmentation found) {
        List<List<Point>> rings = Contours.round(found.matte().silhouette(), SAMPLES, 0.6).stream()
                .map(ring -> ring.stream()
                        .map(before.painting::toScene)
                        .map(Snapping::whole)
                        .distinct()
                        .toList())
                .filter(ring -> ring.size() >= 3)
                .sorted(Comparator.comparingDouble(ring -> -Math.abs(signedArea(ring))))
                .toList();
        if (rings.isEmpty()) {
            context.say("That is too thin to walk on");
            return;
        }
        Scene scene = context.scene();
        scene = scene.withWalk(scene.walk().stream()
                .filter(area -> !before.areas.contains(area))
                .toList());
        List<WalkArea> areas = new ArrayList<>();
        for (List<Point> ring : rings) {
            // A hole winds the other way.
            double share = signedArea(ring) / signedArea(rings.get(0));
            if (Math.abs(share) >= LEAST_SHARE) {
                WalkArea area = WalkArea.DEFAULT
                        .with()
                        .id(Edits.freshId(scene, share < 0 ? "obstacle" : "ground"))
                        .points(ring)
                        .blocked(share < 0)
                        .level(context.document().levelKey())
                        .build();
                areas.add(area);
                scene = Edits.add(scene, area);
            }
        }
        Scene result = scene;
        steps.put(areas.get(0), new FoundFloor(before.painting, found, areas));
        context.document().apply(verb + areas.get(0).id(), old -> result);
        context.document().select(ItemRef.of(areas.get(0)));
    }

    private static double signedArea(List<Point> ring) {
        return IntStream.range(0, ring.size())
                .mapToDouble(i -> {
                    Point next = ring.get((i + 1) % ring.size());
                    return (ring.get(i).x() * next.y() - next.x() * ring.get(i).y()) / 2;
                })
                .sum();
    }
}
