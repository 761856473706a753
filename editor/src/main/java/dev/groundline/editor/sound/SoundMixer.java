package dev.groundline.editor.sound;

import dev.groundline.scene.Pixels;
import dev.groundline.story.SoundChannel;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;

/** Adds up the sounds that are playing, at one rate and in stereo. */
public final class SoundMixer {
    /** Frames a second. */
    public static final int RATE = 44_100;

    /** The frames that are mixed at a time. The device holds a few such blocks, which is all the delay there is. */
    private static final int BLOCK = RATE / 50;

    private static final int BLOCKS_AHEAD = 4;

    private final List<Playback> playing = new CopyOnWriteArrayList<>();
    private final Map<SoundChannel, Double> gains = new ConcurrentHashMap<>();
    private volatile boolean muted;
    private volatile boolean closed;

    /** One sound being played. */
    final class Playback {
        private final CompletableFuture<Samples> samples;
        private final SoundChannel channel;
        private final boolean loops;
        private double position;
        volatile double gain;

        private Playback(CompletableFuture<Samples> samples, SoundChannel channel, double gain, boolean loops) {
            this.samples = samples;
            this.channel = channel;
            this.gain = gain;
            this.loops = loops;
        }

        void stop() {
            playing.remove(this);
        }

        private void addTo(double[] sum, Samples sound) {
            int frames = sound.frames();
            double level = muted ? 0 : gain * gains.getOrDefault(channel, 1.0);
            for (int i = 0; i < sum.length && position < frames; i += 2) {
                int frame = (int) position;
                for (int side = 0; side < 2; side++) {
                    int value = sound.at(frame, side);
                    sum[i + side] +=
                            level * (value + (position - frame) * (sound.at((frame + 1) % frames, side) - value));
                }
                position += sound.rate() / RATE;
                position = loops ? position % frames : position;
            }
            if (position >= frames) {
                stop();
            }
        }
    }

    /** It starts once it is decoded, and never if that fails. */
    Playback play(CompletableFuture<Samples> samples, SoundChannel channel, double gain, boolean loops) {
        Playback playback = new Playback(samples, channel, gain, loops);
        playing.add(playback);
        return playback;
    }

    /** Scales one kind of sound, from 0 to 1. */
    public void setGain(SoundChannel channel, double gain) {
        gains.put(channel, gain);
    }

    /** Sounds go on while they are not heard. */
    public void setMuted(boolean muted) {
        this.muted = muted;
    }

    void stopAll() {
        playing.clear();
    }

    /** The next frames, with left and right in turn. */
    public short[] mix(int frames) {
        double[] sum = new double[2 * frames];
        for (Playback playback : playing) {
            if (playback.samples.isCompletedExceptionally()) {
                playback.stop();
            } else if (playback.samples.isDone()) {
                playback.addTo(sum, playback.samples.join());
            }
        }
        short[] mixed = new short[sum.length];
        for (int i = 0; i < sum.length; i++) {
            mixed[i] = (short) Pixels.clamp(sum[i], Short.MIN_VALUE, Short.MAX_VALUE);
        }
        return mixed;
    }

    /** Feeds the system's output until it is closed. False, at once, where there is none. */
    boolean feedSpeakers() {
        AudioFormat format = new AudioFormat(RATE, Short.SIZE, 2, true, false);
        ByteBuffer block = ByteBuffer.allocate(BLOCK * format.getFrameSize()).order(ByteOrder.LITTLE_ENDIAN);
        try (SourceDataLine line = AudioSystem.getSourceDataLine(format)) {
            line.open(format, BLOCKS_AHEAD * block.capacity());
            line.start();
            // A line that has lost its device takes less than it is given.
            do {
                block.asShortBuffer().put(mix(BLOCK));
            } while (!closed && line.write(block.array(), 0, block.capacity()) == block.capacity());
            return closed;
        } catch (LineUnavailableException | IllegalArgumentException none) {
            return false;
        }
    }

    public void close() {
        closed = true;
    }
}
