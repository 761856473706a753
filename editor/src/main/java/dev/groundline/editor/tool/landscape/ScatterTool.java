package dev.groundline.editor.tool.landscape;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.Selection;
import dev.groundline.editor.edit.Edits;
import dev.groundline.editor.edit.Kind;
import dev.groundline.editor.edit.Placing;
import dev.groundline.editor.tool.Tool;
import dev.groundline.editor.tool.ToolContext;
import dev.groundline.editor.tool.overlay.Gesture;
import dev.groundline.editor.tool.overlay.Ink;
import dev.groundline.editor.tool.overlay.Mark;
import dev.groundline.editor.tool.overlay.Overlay;
import dev.groundline.editor.tool.overlay.Pointer;
import dev.groundline.editor.workspace.Failures;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.world.PlacedProp;
import java.io.IOException;
import java.util.List;

/**
 * Strews props along a stroke: the files that are selected in the asset browser, or else copies of the selected props.
 * Where each may stand is fixed by the seed alone, so the same seed gives the same wood however it is brushed.
 */
public final class ScatterTool implements Tool {

    private final ToolContext context;
    private final ScatterFiles files;

    public ScatterTool(ToolContext context) {
        this.context = context;
        this.files = new ScatterFiles(context);
    }

    @Override
    public String hint() {
        List<FilePath> chosen = files.chosen();
        if (!chosen.isEmpty()) {
            return "Drag to strew " + (chosen.size() == 1 ? chosen.get(0).fileName() : chosen.size() + " pictures");
        }
        Selection selection = context.document().selection();
        return selection.refs().stream().anyMatch(ref -> ref.kind() == Kind.PROP)
                ? "Drag to strew copies of " + selection.describe()
                : "Select pictures in the asset browser, or props in the scene, to strew";
    }

    @Override
    public void show(Overlay overlay) {
        files.readAhead();
        Pointer pointer = context.pointer();
        if (pointer != null) {
            overlay.add(Mark.Line.circle(pointer.at(), radius(), Ink.PLAIN, Mark.Line.Weight.THIN));
        }
    }

    @Override
    public Gesture press(Pointer press) {
        List<PlacedProp> models;
        try {
            models = models();
        } catch (IOException e) {
            context.say(Failures.explain(e));
            return Gesture.NONE;
        }
        if (models.isEmpty()) {
            context.say(hint());
            return Gesture.NONE;
        }
        Strewing stroke = new Strewing(context, models, radius(), press.at());
        Gesture gesture = context.editing()
                .drag("Scatter props", (scene, pointer) -> Edits.addAll(scene, stroke.extendTo(pointer.at())));
        gesture.drag(press);
        return gesture;
    }

    private List<PlacedProp> models() throws IOException {
        SceneDocument document = context.document();
        List<Prop> props = files.props().stream()
                .map(prop -> (Prop) Placing.place(
                        prop,
                        prop.id(),
                        Point.ZERO,
                        document.levelKey(),
                        context.selected().targetPlane(),
                        context.world()))
                .toList();
        return (props.isEmpty() ? document.selection().items(context.scene(), Prop.class) : props)
                .stream()
                        .map(prop -> PlacedProp.of(prop, document.file(), context.scene(), document.assets()))
                        .toList();
    }

    private double radius() {
        return Math.max(1, context.options().scatterRadius().get());
    }
}
