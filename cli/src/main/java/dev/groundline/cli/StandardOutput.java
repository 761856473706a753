package dev.groundline.cli;

import dev.groundline.format.Words;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Standard output that remembers a failed write, which a {@link PrintWriter} would hide. */
final class StandardOutput extends FileOutputStream {
    private @Nullable IOException failure;

    StandardOutput() {
        super(FileDescriptor.out);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        try {
            super.write(bytes, offset, length);
        } catch (IOException e) {
            failure = e;
            throw e;
        }
    }

    /** Why results were lost, as on a full disk. A reader that has had enough, as {@code head} does, loses none. */
    Optional<String> loss() {
        return Optional.ofNullable(failure).map(Words::cause).filter(cause -> !cause.contains("pipe"));
    }
}
