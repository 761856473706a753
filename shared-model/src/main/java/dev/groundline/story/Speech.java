package dev.groundline.story;

import dev.groundline.art.Bitmap;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.FrameContext;
import dev.groundline.frame.ScreenMapping;
import dev.groundline.language.Localization;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.text.Typeface;
import dev.groundline.world.PlacedProp;
import dev.groundline.world.Walker;
import dev.groundline.world.World;
import org.jspecify.annotations.Nullable;

/** A spoken line, in a bubble over its speaker. */
final class Speech {

    private final String text;
    private final String speaker;
    private @Nullable SpeechBubble bubble;
    private int bubbleRoom;
    private BubbleStyle bubbleStyle = BubbleStyle.PLAIN;
    private @Nullable Localization bubbleWords;

    Speech(String text, String speaker) {
        this.text = text;
        this.speaker = speaker;
    }

    String speaker() {
        return speaker;
    }

    String text() {
        return text;
    }

    /**
     * Keeps the bubble inside the picture. A line with no speaker in sight goes at the top, with no tail.
     *
     * @param screen where the view lies in the list, or null where the list is in view pixels
     */
    void draw(DrawList list, @Nullable ScreenMapping screen, BubbleStyle style, Game game) {
        FrameContext frameContext = game.frameContext();
        World world = game.world();
        Localization words = game.localization();
        int viewWidth = screen != null
                ? list.width()
                : Math.min(list.width(), (int) world.camera().viewWidth());
        int viewHeight = screen != null
                ? list.height()
                : Math.min(list.height(), (int) world.camera().viewHeight());
        if (bubble == null || !style.equals(bubbleStyle) || bubbleRoom != viewWidth || !words.equals(bubbleWords)) {
            bubble = set(words.translate(text), words.typeface(), style, viewWidth, viewHeight);
            bubbleStyle = style;
            bubbleWords = words;
            bubbleRoom = viewWidth;
        }
        int margin = bubble.tailHeight();
        Point head = head(world);
        double pointX = head == null
                ? list.left() + list.width() / 2.0
                : onAxis(screen == null ? null : screen.x, frameContext.viewX(head.x()));
        double left = Pixels.clamp(
                Pixels.round(pointX - bubble.width() / 2.0),
                list.left() + margin,
                list.right() - margin - bubble.width());
        double wantedTop = head == null
                ? list.top() + margin
                : onAxis(screen == null ? null : screen.y, frameContext.viewY(head.y())) - margin - bubble.height();
        double top = Pixels.clamp(wantedTop, list.top() + margin, list.bottom() - 2 * margin - bubble.height());
        list.style(null, 1, false);
        bubble.draw(
                list, left, top, head != null && pointX >= list.left() && pointX <= list.right() ? pointX : Double.NaN);
    }

    private static double onAxis(ScreenMapping.@Nullable Axis axis, double inView) {
        return axis == null ? inView : axis.toScreen((int) inView);
    }

    /** Text is sized to the view. A long line spreads wider, then gets smaller, until it fits. */
    private static SpeechBubble set(String text, Typeface typeface, BubbleStyle style, int viewWidth, int viewHeight) {
        int size = style.textSize() > 0 ? style.textSize() : Math.max(10, Math.min(viewWidth / 36, viewHeight / 28));
        Bitmap lines =
                typeface.render(text, size, Math.max(size, Math.min(20 * size, viewWidth - 4 * size)), style.ink());
        while (lines.height() > viewHeight * 0.6 && size > 6) {
            size = size * 9 / 10;
            lines = typeface.render(text, size, Math.max(size, viewWidth - 4 * size), style.ink());
        }
        return new SpeechBubble(lines, size, style);
    }

    /** The top of the speaker, or null where none can be seen. */
    @Nullable
    Point head(World world) {
        Walker actor = world.actor(speaker);
        if (actor != null) {
            return actor.isPresent() && world.levels().isShown(actor.level()) ? actor.crown() : null;
        }
        PlacedProp prop = world.prop(speaker);
        if (prop == null
                || !prop.isShown()
                || (prop.keys().plane() == null && !world.levels().isShown(prop.level()))) {
            return null;
        }
        Bounds paint = Bounds.of(
                prop.sprite().painted().corners().stream().map(prop::toScene).toList());
        return new Point(paint.centre().x(), paint.top())
                .plus(world.planeOrigin(prop.keys().plane()));
    }
}
