package dev.groundline.cli.command;

import dev.groundline.cli.support.Subcommand;
import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(name = "completion", description = "Print a script that completes commands and options in bash and zsh.")
public final class CompletionCommand extends Subcommand {
    @Override
    public Integer call() {
        out().print(AutoComplete.bash("groundline", spec.root().commandLine()));
        return OK;
    }
}
