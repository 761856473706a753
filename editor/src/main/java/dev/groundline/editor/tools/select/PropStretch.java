package dev.groundline.editor.tools.select;

import dev.groundline.editor.document.edit.Edits;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.document.edit.ParentEdits;
import dev.groundline.editor.tools.PropEdits;
import dev.groundline.editor.tools.Snapping;
import dev.groundline.editor.tools.ToolContext;
import dev.groundline.scene.Factor;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import dev.groundline.world.PlacedProp;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Scales and rotates some props, and all that is attached to them, as one picture. */
final class PropStretch {
    private final double axisDegrees;
    private final Map<String, StretchedProp> parts = new HashMap<>();
    private final Function<UnaryOperator<Prop>, Scene> updater;

    /** A prop as it was, and its pivot's offset from the centre. */
    private record StretchedProp(PlacedProp prop, Point offset) {}

    /** {@code centre} stays in place, and scaling is along axes that are rotated by {@code axisDegrees}. */
    PropStretch(ToolContext context, Collection<ItemRef> props, Point centre, double axisDegrees) {
        this.axisDegrees = axisDegrees;
        Collection<ItemRef> all =
                context.world().attachedProps().isEmpty() ? props : ParentEdits.withDescendants(context.scene(), props);
        all.stream()
                .map(ref -> context.world().prop(ref.id()))
                .filter(Objects::nonNull)
                .forEach(prop -> parts.put(
                        prop.id(),
                        new StretchedProp(prop, pivotOf(context, prop).minus(centre))));
        this.updater = Edits.updater(context.scene(), all, Prop.class);
    }

    /** Where a prop's pivot is in the scene. */
    static Point pivotOf(ToolContext context, PlacedProp prop) {
        return context.shapes().originOf(prop).plus(ParentEdits.pivotOf(prop));
    }

    static Point turned(Point offset, double degrees) {
        double cos = Math.cos(Math.toRadians(degrees));
        double sin = Math.sin(Math.toRadians(degrees));
        return new Point(cos * offset.x() - sin * offset.y(), sin * offset.x() + cos * offset.y());
    }

    /** The scene with them scaled by a factor, and then rotated clockwise. */
    Scene by(Factor factor, double degrees) {
        return updater.apply(prop -> {
            PlacedProp placed = Objects.requireNonNull(parts.get(prop.id())).prop;
            Point shift = travelOf(prop.id(), factor, degrees).minus(travelOf(prop.parent(), factor, degrees));
            Prop result = shift.distanceTo(Point.ZERO) == 0
                    ? prop
                    : prop.withAt(placed.offset().plus(ParentEdits.asOffset(placed, shift)));
            if (!factor.equals(Factor.ONE)) {
                // A prop that lies on its side has the other axis across.
                boolean sideways = Math.abs(Math.IEEEremainder(placed.rotation() - axisDegrees, 180)) > 45;
                result = result.withScale(new Factor(
                        tidy(placed.scale().x() * (sideways ? factor.y() : factor.x())),
                        tidy(placed.scale().y() * (sideways ? factor.x() : factor.y()))));
            }
            return degrees == 0
                    ? result
                    : result.withRotation(
                            PropEdits.rounded(Math.IEEEremainder(placed.rotation() + degrees, 360), 100) + 0.0);
        });
    }

    /** How far a prop's pivot goes, in whole pixels. That of any other prop stays. */
    private Point travelOf(@Nullable String id, Factor factor, double degrees) {
        StretchedProp part = parts.get(id);
        if (part == null) {
            return Point.ZERO;
        }
        Point upright = turned(part.offset, -axisDegrees);
        Point scaled = new Point(upright.x() * factor.x(), upright.y() * factor.y());
        return Snapping.whole(turned(scaled, axisDegrees + degrees).minus(part.offset));
    }

    private static double tidy(double scale) {
        return Pixels.clamp(PropEdits.rounded(scale, 10_000), 0.001, 10_000);
    }
}
