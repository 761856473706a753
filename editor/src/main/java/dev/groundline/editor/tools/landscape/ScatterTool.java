package dev.groundline.editor.tools.landscape;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.Selection;
import dev.groundline.editor.document.edit.Edits;
import dev.groundline.editor.document.edit.FilePlacement;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.tools.Gesture;
import dev.groundline.editor.tools.MarkColor;
import dev.groundline.editor.tools.Overlay;
import dev.groundline.editor.tools.OverlayMark;
import dev.groundline.editor.tools.OverlayMark.Line.Weight;
import dev.groundline.editor.tools.PointerState;
import dev.groundline.editor.tools.Tool;
import dev.groundline.editor.tools.ToolContext;
import dev.groundline.editor.workspace.ErrorMessages;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.PropTree;
import dev.groundline.world.PlacedProp;
import java.io.IOException;
import java.util.List;

/**
 * Scatters props along a stroke: the files that are selected in the asset browser, or else copies of the selected props.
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
            return "Drag to scatter " + (chosen.size() == 1 ? chosen.get(0).fileName() : chosen.size() + " pictures");
        }
        Selection selection = context.document().selection();
        return selection.refs().stream().anyMatch(ref -> ref.kind() == ItemKind.PROP)
                ? "Drag to scatter copies of " + selection.describe()
                : "Select pictures in the Assets panel, or props in the scene, to scatter";
    }

    @Override
    public void show(Overlay overlay) {
        files.readAhead();
        PointerState pointer = context.pointer();
        if (pointer != null) {
            overlay.add(OverlayMark.Line.circle(pointer.at(), radius(), MarkColor.PLAIN, Weight.THIN));
        }
    }

    @Override
    public Gesture press(PointerState press) {
        List<PlacedProp> models;
        try {
            models = models();
        } catch (IOException e) {
            context.say(ErrorMessages.explain(e));
            return Gesture.NONE;
        }
        if (models.isEmpty()) {
            context.say(hint());
            return Gesture.NONE;
        }
        ScatterStroke stroke = new ScatterStroke(context, models, radius(), press.at());
        Gesture gesture = context.editing()
                .drag("Scatter props", (scene, pointer) -> Edits.addAll(scene, stroke.extendTo(pointer.at())));
        gesture.drag(press);
        return gesture;
    }

    private List<PlacedProp> models() throws IOException {
        SceneDocument document = context.document();
        List<Prop> props = files.props().stream()
                .map(prop -> (Prop) FilePlacement.place(
                        prop,
                        prop.id(),
                        Point.ZERO,
                        document.levelKey(),
                        context.selected().targetPlane(),
                        context.world()))
                .toList();
        return (props.isEmpty() ? document.selection().items(context.scene(), Prop.class) : props)
                .stream()
                        .map(new PropTree(context.scene().props())::detached)
                        .map(prop -> PlacedProp.of(prop, document.file(), context.scene(), document.assets()))
                        .toList();
    }

    private double radius() {
        return Math.max(1, context.options().scatterRadius().get());
    }
}
