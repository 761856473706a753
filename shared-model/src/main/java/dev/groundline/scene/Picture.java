package dev.groundline.scene;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The keys with which props, image planes, tile kinds and character states name their art. */
@RecordBuilder
public record Picture(
        @Key(
                        value =
                                "A PNG, JPEG, WebP, GIF, Aseprite, PSD, Krita or OpenRaster file, a packed sheet, or a run of files such as walk_*.png.",
                        refers = Refers.IMAGE_FILE)
                @Nullable
                FilePath image,
        @Key(
                        value = "One layer of a layered file, as group/name. It keeps the whole canvas.",
                        absent = "all visible layers")
                @Nullable
                String layer,
        @Key(
                        value = "Written by import, to keep to that layer when others of its name come and go.",
                        absent = "whichever layer has that name and number")
                @Nullable
                String fingerprint,
        @Key(
                        value = "One part of a sheet, taken before frames are cut.",
                        absent = "the whole image",
                        min = 0,
                        max = Limits.PICTURE_SIDE,
                        unit = Unit.PICTURE_PIXELS,
                        section = Section.SHEET,
                        after = "feet")
                @Nullable
                Region region,
        @Key(
                        value = "A cell size that cuts a grid, or an .anim or Aseprite JSON file.",
                        absent = "one frame",
                        refers = Refers.FRAMES_FILE,
                        min = 1,
                        max = Limits.PICTURE_SIDE,
                        unit = Unit.PICTURE_PIXELS,
                        section = Section.SHEET)
                @Nullable
                Frames frames,
        @Key(
                        value = "An Aseprite tag, or the name of a packed sheet's sprite or numbered run.",
                        absent = "all frames",
                        section = Section.SHEET)
                @Nullable
                String tag,
        @Key(
                        value = "The frames to play, in order, counted from 0. With a tag, they are counted within it.",
                        absent = "all, in order",
                        min = 0,
                        max = 65_534,
                        unit = Unit.COUNT,
                        minItems = 1,
                        section = Section.SHEET)
                @Nullable
                List<Integer> cells,
        @Key(
                        value = "Frames a second. 0 holds the first frame.",
                        absent = "Aseprite's durations, else 12",
                        min = 0,
                        max = 1000,
                        unit = Unit.FRAMES_PER_SECOND,
                        section = Section.SHEET)
                @Nullable
                Double fps,
        @Key(
                        value = "Whether the animation repeats, or holds its last frame.",
                        implied = "true",
                        section = Section.SHEET)
                @Nullable
                Boolean loop)
        implements PictureBuilder.With {
    public static final Picture DEFAULT = new Picture(null, null, null, null, null, null, null, null, null);

    /** Comes between a layer and its fingerprint in {@link #layerAddress}. */
    public static final String FINGERPRINT_SIGN = " @";

    public Picture {
        cells = cells == null ? null : List.copyOf(cells);
    }

    public static Picture of(String image) {
        return DEFAULT.withImage(new FilePath(image));
    }

    public boolean loops() {
        return loop == null || loop;
    }

    /** The layer and its fingerprint as one text, by which a decoder is asked for it. */
    public @Nullable String layerAddress() {
        return layer == null || fingerprint == null ? layer : layer + FINGERPRINT_SIGN + fingerprint;
    }

    /** This picture with its paths located, given the file that names it. */
    public Picture from(FilePath namer) {
        Picture located = image == null ? this : withImage(image.from(namer));
        return frames instanceof Frames.Listed listed
                ? located.withFrames(new Frames.Listed(listed.file().from(namer)))
                : located;
    }

    Picture withoutDefaults() {
        return loop != null && loop ? withLoop(null) : this;
    }
}
