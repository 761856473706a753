package dev.groundline.world;

import dev.groundline.frame.FrameContext;
import dev.groundline.scene.Emitter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A world's emitters. */
final class Emitters {
    private final WorldContext context;
    private final World world;
    private final List<PlacedEmitter> placed = new ArrayList<>();

    Emitters(WorldContext context, World world) {
        this.context = context;
        this.world = world;
    }

    /** Follows the scene. Those that have not changed are kept. */
    void update() {
        Map<Emitter, PlacedEmitter> earlier = new HashMap<>();
        for (PlacedEmitter emitter : placed) {
            emitter.standIn(null);
            earlier.put(emitter.source(), emitter);
        }
        placed.clear();
        for (Emitter emitter : context.propStates.emittersIn(context.scene)) {
            PlacedEmitter kept = earlier.remove(emitter);
            PlacedEmitter next = kept != null ? kept : new PlacedEmitter(emitter, world);
            next.setSequence(placed.size());
            placed.add(next);
        }
    }

    /** Brings each to its place in a frame. */
    void follow(FrameContext frameContext) {
        for (int i = 0; i < placed.size(); i++) {
            placed.get(i).follow(context, frameContext);
        }
    }
}
