package dev.groundline.cli.report;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import dev.groundline.format.DocumentWriter;
import dev.groundline.scene.Document;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Puts two versions of a file into one text, between the markers that git and text editors know. */
public final class ConflictMarkers {
    private ConflictMarkers() {}

    /** The lines that both have, and both sides of each stretch that differs. */
    public static byte[] join(Document ours, Document theirs) {
        List<String> our = lines(ours);
        List<String> joined = new ArrayList<>();
        int next = 0;
        for (AbstractDelta<String> delta : DiffUtils.diff(our, lines(theirs)).getDeltas()) {
            joined.addAll(our.subList(next, delta.getSource().getPosition()));
            joined.add("<<<<<<< ours");
            joined.addAll(delta.getSource().getLines());
            joined.add("=======");
            joined.addAll(delta.getTarget().getLines());
            joined.add(">>>>>>> theirs");
            next = delta.getSource().getPosition() + delta.getSource().size();
        }
        joined.addAll(our.subList(next, our.size()));
        return (String.join("\n", joined) + "\n").getBytes(StandardCharsets.UTF_8);
    }

    private static List<String> lines(Document document) {
        return new String(DocumentWriter.write(document), StandardCharsets.UTF_8)
                .lines()
                .toList();
    }
}
