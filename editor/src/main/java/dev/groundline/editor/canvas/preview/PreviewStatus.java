package dev.groundline.editor.canvas.preview;

import dev.groundline.editor.workspace.ErrorMessages;
import dev.groundline.editor.workspace.Status;
import dev.groundline.format.ProblemException;
import dev.groundline.story.GameListener;

/** Tells in the status bar of what a game does that the preview cannot show. */
record PreviewStatus(Status status) implements GameListener {
    @Override
    public void emitted(String event) {
        status.say("Event: " + event);
    }

    @Override
    public void failed(ProblemException problem) {
        status.say(ErrorMessages.explain(problem));
    }
}
