package dev.groundline.editor.tools.light;

import dev.groundline.editor.document.MoodEdits;
import dev.groundline.editor.document.edit.Edits;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.document.edit.Mount;
import dev.groundline.editor.tools.Gesture;
import dev.groundline.editor.tools.Overlay;
import dev.groundline.editor.tools.PointerState;
import dev.groundline.editor.tools.StandIns;
import dev.groundline.editor.tools.Tool;
import dev.groundline.editor.tools.ToolContext;
import dev.groundline.editor.tools.depth.StandInHandle;
import dev.groundline.format.Words;
import dev.groundline.scene.Emitter;
import dev.groundline.scene.Light;
import dev.groundline.scene.Limits;
import dev.groundline.scene.Mood;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.Rgba;
import dev.groundline.scene.Size;
import dev.groundline.world.PlacedProp;
import dev.groundline.world.Walker;
import dev.groundline.world.World;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Places lights, or emitters of one kind. A click on an actor or a prop puts it on that, at the very pixel. */
public final class SourceTool implements Tool {
    private static final Rgba LAMP = new Rgba(0xffffc266);

    /** A new light and the ambient light add up to this at its middle, where 1 is the art as it was painted. */
    private static final double PEAK = 1.4;

    private final ToolContext context;
    private final Emitter.@Nullable EmitterKind kind;
    private final LightHandles handles;

    /** With no {@code kind} it places lights. */
    public SourceTool(ToolContext context, Emitter.@Nullable EmitterKind kind) {
        this.context = context;
        this.kind = kind;
        this.handles = new LightHandles(context);
    }

    @Override
    public String hint() {
        return "Click the ground to place " + (kind == null ? "a light, or drag out its pool" : Words.word(kind))
                + " · on an actor or a prop it attaches, unless Alt is held";
    }

    @Override
    public boolean showsStandIn() {
        return true;
    }

    @Override
    public void show(Overlay overlay) {
        handles.showForTool(overlay, () -> {
            handles.showSources(overlay);
            if (kind == null) {
                SunHandle.show(context, overlay);
            }
        });
    }

    @Override
    public Gesture press(PointerState press) {
        ItemRef thing =
                press.alt() ? null : context.picker().thingAt(press.at()).orElse(null);
        if (thing != null && StandIns.isStandIn(thing.id())) {
            return StandInHandle.grab(context, press);
        }
        Mount mount = mountAt(context.snapping().point(press.at(), press), thing);
        if (kind != null) {
            String id = Edits.freshId(context.scene(), Words.word(kind));
            context.editing().add((Emitter) mount.applyTo(Emitter.DEFAULT
                    .withId(id)
                    .withKind(kind)
                    .withSeed(context.scene().emitters().size())));
            context.workspace().commands().check("view.time");
            return Gesture.NONE;
        }
        Size view = context.scene().view();
        double radius = Math.max(Pixels.round(0.5 * view.height()), Pixels.round(1.8 * mount.height()));
        Light light = (Light) mount.applyTo(Light.DEFAULT
                .with()
                .id(Edits.freshId(context.scene(), "light"))
                .color(LAMP)
                .intensity(intensity())
                .radius(Pixels.clamp(radius, 1, Limits.SCENE_SIDE))
                .build());
        Point ground = mount.groundIn(context.world());
        Gesture sizing = context.editing()
                .drag(
                        "Add " + light.id(),
                        (scene, now) -> Edits.add(
                                scene,
                                now.equals(press)
                                        ? light
                                        : LightHandles.reaching(light, now.at().minus(ground), scene)));
        sizing.drag(press);
        context.document().select(ItemRef.of(light));
        return sizing;
    }

    /** Enough to stand out from the mood in view, and too little to burn the art out. */
    private double intensity() {
        Mood mood = Objects.requireNonNullElse(MoodEdits.inView(context.document()), Mood.DEFAULT);
        double ambientRed = (mood.ambient().argb() >> 16 & 255) / 255.0;
        return Pixels.round(10 * (PEAK - ambientRed)) / 10.0;
    }

    /** On a thing, the point is where the source is seen. Anywhere else it is the ground under the source. */
    private Mount mountAt(Point point, @Nullable ItemRef thing) {
        World world = context.world();
        Walker actor = thing == null ? null : world.actor(thing.id());
        PlacedProp prop = thing == null ? null : world.prop(thing.id());
        Double line = actor != null
                ? (Double) actor.y()
                : prop != null && prop.keys().plane() == null
                        ? (Double) prop.baseline().yAt(point.x())
                        : null;
        if (thing == null || line == null) {
            double height = kind == null ? Pixels.round(context.scene().view().height() / 8.0) : 0;
            return new Mount(point, height, null, context.document().levelKey());
        }
        // On the thing's own line, a light is not behind it, and is not shaded by it. Particles rise just before it.
        double ground = Pixels.round(Math.max(line + (kind == null ? 0 : 1), point.y()));
        return new Mount(new Point(point.x(), ground), ground - point.y(), null, null).attachedTo(thing.id(), world);
    }
}
