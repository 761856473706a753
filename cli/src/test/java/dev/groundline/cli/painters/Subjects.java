package dev.groundline.cli.painters;

import dev.groundline.art.Bitmap;
import dev.groundline.cli.Call;
import dev.groundline.compose.Viewpoint;
import dev.groundline.format.DocumentReader;
import dev.groundline.format.FileSource;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.Overdraw;
import dev.groundline.pipeline.image.ImageFiles;
import dev.groundline.scene.BlendMode;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Ticks;
import dev.groundline.story.Game;
import dev.groundline.world.Assets;
import dev.groundline.world.World;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** What the painters are compared on. Each process makes the same lists from these. */
final class Subjects {
    private static final Assets ASSETS = new Assets(FileSource.DISK, new ImageFiles());
    private static final FilePath FILE = FilePath.of(Call.ROOT.resolve("scenes/subject.scene.json"));

    /** How alike the pictures must be. */
    enum Likeness {
        /** Unscaled, opaque art. */
        EXACT,
        /** Unscaled, translucent art: within 2/255. */
        CLOSE,
        /** Unscaled art under light maps, which each painter filters in its own way: within 4/255. */
        LIT,
        /** The same under a stack of faint quads, such as smoke, each of which is rounded by itself: within 5/255. */
        LIT_STACK,
        /** Scaled or turned art: as translucent art, but a pixel may be sampled one place over. */
        NEARBY
    }

    record Subject(String name, Likeness likeness, Supplier<DrawList> list) {
        DrawList trimmed() {
            DrawList trimmed = new DrawList();
            new Overdraw().trim(list.get(), trimmed);
            return trimmed;
        }

        @Override
        public String toString() {
            return name;
        }
    }

    private Subjects() {}

