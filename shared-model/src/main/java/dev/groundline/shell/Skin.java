package dev.groundline.shell;

import dev.groundline.art.Bitmap;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.ShapeRasterizer;
import dev.groundline.language.Localization;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Region;
import dev.groundline.scene.Rgba;
import dev.groundline.scene.ThemeSpec;
import dev.groundline.story.BubbleStyle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The shell's sizes and colours for one screen, theme and font, and the bitmaps made from them. Sizes are in the screen's pixels. */
final class Skin {

    private static final Rgba INK = new Rgba(0xfff4f1ea);
    private static final Rgba DARK_INK = new Rgba(0xff1c1813);

    // In points: a CSS pixel, about a 160th of an inch on a phone.
    private static final double LEAST_TEXT = 16;
    private static final double LEAST_TARGET = 44;

    /** A screen that is narrower than any phone, such as a small view at its own size, gets a phone's layout shrunk. */
    private static final double NARROWEST = 320;

    /** The size of a spoken line, in text sizes. */
    private static final double SPEECH = 1.1;

    private static final int KEPT_TEXTS = 96;

    final Region screen;
    final int textSize;

    /** The side of the least thing to tap. */
    final int target;

    final int gap;
    final int radius;
    final int panel;
    final int ink;
    final int accent;
    final int inkOnAccent;
    final BubbleStyle bubbles;

    /** Pixels for each point. */
    final double density;

    private final Localization words;
    private final Map<String, Bitmap> texts = new LinkedHashMap<>(16, 0.75f, true);
    private final Map<String, Bitmap> icons = new HashMap<>();
    private final List<@Nullable Bitmap> corners = new ArrayList<>();

    Skin(Region screen, double pixelsPerPoint, double textScale, ThemeSpec theme, Localization words) {
        this.screen = screen;
        this.words = words;
        density = Math.min(pixelsPerPoint, Math.min(screen.width(), screen.height()) / NARROWEST);
        double usual = Math.max(LEAST_TEXT * density, Math.min(screen.width() / 54.0, screen.height() / 32.0));
        textSize = (int) Math.max(1, Pixels.round(usual * textScale));
        target = (int) Math.ceil(Math.max(LEAST_TARGET * density, Math.max(2.2 * usual, 1.8 * textSize)));
        gap = (int) Math.ceil(usual / 4);
        radius = (int) Pixels.round(theme.rounding() * target / 2);
        Rgba surface = theme.panelColor();
        panel = surface.argb();
        ink = Objects.requireNonNullElse(theme.text(), inkOn(surface)).argb();
        accent = theme.accent().argb();
        inkOnAccent = inkOn(theme.accent()).argb();
        BubbleStyle plain = BubbleStyle.PLAIN;
        int speechSize = (int) Pixels.round(SPEECH * textSize);
        Rgba paper = new Rgba(panel | 0xff000000);
        bubbles = theme.panel() == null
                ? new BubbleStyle(speechSize, plain.paper(), plain.edge(), plain.ink())
                : new BubbleStyle(speechSize, paper, paper.mix(new Rgba(ink), 0.6), new Rgba(ink));
    }

    /** Light or dark, whichever reads better. */
    static Rgba inkOn(Rgba surface) {
        int argb = surface.argb();
        return 0.299 * (argb >> 16 & 255) + 0.587 * (argb >> 8 & 255) + 0.114 * (argb & 255) > 140 ? DARK_INK : INK;
    }

    static int faded(int argb, double opacity) {
        return (int) Pixels.round((argb >>> 24) * opacity) << 24 | (argb & 0xffffff);
    }

    /** White text in centred lines, made smaller if it would not fit the height. {@code scale} multiplies the usual size. */
    Bitmap text(String text, double scale, int width, int height) {
        String key = scale + " " + width + " " + height + " " + text;
        Bitmap bitmap = texts.get(key);
        if (bitmap == null) {
            int size = (int) Math.max(1, Pixels.round(textSize * scale));
            bitmap = words.typeface().render(text, size, width, Rgba.WHITE);
            while (bitmap.height() > height && size > 6) {
                size = size * 9 / 10;
                bitmap = words.typeface().render(text, size, width, Rgba.WHITE);
            }
            if (texts.size() == KEPT_TEXTS) {
                texts.remove(texts.keySet().iterator().next());
            }
            texts.put(key, bitmap);
        }
        return bitmap;
    }

    Bitmap icon(ShellIcon icon, int side, double weight) {
        return icons.computeIfAbsent(icon + " " + side + " " + weight, key -> icon.paint(side, weight));
    }

    /** Draws a white bitmap in a colour, with its centre at a point. */
    static void stamp(DrawList list, Bitmap bitmap, int argb, double x, double y) {
        list.style(null, (argb >>> 24) / 255.0, false);
        list.tint(argb);
        list.image(bitmap, Math.floor(x - bitmap.width() / 2.0), Math.floor(y - bitmap.height() / 2.0));
    }

    /** Draws a rectangle whose corners are rounded by up to {@code rounding} pixels. */
    void box(DrawList list, int argb, int left, int top, int width, int height, int rounding) {
        int r = Math.max(0, Math.min(rounding, Math.min(width, height) / 2));
        int right = left + width;
        int bottom = top + height;
        list.style(null, (argb >>> 24) / 255.0, false);
        list.tint(argb);
        list.fill(Rgba.WHITE.argb(), left + r, top, right - r, top + r);
        list.fill(Rgba.WHITE.argb(), left, top + r, right, bottom - r);
        list.fill(Rgba.WHITE.argb(), left + r, bottom - r, right - r, bottom);
        for (int i = 0; i < 4 && r > 0; i++) {
            boolean first = i % 2 == 0;
            list.image(corner(r), first ? 1 : -1, 0, 0, i < 2 ? 1 : -1, first ? left : right, i < 2 ? top : bottom);
        }
    }

    private Bitmap corner(int r) {
        while (corners.size() <= r) {
            corners.add(null);
        }
        Bitmap corner = corners.get(r);
        if (corner == null) {
            corner = ShapeRasterizer.paint(
                    r, r, Rgba.WHITE.argb(), (x, y) -> (r - x) * (r - x) + (r - y) * (r - y) <= r * r ? 1 : 0);
            corners.set(r, corner);
        }
        return corner;
    }
}
