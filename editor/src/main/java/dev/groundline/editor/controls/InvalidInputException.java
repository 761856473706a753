package dev.groundline.editor.controls;

/** Thrown to turn down what the user typed. The message is shown beside the field, and nothing changes. */
public final class InvalidInputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public InvalidInputException(String reason) {
        super(reason);
    }
}
