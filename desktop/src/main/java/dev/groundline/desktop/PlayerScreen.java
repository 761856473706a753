package dev.groundline.desktop;

import com.badlogic.gdx.InputProcessor;
import com.badlogic.gdx.utils.Disposable;
import dev.groundline.art.Bitmap;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Size;
import dev.groundline.shell.ShellPointer.PointerShape;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What fills the window: a game or the menu. */
interface PlayerScreen extends Disposable {
    InputProcessor input();

    String title();

    /** The size that it is designed for. */
    Size size();

    /** Lets real time pass. */
    void update(float seconds);

    /** Takes one step of a scripted run, whose pictures must not depend on the clock. */
    void tick();

    void draw();

    PointerShape pointerShape();

    /** Its own icon, or null. */
    default @Nullable Bitmap icon() {
        return null;
    }

    Bitmap screenshot();

    /** Takes in located files that have changed. */
    void reload(Set<FilePath> changed);
}
