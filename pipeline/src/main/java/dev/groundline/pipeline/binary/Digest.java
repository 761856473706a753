package dev.groundline.pipeline.binary;

import dev.groundline.disk.SafeFiles;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** Names content, so that a file can be known again. */
public final class Digest {
    private Digest() {}

    /** The SHA-256, in hexadecimal. */
    public static String of(byte[] content) {
        return HexFormat.of().formatHex(sha256().digest(content));
    }

    /** The same for a file of any size. */
    public static String of(Path file) throws IOException {
        return writing(out -> Files.copy(file, out), OutputStream.nullOutputStream());
    }

    /** The same for content that is written to a stream meanwhile. */
    public static String writing(SafeFiles.FileContent content, OutputStream out) throws IOException {
        MessageDigest digest = sha256();
        content.writeTo(new DigestOutputStream(out, digest));
        return HexFormat.of().formatHex(digest.digest());
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("Every Java has SHA-256", e);
        }
    }
}
