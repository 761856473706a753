package dev.groundline.pipeline.work;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ExternalProgramTest {
    @Test
    void aProgramThatFailsBeforeItReadsItsInputStillSaysWhy() {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();

        assertThatThrownBy(
                        () -> ExternalProgram.run(new ProcessBuilder(java, "NoSuchMain"), new byte[1 << 20], () -> {}))
                .hasMessageContaining("NoSuchMain");
    }
}
