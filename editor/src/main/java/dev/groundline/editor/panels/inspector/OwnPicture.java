package dev.groundline.editor.panels.inspector;

import dev.groundline.art.Sprite;
import dev.groundline.editor.controls.form.FieldSpec;
import dev.groundline.pipeline.image.ImageFiles;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Frames;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Region;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The picture of the record that a key belongs to. */
record OwnPicture(EditTarget subject, FieldSpec key) {
    /** The picture as its keys give it, located. */
    Picture picture() {
        return Picture.DEFAULT
                .with()
                .image((FilePath) key.sibling("image"))
                .layer((String) key.sibling("layer"))
                .fingerprint((String) key.sibling("fingerprint"))
                .region((Region) key.sibling("region"))
                .frames((Frames) key.sibling("frames"))
                .tag((String) key.sibling("tag"))
                .build()
                .from(subject.file());
    }

    Sprite sprite() {
        return sprite(picture());
    }

    Sprite sprite(Picture located) {
        return subject.document().assets().sprites().get(located);
    }

    /** Whether the fingerprint leads away from the layer that has the picture's name now. */
    boolean followsFingerprint() {
        Sprite byName = sprite(picture().withFingerprint(null));
        return !byName.isPlaceholder()
                && (sprite().isPlaceholder() || !sprite().frames().equals(byName.frames()));
    }

    /** Whether it is known to have just one frame. */
    boolean isStill() {
        return !sprite().isPlaceholder() && sprite().frames().size() == 1;
    }

    List<String> tags() {
        return picture().image() == null
                ? List.of()
                : subject.document().assets().sprites().tags(picture());
    }

    /** From the top down, as a paint program lists them. A file that cannot be read has none to offer. */
    List<String> layers() {
        FilePath image = picture().image();
        try {
            List<String> names = new ArrayList<>(image == null ? List.of() : ImageFiles.layers(image));
            Collections.reverse(names);
            return names;
        } catch (IOException unreadable) {
            return List.of();
        }
    }
}
