package dev.groundline.scene;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a plane shows. Its {@code type} key is the record's name in lower case. */
public sealed interface PlaneContent {
    /** A picture. */
    @RecordBuilder
    record Image(
            @Inline Picture picture,
            @Key(
                            value = "Scales the picture about its top left.",
                            min = 0.001,
                            max = 10_000,
                            unit = Unit.RATIO,
                            section = Section.PLACE,
                            after = "at")
                    Factor scale,
            @Key(value = "Mirrors the picture in place.", section = Section.PLACE, after = "scale") Axes flip)
            implements PlaneContent, PlaneContentImageBuilder.With {
        public static final Image DEFAULT = new Image(Picture.DEFAULT);

        public Image {
            picture = picture.withoutDefaults();
        }

        public Image(Picture picture) {
            this(picture, Factor.ONE, Axes.NONE);
        }

        /** The whole pixels of the scene that a picture of a size covers at this scale. */
        public Size scaled(Size painted) {
            return new Size(scaled(painted.width(), scale.x()), scaled(painted.height(), scale.y()));
        }

        private static int scaled(int length, double scale) {
            return (int) Math.max(1, Pixels.round(length * scale));
        }
    }

    /** A sky that spans the view's width. */
    @RecordBuilder
    record Gradient(
            @Key(value = "From top to bottom.", required = true, minItems = 2) List<Rgba> colors,
            @Key(
                            value =
                                    "Where each colour lies, from 0 at the top to 1 at the bottom. With none, they are evenly spaced.",
                            min = 0,
                            max = 1,
                            unit = Unit.RATIO)
                    List<Double> stops,
            @Key(
                            value = "In pixels.",
                            absent = "the view's height",
                            min = 1,
                            max = Limits.PICTURE_SIDE,
                            unit = Unit.PIXELS_Y)
                    @Nullable
                    Integer height,
            @Key(
                            value = "The number of flat stripes.",
                            absent = "smooth",
                            min = 1,
                            max = Limits.PICTURE_SIDE,
                            unit = Unit.COUNT)
                    @Nullable
                    Integer steps)
            implements PlaneContent, PlaneContentGradientBuilder.With {
        public static final Gradient DEFAULT =
                new Gradient(List.of(new Rgba(0xff6fb1e0), new Rgba(0xfffbeed3)), List.of(), null, null);

        public Gradient {
            colors = List.copyOf(colors);
            stops = List.copyOf(stops);
        }

        /** Whether there is a stop for each colour, and none is less than the one before. */
        public boolean hasOwnPlaces() {
            return stops.size() == colors.size()
                    && stops.equals(stops.stream().sorted().toList());
        }

        /** Where each colour lies: at its stop, or else evenly spaced. */
        public List<Double> places() {
            return hasOwnPlaces()
                    ? stops
                    : IntStream.range(0, colors.size())
                            .mapToObj(i -> i / Math.max(1.0, colors.size() - 1))
                            .toList();
        }
    }

    /** An endless crest about the plane's height, filled to the bottom of the view. */
    @RecordBuilder
    record Hills(
            @Key("The fill.") Rgba color,
            @Key(value = "How far the crest rises and falls, in pixels.", min = 0, max = 4096, unit = Unit.PIXELS_Y)
                    double amplitude,
            @Key(
                            value = "The distance from one top to the next, in pixels.",
                            min = 1,
                            max = Limits.SCENE_SIDE,
                            unit = Unit.PIXELS)
                    double wavelength,
            @Key(value = "Shifts the crest along, in radians.", unit = Unit.RADIANS) double phase,
            @Key(
                            value = "The width of a column, in pixels. 1 is smooth.",
                            min = 1,
                            max = Limits.PICTURE_SIDE,
                            unit = Unit.PICTURE_PIXELS)
                    int step,
            @Key(value = "A sine wave, or noise that never repeats.", after = "color") Shape shape,
            @Key(value = "Picks the noise.", min = Integer.MIN_VALUE, max = Integer.MAX_VALUE, unit = Unit.SEED)
                    int seed,
            @Key(value = "Pictures strewn over the hills.", after = "seed") @Nullable Scatter scatter)
            implements PlaneContent, PlaneContentHillsBuilder.With {
        public static final Hills DEFAULT = new Hills(new Rgba(0xff6b9a62), 40, 400, 0, 1, Shape.SINE, 0, null);

        /** The curve of the crest. */
        public enum Shape {
            SINE,
            NOISE
        }
    }

    /** Falling particles that fill the view. */
    @RecordBuilder
    record Weather(
            @Key("What falls.") Kind kind,
            @Key(value = "Particles in each 100 by 100 pixels.", min = 0, max = 100, unit = Unit.DENSITY)
                    double density,
            @Key(value = "Pixels a second, to the right.", min = -10_000, max = 10_000, unit = Unit.PIXELS_PER_SECOND)
                    double wind,
            @Key(value = "The particles' colour.", absent = "the kind's own", after = "kind") @Nullable Rgba color,
            @Key(
                            value = "Picks where the particles are.",
                            min = Integer.MIN_VALUE,
                            max = Integer.MAX_VALUE,
                            unit = Unit.SEED)
                    int seed)
            implements PlaneContent, PlaneContentWeatherBuilder.With {
        public static final Weather DEFAULT = new Weather(Kind.SNOW, 3, 0, null, 0);

        /** What falls. */
        public enum Kind {
            SNOW,
            RAIN,
            LEAVES
        }
    }

    /** Rows of the scene's tileset, as decoration. */
    @RecordBuilder
    record Tiles(
            @Key(value = "One row of tile kinds a line. A space is empty.", section = Section.TILE_ROWS)
                    List<String> tiles,
            @Key(value = "Painted tiles, from the bottom up, over the letters.", section = Section.LEVELS)
                    List<TileLayer> layers)
            implements PlaneContent, PlaneContentTilesBuilder.With {
        public static final Tiles DEFAULT = new Tiles(List.of());

        public Tiles {
            tiles = List.copyOf(tiles);
            layers = List.copyOf(layers);
        }

        public Tiles(List<String> tiles) {
            this(tiles, List.of());
        }
    }

    /** Nothing but the props that ride on it. */
    record Group() implements PlaneContent {
        public static final Group DEFAULT = new Group();
    }
}
