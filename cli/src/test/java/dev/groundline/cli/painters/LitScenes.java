package dev.groundline.cli.painters;

import dev.groundline.art.Artwork;
import dev.groundline.art.Bitmap;
import dev.groundline.compose.Composer;
import dev.groundline.compose.Viewpoint;
import dev.groundline.format.DocumentReader;
import dev.groundline.frame.DrawList;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Scene;
import dev.groundline.world.Assets;
import dev.groundline.world.World;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Small lit scenes with art of their own. Their ids say how the art is to be lit, for {@link LightSums}. */
enum LitScenes {
    DUSK(
            """
            'moods': [{'id': 'dusk', 'ambient': '#ffc29e', 'sun': {'shadow': [0.4, 0.9], 'strength': 0.45},
                       'haze': {'color': '#ff9973', 'amount': 0.5}}]"""),
    NIGHT(
            """
            'moods': [{'id': 'night', 'ambient': '#333d6b', 'haze': {'color': '#141a40', 'amount': 0.7}}],
            'lights': [{'id': 'front', 'at': [190, 215], 'height': 70, 'radius': 260, 'color': '#ffc266', 'intensity': 1.25},
                       {'id': 'behind', 'at': [120, 128], 'height': 30, 'radius': 130, 'color': '#40ffd0', 'shadows': false},
                       {'id': 'outside', 'at': [440, 160], 'height': 45, 'radius': 240, 'color': '#ff60a0'}]"""),
    GLARE(
            """
            'foreshortening': 1, 'moods': [{'id': 'low sun', 'sun': {'shadow': [-0.4, -0.7], 'strength': 0.6}}],
            'lights': [{'id': 'flood', 'at': [260, 130], 'height': 40, 'radius': 170, 'intensity': 2.5},
                       {'id': 'candle', 'at': [90, 220], 'height': 8, 'radius': 30, 'color': '#ff8000', 'shadows': false}]"""),
    POND(
            """
            'moods': [{'id': 'night', 'ambient': '#606890'}],
            'lights': [{'id': 'lamp', 'at': [150, 200], 'height': 50, 'radius': 220, 'color': '#ffe0a0', 'shadows': false}],
            'mirrors': [{'id': 'pond', 'points': [[60, 155], [340, 155], [340, 235], [60, 235]], 'opacity': 0.6}]""");

    static final int CAMERA_X = 37;

    private static final FilePath FILE = new FilePath("/game/lit.scene.json");
    private static final String STAGE =
            """
            {'version': 1, 'view': [320, 240], 'size': [600, 240], 'background': '#80b0ff',
             'planes': [{'id': 'hills', 'image': 'slab-600x40.png', 'at': [0, 20], 'parallax': 0.4},
                        {'id': 'ground', 'image': 'slab-600x190.png', 'at': [0, 50], 'baseline': 45},
                        {'id': 'verge', 'image': 'tree-40x30.png', 'at': [60, 212], 'parallax': 1.2, 'front': true}],
             'props': [{'id': 'tree', 'image': 'tree-70x100.png', 'at': [90, 50]},
                       {'id': 'flipped', 'image': 'tree-50x70.png', 'at': [125, 100], 'flip': 'x', 'baseline': 64},
                       {'id': 'fence', 'image': 'slab-60x60.png', 'at': [240, 115], 'baseline': [[0, 40], [60, 60]]},
                       {'id': 'offstage', 'image': 'slab-30x60.png', 'at': [365, 90]},
                       {'id': 'unlit', 'image': 'slab-12x12.png', 'at': [200, 60], 'unlit': true, 'shadow': 'none'},
                       {'id': 'unlit rider', 'image': 'slab-12x12.png', 'at': [220, 10], 'plane': 'ground', 'unlit': true}],
            """;

    private final String keys;

    LitScenes(String keys) {
        this.keys = keys;
    }

    World open() {
        byte[] json = (STAGE + keys + "}").replace('\'', '"').getBytes(StandardCharsets.UTF_8);
        Assets assets = new Assets(file -> json, (file, layer) -> Artwork.of(art(file.fileName())));
        World world =
                new World(FILE, DocumentReader.read(FILE, json, Scene.class).orThrow(), assets);
        world.camera().holdAt(CAMERA_X, 0);
        return world;
    }

    DrawList list() {
        DrawList list = new DrawList();
        new Composer(open()).compose(new Viewpoint(), list);
        return list;
    }

    /** A chequered slab, or a lopsided tree, by a name such as {@code tree-70x100.png}. */
    static Bitmap art(String name) {
        String[] parts = name.split("[-x.]", -1);
        int width = Integer.parseInt(parts[1]);
        int height = Integer.parseInt(parts[2]);
        int[] pixels = new int[width * height];
        Arrays.setAll(pixels, i -> {
            int x = i % width;
            int y = i / width;
            boolean crown = Math.hypot((x + 0.5) / width - 0.5, (y + 0.5) / height - 0.35) < 0.35;
            boolean trunk = 2 * y > height && 4 * x > width && 2 * x < width;
            boolean pale = (x / 10 + y / 10) % 2 == 0;
            return parts[0].equals("slab")
                    ? (pale ? 0xffe8e0d0 : 0xff80a060)
                    : crown ? 0xff50c070 : trunk ? 0xffb07040 : 0;
        });
        return new Bitmap(width, height, pixels);
    }
}
