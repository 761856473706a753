package dev.groundline.benchmarks.frame;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.profiling.GLProfiler;
import com.badlogic.gdx.utils.ScreenUtils;
import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengl.GL15;

/** Times two contenders over the same camera sweep, in turns, so that a busy moment slows both. */
final class Race {
    private static final int FRAMES_A_TURN = 10;
    private static final int SWEEP = 2400;
    private static final OperatingSystemMXBean SYSTEM =
            ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);

    /**
     * What a frame costs.
     *
     * @param millis the median time, until the frame is finished and shown
     * @param cpuMillis the mean processor time of all threads
     * @param shaded the pixels shaded for each pixel shown, as the driver counts them
     */
    record Cost(double millis, double cpuMillis, double drawCalls, double shaded, long textureBytes) {}

    /** The largest difference between two pictures in any channel, from 0 to 255, and the share of pixels that differ. */
    record Difference(int largest, double share) {}

    record RaceResult(Cost baseline, Cost ours, Difference difference) {}

    private Race() {}

    /** Runs the race, and disposes of both. */
    static RaceResult run(Contender baseline, Contender ours, int turns) {
        Runner first = new Runner(baseline, turns);
        Runner second = new Runner(ours, turns);
        for (int turn = 0; turn < turns; turn++) {
            first.turn(turn);
            second.turn(turn);
        }
        // The first sweep uploads textures and warms the compilers. The second one counts.
        first.cpuNanos = 0;
        second.cpuNanos = 0;
        for (int turn = 0; turn < turns; turn++) {
            first.turn(turn);
            second.turn(turn);
        }
        RaceResult result =
                new RaceResult(first.cost(), second.cost(), difference(baseline, ours, 0, 0, 797, 1594, 2391));
        baseline.dispose();
        ours.dispose();
        return result;
    }

    /** Draws a frame, and waits until it is finished and shown. */
    static long nanosFor(Contender contender, int cameraX) {
        long start = System.nanoTime();
        contender.draw(cameraX);
        Gdx.gl.glFinish();
        GLFW.glfwSwapBuffers(GLFW.glfwGetCurrentContext());
        return System.nanoTime() - start;
    }

    /** The pixels shaded for each pixel of the window. */
    static double shaded(Runnable drawing) {
        int query = GL15.glGenQueries();
        GL15.glBeginQuery(GL15.GL_SAMPLES_PASSED, query);
        drawing.run();
        GL15.glEndQuery(GL15.GL_SAMPLES_PASSED);
        double shaded = GL15.glGetQueryObjectui(query, GL15.GL_QUERY_RESULT);
        GL15.glDeleteQueries(query);
        return shaded / Gdx.graphics.getBackBufferWidth() / Gdx.graphics.getBackBufferHeight();
    }

    /** Pixels differ if a channel is more than {@code slack} apart. */
    static Difference difference(Contender one, Contender other, int slack, int... cameras) {
        int largest = 0;
        int differing = 0;
        int pixels = 0;
        for (int cameraX : cameras) {
            one.draw(cameraX);
            byte[] expected = ScreenUtils.getFrameBufferPixels(false);
            other.draw(cameraX);
            byte[] actual = ScreenUtils.getFrameBufferPixels(false);
            for (int i = 0; i < expected.length; i += 4) {
                int apart = 0;
                for (int channel = i; channel < i + 3; channel++) {
                    apart = Math.max(apart, Math.abs((expected[channel] & 255) - (actual[channel] & 255)));
                }
                largest = Math.max(largest, apart);
                differing += apart <= slack ? 0 : 1;
                pixels++;
            }
        }
        return new Difference(largest, (double) differing / pixels);
    }

    private static final class Runner {
        private final Contender contender;
        private final long[] nanos;
        private long cpuNanos;

        Runner(Contender contender, int turns) {
            this.contender = contender;
            nanos = new long[turns * FRAMES_A_TURN];
        }

        void turn(int turn) {
            long cpu = SYSTEM.getProcessCpuTime();
            for (int frame = turn * FRAMES_A_TURN; frame < (turn + 1) * FRAMES_A_TURN; frame++) {
                nanos[frame] = nanosFor(contender, frame * SWEEP / nanos.length + frame % 4);
            }
            cpuNanos += SYSTEM.getProcessCpuTime() - cpu;
        }

        Cost cost() {
            GLProfiler profiler = new GLProfiler(Gdx.graphics);
            profiler.enable();
            double shaded = shaded(() -> {
                for (int frame = 0; frame < FRAMES_A_TURN; frame++) {
                    contender.draw(frame * SWEEP / FRAMES_A_TURN + frame);
                }
            });
            profiler.disable();
            Arrays.sort(nanos);
            return new Cost(
                    nanos[nanos.length / 2] / 1e6,
                    cpuNanos / 1e6 / nanos.length,
                    (double) profiler.getDrawCalls() / FRAMES_A_TURN,
                    shaded / FRAMES_A_TURN,
                    contender.textureBytes());
        }
    }
}
