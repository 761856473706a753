package dev.groundline.platform;

import java.util.regex.Pattern;

/** The rules of Windows for the name of a file or folder. They are the strictest, so a project keeps them everywhere. */
public final class WindowsNames {
    /** A reserved character; a device's name, whatever endings follow; or a last character that Windows would drop. */
    private static final Pattern FORBIDDEN =
            Pattern.compile("[<>:\"/\\\\|?*\\x00-\\x1f]|^(?i:con|prn|aux|nul|com\\d|lpt\\d) *(?:\\.|$)|[. ]$");

    private WindowsNames() {}

    public static boolean allows(String name) {
        return !FORBIDDEN.matcher(name).find();
    }
}
