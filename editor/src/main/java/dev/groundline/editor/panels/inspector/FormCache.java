package dev.groundline.editor.panels.inspector;

import dev.groundline.editor.controls.FrameClock;
import dev.groundline.editor.controls.Widgets;
import dev.groundline.editor.document.SceneDocument;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.layout.Pane;

/**
 * Keeps one form for each class of record. Those that are not shown stay in the pane, hidden, since JavaFX matches every
 * style rule anew against a node that is put back, and that is most of what a form costs to show.
 */
final class FormCache {
    private final Pane pane;
    private final Function<EditTarget, TargetForm> maker;
    private final Map<Class<?>, TargetForm> made = new HashMap<>();

    /** What is left to do of {@link #prepare}, one step a frame. */
    private final Deque<Runnable> steps = new ArrayDeque<>();

    private final FrameClock clock = new FrameClock(seconds -> step());

    FormCache(Pane pane, Function<EditTarget, TargetForm> maker) {
        this.pane = pane;
        this.maker = maker;
    }

    /** The form of a subject's class, made now if there is none. */
    TargetForm formOf(EditTarget subject) {
        return made.computeIfAbsent(subject.type(), type -> shelved(maker.apply(subject)));
    }

    /** Shows these forms, in this order, and no others. */
    void showOnly(List<TargetForm> shown) {
        while (!steps.isEmpty()) {
            step();
        }
        made.values().forEach(form -> Widgets.reveal(form.root(), shown.contains(form)));
        if (shown.size() > 1) {
            shown.forEach(form -> form.root().toFront());
        }
    }

    /** Makes a form ahead of its first use, and has it styled a section at a time, so that no frame is held up for long. False where it is there already. */
    boolean prepare(EditTarget subject) {
        boolean missing = !made.containsKey(subject.type());
        if (missing) {
            TargetForm form = maker.apply(subject);
            form.refresh();
            List<Node> sections = form.sections().getChildren();
            sections.forEach(section -> steps.add(() -> sections.add(section)));
            sections.clear();
            made.put(subject.type(), shelved(form));
            clock.start();
        }
        return missing;
    }

    /** Lets go of the forms that hold on to a document. */
    void forget(SceneDocument closed) {
        made.values().removeIf(form -> form.isOf(closed) && pane.getChildren().remove(form.root()));
    }

    private TargetForm shelved(TargetForm form) {
        Widgets.reveal(form.root(), false);
        pane.getChildren().add(form.root());
        return form;
    }

    private void step() {
        if (steps.isEmpty()) {
            clock.stop();
        } else {
            steps.remove().run();
        }
    }
}
