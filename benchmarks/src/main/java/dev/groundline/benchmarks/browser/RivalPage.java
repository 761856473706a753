package dev.groundline.benchmarks.browser;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.groundline.art.Frame;
import dev.groundline.disk.SafeFiles;
import dev.groundline.format.FileSource;
import dev.groundline.pipeline.image.ImageFiles;
import dev.groundline.scene.Actor;
import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import dev.groundline.world.Assets;
import dev.groundline.world.PlacedProp;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Writes a page that shows a scene's planes, props and player with another library, from the same picture files. */
final class RivalPage {
    private final Assets assets = new Assets(FileSource.DISK, new ImageFiles());
    private final Map<FilePath, String> pictures = new LinkedHashMap<>();
    private final Map<String, Object> description = new LinkedHashMap<>();

    record RivalPlane(String image, Point at, double parallax, boolean front) {}

    record RivalProp(String image, Point at) {}

    record RivalSheet(String image, int frameWidth, int frameHeight) {}

    /** Of the player's sheets it takes only those that the scene needs: for standing, walking and running. */
    RivalPage(FilePath file, Scene scene) {
        List<RivalPlane> planes = new ArrayList<>();
        for (Plane plane : scene.planes()) {
            String image =
                    nameOf(((PlaneContent.Image) plane.content()).picture().from(file));
            planes.add(new RivalPlane(image, plane.at(), plane.parallax().x(), plane.front()));
        }
        List<RivalProp> props = new ArrayList<>();
        for (Prop given : scene.props()) {
            Prop prop = PlacedProp.of(given, file, scene, assets).keys();
            props.add(new RivalProp(nameOf(prop.picture().from(file)), Objects.requireNonNull(prop.at())));
        }
        Actor player = scene.actors().get(0);
        FilePath character = player.character().from(file);
        List<RivalSheet> sheets = new ArrayList<>();
        assets.documents()
                .read(character, CharacterSpec.class)
                .orThrow()
                .variants()
                .forEach(variant -> variant.states().forEach((name, state) -> {
                    if (name.matches("(idle|walk|run).*")) {
                        Picture picture = state.picture().from(character);
                        Frame frame = assets.sprites().get(picture).frames().get(0);
                        sheets.add(new RivalSheet(nameOf(picture), frame.width(), frame.height()));
                    }
                }));
        description.putAll(Map.of(
                "view", scene.view(), "planes", planes, "props", props, "sheets", sheets, "player", player.at()));
    }

    /** The page asks for its pictures at once, so that they do not wait for the library. */
    void writeTo(Path folder, Path library, String... scripts) throws IOException {
        StringBuilder page = new StringBuilder("<!doctype html><body style=\"margin: 0\">");
        for (Map.Entry<FilePath, String> picture : pictures.entrySet()) {
            SafeFiles.write(folder.resolve(picture.getValue()), FileSource.DISK.read(picture.getKey()));
            page.append("<link rel=preload as=image href=" + picture.getValue() + ">");
        }
        SafeFiles.write(folder.resolve("library.js"), Files.readAllBytes(library));
        page.append("<script src=library.js></script><script>const scene = ");
        page.append(new ObjectMapper().writeValueAsString(description)).append(";\n");
        for (String script : scripts) {
            page.append(new String(BrowserBenchmark.resource(script), UTF_8));
        }
        SafeFiles.write(folder.resolve("index.html"), (page + "</script>").getBytes(UTF_8));
    }

    private String nameOf(Picture located) {
        return pictures.computeIfAbsent(Objects.requireNonNull(located.image()), absent -> pictures.size() + ".png");
    }
}
