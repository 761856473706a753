package dev.groundline.world;

import dev.groundline.format.SaveData;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.FrameContext;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Facing;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The props that one actor carries. They keep their size against the carrier, whichever variant or ramp shrinks it. */
final class CarriedProps {
    private final Props props;
    private final Flags flags;
    private final List<Held> inHand = new ArrayList<>();

    CarriedProps(Props props, Flags flags) {
        this.props = props;
        this.flags = flags;
    }

    boolean isEmpty() {
        return inHand.isEmpty();
    }

    List<String> ids(Predicate<PlacedProp> wanted) {
        return inHand.stream()
                .map(held -> props.find(held.prop))
                .filter(Objects::nonNull)
                .flatMap(prop -> prop.load.stream())
                .filter(wanted)
                .map(PlacedProp::id)
                .toList();
    }

    /** How far from the feet any of them reaches, at full size. */
    double reach() {
        double reach = 0;
        for (int i = 0; i < inHand.size(); i++) {
            reach = Math.max(reach, inHand.get(i).reach);
        }
        return reach;
    }

    /** With no offset, the prop's pivot is held in front of the carrier, halfway up. */
    void add(PlacedProp prop, @Nullable Point offset, ActorAnimator carrier) {
        Bounds box = carrier.fullSizeBox();
        Point held = offset != null ? offset : new Point(box.width() / 3, box.top() / 2);
        Point shift = held.minus(prop.pivot());
        Point feet = prop.keys().position().minus(shift);
        inHand.add(new Held(
                prop.id(),
                shift,
                held.x(),
                prop.load.stream()
                        .mapToDouble(part -> reachOf(part, feet.plus(prop.rampShift())))
                        .max()
                        .orElseThrow()));
    }

    /** The game's state says what is carried. This keeps the order, and the places that the carrier's art then gave. */
    void keep(SaveData data) {
        List<Held> kept = data.list("held", inHand, new Held("", Point.ZERO, 0, 0), (part, held) -> {
            String prop = part.name("prop", held.prop, part.ids());
            return prop == null
                    ? null
                    : new Held(
                            prop,
                            part.point("shift", held.shift),
                            part.number("ahead", held.ahead),
                            part.number("reach", held.reach));
        });
        for (Held held : kept) {
            if (remove(held.prop)) {
                inHand.add(held);
            }
        }
    }

    private static double reachOf(PlacedProp prop, Point feet) {
        return prop.outline().stream().mapToDouble(feet::distanceTo).max().orElseThrow()
                        / Math.min(1, prop.depthScale())
                + prop.spill();
    }

    boolean remove(String prop) {
        return inHand.removeIf(load -> load.prop.equals(prop));
    }

    /** How far to the right of the feet a prop is held, or NaN where it is not. */
    double ahead(String prop, ActorAnimator carrier) {
        for (int i = 0; i < inHand.size(); i++) {
            if (inHand.get(i).prop.equals(prop)) {
                return across(carrier)
                        * inHand.get(i).ahead
                        * Math.abs(carrier.view().x());
            }
        }
        return Double.NaN;
    }

    void draw(DrawList list, FrameContext frameContext, double feetX, double feetY, ActorAnimator carrier) {
        for (int i = 0; i < inHand.size(); i++) {
            Held load = inHand.get(i);
            PlacedProp prop = props.find(load.prop);
            if (prop != null && prop.existsUnder(flags)) {
                double size = carrier.size();
                double across = across(carrier);
                // What is held in front lies over the feet when the carrier is seen from the front or the back.
                double inwards = Pixels.round(
                        across * load.ahead * (1 - Math.abs(carrier.view().x())));
                for (int j = 0; j < prop.load.size(); j++) {
                    PlacedProp part = prop.load.get(j);
                    if (part.existsUnder(flags)) {
                        part.renderer()
                                .drawHeld(list, frameContext, feetX - inwards, feetY, prop, load.shift, across, size);
                    }
                }
            }
        }
    }

    private static double across(ActorAnimator carrier) {
        return carrier.heading.facing() == Facing.LEFT ? -carrier.size() : carrier.size();
    }

    /** {@code shift} is how far the prop's picture is moved from the feet, and {@code ahead} how far in front it is held. */
    private record Held(String prop, Point shift, double ahead, double reach) {}
}
