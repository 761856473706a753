package dev.groundline.editor.canvas;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.tools.EyedropperTool;
import dev.groundline.editor.tools.PointTool;
import dev.groundline.editor.tools.Tool;
import dev.groundline.editor.tools.ToolContext;
import dev.groundline.editor.tools.ToolDriver;
import dev.groundline.editor.workspace.ToolState;
import dev.groundline.scene.Point;
import dev.groundline.scene.Rgba;
import java.util.function.Consumer;
import javafx.util.Subscription;

/** The tool that gets a canvas's input: the chosen one, or a picker while a field asks for a point or a colour. */
final class ActiveTool {
    private final ToolContext context;
    private final ToolState tools;
    private ToolDriver driver;

    ActiveTool(ToolContext context) {
        this.context = context;
        tools = context.workspace().tools();
        driver = new ToolDriver(context, newTool());
    }

    ToolDriver driver() {
        return driver;
    }

    /** Follows the user's choices, and runs {@code changed} after each change of tool. */
    Subscription follow(Runnable changed) {
        SceneDocument document = context.document();
        Runnable change = () -> {
            driver.cancel();
            driver = new ToolDriver(context, newTool());
            changed.run();
        };
        return Subscription.combine(
                tools.active().subscribe(id -> {
                    dropRequests();
                    change.run();
                }),
                tools.colorRequest().subscribe((before, now) -> change.run()),
                tools.pointRequest().subscribe((before, now) -> change.run()),
                // The field that asked for a colour or a point now edits something else.
                document.selectionProperty().subscribe((before, now) -> dropRequests()),
                // A gesture builds on the version that it began in, and would wipe out a reload that came meanwhile.
                document.committedProperty().subscribe((before, now) -> driver.cancel()));
    }

    private void dropRequests() {
        tools.colorRequest().set(null);
        tools.pointRequest().set(null);
    }

    private Tool newTool() {
        Consumer<Point> pointRequest = tools.pointRequest().get();
        if (pointRequest != null) {
            return new PointTool(context, pointRequest);
        }
        Consumer<Rgba> colorRequest = tools.colorRequest().get();
        return colorRequest != null
                ? new EyedropperTool(context, colorRequest)
                : ToolChoice.of(tools.active().get()).maker().apply(context);
    }
}
