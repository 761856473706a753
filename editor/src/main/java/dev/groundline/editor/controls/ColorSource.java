package dev.groundline.editor.controls;

import dev.groundline.scene.Rgba;
import java.util.List;
import java.util.function.Consumer;

/** Where a colour picker finds colours that are ready made. */
public interface ColorSource {
    /** Colours to offer, the likeliest first. */
    List<Rgba> swatches();

    /** Takes note of a colour that the user settled on, to offer it again. */
    void remember(Rgba color);

    /** Lets the user click a colour in the art. Nothing is called if they think better of it. */
    void sample(Consumer<Rgba> picked);
}
