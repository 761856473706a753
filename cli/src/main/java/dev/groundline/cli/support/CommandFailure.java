package dev.groundline.cli.support;

/** Ends a command with status 1. Its message gives the cause and the remedy. */
public final class CommandFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    public CommandFailure(String message) {
        super(message);
    }
}
