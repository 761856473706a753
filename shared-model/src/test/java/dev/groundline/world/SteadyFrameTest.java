package dev.groundline.world;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.groundline.compose.Viewpoint;
import dev.groundline.frame.DrawList;
import dev.groundline.story.Game;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SteadyFrameTest {
    private static final String LIGHT =
            """
            'moods': [{'id': 'dusk', 'ambient': '#806050', 'sun': {}, 'haze': {}}],
            'lights': [{'id': 'held', 'on': 'hero', 'at': [20, 9], 'height': 30, 'flicker': 0.4}, {'id': 'lamp', 'on': 'sign', 'when': ['!day']}],
            'mirrors': [{'id': 'pond', 'points': [[500, 340], [900, 340], [700, 500]], 'ripple': 2}],
            """;

    @ParameterizedTest(name = "lit: {0}")
    @ValueSource(booleans = {false, true})
    void aSteadyFrameAllocatesNothing(boolean lit) {
        Studio studio = new Studio();
        World busy = studio.world(
                (lit ? LIGHT : "")
                        + """
                'size': [3000, 600], 'depthTint': '#00002040', 'defaultLevel': 'b',
                'tileset': {'size': [400, 300], 'kinds': {'.': {'color': '#ffffff', 'walk': true}, '~': {'color': '#0000ff80', 'walk': true}}},
                'levels': [{'id': 'a', 'tiles': ['...']}, {'id': 'b', 'tiles': ['~~~~~~~', '~~.~~~~']}],
                'planes': [{'id': 'sky', 'type': 'gradient', 'colors': ['#000000', '#0000ff']},
                           {'id': 'hills', 'type': 'hills', 'at': [0, 200], 'drift': [-30, 0], 'scatter': {'images': ['9x20.png']}},
                           {'id': 'strip', 'image': '288x20.png', 'repeat': 'x', 'drift': [40, 0]}, {'id': 'snow', 'type': 'weather'}],
                'props': [{'id': 'rider', 'image': '9x9.png', 'plane': 'strip'}, {'id': 'sign', 'image': '40x10.png', 'frames': [10, 10], 'at': [700, 300], 'shadow': 'contact'},
                          {'id': 'fence', 'image': '300x200.png', 'at': [600, 200], 'baseline': [[0, 100], [300, 200]]}],
                'hotspots': [{'id': 'h', 'on': 'enter', 'points': [[0, 0], [9, 0], [0, 9]]}],
                'actors': [{'id': 'hero', 'character': 'hero.character.json', 'at': [600, 330], 'patrol': [[900, 370], [600, 330]]}]""");
        assertSteady(busy);
    }

    @Test
    void looksAllocateNothingOnceTheyAreBaked() {
        assertSteady(
                new Studio()
                        .world(
                                """
                'size': [1000, 600], 'smooth': true, 'ramp': {'far': {'y': 300, 'scale': 0.3}, 'near': {'y': 400, 'scale': 0.9}},
                'planes': [{'id': 'sky', 'type': 'gradient', 'colors': ['#000000', '#0000ff'], 'parallax': 0.3, 'blur': 4},
                           {'id': 'hills', 'type': 'hills', 'at': [0, 200], 'parallax': 0.5, 'blur': 4, 'grade': {'hue': 9}, 'scatter': {'images': ['9x20.png'], 'spread': 0.5}},
                           {'id': 'strip', 'image': '300x20.png', 'repeat': 'x', 'drift': [400, 0], 'blur': 2, 'front': true, 'seeThrough': 0.5},
                           {'id': 'snow', 'type': 'weather', 'density': 0.2, 'blur': 1, 'blend': 'add'}],
                'props': [{'id': 'rider', 'image': '9x9.png', 'plane': 'strip', 'sway': {}},
                          {'id': 'tree', 'image': '80x200.png', 'at': [700, 200], 'scale': 0.7, 'blur': 2, 'sway': {}, 'seeThrough': 0.3}],
                'shades': [{'id': 's', 'points': [[700, 0], [800, 0], [750, 600]], 'feather': 9}],
                'emitters': [{'id': 'e', 'on': 'hero'}, {'id': 'f', 'kind': 'fireflies', 'at': [600, 300]}],
                'actors': [{'id': 'hero', 'character': 'hero.character.json', 'at': [700, 330], 'grade': {'hue': 9}, 'patrol': [[780, 370], [700, 330]]},
                           {'id': 'ghost', 'character': 'hero.character.json', 'at': [600, 330], 'blur': 2, 'patrol': [[640, 370], [600, 330]]}]"""));
    }

    @Test
    void layersAndDiagonalWallsAllocateNothing() {
        assertSteady(
                new Studio()
                        .world(
                                LIGHT.replace("'on': 'sign', ", "")
                                        + """
    'tileOrigin': [600, 200], 'tileset': {'size': [64, 32], 'grid': 'isometric', 'sheets': [
      {'id': 'floor', 'image': '128x32.png', 'tiles': {'B1': {'animation': ['A1', 'B1']}}}, {'id': 'wall', 'image': '64x96.png', 'size': [64, 96], 'walk': ['#']}]},
    'levels': [{'id': 'main', 'layers': [{'id': 'floor', 'sheet': 'floor', 'rows': ['A1*6', 'A1*6', 'B1*6'], 'tint': '#ff8080'},
      {'id': 'walls', 'sheet': 'wall', 'place': 'sorted', 'rows': ['A1*6']}, {'id': 'roof', 'sheet': 'floor', 'place': 'over', 'rows': ['A1']}]}],
    'actors': [{'id': 'hero', 'character': 'hero.character.json', 'at': [604, 226], 'patrol': [[740, 294], [604, 226]]}]"""));
    }

    @Test
    void aTalkThatWaitsForAReplyAllocatesNothing() {
        assertSteady(
                new Studio()
                        .world(
                                """
        'music': [{'file': 'a.ogg', 'when': [{'any': [{'has': 'key'}, {'counter': 'n', 'atLeast': 1}]}]}],
        'actors': [{'id': 'hero', 'character': 'hero.character.json', 'at': [300, 300]}, {'id': 'dog', 'character': 'hero.character.json', 'at': [280, 300]}],
        'hotspots': [{'id': 'h', 'on': 'start', 'do': [{'add': 'n', 'by': 500}, {'follow': 'hero', 'actor': 'dog'}, {'camera': {'on': 'dog', 'zoom': 2}},
                      {'together': [{'wait': 900}, {'choose': [{'text': 'A', 'once': true}]}]}]}]"""));
    }

    private static void assertSteady(World world) {
        Game game = new Game(world);
        Viewpoint viewpoint = new Viewpoint().trim(true).bakeStills(true).between(0.5);
        DrawList list = new DrawList();
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        // Each round is longer than a lap of the patrol. The first ones fill the pools.
        for (int round = 0; round < 6 && least > 0; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int frame = 0; frame < 320; frame++) {
                game.tick();
                game.compose(viewpoint, list);
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }
}
