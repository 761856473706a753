package dev.groundline.pipeline.work;

/** Hears how far a long job is. To cancel the job, throw {@link java.util.concurrent.CancellationException}. */
@FunctionalInterface
public interface Progress {
    Progress NONE = (done, total, what) -> {};

    /** Called from any thread, one call at a time, as work on {@code what} starts. */
    void step(int done, int total, String what);
}