    static List<Subject> all() {
        List<Subject> all = new ArrayList<>(List.of(
                new Subject("opaque quads", Likeness.EXACT, () -> quads(false, true)),
                new Subject("translucent quads", Likeness.CLOSE, () -> quads(true, false)),
                new Subject("translucent quads on each other", Likeness.CLOSE, () -> quads(true, true))));
        for (BlendMode mode : BlendMode.values()) {
            all.add(new Subject("blended by " + mode, Likeness.CLOSE, () -> BlendSums.list(mode)));
        }
        for (LitScenes scene : LitScenes.values()) {
            all.add(new Subject("lit " + scene, Likeness.LIT, scene::list));
        }
        Bitmap live = Bitmap.live(32, 32);
        for (int round : new int[] {1, 2}) {
            all.add(new Subject("a live bitmap, filled " + round + " times", Likeness.EXACT, () -> {
                live.renew();
                Arrays.setAll(live.pixels(), i -> 0xff000000 | 7919 * round * i);
                DrawList list = new DrawList();
                list.begin(0, 0, 32, 32);
                list.image(live, 0, 0);
                return list;
            }));
        }
        all.add(new Subject(
                "a tiny light",
                Likeness.LIT,
                () -> compose(
                        new Game(
                                world(
                                        """
                {'version': 1, 'moods': [{'id': 'dim', 'ambient': '#404040'}],
                 'planes': [{'id': 'p', 'image': '../assets/field/lawn.png', 'repeat': 'xy'}],
                 'lights': [{'id': 'a', 'at': [300, 290], 'radius': 12}, {'id': 'b', 'at': [340, 299], 'radius': 150}]}""")),
                        false)));
        String sky = "{'id': 'sky', 'type': 'gradient', 'colors': ['#203060', '#e0b090'], 'parallax': 0}, ";
        String hills =
                "{'id': 'p', 'type': 'hills', 'at': [0, 110], 'amplitude': 25, 'wavelength': 170, 'parallax': 0.4, 'drift': [-31, 0]";
        String bush = "'image': '../assets/props/bush-far.png'";
        String tiles =
                "'tileset': {'size': [16, 16], 'kinds': {'a': {'color': '#88aa66'}, 'b': {'image': '../assets/field/lawn.png', 'region': [300, 200, 16, 16], 'flip': 'x'}}}, ";
        String pieces =
                "'props': [{'id': 'a', " + bush + ", 'plane': 'p', 'at': [20, 40], 'scale': [1.7, 1.3]}, {'id': 'b', "
                        + bush + ", 'plane': 'p', 'at': [130, 60], 'rotation': 33, 'flip': 'x', 'opacity': 0.7}], ";
        String group = "'planes': [{'id': 'p', 'type': 'group', 'repeat': 'x', 'period': 290, 'parallax': 0.7}]";
        plane(
                all,
                "gradient",
                Likeness.EXACT,
                "'planes': [" + sky
                        + "{'id': 'p', 'type': 'gradient', 'colors': ['#ff0000', '#00ff00', '#0000ff'], 'steps': 7, 'height': 90, 'at': [0, 50]}]");
        plane(
                all,
                "image",
                Likeness.CLOSE,
                "'planes': [" + sky + "{'id': 'p', " + bush
                        + ", 'repeat': 'xy', 'drift': [13, -7], 'parallax': [0.5, 1.3], 'opacity': 0.6}]");
        plane(
                all,
                "animated image",
                Likeness.CLOSE,
                "'planes': [{'id': 'p', 'image': '../assets/field/hills.png', 'frames': [200, 180], 'repeat': 'x'}]");
        plane(all, "sine hills", Likeness.CLOSE, "'planes': [" + sky + hills + "}]");
        plane(all, "column hills", Likeness.EXACT, "'planes': [" + sky + hills + ", 'step': 8}]");
        plane(
                all,
                "noise hills with trees",
                Likeness.CLOSE,
                "'planes': [" + sky + hills
                        + ", 'shape': 'noise', 'seed': 3, 'scatter': {'images': ['../assets/props/rocks-far.png'], 'count': 6, 'span': 400, 'depth': 30, 'spread': 0.4}}]");
        for (String kind : List.of("snow", "rain", "leaves")) {
            plane(
                    all,
                    kind,
                    Likeness.CLOSE,
                    "'planes': [" + sky + "{'id': 'p', 'type': 'weather', 'kind': '" + kind
                            + "', 'density': 12, 'wind': -60}]");
        }
        plane(
                all,
                "tiles",
                Likeness.EXACT,
                tiles
                        + "'planes': [{'id': 'p', 'type': 'tiles', 'tiles': ['ab ', 'b a'], 'repeat': 'xy', 'drift': [5, 3]}]");
        plane(
                all,
                "overlaid snow",
                Likeness.CLOSE,
                "'planes': [" + sky
                        + "{'id': 'p', 'type': 'weather', 'density': 40, 'color': '#4080c0', 'blend': 'difference'}]");
        plane(all, "scaled pieces", Likeness.NEARBY, pieces + group);
        plane(all, "filtered pieces", Likeness.NEARBY, "'smooth': true, " + pieces + group);

        String look = "'grade': {'contrast': 1.2, 'hue': 40}, 'blur': 4, 'tint': '#ffd0a0', 'opacity': 0.9";
        plane(
                all,
                "pieces blurred as one",
                Likeness.CLOSE,
                pieces + group.replace("'parallax'", look + ", 'parallax'"));
        plane(
                all,
                "blurred hills and snow",
                Likeness.CLOSE,
                "'planes': [" + hills + ", " + look + "}, {'id': 'w', 'type': 'weather', 'blur': 1}]");
        plane(
                all,
                "a clean reduction",
                Likeness.CLOSE,
                "'planes': [{'id': 'p', 'image': '../assets/field/lawn.png', 'scale': 0.15, 'flip': 'x', 'smooth': true, 'repeat': 'xy'}]");
        plane(
                all,
                "a graded picture, enlarged in pieces",
                Likeness.NEARBY,
                "'planes': [{'id': 'p', 'image': '../assets/field/lawn.png', 'at': [-650, -400], 'scale': 1.4, 'smooth': true, 'grade': {'hue': 90}}]");
        plane(
                all,
                "sway",
                Likeness.NEARBY,
                "'smooth': true, 'planes': [" + sky + "], 'props': [{'id': 'a', " + bush
                        + ", 'at': [140, 60], 'sway': {'amount': 9}}]");
        plane(
                all,
                "smoke and sparks",
                Likeness.NEARBY,
                "'planes': [" + sky
                        + "], 'emitters': [{'id': 'a', 'at': [150, 150], 'count': 3}, {'id': 'b', 'kind': 'sparks', 'at': [220, 150], 'count': 3}]");

        all.add(new Subject("field", Likeness.CLOSE, () -> demo("field", 0, false)));
        all.add(new Subject("field with its overlay", Likeness.NEARBY, () -> demo("field", 0, true)));
        all.add(new Subject("winter", Likeness.CLOSE, () -> demo("winter", 200, false)));
        all.add(new Subject("playground with speech", Likeness.NEARBY, () -> demo("playground", 70, false)));
        all.add(new Subject("lantern", Likeness.NEARBY, () -> demo("lantern", 30, false)));
        all.add(new Subject("house", Likeness.NEARBY, () -> demo("house", 30, false)));
        all.add(new Subject("harbour", Likeness.LIT_STACK, () -> demo("harbour", 30, false)));

        all.add(new Subject("harbour without its smoke", Likeness.LIT, () -> {
            World harbour = Game.open(new FilePath("harbour.scene.json").from(FILE), ASSETS)
                    .world();
            harbour.update(harbour.scene().withEmitters(List.of()));
            return compose(new Game(harbour), false);
        }));
        return all;
    }

