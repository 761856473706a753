package dev.groundline.editor.controls.form;

import dev.groundline.editor.controls.ColorSource;
import dev.groundline.editor.controls.PickerOption;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Point;
import dev.groundline.scene.Term;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** What a form cannot tell from the keys alone: the names and files round the thing that it edits. */
public interface FormContext {
    /** The record of the same class that gives the keys which this one leaves out, where it has one. */
    @Nullable
    Record template(Record owner);

    /** Whether the form leaves a key out, because it has no meaning here or another panel edits it. */
    boolean omits(FieldSpec key);

    /** Whether there are names or files for {@link #choose} to offer. */
    boolean offers(FieldSpec key);

    /** Lets the user pick a name or a path for the key, after the {@code leading} options. */
    void choose(Node anchor, FieldSpec key, List<PickerOption> leading, Consumer<Object> chosen);

    /** The key's path for a file that was dropped on it, or null where the file is of the wrong kind. */
    @Nullable
    FilePath pathFor(FieldSpec key, FilePath located);

    /** Opens the file that a key names, or null where the editor has no way to. */
    @Nullable
    Consumer<FilePath> opener(FieldSpec key);

    /** A first value that suits this place, or null where the type's own default will do. */
    @Nullable
    Object start(FieldSpec key);

    /** The binding through which a key changes: {@code plain}, unless a change must also mend other things. */
    FieldBinding<Object> route(FieldSpec key, FieldBinding<Object> plain);

    /** What a condition may ask about: the story's flags, items and counters. */
    List<Term> terms();

    /** The ids of the actors and props that can say a line. */
    List<String> speakers();

    /** Lets the user click a key's point on the canvas, or null where it is no point of the scene. */
    @Nullable
    Consumer<Consumer<Point>> pointPicker(FieldSpec key);

    /** The swatches and the eyedropper of colour pickers. */
    ColorSource colors();
}
