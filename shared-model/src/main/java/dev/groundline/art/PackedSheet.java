package dev.groundline.art;

import dev.groundline.format.Words;
import dev.groundline.scene.FileRun;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The sprites of a libGDX atlas or a TexturePacker sheet, by their own names and by those of their numbered runs. */
final class PackedSheet {
    private static final Pattern ENDING = Pattern.compile("(?i)\\.(png|jpe?g|webp|gif|tga|bmp|tiff?|psd|svg)$");
    private static final Pattern NUMBERED = Pattern.compile("(.*[^-_ ./(0-9]|.*[0-9](?=[-_ ./(])|)[-_ ./(]*[0-9]+\\)?");

    private final List<PackedSprite> sprites;
    private final Map<String, List<PackedSprite>> byName = new HashMap<>();

    /** Each run, and each sprite that is in none. */
    private final List<String> names = new ArrayList<>();

    PackedSheet(List<PackedSprite> sprites) throws IOException {
        if (sprites.isEmpty()) {
            throw new IOException("it lists no sprites. Pack it again.");
        }
        this.sprites = sprites;
        Map<String, List<PackedSprite>> runs = new LinkedHashMap<>();
        for (PackedSprite sprite : sprites) {
            String name = ENDING.matcher(sprite.name()).replaceFirst("");
            String own = Tags.add(byName, name, List.of(sprite));
            Matcher numbered = NUMBERED.matcher(name);
            if (numbered.matches()) {
                runs.computeIfAbsent(numbered.group(1), run -> new ArrayList<>())
                        .add(sprite);
            } else {
                names.add(own);
            }
        }
        sprites.forEach(sprite -> byName.putIfAbsent(sprite.name(), List.of(sprite)));
        runs.forEach((name, run) -> {
            run.sort(Comparator.comparing(PackedSprite::name, FileRun.NUMBER_ORDER));
            names.add(Tags.add(byName, name.isEmpty() ? "*" : name, run));
        });
        names.sort(FileRun.NUMBER_ORDER);
    }

    List<String> names() {
        return names;
    }

    /** In the file's order. */
    List<PackedSprite> all() {
        return sprites;
    }

    /** A sheet that holds just one sprite or run needs no name. */
    List<PackedSprite> named(@Nullable String tag) throws ArtException {
        List<PackedSprite> found = byName.get(tag == null && names.size() == 1 ? names.get(0) : tag);
        if (found == null) {
            String fault =
                    tag == null ? "The sheet holds several sprites." : "There is no sprite " + Words.quote(tag) + ".";
            throw new ArtException(
                    ArtProblem.Cause.UNKNOWN_TAG,
                    "tag",
                    null,
                    fault + " Set \"tag\" to one of " + Words.some(names) + ".");
        }
        return found;
    }
}
