package dev.groundline.cli.support;

/** Ends a command with status 1. Its message gives the cause and the remedy. */
public final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Failure(String message) {
        super(message);
    }
}
