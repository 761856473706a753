package dev.groundline.editor.document;

import dev.groundline.art.Artwork;
import dev.groundline.art.Frame;
import dev.groundline.art.ImageSource;
import dev.groundline.disk.FileStamps;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Size;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Decodes a document's art, and can decode a repainted file ahead of time, so that the window never waits for it. */
public final class ArtSource implements ImageSource {
    private final ImageSource decoder;
    private final FileStamps stamps;
    private final Set<ImageKey> requests = ConcurrentHashMap.newKeySet();
    private final Map<ImageKey, Artwork> ready = new ConcurrentHashMap<>();
    private final Map<FilePath, Size> sizes = new ConcurrentHashMap<>();

    private record ImageKey(FilePath image, @Nullable String layer) {}

    /** A picture's size before and after it was repainted. */
    public record Resize(Size before, Size after) {}

    ArtSource(ImageSource decoder, FileStamps stamps) {
        this.decoder = decoder;
        this.stamps = stamps;
    }

    @Override
    public Artwork open(FilePath image, @Nullable String layer) throws IOException {
        ImageKey request = new ImageKey(image, layer);
        stamps.note(image);
        requests.add(request);
        Artwork prepared = ready.remove(request);
        Artwork artwork = prepared != null ? prepared : decoder.open(image, layer);
        sizes.putIfAbsent(image, sizeOf(artwork));
        return artwork;
    }

    /** Decodes, on the calling thread, all that has been asked of a changed file, and says if its size is new. */
    public Optional<Resize> prepare(FilePath image) {
        ready.keySet().removeIf(request -> request.image().equals(image));
        List<Size> found = requests.parallelStream()
                .filter(request -> request.image().equals(image))
                .flatMap(request -> decodeAhead(request).stream())
                .toList();
        Size before = found.isEmpty() ? null : sizes.put(image, found.get(0));
        return before == null || before.equals(found.get(0))
                ? Optional.empty()
                : Optional.of(new Resize(before, found.get(0)));
    }

    /** Lets go of whatever was prepared and has not been asked for. */
    public void dropPrepared() {
        ready.clear();
    }

    private Optional<Size> decodeAhead(ImageKey request) {
        try {
            Artwork artwork = decoder.open(request.image(), request.layer());
            ready.put(request, artwork);
            return Optional.of(sizeOf(artwork));
        } catch (IOException unreadable) {
            // The sprite cache meets the same failure, reports it, and keeps the last good picture.
            return Optional.empty();
        }
    }

    private static Size sizeOf(Artwork artwork) {
        Frame first = artwork.frames().get(0);
        return new Size(first.width(), first.height());
    }
}
