package dev.groundline.pipeline.tiled;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.groundline.art.Bitmap;
import dev.groundline.art.Frame;
import dev.groundline.format.Problem;
import dev.groundline.pipeline.Bytes;
import dev.groundline.pipeline.Pictures;
import dev.groundline.pipeline.Scenes;
import dev.groundline.pipeline.importing.Imported;
import dev.groundline.pipeline.work.Progress;
import dev.groundline.scene.BlendMode;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Plane;
import dev.groundline.scene.Point;
import dev.groundline.scene.Rgba;
import dev.groundline.scene.Scene;
import dev.groundline.scene.TileLayer;
import dev.groundline.scene.TileSheet;
import dev.groundline.scene.Tileset;
import dev.groundline.writing.DocumentWriter;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TiledImportTest {
    @TempDir
    Path folder;

    private Path sceneFile;

    @BeforeEach
    void writeTheTileset() throws IOException {
        Maps.writeParts(folder);
        sceneFile = folder.resolve("map.scene.json");
    }

    @Test
    void everyKindOfLayerAndObjectIsCarriedOverOrListed() throws IOException {
        Imported imported = read(Scenes.write(folder.resolve("map.tmx"), Maps.XML));
        Scene scene = imported.scene();

        assertThat(scene.background()).isEqualTo(new Rgba(0xff102030));
        assertThat(scene.notes().properties().json()).contains("calm");
        assertThat(lines(scene.planes()))
                .containsExactly(
                        "{'id': 'sky', 'image': 'sheet.png', 'parallax': [0.5, 1], 'repeat': 'x'}",
                        "{'id': 'roof', 'type': 'group', 'front': true}");
        assertThat(lines(Maps.layersOf(scene)))
                .containsExactly(
                        "{'id': 'floor', 'sheet': 'sheet', 'walk': 'none', 'offset': [3, 0], 'tint': '#ff0000', 'opacity': 0.5, 'rows': ['A1 . B1h']}");
        assertThat(lines(sheetsOf(scene)))
                .containsExactly(
                        "{'id': 'sheet', 'image': 'sheet.png', 'margin': 1, 'spacing': 1, 'tiles': {'B1': {'shapes': [[[0, 2], [4, 2], [4, 4], [0, 4]]], 'animation': ['B1', 'A1'], 'millis': [50, 200]}}}");
        assertThat(lines(scene.props()))
                .containsExactly(
                        "{'id': 'tree', 'image': 'sheet.png', 'region': [1, 1, 4, 4], 'at': [1, 2], 'baseline': 4, 'scale': [2, 1], 'rotation': 90, 'pivot': [0, 4]}",
                        "{'id': 'crate', 'image': 'sheet.png', 'frames': 'LIST', 'at': [8, 4], 'footprint': [[0, 2], [4, 2], [4, 4], [0, 4]], 'properties': {'weight': 2.5, 'heavy': true}}",
                        "{'id': 'sheet', 'image': 'sheet.png', 'region': [1, 1, 4, 4], 'visible': false, 'plane': 'roof'}");
        assertThat(lines(scene.walk()))
                .containsExactly(
                        "{'id': 'floor-wall', 'points': [[11, 2], [15, 2], [15, 4], [11, 4]], 'blocked': true}",
                        "{'id': 'floor-2', 'points': [[1, 1], [10, 1], [1, 6]]}",
                        "{'id': 'wall', 'points': [[2, 2], [4, 2], [4, 3], [2, 3]], 'blocked': true, 'properties': {'class': 'wall'}}");
        assertThat(scene.hotspots()).extracting(Hotspot::id).containsExactly("door");
        assertThat(lines(scene.entries())).containsExactly("{'id': 'start', 'at': [2, 1]}");
        assertThat(String.join("\n", imported.warnings())).contains("text of the object \"Sign\"");
        assertThat(Scenes.open(sceneFile).world().prop("crate").sprite().frames())
                .extracting(Frame::millis)
                .containsExactly(50, 200);
        assertThat(Scenes.problems(sceneFile)).noneMatch(Problem::isError);
    }

    @Test
    void jsonGivesTheSameAsXml() throws IOException {
        Imported json = read(Scenes.write(folder.resolve("map.tmj"), Maps.JSON));
        Imported xml = read(Scenes.write(folder.resolve("map.tmx"), Maps.XML));
        assertThat(json.scene()).isEqualTo(xml.scene());
        assertThat(json.warnings()).isEqualTo(xml.warnings());
    }

    @Test
    void allEightFlipsOfAnInfiniteMapAreDrawnAsTiledDefinesThem() throws IOException {
        byte[] cells = new Bytes(ByteOrder.LITTLE_ENDIAN)
                .i32(IntStream.range(0, 8).map(bits -> bits << 29 | 1).toArray())
                .deflated();
        read(map(
                "infinite='1'",
                "<data encoding='base64' compression='zlib'><chunk x='-8' y='3' width='8' height='1'>"
                        + Base64.getEncoder().encodeToString(cells) + "</chunk></data>"));

        Bitmap expected = Pictures.draw(32, 4, (x, y) -> {
            int bits = x / 4;
            int u = (bits & 4) != 0 ? 3 - x % 4 : x % 4;
            int v = (bits & 2) != 0 ? 3 - y : y;
            return (bits & 1) != 0 ? Pictures.at(Maps.SHEET, 1 + v, 1 + u) : Pictures.at(Maps.SHEET, 1 + u, 1 + v);
        });
        assertThat(Pictures.difference(Scenes.whole(sceneFile), expected)).isZero();
    }

    @Test
    void wangSetsOfEveryAgeBecomeTerrains() throws IOException {
        Path xml = map("", "<data encoding='csv'>1,0</data>");
        Scenes.write(
                folder.resolve("sheet.tsx"),
                """
                <tileset tilewidth='4' tileheight='4'><image source='sheet.png'/>
                  <terraintypes><terrain name='Sand'/><terrain name='Sea'/></terraintypes>
                  <tile id='1' terrain='0,1,,0' probability='0.25'/>
                  <wangsets>
                    <wangset name='Roads' type='edge'><wangcolor name='Tar'/><wangtile tileid='0' wangid='1,0,0,0,1,0,0,0'/></wangset>
                    <wangset name='Old'><wangedgecolor name='Wall'/><wangcornercolor name='Moss'/><wangtile tileid='1' wangid='0x10000001'/></wangset>
                  </wangsets></tileset>""");
        TileSheet sheet = sheetsOf(read(xml).scene()).get(0);
        Path json = Scenes.write(
                folder.resolve("map.tmj"),
                """
                {'width': 1, 'height': 1, 'tilewidth': 4, 'tileheight': 4, 'layers': [{'type': 'tilelayer'}],
                 'tilesets': [{'image': 'sheet.png', 'tilewidth': 4, 'tileheight': 4,
                   'terrains': [{'name': 'Sand'}, {'name': 'Sea'}], 'tiles': [{'id': 1, 'terrain': [0, 1, -1, 0], 'probability': 0.25}],
                   'wangsets': [
                     {'name': 'Roads', 'type': 'edge', 'colors': [{'name': 'Tar'}], 'wangtiles': [{'tileid': 0, 'wangid': [1, 0, 0, 0, 1, 0, 0, 0]}]},
                     {'name': 'Old', 'edgecolors': [{'name': 'Wall'}], 'cornercolors': [{'name': 'Moss'}],
                      'wangtiles': [{'tileid': 1, 'wangid': [1, 0, 0, 0, 0, 0, 0, 1]}]}]}]}""");

        assertThat(lines(sheet.terrains()))
                .containsExactly(
                        "{'id': 'roads', 'match': 'edges', 'names': ['Tar'], 'tiles': {'A1': '1 0 0 0 1 0 0 0'}}",
                        "{'id': 'old', 'match': 'both', 'names': ['Wall', 'Moss'], 'tiles': {'B1': '1 0 0 0 0 0 0 2'}}",
                        "{'id': 'terrains', 'names': ['Sand', 'Sea'], 'tiles': {'B1': '0 2 0 1 0 0 0 1'}}");
        assertThat(sheet.tiles().get("B1").weight()).isEqualTo(0.25);
        assertThat(sheetsOf(read(json).scene())).containsExactly(sheet);
    }

    @Test
    void zstandardDataIsRead() throws IOException {
        String layer = "<layer width='40' height='1'><data encoding='%s' compression='%s'>%s</data></layer>";
        // Packed by the zstd command.
        Scene packed = read(mapOf(layer.formatted("base64", "zstd", "KLUv/QRYfQAAQAEAAAACAAAAAQCVUYUL7CNAaA==")))
                .scene();
        assertThat(packed)
                .isEqualTo(read(mapOf(layer.formatted("csv", "", "1,2,".repeat(20))))
                        .scene());
    }

    @Test
    void aTilesetsDrawingOffsetIsItsSheets() throws IOException {
        Scenes.write(
                folder.resolve("sheet.tsx"),
                """
                <tileset tilewidth='4' tileheight='4'><tileoffset x='1' y='-2'/><image source='sheet.png'/></tileset>""");
        Imported imported = read(map("", "<data encoding='csv'>1,0</data>"));
        assertThat(sheetsOf(imported.scene())).extracting(TileSheet::offset).containsExactly(new Point(1, -2));
        assertThat(imported.warnings()).isEmpty();
    }

    @Test
    void tintsMultiplyThroughGroupsOnEveryKindOfLayer() throws IOException {
        Pictures.save(folder.resolve("white.png"), Pictures.solid(1, 1, 0xffffffff));
        read(
                Scenes.write(
                        folder.resolve("map.tmx"),
                        """
            <map width='5' height='1' tilewidth='1' tileheight='1'>
             <tileset firstgid='1' tilewidth='1' tileheight='1'><image source='white.png'/></tileset>
             <group tintcolor='#ff80ff'>
              <imagelayer tintcolor='#40ffff'><image source='white.png'/></imagelayer>
              <layer width='4' height='1' tintcolor='#80ffff00'><data encoding='csv'>0,1,0,0</data></layer>
              <objectgroup><object gid='1' x='2' y='1'/></objectgroup>
              <objectgroup draworder='index'><object gid='1' x='4' y='1'/></objectgroup>
             </group>
             <layer width='4' height='1'><data encoding='csv'>0,0,0,1</data></layer>
            </map>"""));
        assertThat(Scenes.whole(sceneFile).pixels())
                .containsExactly(0xff4080ff, 0xff804000, 0xffff80ff, 0xffffffff, 0xffff80ff);
    }

    @Test
    void anAnimationOverSeparateImagesGetsASheet() throws IOException {
        Pictures.save(folder.resolve("red.png"), Pictures.solid(1, 1, Pictures.RED));
        Pictures.save(folder.resolve("blue.png"), Pictures.solid(1, 1, Pictures.BLUE));
        Scenes.write(
                folder.resolve("sheet.tsx"),
                """
            <tileset><tile id='0'><image source='red.png'/>
              <animation><frame tileid='1' duration='30'/><frame tileid='0' duration='70'/></animation></tile>
             <tile id='1'><image source='blue.png'/></tile></tileset>""");
        read(mapOf("<objectgroup><object name='lamp' gid='1' x='0' y='1'/></objectgroup>"));

        List<Frame> frames =
                Scenes.open(sceneFile).world().prop("lamp").sprite().frames();
        assertThat(frames).extracting(Frame::millis).containsExactly(30, 70);
        assertThat(frames).extracting(frame -> frame.bitmap().pixels()[0]).containsExactly(Pictures.BLUE, Pictures.RED);
    }

    @Test
    void theWallsOfALayerOffTheGridAreAreasAndRectanglesAreJoined() throws IOException {
        Scenes.write(
                folder.resolve("sheet.tsx"),
                """
            <tileset tilewidth='4' tileheight='4'><image source='sheet.png'/>
             <tile id='0'><objectgroup><object x='1' y='1'><point/></object><object width='4' height='4'/></objectgroup></tile>
             <tile id='1'><objectgroup><object><polygon points='0,0 4,0 0,1'/></object></objectgroup></tile>
            </tileset>""");
        String turned = Integer.toUnsignedString(2 | TiledTile.FLIP_DIAGONAL | TiledTile.FLIP_X);
        Scene scene = read(mapOf("<layer name='hedge' offsety='1' width='3' height='2'><data encoding='csv'>1,1,0, 1,1,"
                        + turned + "</data></layer>"))
                .scene();

        assertThat(lines(scene.walk()))
                .containsExactly(
                        "{'id': 'hedge-wall', 'points': [[12, 5], [12, 9], [11, 5]], 'blocked': true}",
                        "{'id': 'hedge-wall-2', 'points': [[0, 1], [8, 1], [8, 9], [0, 9]], 'blocked': true}");
    }

    @Test
    void withNoTileObjectsALayersNamePutsItInFront() throws IOException {
        String layer = "<layer name='%s' width='1' height='1'><data encoding='csv'>1</data></layer>";
        Scene scene = read(mapOf(layer.repeat(3).formatted("Waterfront", "Above player", "Birds")))
                .scene();
        assertThat(Maps.layersOf(scene))
                .extracting(each -> each.place() == TileLayer.Place.OVER)
                .containsExactly(false, true, true);
    }

    @ParameterizedTest
    @CsvSource({
        "Over1,true",
        "fgd,true",
        "FG_2,true",
        "treeTops,true",
        "Fore ground,true",
        "Overworld,false",
        "Clover,false",
        "Ground overlay,false",
        "bgd,false"
    })
    void aLayerNamedAsFrontIsInFrontEvenUnderTheActionLayer(String name, boolean front) throws IOException {
        Imported imported = read(mapOf("<layer name='" + name + "' width='1' height='1'><data encoding='csv'>1</data>"
                + "</layer><objectgroup name='Objects'><object gid='1' y='4'/></objectgroup>"));
        assertThat(Maps.layersOf(imported.scene()))
                .extracting(layer -> layer.place() == TileLayer.Place.OVER)
                .containsExactly(front);
        assertThat(imported.decisions())
                .contains("In front of the actors: " + (front ? "the layer \"" + name + "\"." : "nothing."));
    }

    @Test
    void oldMapsPlaceLayersByXAndY() throws IOException {
        Scene scene = read(mapOf(
                        """
                <imagelayer x='5' y='3'><image source='sheet.png'/></imagelayer>
                <imagelayer x='5' offsetx='1'><image source='sheet.png'/></imagelayer>
                <layer x='2' y='1' width='1' height='1'><data encoding='csv'>1</data></layer>"""))
                .scene();
        assertThat(scene.planes()).extracting(Plane::at).containsExactly(new Point(5, 3), new Point(1, 0));
        assertThat(Maps.layersOf(scene).get(0).rows()).containsExactly("", ".*2 A1");
    }

    @Test
    void numberedPropertiesAnimateATileInXmlAndInOldJson() throws IOException {
        Path xml = mapOf("<objectgroup><object name='lamp' gid='1' y='4'/></objectgroup>");
        Scenes.write(
                folder.resolve("sheet.tsx"),
                """
                <tileset tilewidth='4' tileheight='4'><image source='sheet.png'/><tile id='0'><properties>
                 <property name='animation-frame0' value='1'/><property name='animation-delay0' value='3'/>
                 <property name='animation-frame1' value='0'/><property name='animation-delay1' value='12'/>
                </properties></tile></tileset>""");
        Path json = Scenes.write(
                folder.resolve("map.json"),
                """
                {'width': 3, 'height': 2, 'tilewidth': 4, 'tileheight': 4,
                 'tilesets': [{'image': 'sheet.png', 'tilewidth': 4, 'tileheight': 4, 'tileproperties': {'0': {
                  'animation-frame0': '1', 'animation-delay0': '3', 'animation-frame1': '0', 'animation-delay1': '12'}}}],
                 'layers': [{'type': 'objectgroup', 'objects': [{'name': 'lamp', 'gid': 1, 'y': 4}]}]}""");
        assertThat(read(json).scene()).isEqualTo(read(xml).scene());
        assertThat(Scenes.open(sceneFile).world().prop("lamp").sprite().frames())
                .extracting(Frame::millis)
                .containsExactly(30, 120);
    }

    @Test
    void listsAndCapsulesAreTheSameInXmlAndJson() throws IOException {
        Scene scene = read(mapOf(
                        """
                <objectgroup><object name='pill' width='10' height='4'><capsule/><properties>
                 <property name='loot' type='list'><item type='int' value='2'/><item value='key'/>
                  <item type='list'><item type='bool' value='true'/></item>
                  <item type='class'><properties><property name='value' type='int' value='7'/></properties></item>
                 </property></properties></object></objectgroup>"""))
                .scene();
        Path json = Scenes.write(
                folder.resolve("map.tmj"),
                """
                {'width': 3, 'height': 2, 'tilewidth': 4, 'tileheight': 4, 'layers': [{'type': 'objectgroup', 'objects': [
                 {'name': 'pill', 'width': 10, 'height': 4, 'capsule': true, 'properties': [
                  {'name': 'loot', 'type': 'list', 'value': [{'type': 'int', 'value': 2}, {'type': 'string', 'value': 'key'},
                   {'type': 'list', 'value': [{'type': 'bool', 'value': true}]},
                   {'type': 'class', 'value': {'value': 7}}]}]}]}]}""");

        Hotspot pill = scene.hotspots().get(0);
        assertThat(pill.notes().properties().json())
                .isEqualToIgnoringWhitespace("{\"loot\": [2, \"key\", [true], {\"value\": 7}]}");
        assertThat(pill.points())
                .hasSize(18)
                .contains(new Point(2, 0), new Point(8, 0), new Point(10, 2), new Point(0, 2), new Point(9.414, 3.414));
        assertThat(read(json).scene()).isEqualTo(scene);
    }

    @Test
    void aTileThatKeepsItsAspectIsCentredInItsBoxAndPixelArtStaysCrisp() throws IOException {
        Scenes.write(
                folder.resolve("sheet.tsx"),
                "<tileset tilewidth='4' tileheight='4' fillmode='preserve-aspect-fit'><image source='sheet.png'/></tileset>");
        read(mapOf("<objectgroup><object gid='1' y='8' width='12' height='8'/></objectgroup>"));
        Bitmap expected = Pictures.draw(
                12, 8, (x, y) -> x < 2 || x >= 10 ? 0xff000000 : Pictures.at(Maps.SHEET, (x - 2) / 2, y / 2));
        assertThat(Pictures.difference(Scenes.whole(sceneFile), expected)).isZero();
    }

    @Test
    void onlyPaintedArtIsSmoothed() throws IOException {
        Pictures.save(folder.resolve("glow.png"), Pictures.draw(4, 4, (x, y) -> (x + 4 * y) << 28 | 0xffffff));
        String glow = "<tileset firstgid='9'><tile id='0'><image source='glow.png'/></tile></tileset>"
                + "<objectgroup><object gid='9' width='6' height='6'/>%s</objectgroup>";
        Scene mixed = read(mapOf(glow.formatted("<object gid='1' width='8' height='8'/>")))
                .scene();
        assertThat(mixed.smooth()).isFalse();
        assertThat(mixed.props())
                .extracting(prop -> prop.look().isSmooth(false))
                .containsExactly(true, false);
        assertThat(read(mapOf(glow.formatted(""))).scene().smooth()).isTrue();
    }

    @Test
    void layersKeepTheirBlendModes() throws IOException {
        Imported imported = read(
                mapOf(
                        """
                <group mode='multiply'><layer width='1' height='1'><data encoding='csv'>1</data></layer>
                 <imagelayer mode='color-dodge'><image source='sheet.png'/></imagelayer></group>
                <objectgroup mode='add'><object gid='1'/></objectgroup>
                <imagelayer name='odd' mode='dissolve'><image source='sheet.png'/></imagelayer>"""));
        assertThat(imported.scene().planes())
                .extracting(plane -> plane.look().blend())
                .containsExactly(BlendMode.MULTIPLY, BlendMode.COLOR_DODGE, null);
        assertThat(imported.scene().props().get(0).look().blend()).isEqualTo(BlendMode.ADD);
        assertThat(imported.warnings()).containsExactly("Not carried over: the blend mode of the layer \"odd\".");
    }

    @Test
    void aShapeOnABackgroundLayerIsNoGround() throws IOException {
        Scene scene = read(mapOf(
                        "<objectgroup name='Background'><object name='Sign' width='2' height='2'/></objectgroup>"))
                .scene();
        assertThat(scene.walk()).isEmpty();
        assertThat(scene.hotspots()).extracting(Hotspot::id).containsExactly("sign");
    }

    @Test
    void aTransparentColourIsClearedInACopy() throws IOException {
        Pictures.save(folder.resolve("old.png"), Pictures.draw(2, 1, (x, y) -> x == 0 ? 0xffff00ff : Pictures.RED));
        read(
                Scenes.write(
                        folder.resolve("map.tmx"),
                        """
                <map width='2' height='1' tilewidth='1' tileheight='1' backgroundcolor='#0000ff'>
                 <imagelayer name='old'><image source='old.png' trans='ff00ff'/></imagelayer></map>"""));
        assertThat(Scenes.whole(sceneFile).pixels()).containsExactly(Pictures.BLUE, Pictures.RED);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            textBlock =
                    """
            orientation='oblique'   | <data/>                                                | staggered or hexagonal
            infinite='0'            | <data encoding='base64' compression='lzma'>AAAA</data> | to CSV or zlib
            infinite='0'            | <data encoding='base64' compression='zstd'>AAAAAAAA</data> | damaged tile data
            infinite='0'            | <data encoding='base64' compression='zstd'>KLUv/QRYfQAAQAEA</data> | damaged tile data
            infinite='0'            | <data encoding='csv'>1,1,1</data>                      | has 3 tiles where its size needs 2
            infinite='x'            | <data encoding='csv'>1,1</data>                        | which is not a number
            infinite='0'            | <data>                                                 | XML is broken at line 1
            """)
    void aMapThatCannotBeReadIsNamedWithTheCause(String attributes, String data, String words) throws IOException {
        Path map = map(attributes, data);
        assertThatThrownBy(() -> read(map))
                .hasMessageStartingWith("\"map.tmx\" cannot be read")
                .hasMessageContaining(words);
    }

    @Test
    void theSampleLevelMatchesTiledsOwnRasterizer() throws IOException, InterruptedException {
        Path map = Pictures.sample("tiled/sticker-knight/map/sandbox.tmx");
        // The rasterizer does not load templates, and draws a grey box for each use, so Tiled writes them out first.
        Path detached = folder.resolve("detached.tmx");
        Maps.runTiled(folder, "tiled", "--export-map", "--detach-templates", map.toString(), detached.toString());

        Scene scene = read(map).scene();

        Bitmap theirs = Maps.rasterized(detached, scene.background());
        long differing = Pictures.differences(Scenes.whole(sceneFile), theirs)
                .filter(difference -> difference > 2)
                .count();
        // Only edges differ: Tiled draws flipped and scaled pictures between pixels, and a scene rounds every position.
        assertThat(differing).isLessThan(theirs.width() * theirs.height() / 250);
    }

    private Path map(String attributes, String data) throws IOException {
        return Scenes.write(
                folder.resolve("map.tmx"),
                "<map width='2' height='1' tilewidth='4' tileheight='4' " + attributes
                        + "><tileset firstgid='1' source='sheet.tsx'/><layer name='floor' width='2' height='1'>" + data
                        + "</layer></map>");
    }

    @Test
    void tilesAreStretchedToTheGridWithTheirShapes() throws IOException {
        Pictures.save(folder.resolve("tall.png"), Pictures.solid(4, 16, Pictures.RED));
        Imported imported = read(
                Scenes.write(
                        folder.resolve("map.tmx"),
                        """
                <map width='2' height='1' tilewidth='8' tileheight='8'>
                  <tileset firstgid='1' name='a' tilewidth='4' tileheight='4' margin='1' spacing='1' tilerendersize='grid'>
                    <image source='sheet.png'/>
                    <tile id='1'><objectgroup><object y='2' width='4' height='2'/></objectgroup></tile></tileset>
                  <tileset firstgid='3' name='b' tilerendersize='grid' fillmode='preserve-aspect-fit'>
                    <tile id='0'><image source='tall.png'/></tile></tileset>
                  <layer name='Floor' width='2' height='1'><data encoding='csv'>2,3</data></layer>
                  <objectgroup visible='0'><object gid='3'/></objectgroup>
                </map>"""));

        Bitmap expected = Pictures.draw(
                16,
                8,
                (x, y) -> x < 8
                        ? Pictures.at(Maps.SHEET, 6 + x / 2, 1 + y / 2)
                        : x == 11 || x == 12 ? Pictures.RED : Rgba.BLACK.argb());
        assertThat(Pictures.difference(Scenes.whole(sceneFile), expected)).isZero();
        assertThat(lines(sheetsOf(imported.scene())).findFirst().orElseThrow())
                .contains("'shapes': [[[0, 4], [8, 4], [8, 8], [0, 8]]]");
        assertThat(imported.scene().props().get(0).picture().image()).isEqualTo(new FilePath("tall.png"));
    }

    @Test
    void anObjectsAnimationStretchesTilesOfOtherSizesToItsOwn() throws IOException {
        Pictures.save(folder.resolve("small.png"), Pictures.solid(4, 4, Pictures.RED));
        Pictures.save(folder.resolve("large.png"), Pictures.solid(9, 7, Pictures.BLUE));
        read(
                Scenes.write(
                        folder.resolve("map.tmx"),
                        """
                <map width='1' height='1' tilewidth='4' tileheight='4'>
                  <tileset firstgid='1' name='a'><tile id='1'><image source='large.png'/></tile>
                    <tile id='0'><image source='small.png'/>
                      <animation><frame tileid='1' duration='50'/><frame tileid='0' duration='50'/></animation></tile>
                  </tileset>
                  <objectgroup><object gid='1' y='4'/></objectgroup>
                </map>"""));

        assertThat(Scenes.whole(sceneFile).pixels()).containsOnly(Pictures.BLUE);
    }

    @Test
    void jsonMayWriteATileAsADecimalButNotMisnameALayersType() throws IOException {
        Path map = folder.resolve("map.tmj");
        Scene plain = read(Scenes.write(map, Maps.JSON)).scene();

        assertThat(read(Scenes.write(map, Maps.JSON.replace("[1, 0, 2147483650,", "[1.0, 0.0, 2147483650.0,")))
                        .scene())
                .isEqualTo(plain);
        assertThatThrownBy(() -> read(Scenes.write(map, Maps.JSON.replace("tilelayer", "TileLayer"))))
                .hasMessageContaining("the layer \"Floor\" has the unknown type \"TileLayer\"");
    }

    private Path mapOf(String layers) throws IOException {
        return Scenes.write(
                folder.resolve("map.tmx"),
                "<map width='3' height='2' tilewidth='4' tileheight='4'><tileset firstgid='1' source='sheet.tsx'/>"
                        + layers + "</map>");
    }

    private Imported read(Path map) throws IOException {
        Imported imported = TiledImport.read(FilePath.of(map), FilePath.of(sceneFile), Progress.NONE);
        imported.save(FilePath.of(sceneFile));
        return imported;
    }

    private static List<TileSheet> sheetsOf(Scene scene) {
        return ((Tileset) scene.tileset()).sheets();
    }

    private static Stream<String> lines(List<? extends Record> records) {
        return records.stream()
                .map(record ->
                        DocumentWriter.inline(record).replace('"', '\'').replaceAll("map-tiles/\\w+.json", "LIST"));
    }
}
