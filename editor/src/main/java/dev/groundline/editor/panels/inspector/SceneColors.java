package dev.groundline.editor.panels.inspector;

import dev.groundline.editor.controls.ColorSource;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.format.Keys;
import dev.groundline.scene.Rgba;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;

/** The colours that were picked lately, those of the scene in front, and those of its art. */
record SceneColors(Workspace workspace) implements ColorSource {
    private static final int MOST_RECENT = 5;

    /** White, and then lights: sun, lamp, fire, ember, moon, night, glow-worm and magic. */
    private static final String USUAL =
            "#ffffff #fff1c9 #ffc266 #ff8a3d #ff5a4d #a9c4ff #333d6b #b6ff7a #5cf2d6 #c58aff #000000";

    @Override
    public List<Rgba> swatches() {
        Stream<Rgba> inScene = workspace.active().stream()
                .flatMap(document -> colorsIn(document.scene().withProps(List.of())));
        return Stream.of(parse(recent().get()), inScene, parse(USUAL))
                .flatMap(colors -> colors)
                .toList();
    }

    @Override
    public void remember(Rgba color) {
        recent().set(Stream.concat(Stream.of(color), parse(recent().get()))
                .distinct()
                .limit(MOST_RECENT)
                .map(Rgba::toString)
                .collect(Collectors.joining(" ")));
    }

    @Override
    public void sample(Consumer<Rgba> picked) {
        workspace.tools().previewing().set(false);
        workspace.tools().colorRequest().set(picked);
        workspace.commands().run("window.canvas");
    }

    private StringProperty recent() {
        return workspace.settings().text("colors.recent", "");
    }

    private static Stream<Rgba> parse(String colors) {
        return Arrays.stream(colors.split(" ")).map(Rgba::parse).flatMap(Optional::stream);
    }

    private static Stream<Rgba> colorsIn(@Nullable Object value) {
        if (value instanceof Rgba color) {
            return Stream.of(color);
        } else if (value instanceof List<?> items) {
            return items.stream().flatMap(SceneColors::colorsIn);
        }
        return value instanceof Record record && Keys.describes(record)
                ? Keys.of(record).all().stream().flatMap(key -> colorsIn(key.get(record)))
                : Stream.empty();
    }
}
