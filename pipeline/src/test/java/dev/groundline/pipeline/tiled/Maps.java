package dev.groundline.pipeline.tiled;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.groundline.art.Bitmap;
import dev.groundline.frame.DrawList;
import dev.groundline.pipeline.Pictures;
import dev.groundline.pipeline.Scenes;
import dev.groundline.pipeline.paint.RasterPainter;
import dev.groundline.scene.Rgba;
import dev.groundline.scene.Scene;
import dev.groundline.scene.TileLayer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** One small map with every feature, in both of Tiled's formats. */
public final class Maps {
    public static final String XML =
            """
            <?xml version='1.0' encoding='UTF-8'?>
            <!DOCTYPE map SYSTEM 'map.dtd'>
            <map orientation='orthogonal' width='4' height='2' tilewidth='4' tileheight='4' backgroundcolor='#ff102030'>
             <properties><property name='music' value='calm'/></properties>
             <tileset firstgid='1' source='sheet.tsx'/>
             <imagelayer name='Sky' repeatx='1' parallaxx='0.5'><image source='sheet.png'/></imagelayer>
             <group name='world' offsetx='2' opacity='0.5'>
              <layer name='Floor' width='4' height='2' offsetx='1' tintcolor='#ff0000'>
               <data encoding='csv'>1,0,2147483650,0,
            0,0,0,0</data></layer>
             </group>
             <objectgroup name='Things'>
              <object id='1' template='crate.tx' x='8' y='8'>
               <properties><property name='weight' type='float' value='2.5'/></properties></object>
              <object id='2' name='Tree' gid='1' x='1' y='6' width='8' height='4' rotation='90'/>
              <object id='3' name='Floor' x='1' y='1'><polygon points='0,0 9,0 0,5'/></object>
              <object id='4' type='wall' x='2' y='2' width='2' height='1'/>
              <object id='5' name='Door' x='0' y='0' width='2' height='2'/>
              <object id='6' name='Start' x='2' y='1'><point/></object>
              <object id='7' name='Sign' x='3' y='4' width='9' height='9'><text>Hello</text></object>
             </objectgroup>
             <objectgroup name='Roof' visible='0'><object id='8' gid='1' x='0' y='4'/></objectgroup>
            </map>""";

    public static final String JSON =
            """
            {'type': 'map', 'orientation': 'orthogonal', 'width': 4, 'height': 2, 'tilewidth': 4, 'tileheight': 4,
             'backgroundcolor': '#102030', 'infinite': false, 'properties': [{'name': 'music', 'value': 'calm'}],
             'tilesets': [{'firstgid': 1, 'source': 'sheet.tsx'}],
             'layers': [
              {'type': 'imagelayer', 'name': 'Sky', 'repeatx': true, 'parallaxx': 0.5, 'image': 'sheet.png'},
              {'type': 'group', 'name': 'world', 'offsetx': 2, 'opacity': 0.5, 'layers': [
               {'type': 'tilelayer', 'name': 'Floor', 'width': 4, 'height': 2, 'offsetx': 1, 'tintcolor': '#ff0000',
                'data': [1, 0, 2147483650, 0, 0, 0, 0, 0]}]},
              {'type': 'objectgroup', 'name': 'Things', 'objects': [
               {'id': 1, 'template': 'crate.tx', 'x': 8, 'y': 8, 'properties': [{'name': 'weight', 'value': 2.5}]},
               {'id': 2, 'name': 'Tree', 'type': '', 'gid': 1, 'x': 1, 'y': 6, 'width': 8, 'height': 4, 'rotation': 90},
               {'id': 3, 'name': 'Floor', 'x': 1, 'y': 1, 'polygon': [{'x': 0, 'y': 0}, {'x': 9, 'y': 0}, {'x': 0, 'y': 5}]},
               {'id': 4, 'type': 'wall', 'x': 2, 'y': 2, 'width': 2, 'height': 1},
               {'id': 5, 'name': 'Door', 'x': 0, 'y': 0, 'width': 2, 'height': 2},
               {'id': 6, 'name': 'Start', 'x': 2, 'y': 1, 'point': true},
               {'id': 7, 'name': 'Sign', 'x': 3, 'y': 4, 'width': 9, 'height': 9, 'text': {'text': 'Hello'}}]},
              {'type': 'objectgroup', 'name': 'Roof', 'visible': false, 'objects': [{'id': 8, 'gid': 1, 'x': 0, 'y': 4}]}]}""";

    /** Two tiles of 4 pixels, inside a margin of 1 and 1 apart. Each pixel's colour tells its place. */
    static final Bitmap SHEET = Pictures.draw(11, 6, (x, y) -> 0xff000000 | x << 20 | y << 4);

    private Maps() {}

    public static List<TileLayer> layersOf(Scene scene) {
        return scene.allLevels().get(0).layers();
    }

    /** What Tiled's own rasterizer draws, over a colour. The test is skipped where Tiled is not installed. */
    static Bitmap rasterized(Path map, Rgba background) throws IOException, InterruptedException {
        Path file = map.resolveSibling("theirs.png");
        runTiled(map.getParent(), "tmxrasterizer", map.toString(), file.toString());
        Bitmap drawn = Pictures.open(file);
        DrawList list = new DrawList();
        list.begin(0, 0, drawn.width(), drawn.height());
        list.fill(background.argb());
        list.image(drawn, 0, 0);
        return RasterPainter.bitmap(list);
    }

    static void runTiled(Path home, String... command) throws IOException, InterruptedException {
        assumeTrue(Files.isExecutable(Path.of("/usr/bin/tmxrasterizer")), "Tiled is not installed");
        ProcessBuilder program =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(ProcessBuilder.Redirect.DISCARD);
        program.environment().keySet().removeIf(name -> name.startsWith("XDG_"));
        program.environment().putAll(Map.of("QT_QPA_PLATFORM", "offscreen", "HOME", home.toString()));
        assertThat(program.start().waitFor()).isZero();
    }

    /** Writes the files that the maps name. */
    public static void writeParts(Path folder) throws IOException {
        Pictures.save(folder.resolve("sheet.png"), SHEET);
        Scenes.write(
                folder.resolve("sheet.tsx"),
                """
                <tileset name='sheet' tilewidth='4' tileheight='4' margin='1' spacing='1'><image source='sheet.png'/>
                 <tile id='1'>
                  <objectgroup><object x='0' y='2' width='4' height='2'/></objectgroup>
                  <animation><frame tileid='1' duration='50'/><frame tileid='0' duration='200'/></animation>
                 </tile>
                </tileset>""");
        Scenes.write(
                folder.resolve("crate.tx"),
                """
                <template><tileset firstgid='5' source='sheet.tsx'/>
                 <object name='Crate' gid='6' width='4' height='4'><properties>
                  <property name='weight' type='int' value='1'/><property name='heavy' type='bool' value='true'/>
                 </properties></object>
                </template>""");
    }
}
