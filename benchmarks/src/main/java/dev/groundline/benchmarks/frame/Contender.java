package dev.groundline.benchmarks.frame;

import com.badlogic.gdx.utils.Disposable;
import dev.groundline.scene.Size;

/** One way of drawing a scene into the window. */
interface Contender extends Disposable {
    Size VIEW = new Size(1280, 720);

    /** Draws the view whose top left is at {@code cameraX}. */
    void draw(int cameraX);

    long textureBytes();
}