    /** Adds a small scene at three cameras and times, the last of them ten hours in. */
    private static World world(String json) {
        byte[] bytes = json.replace('\'', '"').getBytes(StandardCharsets.UTF_8);
        return new World(FILE, DocumentReader.read(FILE, bytes, Scene.class).orThrow(), ASSETS);
    }

    private static void plane(List<Subject> all, String name, Likeness likeness, String keys) {
        String json = "{'version': 1, 'view': [240, 160], 'size': [900, 300], 'background': '#405060', " + keys + "}";
        for (double[] moment : new double[][] {{0, 0, 0}, {133.4, 21.6, 1.35}, {655, 40, 36_000}}) {
            all.add(new Subject(name + " at " + moment[2] + " s", likeness, () -> {
                World world = world(json);
                world.camera().holdAt(moment[0], moment[1]);
                world.seek(Ticks.in(moment[2]));
                return compose(new Game(world), false);
            }));
        }
    }

    private static DrawList demo(String name, int ticks, boolean overlay) {
        Game game = Game.open(new FilePath(name + ".scene.json").from(FILE), ASSETS);
        IntStream.range(0, ticks).forEach(tick -> game.tick());
        return compose(game, overlay);
    }

    private static DrawList compose(Game game, boolean overlay) {
        DrawList list = new DrawList();
        game.compose(new Viewpoint().overlay(overlay), list);
        return list;
    }

    /** Noise, flipped every way, and fills, in a window that does not start at the origin. One bitmap is very wide. */
    private static DrawList quads(boolean translucent, boolean overlapping) {
        Random random = new Random(7);
        DrawList list = new DrawList();
        list.begin(-13, 9, 301, 203);
        list.fill(0xff336699);
        int solid = translucent ? 0 : 0xff000000;
        for (int i = 0; i < 14; i++) {
            int width = i == 0 ? 4300 : 20 + random.nextInt(50);
            int[] pixels = random.ints(width * 50L)
                    .map(argb -> Bitmap.premultiply(argb | solid))
                    .toArray();
            int x = i == 0 ? -3950 : (i - 1) % 5 * 70 + (i % 2) * width - 30;
            int y = (i + 4) / 5 * (overlapping ? 30 : 50) + (i % 3 == 2 ? 50 : 0);
            list.style(null, translucent && i % 4 == 1 ? 0.37 : 1, false);
            list.image(new Bitmap(width, 50, pixels), i % 2 == 0 ? 1 : -1, 0, 0, i % 3 == 2 ? -1 : 1, x, y);
            list.fill(random.nextInt() | solid, i * 22 - 10, overlapping ? 40 : 200, i * 22 + 3, 220);
        }
        return list;
    }
}
