package dev.groundline.world;

import dev.groundline.backdrop.EmitterParticles;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.FrameContext;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Emitter;
import dev.groundline.sorting.DepthSortable;

/** An emitter in the action layer. All its particles sort as one, by its ground point. */
public final class PlacedEmitter extends DepthSortable {
    private final Emitter emitter;
    private final Anchor anchor;
    private final EmitterParticles particles;
    private final Bounds box;

    PlacedEmitter(Emitter emitter, World world) {
        super(Rank.EMITTER);
        this.emitter = emitter;
        anchor = new Anchor(world, emitter.on(), emitter.at(), emitter.level());
        particles = new EmitterParticles(emitter);
        box = particles.box();
    }

    @Override
    public String id() {
        return emitter.id();
    }

    Emitter source() {
        return emitter;
    }

    @Override
    public void draw(DrawList list, FrameContext frameContext) {
        anchor.locate(frameContext);
        particles.draw(list, frameContext.viewX(anchor.x()), frameContext.viewY(anchor.y()), frameContext.seconds());
    }

    /** Stands where its anchor is in a frame, or leaves the action layer if it does not show. */
    void follow(WorldContext context, FrameContext frameContext) {
        boolean shown = context.flags.satisfy(emitter.when()) && anchor.locate(frameContext);
        double x = anchor.x();
        double y = anchor.y();
        occupy(x + box.left(), y + box.top(), x + box.right(), y + box.bottom(), y);
        standIn(shown ? context.layer(anchor.level()) : null);
    }
}
