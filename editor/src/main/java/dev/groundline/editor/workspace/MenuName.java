package dev.groundline.editor.workspace;

/** The menus of the main window, in order. */
public enum MenuName {
    FILE("_File"),
    EDIT("_Edit"),
    ADD("_Add"),
    ARRANGE("A_rrange"),
    TOOLS("_Tools"),
    VIEW("_View"),
    PLAY("_Play"),
    WINDOW("_Window"),
    HELP("_Help");

    private final String mnemonic;

    MenuName(String mnemonic) {
        this.mnemonic = mnemonic;
    }

    /** The title, with an underscore before its access key. */
    public String mnemonic() {
        return mnemonic;
    }

    public String title() {
        return mnemonic.replace("_", "");
    }
}
