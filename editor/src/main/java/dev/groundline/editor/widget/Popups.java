package dev.groundline.editor.widget;

import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.stage.Popup;
import javafx.stage.PopupWindow;

/** Opens a small panel under a control, until a click elsewhere or Escape. */
final class Popups {
    private static final int HALF_WIDTH = 150;
    private static final int BELOW_MENUS = 80;

    private Popups() {}

    /** Given the root of a window, it opens near the top of it. */
    static Popup under(Node anchor, Region content) {
        Controls.styled(Controls.panel(content), "drop-down");
        Popup popup = new Popup();
        popup.getContent().add(content);
        popup.setAutoHide(true);
        popup.setAnchorLocation(PopupWindow.AnchorLocation.CONTENT_TOP_RIGHT);
        Bounds place = anchor.localToScreen(anchor.getLayoutBounds());
        if (anchor.getParent() == null) {
            popup.show(anchor.getScene().getWindow(), place.getCenterX() + HALF_WIDTH, place.getMinY() + BELOW_MENUS);
        } else {
            popup.show(anchor.getScene().getWindow(), place.getMaxX(), place.getMaxY() + 2);
        }
        return popup;
    }
}
