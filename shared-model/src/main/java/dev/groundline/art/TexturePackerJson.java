package dev.groundline.art;

import dev.groundline.format.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Reads TexturePacker's JSON: a hash, an array, or Phaser's list of several pages. */
final class TexturePackerJson {
    private TexturePackerJson() {}

    /** Aseprite's JSON has the same shape, but its frames have durations or tags. */
    static boolean isPacked(JsonValue root) {
        JsonValue frames = root.get("frames");
        return root.has("textures")
                || !(frames.items().isEmpty()
                        || frames.nameOf(0).isEmpty()
                        || frames.first().has("duration")
                        || !root.get("meta").get("frameTags").items().isEmpty());
    }

    static PackedSheet read(JsonValue root) throws IOException {
        boolean paged = root.has("textures");
        List<PackedSprite> sprites = new ArrayList<>();
        for (JsonValue page : paged ? root.get("textures").items() : List.of(root)) {
            JsonValue listed = page.get("frames");
            for (int i = 0; i < listed.items().size(); i++) {
                JsonValue frame = listed.items().get(i);
                String name = listed.nameOf(i);
                sprites.add(new PackedSprite(
                        name,
                        paged ? page.get("image").text() : "",
                        AsepriteJson.cell(frame, "the sprite " + Words.quote(name)),
                        frame.isTrue("rotated") ? 1 : 0,
                        false));
            }
        }
        return new PackedSheet(sprites);
    }
}
