package dev.groundline.editor.window;

import dev.groundline.editor.panels.Panels;
import dev.groundline.editor.ui.Panel;
import dev.groundline.editor.viewport.Viewport;
import dev.groundline.editor.workspace.Workspace;
import java.util.List;
import javafx.scene.Node;

/** The canvas and the panels that the window holds. */
record Parts(Node viewport, List<Panel> panels) {
    static Parts of(Workspace workspace) {
        Node viewport = Viewport.create(workspace);

        List<Panel> panels = Panels.all(workspace);

        return new Parts(viewport, panels);
    }
}
