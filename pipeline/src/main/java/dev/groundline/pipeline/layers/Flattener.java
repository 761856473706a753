package dev.groundline.pipeline.layers;

import dev.groundline.art.Artwork;
import dev.groundline.art.Bitmap;
import dev.groundline.art.Cropping;
import dev.groundline.art.Frame;
import dev.groundline.scene.Limits;
import dev.groundline.scene.Size;
import java.io.IOException;
import java.lang.ref.SoftReference;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes artwork of a painting, or of one layer. It is thread-safe.
 *
 * <p>While the result for some layers is in use, the same layers give the very same bitmap, with nothing unpacked. After
 * a repaint, only the layer that changed is decoded and sent to the graphics card again. A painting with something that we cannot rebuild is {@linkplain FlatCopyFit fitted} to its flat copy again, too.
 */
public final class Flattener {
    private static final long MOST_PIXELS = (long) Limits.PICTURE_SIDE * Limits.PICTURE_SIDE;
    private static final int SWEEP_INTERVAL = 1024;

    private final Map<Long, Flattened> results = new ConcurrentHashMap<>();

    /** By the fingerprint of a whole painting, flat copy included. Empty where that copy is of no use. */
    private final Map<Long, SoftReference<Optional<FittedPieces>>> fits = new HashMap<>();

    /** The same for each painting that is open, whose fingerprint takes reading it all. */
    private final Map<LayerList, Optional<FittedPieces>> fitsOfOpen = new WeakHashMap<>();

    private record Flattened(WeakReference<Bitmap> bitmap, int x, int y) {}

    /** All visible layers. Where one has something that cannot be drawn, the paint program's own flat copy is used. */
    public Artwork whole(Painting painting) throws IOException {
        List<String> warnings = FlattenWarnings.inWhole(painting.outline().layers());
        PackedPixels merged = painting.merged();
        if (merged != null
                && (!warnings.isEmpty()
                        || (FittedPieces.mayBeNeeded(painting) && FittedPieces.flatCopy(painting) != null))) {
            Painting.Moment flat = new Painting.Moment(List.of(Layer.DEFAULT.withPaint(merged)), 0);
            return artwork(painting, List.of(flat), Flattener::everything, List.of());
        }
        return artwork(painting, painting.moments(), Flattener::everything, warnings);
    }

    /** One layer of the painting's outline. */
    public Artwork layer(Painting painting, NamedLayer named) throws IOException {
        FittedPieces fitted = named.standsAlone() && named.isShown() ? fit(painting) : null;
        if (fitted != null) {
            Frame changed = fitted.frames().get(named.path());
            List<String> all = new ArrayList<>(painting.warnings());
            all.addAll(FlattenWarnings.fitted(painting.outline().layers(), fitted.unseparated()));
            return new Artwork(
                    List.of(changed != null ? changed : flatten(named, painting.size(), 0)), Map.of(), null, all);
        }
        List<String> warnings =
                FlattenWarnings.inLayer(named, painting.outline().inside(named));
        if (painting.moments().stream()
                .anyMatch(moment -> named.in(moment).layer().isLifted())) {
            warnings.add(FlattenWarnings.lifted(named));
        }
        return artwork(painting, painting.moments(), named::in, warnings);
    }

    /** Tells where a painting's plain layers do not add up to its flat copy, which takes decoding them all. */
    public List<String> mismatches(Painting painting) throws IOException {
        FittedPieces fitted = FittedPieces.mayBeNeeded(painting)
                ? null
                : FittedPieces.of(painting, named -> flatten(named, painting.size(), 0));
        return fitted == null ? List.of() : FlattenWarnings.mismatched(fitted.unseparated());
    }

    private @Nullable FittedPieces fit(Painting painting) throws IOException {
        synchronized (fits) {
            Optional<FittedPieces> fit = fitsOfOpen.get(painting.outline());
            if (fit == null) {
                fit = FittedPieces.mayBeNeeded(painting) ? fitOfContent(painting) : Optional.empty();
                fitsOfOpen.put(painting.outline(), fit);
            }
            return fit.orElse(null);
        }
    }

    private Optional<FittedPieces> fitOfContent(Painting painting) throws IOException {
        long fingerprint = PackedPixels.mix(
                PackedPixels.mix(
                        everything(painting.moments().get(0)).layer().fingerprint(),
                        List.copyOf(painting.outline().paths()).hashCode()),
                Objects.requireNonNull(painting.merged()).fingerprint());
        SoftReference<Optional<FittedPieces>> known = fits.get(fingerprint);
        Optional<FittedPieces> fit = known == null ? null : known.get();
        if (fit == null) {
            fit = Optional.ofNullable(FittedPieces.of(painting, named -> flatten(named, painting.size(), 0)));
            fits.values().removeIf(each -> each.refersTo(null));
            fits.put(fingerprint, new SoftReference<>(fit));
        }
        return fit;
    }

    private static NamedLayer everything(Painting.Moment moment) {
        return new NamedLayer("", Layer.DEFAULT.withChildren(moment.layers()), null, false, 0, true);
    }

    private Artwork artwork(
            Painting painting,
            List<Painting.Moment> moments,
            Function<Painting.Moment, NamedLayer> choice,
            List<String> warnings)
            throws IOException {
        Size size = painting.size();
        List<Frame> frames = new ArrayList<>();
        Set<Bitmap> distinct = new HashSet<>();
        long pixels = 0;
        for (Painting.Moment moment : moments) {
            Frame frame = flatten(choice.apply(moment), size, moment.millis());
            pixels += distinct.add(frame.bitmap()) ? frame.bitmap().pixels().length : 0;
            if (pixels > MOST_PIXELS) {
                throw new IOException("its frames hold more pixels than the largest picture. Split the animation.");
            }
            frames.add(frame);
        }
        List<String> all =
                Stream.concat(painting.warnings().stream(), warnings.stream()).toList();
        return new Artwork(frames, painting.tags(), painting.pivot(), all);
    }

    private Frame flatten(NamedLayer named, Size size, int millis) throws IOException {
        long fingerprint = PackedPixels.mix(PackedPixels.mix(named.layer().fingerprint(), size.width()), size.height());
        for (NamedLayer inner = named, outer = named.parent(); outer != null; inner = outer, outer = outer.parent()) {
            fingerprint = PackedPixels.mix(
                    fingerprint,
                    inner.clipped()
                            ? outer.layer().withClips(List.of()).fingerprint()
                            : outer.layer().ownFingerprint());
        }
        Flattened known = results.get(fingerprint);
        Bitmap bitmap = known == null ? null : known.bitmap.get();
        if (known == null || bitmap == null) {
            Frame fresh = Cropping.trim(Compositor.alone(named).toFrame(size));
            bitmap = fresh.bitmap();
            known = new Flattened(new WeakReference<>(bitmap), fresh.x(), fresh.y());
            results.put(fingerprint, known);
            if (results.size() % SWEEP_INTERVAL == 0) {
                results.values().removeIf(result -> result.bitmap.refersTo(null));
            }
        }
        return new Frame(size.width(), size.height(), bitmap, known.x, known.y, millis);
    }
}
