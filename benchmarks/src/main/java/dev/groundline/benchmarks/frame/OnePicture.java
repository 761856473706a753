package dev.groundline.benchmarks.frame;

import dev.groundline.art.Bitmap;
import dev.groundline.art.Frame;

/** One unblended picture over the window: the least that a frame of textures can cost. */
final class OnePicture extends StockAtlas {
    private final Art picture =
            pack(Frame.of(new Bitmap(VIEW.width(), VIEW.height(), new int[VIEW.width() * VIEW.height()])));

    @Override
    public void draw(int cameraX) {
        batch.begin();
        batch.disableBlending();
        draw(picture, 0, 0);
        batch.end();
    }
}
