package dev.groundline.pipeline.work;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/** Runs another program to its end. */
public final class ExternalProgram {
    private static final long POLL_MILLIS = 100;

    private ExternalProgram() {}

    /**
     * Waits for the program to succeed.
     *
     * @param whileWaiting is called a few times a second; if it throws, the program is stopped
     * @throws IOException with the last line that the program printed, if it fails
     */
    public static void run(ProcessBuilder call, byte[] input, Runnable whileWaiting) throws IOException {
        Path log = Files.createTempFile("groundline-tool", ".log");
        Process process = null;
        try {
            process =
                    call.redirectErrorStream(true).redirectOutput(log.toFile()).start();
            try (OutputStream in = process.getOutputStream()) {
                in.write(input);
            } catch (IOException brokenPipe) {
                // It has stopped reading. Its status and its output say why.
            }
            while (!process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
                whileWaiting.run();
            }
            if (process.exitValue() != 0) {
                Charset system = Charset.forName(System.getProperty("native.encoding"));
                String output = new String(Files.readAllBytes(log), system).strip();
                throw new IOException(
                        output.isEmpty()
                                ? "it stopped with the status " + process.exitValue()
                                : output.substring(output.lastIndexOf('\n') + 1));
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException(call.command().get(0) + " was interrupted");
        } finally {
            if (process != null) {
                // A script's own programs would outlive it.
                process.descendants().forEach(ProcessHandle::destroyForcibly);
                process.destroyForcibly().onExit().join();
            }
            Files.delete(log);
        }
    }
}
