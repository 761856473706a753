package dev.groundline.editor.workspace;

import java.util.concurrent.ThreadFactory;

/** Makes background threads, none of which keeps the program alive. */
public final class DaemonThreads {
    private DaemonThreads() {}

    public static ThreadFactory named(String name) {
        return work -> {
            Thread thread = new Thread(work, "groundline-" + name);
            thread.setDaemon(true);
            return thread;
        };
    }
}
