package dev.groundline.solve;

import dev.groundline.format.Documents;
import dev.groundline.format.Problem;
import dev.groundline.format.Severity;
import dev.groundline.format.Words;
import dev.groundline.project.ProjectGraph;
import dev.groundline.scene.Playthrough;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a search of a story found.
 *
 * @param reason why it cannot be ended, or why the search was cut short, as a clause
 * @param way to an ending or into a dead end; null where the search was cut short
 * @param deadEnds what can turn a story that could still be ended into one that cannot
 * @param unreached what no player can get to, leaving out whatever lies within another such part
 */
public record Solution(
        Verdict verdict,
        String reason,
        @Nullable Walkthrough way,
        List<StoryPart> deadEnds,
        List<StoryPart> unreached) {
    /** Whether the story can be ended. */
    public enum Verdict {
        /** From every state. */
        SOLVED,
        /** From the start, but not from every state. */
        DEAD_END,
        /** From no state. */
        NO_ENDING,
        /** Not known. */
        CUT_SHORT
    }

    /**
     * A way through the story that the real game has played.
     *
     * @param playthrough with its paths located
     * @param parts what runs on the way, in order
     * @param moves how many clicks, replies and uses of items it takes
     * @param least no way takes fewer. It is {@code moves} where this one is proved a shortest
     * @param ending the name of the one that it reaches, if it does
     */
    public record Walkthrough(
            Playthrough playthrough, List<StoryPart> parts, int moves, int least, @Nullable String ending) {}

    static Solution cutShort(String reason) {
        return new Solution(Verdict.CUT_SHORT, reason, null, List.of(), List.of());
    }

    /** The dead ends as errors and the unreached parts as warnings, each at its place in its file. */
    public List<Problem> problems(Documents documents) {
        Stream<Problem> traps = deadEnds.stream()
                .map(part -> problem(
                        documents,
                        part,
                        Severity.ERROR,
                        "dead-end",
                        (part.kind() == StoryPart.PartKind.SCENE ? "After a walk in the " : "After the ")
                                + part.inWords()
                                + ", the story may have no ending left. Give it a condition, or add a way back."));
        Stream<Problem> unseen = unreached.stream()
                .map(part -> problem(
                        documents,
                        part,
                        Severity.WARNING,
                        "never-reached",
                        "No player can get to the " + part.inWords()
                                + ". Look at its condition and the way to it, or remove it."));
        return Stream.concat(traps, unseen).toList();
    }

    private static Problem problem(
            Documents documents, StoryPart part, Severity severity, String code, String message) {
        return ProjectGraph.read(documents, part.file()).problem(part.pointer(), severity, code, message);
    }

    /** The verdict, as a sentence. */
    public String headline() {
        return switch (verdict) {
            case SOLVED -> "The story can always be ended.";
            case DEAD_END -> "The player can get stuck.";
            case NO_ENDING -> "The story cannot be ended.";
            case CUT_SHORT -> "The search was cut short.";
        };
    }

    /** A sentence or two that follow the headline. */
    public String detail() {
        if (way == null || verdict == Verdict.NO_ENDING) {
            return Words.capital(reason) + ".";
        }
        String goal = way.ending == null ? "into a dead end" : "to the ending " + Words.quote(way.ending);
        String takes = " way " + goal + " takes " + Words.count(way.moves, "move") + ".";
        if (way.least == way.moves) {
            return "A shortest" + takes;
        }
        return "The best" + takes + " It is not proved a shortest, but none takes fewer than " + way.least + ".";
    }
}
