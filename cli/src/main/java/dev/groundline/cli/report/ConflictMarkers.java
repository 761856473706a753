package dev.groundline.cli.report;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.DeltaType;
import dev.groundline.format.DocumentWriter;
import dev.groundline.scene.Document;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Puts two versions of a file into one text, between the markers that git and text editors know. */
public final class ConflictMarkers {
    private final List<String> our;
    private final List<String> their;
    private final List<String> joined = new ArrayList<>();
    private int ourNext;
    private int theirNext;

    private ConflictMarkers(List<String> our, List<String> their) {
        this.our = our;
        this.their = their;
    }

    /** The lines that both have, and both sides of each stretch that differs. */
    public static byte[] join(Document ours, Document theirs) {
        return new ConflictMarkers(lines(ours), lines(theirs)).text().getBytes(StandardCharsets.UTF_8);
    }

    /** Comparing takes the square of the lines that differ, so those that only one side has are left out of it. */
    private String text() {
        int[] ourShared = alsoIn(their, our);
        int[] theirShared = alsoIn(our, their);
        for (AbstractDelta<String> delta : DiffUtils.diff(
                        IntStream.of(ourShared).mapToObj(our::get).toList(),
                        IntStream.of(theirShared).mapToObj(their::get).toList(),
                        true)
                .getDeltas()) {
            for (int i = 0;
                    delta.getType() == DeltaType.EQUAL && i < delta.getSource().size();
                    i++) {
                markUpTo(
                        ourShared[delta.getSource().getPosition() + i],
                        theirShared[delta.getTarget().getPosition() + i]);
                joined.add(our.get(ourNext++));
                theirNext++;
            }
        }
        markUpTo(our.size(), their.size());
        return String.join("\n", joined) + "\n";
    }

    private void markUpTo(int ourEnd, int theirEnd) {
        if (ourEnd > ourNext || theirEnd > theirNext) {
            joined.add("<<<<<<< ours");
            joined.addAll(our.subList(ourNext, ourEnd));
            joined.add("=======");
            joined.addAll(their.subList(theirNext, theirEnd));
            joined.add(">>>>>>> theirs");
        }
        ourNext = ourEnd;
        theirNext = theirEnd;
    }

    /** The indices of the lines that are also among some others. */
    private static int[] alsoIn(List<String> others, List<String> lines) {
        Set<String> known = new HashSet<>(others);
        return IntStream.range(0, lines.size())
                .filter(i -> known.contains(lines.get(i)))
                .toArray();
    }

    private static List<String> lines(Document document) {
        return new String(DocumentWriter.write(document), StandardCharsets.UTF_8)
                .lines()
                .toList();
    }
}
