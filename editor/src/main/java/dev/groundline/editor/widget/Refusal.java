package dev.groundline.editor.widget;

/** Thrown to turn down what the user typed. The message is shown beside the field, and nothing changes. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Refusal(String reason) {
        super(reason);
    }
}
