package dev.groundline.story;

import dev.groundline.scene.Rgba;

/** How speech bubbles look. {@code textSize} is in the pixels of the list that they are drawn to, or 0 to suit the view. */
public record BubbleStyle(int textSize, Rgba paper, Rgba edge, Rgba ink) {
    public static final BubbleStyle PLAIN =
            new BubbleStyle(0, new Rgba(0xfffffaf0), new Rgba(0xff6b5642), new Rgba(0xff33281f));
}
