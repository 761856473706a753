package dev.groundline.editor.io;

/**
 * Text that was typed in a field and is not in the scene.
 *
 * @param place such as "properties of oak"
 */
record TypedText(String place, String text) {
    private static final int LONGEST_SHOWN = 60;

    /** A sentence that lacks its full stop. */
    String describe() {
        String line = text.strip().replaceAll("\\s+", " ");
        String start = line.length() > LONGEST_SHOWN ? line.substring(0, LONGEST_SHOWN) + "…" : line;
        return "You typed “" + start + "” for the " + place;
    }
}
