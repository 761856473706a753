package dev.groundline.cli.support;

import dev.groundline.story.Game;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The option that chooses one of a game's languages. */
public final class LanguageOption {
    @Spec(Spec.Target.MIXEE)
    CommandSpec command;

    @Option(names = "--language", paramLabel = "ID", description = "Use this language of the game file.")
    @Nullable
    String id;

    /** The id that the call gives. */
    public @Nullable String id() {
        return id;
    }

    /** A language that the game lacks is a wrong call. */
    public void applyTo(Game game) {
        try {
            if (id != null) {
                game.setLanguage(id);
            }
        } catch (IllegalArgumentException e) {
            throw new ParameterException(command.commandLine(), "--language: " + e.getMessage());
        }
    }
}
