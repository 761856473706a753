package dev.groundline.shell;

import dev.groundline.art.Bitmap;
import dev.groundline.art.Sprite;
import dev.groundline.frame.DrawList;
import dev.groundline.scene.Region;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The shell as it was last laid out: what to draw, and what can be pressed where. It is laid out again only after a
 * change, so drawing it allocates nothing.
 */
final class ShellLayout {
    private static final double ICON_SHARE = 0.5;
    private static final double ICON_WEIGHT = 1.2;

    final Skin skin;
    final FittedPictures pictures;

    private final DrawList quads = new DrawList();
    private final List<PlacedPicture> placed = new ArrayList<>();
    private final List<ShellWidget> widgets = new ArrayList<>();

    /** It comes before the quad at an index. Pictures may be animated, so they are not kept as quads. */
    private record PlacedPicture(int index, Sprite sprite, double scale, double x, double y) {}

    ShellLayout(Skin skin, FittedPictures pictures) {
        this.skin = skin;
        this.pictures = pictures;
    }

    void clear() {
        quads.begin(skin.screen.x(), skin.screen.y(), skin.screen.width(), skin.screen.height());
        placed.clear();
        widgets.clear();
    }

    void drawTo(DrawList list) {
        for (int i = 0, next = 0; i <= quads.size(); i++) {
            for (; next < placed.size() && placed.get(next).index == i; next++) {
                PlacedPicture picture = placed.get(next);
                pictures.drawCentred(list, picture.sprite, picture.scale, picture.x, picture.y);
            }
            if (i < quads.size()) {
                list.addCopy(quads.get(i));
            }
        }
    }

    void add(ShellWidget widget) {
        widgets.add(widget);
    }

    List<ShellWidget> widgets() {
        return widgets;
    }

    /** The frontmost at a point. */
    @Nullable
    ShellWidget widgetAt(double x, double y) {
        for (int i = widgets.size() - 1; i >= 0; i--) {
            Region box = widgets.get(i).box();
            if (x >= box.x() && x < box.right() && y >= box.y() && y < box.bottom()) {
                return widgets.get(i);
            }
        }
        return null;
    }

    void box(Region box, int argb, int rounding) {
        skin.box(quads, argb, box.x(), box.y(), box.width(), box.height(), rounding);
    }

    /** A panel round some content. The scene cannot be clicked through it. */
    void panel(Region content) {
        int gap = skin.gap;
        Region box =
                new Region(content.x() - gap, content.y() - gap, content.width() + 2 * gap, content.height() + 2 * gap);
        box(box, skin.panel, skin.radius == 0 ? 0 : skin.radius + gap);
        add(ShellWidget.inert(box));
    }

    /** Lays a colour over the whole screen, which then takes no clicks. */
    void cover(int argb) {
        box(skin.screen, argb, 0);
        add(ShellWidget.inert(skin.screen));
    }

    /** The face of something to press. Returns the colour for what is written on it. */
    int face(Region box, boolean focused) {
        box(box, focused ? skin.accent : Skin.faded(skin.ink, 0.09), skin.radius);
        return focused ? skin.inkOnAccent : skin.ink;
    }

    void stamp(Bitmap white, int argb, double x, double y) {
        Skin.stamp(quads, white, argb, x, y);
    }

    void stamp(Bitmap white, int argb, Region box) {
        stamp(white, argb, box.x() + box.width() / 2.0, box.y() + box.height() / 2.0);
    }

    void icon(ShellIcon icon, int argb, Region box) {
        stamp(skin.icon(icon, (int) Math.ceil(skin.target * ICON_SHARE), ICON_WEIGHT), argb, box);
    }

    void picture(Sprite sprite, double scale, Region box) {
        placed.add(new PlacedPicture(
                quads.size(), sprite, scale, box.x() + box.width() / 2.0, box.y() + box.height() / 2.0));
    }
}
