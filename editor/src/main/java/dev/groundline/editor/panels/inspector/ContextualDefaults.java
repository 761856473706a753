package dev.groundline.editor.panels.inspector;

import dev.groundline.art.Sprite;
import dev.groundline.editor.controls.form.FieldSpec;
import dev.groundline.editor.document.edit.ActionPoints;
import dev.groundline.editor.document.edit.SheetGuess;
import dev.groundline.pipeline.suggest.BaseSuggestion;
import dev.groundline.references.References;
import dev.groundline.scene.Actor;
import dev.groundline.scene.Baseline;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.CameraShot;
import dev.groundline.scene.Emitter;
import dev.groundline.scene.Factor;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.Ramp;
import dev.groundline.scene.Region;
import dev.groundline.scene.Rgba;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import dev.groundline.scene.Tileset;
import dev.groundline.scene.TilesetSource;
import dev.groundline.scene.Waypoint;
import dev.groundline.world.PlacedProp;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** First values that suit their place, and that change as little as can be of what is seen. */
record ContextualDefaults(EditTarget subject, FieldSpec key) {
    private static final Rgba SHADE = new Rgba(0x55101830);
    private static final int STRIDE = 80;

    /** From a prop's ground line to where someone stands before it, clear of a usual footprint. */
    private static final int IN_FRONT = 24;

    @Nullable
    Object value() {
        Scene scene = subject.document().scene();
        Size view = scene.view();
        Class<?> type = key.raw();
        if (type.equals(Waypoint.class)) {
            return new Waypoint(nearby(), null);
        } else if (type.equals(Ramp.class)) {
            return ramp(scene);
        } else if (type.equals(Tileset.class) && scene.tileset() instanceof TilesetSource.Shared shared) {
            FilePath file = shared.file().from(subject.file());
            Tileset kinds = subject.document().linked(file, Tileset.class);
            return kinds == null ? null : References.rebase(kinds.withSchema(null), file, subject.file());
        } else if (Baseline.class.isAssignableFrom(type)) {
            return baseline();
        }
        return switch (key.name()) {
            case "height" -> view.height();
            case "span" -> Math.max(16, 2 * view.width());
            case "steps" -> 8;
            case "spread", "size" -> key.key().group().equals(Emitter.class) ? (Object) 12.0 : null;
            case "fps" -> 12.0;
            case "seconds" -> 2.0;
            case "radius" -> 200.0;
            case "baseline" -> Math.floor(view.height() / 2.0);
            case "depthTint" -> SHADE;
            case "colors" -> key.sibling("colors") instanceof List<?> colors ? colors.get(colors.size() - 1) : null;
            case "at" -> key.key().group() == CameraShot.class && key.sibling("on") != null ? Point.ZERO : nearby();
            case "to" ->
                key.sibling("move") instanceof String thing ? positionOf(thing).plus(STRIDE, 0) : null;
            case "walkUp" -> (double) STRIDE;
            case "points" -> box(nearby());
            default -> ofArt(view);
        };
    }

    /** From the top of the floor to its bottom; with none drawn, over the lower half of the scene. */
    private Ramp ramp(Scene scene) {
        int level = subject.document().level();
        Bounds floor = subject.document().world().ground(0).extent(level);
        int height = scene.extent().height();
        boolean drawn = floor != null && floor.height() >= 1 && floor.height() < height;
        double elevation = scene.allLevels().get(level).elevation();
        double far = floor != null && drawn ? floor.top() + elevation : height * 0.5;
        double near = floor != null && drawn ? floor.bottom() + elevation : height * 0.93;
        Ramp usual = Ramp.DEFAULT;
        return usual.withFar(usual.far().withY(Pixels.round(far)))
                .withNear(usual.near().withY(Pixels.round(near)));
    }

    private @Nullable Object ofArt(Size view) {
        OwnPicture art = new OwnPicture(subject, key);
        return switch (key.name()) {
            case "pivot", "feet" -> {
                Bounds box = art.sprite().bounds();
                yield new Point(Math.floor(box.centre().x()), box.bottom());
            }
            case "cut" -> art.sprite().bounds().corners();
            case "footprint" ->
                BaseSuggestion.of(art.sprite())
                        .map(BaseSuggestion::footprint)
                        .orElse(art.sprite().bounds().corners());
            case "period" ->
                art.picture().image() == null
                        ? new Factor(view.width(), view.height())
                        : new Factor(art.sprite().width(), art.sprite().height());
            case "region" -> {
                Sprite whole = art.sprite(art.picture().withRegion(null).withFrames(null));
                yield new Region(0, 0, whole.width(), whole.height());
            }
            case "frames" ->
                SheetGuess.grid(
                        art.sprite(art.picture().withFrames(null)).frames().get(0));
            default -> null;
        };
    }

    private Baseline baseline() {
        Bounds box = new OwnPicture(subject, key).sprite().bounds();
        double y = key.sibling("baseline") instanceof Baseline line
                ? Pixels.round(line.yAt(box.centre().x()))
                : box.bottom();
        return key.raw().equals(Baseline.Flat.class)
                ? new Baseline.Flat(y)
                : new Baseline.Sloped(List.of(new Point(box.left(), y), new Point(box.right(), y)));
    }

    private Point positionOf(String thing) {
        PlacedProp prop = subject.document().world().prop(thing);
        return prop != null
                ? prop.offset()
                : ActionPoints.placeOf(thing, subject.document().world());
    }

    /** A point by the thing that is being edited, else in the middle of the first view. */
    private Point nearby() {
        Record first = subject.records().stream().findFirst().orElse(null);
        if (first instanceof Actor actor) {
            List<Waypoint> patrol = actor.patrol();
            return (patrol.isEmpty()
                            ? actor.at()
                            : patrol.get(patrol.size() - 1).at())
                    .plus(STRIDE, 0);
        } else if (first instanceof Hotspot hotspot && !hotspot.points().isEmpty()) {
            Bounds area = Bounds.of(hotspot.points());
            return new Point(Pixels.round(area.centre().x()), area.bottom());
        }
        PlacedProp prop = first instanceof Hotspot hotspot && hotspot.prop() != null
                ? subject.document().world().prop(hotspot.prop())
                : null;
        if (prop != null) {
            double x = prop.bounds().centre().x();
            return new Point(Pixels.round(x), Pixels.round(prop.baseline().yAt(x)) + IN_FRONT);
        }
        Size view = subject.document().scene().view();
        return new Point(Math.floor(view.width() * 0.5), Math.floor(view.height() * 0.75));
    }

    private static List<Point> box(Point centre) {
        return Bounds.of(List.of(centre.plus(-STRIDE, -STRIDE), centre.plus(STRIDE, STRIDE)))
                .corners();
    }
}
