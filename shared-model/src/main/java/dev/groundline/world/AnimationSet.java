package dev.groundline.world;

import dev.groundline.art.Frame;
import dev.groundline.art.Sprite;
import dev.groundline.art.Sprites;
import dev.groundline.scene.Band;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.Direction;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Point;
import dev.groundline.scene.State;
import dev.groundline.scene.Variant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A character with its art loaded, and the variant that it shows in each of a scene's bands. */
final class AnimationSet {
    /** Stands in for a character that cannot be read, so that its actors still show. */
    private static final CharacterSpec MISSING =
            CharacterSpec.DEFAULT.withVariants(List.of(Variant.DEFAULT.withId("missing")));

    private final CharacterSpec spec;
    private final boolean sideOn;
    private final List<VariantArt> variantArts = new ArrayList<>();
    private List<Band> bands = List.of();
    private int[] variantOfBand = new int[0];

    AnimationSet(@Nullable CharacterSpec character, FilePath file, Sprites sprites) {
        this.spec = character == null || character.variants().isEmpty() ? MISSING : character;
        sideOn = spec.variants().get(0).states().keySet().stream()
                .filter(name -> Direction.ofState(name) != null)
                .filter(name -> List.of(State.IDLE, State.WALK).contains(Direction.plainState(name)))
                .allMatch(List.of(State.WALK_UP, State.WALK_DOWN)::contains);
        for (Variant variant : spec.variants()) {
            Map<String, Animation> drawn = new HashMap<>();
            variant.states()
                    .forEach((name, state) -> drawn.put(
                            name, Animation.of(name, sprites.get(state.picture().from(file)), state.feet())));
            if (!variant.playable().contains(State.IDLE)) {
                drawn.put(State.IDLE, Animation.of(State.IDLE, sprites.get(Picture.DEFAULT), null));
            }
            variantArts.add(new VariantArt(variant, StateViews.of(drawn, spec.faces())));
        }
    }

    /**
     * Whether it stands and walks in side view, but for {@code walk.up} and {@code walk.down}. Those two are then
     * three-quarter views, which are mirrored with the rest.
     */
    boolean isSideOn() {
        return sideOn;
    }

    CharacterSpec spec() {
        return spec;
    }

    void fitTo(List<Band> sceneBands) {
        bands = sceneBands;
        List<String> ids = spec.variants().stream().map(Variant::id).toList();
        variantOfBand = bands.stream()
                .mapToInt(band -> Math.max(0, ids.indexOf(band.variant())))
                .toArray();
    }

    /** The art of a variant, or null where the character has none of that id. */
    @Nullable
    VariantArt variantNamed(String variant) {
        for (int i = 0; i < variantArts.size(); i++) {
            if (variantArts.get(i).variant().id().equals(variant)) {
                return variantArts.get(i);
            }
        }
        return null;
    }

    VariantArt variantAt(double depth) {
        return variantArts.get(
                bands.isEmpty() || variantArts.size() == 1 ? 0 : variantOfBand[Band.indexAt(bands, depth)]);
    }

    /** The depth at which the band that holds {@code depth} starts. */
    double bandTop(double depth) {
        int band = Band.indexAt(bands, depth);
        return band > 0 ? bands.get(band).top() : Double.NEGATIVE_INFINITY;
    }

    double bandBottom(double depth) {
        int next = Band.indexAt(bands, depth) + 1;
        return next < bands.size() ? bands.get(next).top() : Double.POSITIVE_INFINITY;
    }

    /** One variant's animations, by each name that it can be asked for. */
    record VariantArt(Variant variant, Map<String, StateViews> states) {
        StateViews named(String state) {
            StateViews views = states.get(state);
            return views != null ? views : Objects.requireNonNull(states.get(State.IDLE));
        }
    }

    /** One state. Its feet are those that the state gives, else those that the art marks, else each frame's bottom centre. */
    record Animation(String name, Sprite sprite, @Nullable Point feet, Bounds box) {
        /** The box holds every frame, and is measured from the feet. */
        static Animation of(String name, Sprite sprite, @Nullable Point given) {
            Point feet = given != null ? given : sprite.pivot();
            Point origin = feet != null ? feet : new Point(Math.floorDiv(sprite.width(), 2), sprite.height());
            return new Animation(
                    name,
                    sprite,
                    feet,
                    new Bounds(-origin.x(), -origin.y(), sprite.width() - origin.x(), sprite.height() - origin.y()));
        }

        double feetX(Frame frame) {
            return feet != null ? feet.x() : Math.floorDiv(frame.width(), 2);
        }

        double feetY(Frame frame) {
            return feet != null ? feet.y() : frame.height();
        }
    }
}
