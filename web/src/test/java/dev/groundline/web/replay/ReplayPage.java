package dev.groundline.web.replay;

import java.io.IOException;
import org.teavm.jso.JSExport;
import org.teavm.jso.typedarrays.Int8Array;

/** What {@code replay.html} calls. */
public final class ReplayPage {
    private ReplayPage() {}

    @JSExport
    public static String replay(Int8Array packed) throws IOException {
        Recording recording = Recording.unpack(packed.copyToJavaArray());
        return String.join("\n", Trace.of(recording.files(), recording.play()));
    }
}
