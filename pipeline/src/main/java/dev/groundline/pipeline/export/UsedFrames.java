package dev.groundline.pipeline.export;

import dev.groundline.art.ArtException;
import dev.groundline.art.Bitmap;
import dev.groundline.art.Cropping;
import dev.groundline.art.Frame;
import dev.groundline.art.FrameList;
import dev.groundline.art.Sprite;
import dev.groundline.art.Sprites;
import dev.groundline.art.Stencil;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a game uses of one picture's frames under one mask or none, over all the tags and cuts with which it shows them. */
final class UsedFrames {
    private final Sprites sprites;
    private final Picture untimed;
    private final @Nullable FilePath mask;
    private final boolean seen;
    private final Map<String, String> tagNames = new HashMap<>();
    private final Set<Use> uses = new LinkedHashSet<>();

    /** @param still only its first frame ever shows, and its last where it is {@code scripted} */
    private record Use(@Nullable String tag, boolean still, boolean scripted, List<Point> cut, Exposure exposure) {}

    private record UsedFrame(Frame frame, Exposure exposure) {}

    /** {@code untimed} is located, and has no tag or timing. Unless it is {@code seen}, its tags become numbers. */
    UsedFrames(Sprites sprites, Picture untimed, @Nullable FilePath mask, boolean seen) {
        this.mask = mask;
        this.seen = seen;
        this.sprites = sprites;
        this.untimed = untimed;
    }

    /** Returns what the picture's tag is called in the export. */
    @Nullable
    String add(Picture timed, List<Point> cut, Exposure exposure, boolean scripted) {
        Double fps = timed.fps();
        String tag = timed.tag();
        uses.add(new Use(tag, fps != null && fps == 0, scripted, cut.size() < 3 ? List.of() : cut, exposure));
        return tag == null
                ? null
                : tagNames.computeIfAbsent(tag, name -> seen ? name : String.valueOf(tagNames.size()));
    }

    Picture picture() {
        return untimed;
    }

    /** Whether a picture of one frame is used from edge to edge, with such an exposure. This decodes nothing. */
    boolean isWholeImage(Predicate<Exposure> wanted) {
        return untimed.region() == null
                && untimed.frames() == null
                && uses.stream().anyMatch(use -> use.cut.isEmpty() && wanted.test(use.exposure));
    }

    /** The frames that are used, by their indices, each with only what is needed of it. */
    SortedMap<Integer, Frame> frames() throws ArtException {
        List<Frame> whole = sprite().frames();
        Map<Integer, Set<UsedFrame>> parts = new HashMap<>();
        for (Use use : uses) {
            Sprite cut = sprites.get(untimed, new Stencil(use.cut, mask)).orThrow();
            List<Integer> cycle = use.tag == null
                    ? IntStream.range(0, whole.size()).boxed().toList()
                    : Objects.requireNonNull(cut.tags().get(use.tag));
            for (int index : cycle) {
                boolean shows =
                        !use.still || index == cycle.get(0) || (use.scripted && index == cycle.get(cycle.size() - 1));
                Exposure exposure = shows ? use.exposure : Exposure.UNSEEN;
                parts.computeIfAbsent(index, absent -> new HashSet<>())
                        .add(new UsedFrame(cut.frames().get(index), exposure));
            }
        }
        SortedMap<Integer, Frame> frames = new TreeMap<>();
        parts.forEach((index, used) -> frames.put(index, join(whole.get(index), used)));
        return frames;
    }

    /** A list of the frames at {@code indices}, which lie in {@code cells}. It names only the tags that are played. */
    FrameList list(List<Integer> indices, List<FrameList.SheetCell> cells) throws ArtException {
        Sprite sprite = sprite();
        Map<String, List<Integer>> tags = new LinkedHashMap<>();
        sprite.tags().forEach((tag, cycle) -> {
            if (tagNames.containsKey(tag)) {
                tags.put(
                        tagNames.get(tag),
                        cycle.stream()
                                .map(index -> Collections.binarySearch(indices, index))
                                .toList());
            }
        });
        return new FrameList(cells, tags, sprite.pivot(), sprite.bounds());
    }

    private Sprite sprite() throws ArtException {
        return sprites.get(untimed, new Stencil(List.of(), mask)).orThrow();
    }

    private static Frame join(Frame whole, Set<UsedFrame> parts) {
        if (parts.contains(new UsedFrame(whole, Exposure.WHOLE))) {
            return whole;
        }
        Region box = parts.stream()
                .map(part -> Cropping.extent(part.frame))
                .reduce(Cropping::union)
                .orElseThrow();
        Bitmap joined = new Bitmap(box.width(), box.height(), new int[box.width() * box.height()]);
        parts.forEach(part -> part.exposure.copy(part.frame, joined, -box.x(), -box.y()));
        return new Frame(whole.width(), whole.height(), joined, box.x(), box.y(), whole.millis());
    }
}
