package dev.groundline.pipeline.variant;

import dev.groundline.art.AnimFile;
import dev.groundline.art.Cropping;
import dev.groundline.art.Frame;
import dev.groundline.art.FrameList;
import dev.groundline.art.Sprite;
import dev.groundline.pipeline.binary.FormatErrors;
import dev.groundline.pipeline.png.PngWriter;
import dev.groundline.pipeline.sheet.FrameListJson;
import dev.groundline.pipeline.sheet.Strip;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Frames;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.State;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One state made smaller: its sheet, its frame list, and the keys that go with them. */
final class ShrunkState {
    final byte[] png;
    final byte[] frameList;

    /** An {@code .anim} list holds no durations, so frames of uneven length are listed as Aseprite's JSON. */
    final String listEnding;

    private final State state;

    ShrunkState(State original, Sprite sprite, double scale) throws IOException {
        Map<Frame, Frame> made = new HashMap<>();
        List<Frame> frames = new ArrayList<>();
        for (Frame frame : sprite.frames()) {
            FormatErrors.checkSize(side(frame.width(), scale), side(frame.height(), scale));
            frames.add(made.computeIfAbsent(frame, absent -> shrink(frame, scale)));
        }
        Strip strip = Strip.of(frames.stream().map(Frame::bitmap).toList());
        Double fps = original.picture().fps();
        int millis = frames.get(0).millis();
        boolean even = fps != null || frames.stream().allMatch(frame -> frame.millis() == millis);
        listEnding = even ? ".anim" : ".json";
        frameList = even
                ? AnimFile.write(strip.places())
                : FrameListJson.write(new FrameList(strip.cells(frames), Map.of(), null, null));
        if (even && fps == null && millis > 0 && frames.size() > 1) {
            fps = 1000.0 / millis;
        }
        Picture timing =
                Picture.DEFAULT.withFps(fps).withLoop(original.picture().loop());
        state = original.withPicture(timing).withFeet(feet(original, sprite, scale));
        png = Placeholders.marked(PngWriter.writeSmall(strip.sheet()), frameList, GeneratedKeys.of(state, scale));
    }

    /** The state, given where its files go. */
    State at(FilePath image, FilePath list) {
        return state.withPicture(state.picture().withImage(image).withFrames(new Frames.Listed(list)));
    }

    /** Frames of different sizes that give no feet each keep their own default. */
    private static @Nullable Point feet(State original, Sprite sprite, double scale) {
        Point feet = original.feet() != null ? original.feet() : sprite.pivot();
        boolean oneSize = sprite.frames().stream()
                .allMatch(frame -> frame.width() == sprite.width() && frame.height() == sprite.height());
        if (feet == null && oneSize) {
            feet = new Point(Math.floorDiv(sprite.width(), 2), sprite.height());
        }
        return feet == null ? null : scaled(feet, scale);
    }

    static Point scaled(Point feet, double scale) {
        return new Point(Pixels.round(feet.x() * scale), Pixels.round(feet.y() * scale));
    }

    private static int side(int pixels, double scale) {
        return (int) Math.max(1, Pixels.round(pixels * scale));
    }

    private static Frame shrink(Frame frame, double scale) {
        int width = side(frame.width(), scale);
        int height = side(frame.height(), scale);
        return new Frame(width, height, Cropping.resized(Cropping.canvas(frame), width, height), 0, 0, frame.millis());
    }
}
