package dev.groundline.cli.support;

import java.util.List;

/** A subcommand that opens scenes with their art. */
public abstract class GameCommand extends Subcommand {
    protected final GameOpener games = new GameOpener();

    @Override
    public void prepare(List<String> arguments) {
        ReadAhead.start(arguments, games.assets());
    }
}
