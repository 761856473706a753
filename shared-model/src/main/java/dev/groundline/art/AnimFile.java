package dev.groundline.art;

import dev.groundline.scene.Region;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The {@code .anim} format: one frame a line, as {@code x,y,w,h}. */
public final class AnimFile {
    private static final String NUMBER = "(\\d{1,6})(?:\\.0*)?";
    private static final Pattern LINE =
            Pattern.compile(String.join("[,;\\s]++", Collections.nCopies(4, NUMBER)) + "[,;\\s]*+");
    private static final int LONGEST_QUOTE = 40;

    private AnimFile() {}

    public static byte[] write(List<Region> frames) {
        StringBuilder text = new StringBuilder();
        for (Region frame : frames) {
            text.append(frame.x() + "," + frame.y() + "," + frame.width() + "," + frame.height() + "\n");
        }
        return text.toString().getBytes(StandardCharsets.UTF_8);
    }

    static List<FrameList.SheetCell> read(byte[] bytes) throws IOException {
        // All that counts is ASCII, so dropping every other byte reads UTF-8 and UTF-16 alike.
        String text = new String(bytes, StandardCharsets.US_ASCII).replaceAll("[^\\t\\n\\r -~]", "");
        List<FrameList.SheetCell> cells = new ArrayList<>();
        int number = 0;
        for (String written : text.split("\r\n?|\n", -1)) {
            String line = written.strip();
            number++;
            if (line.isEmpty() || line.startsWith("#")) {
                continue;
            }
            Matcher parts = LINE.matcher(line);
            if (!parts.matches()) {
                throw new IOException(
                        "line " + number + " is \"" + line.substring(0, Math.min(line.length(), LONGEST_QUOTE))
                                + "\". Write each frame as four whole numbers: x,y,w,h.");
            }
            cells.add(FrameList.SheetCell.whole(
                    new Region(part(parts, 1), part(parts, 2), part(parts, 3), part(parts, 4))));
        }
        return cells;
    }

    private static int part(Matcher parts, int index) {
        return Integer.parseInt(parts.group(index));
    }
}
