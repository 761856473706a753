package dev.groundline.cli.report;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.DeltaType;
import dev.groundline.scene.Document;
import dev.groundline.writing.DocumentWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Puts two versions of a file into one text, between the markers that git and text editors know. */
public final class ConflictMarkers {
    private static final int NONE = -1;

    /** One that keeps every byte as it is, whatever the file's own encoding. */
    private static final Charset BYTES = StandardCharsets.ISO_8859_1;

    private static final Pattern LINE_END = Pattern.compile("(?<=\n)");

    private ConflictMarkers() {}

    /** The lines that both have, and both sides of each stretch that differs. */
    public static byte[] join(Document ours, Document theirs) {
        byte[] our = DocumentWriter.write(ours);
        return byLine(our, our, DocumentWriter.write(theirs), Style.TWO_SIDES);
    }

    /** Our text, with each stretch that they changed beside ours and the base's, so that none can go unseen. */
    public static byte[] markingTheirChanges(byte[] base, byte[] ours, byte[] theirs) {
        return byLine(base, ours, theirs, Style.WITH_BASE);
    }

    /** As git merges text: only a stretch that both sides changed is marked. */
    public static byte[] markingOverlaps(byte[] base, byte[] ours, byte[] theirs) {
        return byLine(base, ours, theirs, Style.OVERLAPS);
    }

    private static byte[] byLine(byte[] baseText, byte[] ourText, byte[] theirText, Style style) {
        List<String> base = lines(baseText);
        List<String> ours = lines(ourText);
        List<String> theirs = lines(theirText);
        int[] inOurs = matches(base, ours);
        int[] inTheirs = matches(base, theirs);
        StringBuilder joined = new StringBuilder();
        for (int start = 0, end = 0; end <= base.size(); end++) {
            if (inOurs[end] != NONE && inTheirs[end] != NONE) {
                joined.append(stretch(
                        String.join("", base.subList(start, end)),
                        String.join("", ours.subList(start == 0 ? 0 : inOurs[start - 1] + 1, inOurs[end])),
                        String.join("", theirs.subList(start == 0 ? 0 : inTheirs[start - 1] + 1, inTheirs[end])),
                        style));
                joined.append(end < base.size() ? base.get(end) : "");
                start = end + 1;
            }
        }
        return joined.toString().getBytes(BYTES);
    }

    private static String stretch(String base, String ours, String theirs, Style style) {
        if (theirs.equals(base) || theirs.equals(ours)) {
            return ours;
        } else if (style == Style.OVERLAPS && ours.equals(base)) {
            return theirs;
        }
        String shownBase = style == Style.TWO_SIDES ? "" : "||||||| base\n" + base;
        return "<<<<<<< ours\n" + ours + shownBase + "=======\n" + theirs + ">>>>>>> theirs\n";
    }

    /**
     * Where each old line is among the new, or {@code NONE}, and then where the end is. Comparing takes the square of
     * the lines that differ, so those that only one version has are left out of it.
     */
    private static int[] matches(List<String> old, List<String> now) {
        int[] oldShared = alsoIn(now, old);
        int[] newShared = alsoIn(old, now);
        int[] matches = new int[old.size() + 1];
        Arrays.fill(matches, NONE);
        matches[old.size()] = now.size();
        for (AbstractDelta<String> delta : DiffUtils.diff(
                        IntStream.of(oldShared).mapToObj(old::get).toList(),
                        IntStream.of(newShared).mapToObj(now::get).toList(),
                        true)
                .getDeltas()) {
            for (int i = 0;
                    delta.getType() == DeltaType.EQUAL && i < delta.getSource().size();
                    i++) {
                matches[oldShared[delta.getSource().getPosition() + i]] =
                        newShared[delta.getTarget().getPosition() + i];
            }
        }
        return matches;
    }

    /** The indices of the lines that are also among some others. */
    private static int[] alsoIn(List<String> others, List<String> lines) {
        Set<String> known = new HashSet<>(others);
        return IntStream.range(0, lines.size())
                .filter(i -> known.contains(lines.get(i)))
                .toArray();
    }

    /** Each ends with a line feed. */
    private static List<String> lines(byte[] text) {
        return LINE_END.splitAsStream(new String(text, BYTES))
                .filter(line -> !line.isEmpty())
                .map(line -> line.endsWith("\n") ? line : line + "\n")
                .toList();
    }

    private enum Style {
        TWO_SIDES,
        WITH_BASE,
        OVERLAPS
    }
}
