package dev.groundline.world;

import dev.groundline.art.Sprite;
import dev.groundline.art.Stencil;
import dev.groundline.looks.LookPasses;
import dev.groundline.scene.Effect;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Prop;
import dev.groundline.scene.PropState;
import dev.groundline.scene.PropTemplate;
import dev.groundline.scene.Scene;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Gives the props of one scene their templates and art. Each is looked up once, however many props share it. */
final class PropResolver {
    private final FilePath file;
    private final Scene scene;
    private final Assets assets;
    private final LookPasses looks;

    // By the paths that the scene writes.
    private final Map<FilePath, Prop> templates = new HashMap<>();
    private final Map<Picture, Sprite> sprites = new HashMap<>();
    private @Nullable Set<String> animated;

    PropResolver(FilePath file, Scene scene, Assets assets, LookPasses looks) {
        this.looks = looks;
        this.file = file;
        this.scene = scene;
        this.assets = assets;
    }

    PlacedProp place(Prop prop, @Nullable PropState state, @Nullable PlacedProp parent) {
        Prop filledIn = filledIn(prop);
        Prop own = state == null ? filledIn : state.applyTo(filledIn);
        PlacedProp above = own.parent() == null ? null : parent;
        Prop keys = above == null ? own : own.placedFrom(above.keys());
        // What has been picked off its parent no longer goes when that does.
        if (above != null && (state == null || state.carry() == null)) {
            keys = keys.shownWith(above.keys());
        }
        Sprite sprite = !keys.isCutOut()
                ? sprites.computeIfAbsent(keys.picture(), this::sprite)
                : assets.sprites().get(keys.picture().from(file), Stencil.of(keys, file));
        PlacedProp placed = new PlacedProp(prop, own, keys, above, sprite, scene, looks);
        if (!keys.picture().loops()) {
            placed.restingPart = state != null && state.animated() ? 1 : isAnimated(prop) ? 0 : Double.NaN;
        }
        return placed;
    }

    /** One that plays once, and that an action is to play, waits for that action. */
    private boolean isAnimated(Prop prop) {
        if (animated == null) {
            animated = scene.effects(Effect.Animate.class).stream()
                    .map(Effect.Animate::prop)
                    .collect(Collectors.toSet());
        }
        return animated.contains(prop.id());
    }

    Prop filledIn(Prop prop) {
        FilePath use = prop.use();
        return use == null ? prop : prop.over(templates.computeIfAbsent(use, this::template));
    }

    /** A prop of the scene in {@code file} with its paths located, so that it can stand in any scene. */
    static Prop located(Prop prop, FilePath file) {
        return prop.withPicture(prop.picture().from(file))
                .withMask(Stencil.of(prop, file).mask());
    }

    /** With its paths located. One that cannot be read gives no keys. */
    private Prop template(FilePath use) {
        FilePath located = use.from(file);
        PropTemplate template =
                assets.documents().read(located, PropTemplate.class).value();
        Prop base = template == null ? Prop.DEFAULT : template.prop();
        return located(base, located);
    }

    private Sprite sprite(Picture picture) {
        return assets.sprites().get(picture.from(file));
    }
}
