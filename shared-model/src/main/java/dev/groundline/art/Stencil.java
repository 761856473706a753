package dev.groundline.art;

import dev.groundline.scene.FilePath;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The part of a picture that shows: what a located mask lets through, and of that what lies in a polygon. With fewer
 * than three corners, nothing is cut.
 */
public record Stencil(List<Point> cut, @Nullable FilePath mask) {
    public static final Stencil NONE = new Stencil(List.of(), null);

    public Stencil {
        cut = cut.size() < 3 ? List.of() : List.copyOf(cut);
    }

    /** That of a prop in the located file {@code namer}. */
    public static Stencil of(Prop prop, FilePath namer) {
        FilePath mask = prop.mask();
        return new Stencil(Objects.requireNonNullElse(prop.cut(), List.of()), mask == null ? null : mask.from(namer));
    }

    public Stencil withoutCut() {
        return new Stencil(List.of(), mask);
    }
}
