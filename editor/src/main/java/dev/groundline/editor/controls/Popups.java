package dev.groundline.editor.controls;

import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.stage.Popup;
import javafx.stage.PopupWindow;
import javafx.stage.Window;

/** Opens a small panel under a control, until a click elsewhere or Escape. */
final class Popups {
    /** About that of the widest. */
    private static final double WIDTH = 300;

    private static final int BELOW_MENUS = 80;

    private Popups() {}

    /** Given the root of a window, it opens near the top of it. */
    static Popup under(Node anchor, Region content) {
        Widgets.styled(Widgets.panel(content), "drop-down");
        Popup popup = new Popup();
        popup.getContent().add(content);
        popup.setAutoHide(true);
        Bounds place = anchor.localToScreen(anchor.getLayoutBounds());
        Window window = anchor.getScene().getWindow();
        if (anchor.getParent() == null) {
            popup.show(window, place.getCenterX() - WIDTH / 2, place.getMinY() + BELOW_MENUS);
        } else if (place.getMinX() + WIDTH < window.getX() + window.getWidth()) {
            popup.show(window, place.getMinX(), place.getMaxY() + 2);
        } else {
            popup.setAnchorLocation(PopupWindow.AnchorLocation.CONTENT_TOP_RIGHT);
            popup.show(window, place.getMaxX(), place.getMaxY() + 2);
        }
        return popup;
    }
}
