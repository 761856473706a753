package dev.groundline.editor.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.editor.WorkspaceTest;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

class BackgroundFaultsTest extends WorkspaceTest {
    private final List<Object> events = new CopyOnWriteArrayList<>();

    @Test
    void quietWorkThatFailsTellsItsCallerAndIsReported() {
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> events.add(failure));
        Error failure = new OutOfMemoryError();

        fx(() -> new Jobs(dialogs)
                .quietly(
                        () -> {
                            throw failure;
                        },
                        result -> events.add("done"),
                        () -> events.add("failed")));

        await(() -> events.size() == 2);
        assertThat(events).containsExactlyInAnyOrder("failed", failure);
    }

    @Test
    void anErrorOfAnyKindInSerialWorkIsReported() {
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> events.add(failure));
        Error failure = new StackOverflowError();

        try (SerialExecutor executor = new SerialExecutor("test")) {
            executor.run(() -> {
                throw failure;
            });
            await(executor::isIdle);
        }

        assertThat(events).containsExactly(failure);
    }
}
