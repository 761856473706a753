package dev.groundline.web.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.badlogic.gdx.Gdx;
import com.fasterxml.jackson.core.JsonFactory;
import dev.groundline.disk.SafeFiles;
import dev.groundline.runtime.ScenePlayer;
import dev.groundline.story.Game;
import dev.groundline.web.player.WebPlayer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;
import org.locationtech.jts.geom.Geometry;
import org.teavm.tooling.TeaVMToolException;

/** Builds what every web export ships: the template {@code page.html}, the gzipped module {@code player.bin}, and {@code NOTICE.txt}. */
public final class PlayerBuild {
    private static final String LOADER = "/org/teavm/backend/wasm/wasm-gc-runtime.min.js";

    private PlayerBuild() {}

    /** Takes the folder to build in. */
    public static void main(String[] args) throws IOException, TeaVMToolException {
        into(Path.of(args[0]));
    }

    /** Builds the three files in a folder. The module is compiled only where our code has changed since it last was. */
    public static void into(Path folder) throws IOException, TeaVMToolException {
        Path module = folder.resolve("player.bin");
        Path stamp = folder.resolve("inputs.sum");
        String inputs = checksumOfInputs();
        if (!Files.exists(module)
                || !Files.exists(stamp)
                || !Files.readString(stamp).equals(inputs)) {
            SafeFiles.write(module, gzip(WasmCompiler.compile(WebPlayer.class)));
            SafeFiles.write(stamp, inputs.getBytes(UTF_8));
        }
        String page = text("page.html")
                .replace("{{loader}}", text(LOADER))
                .replace("{{bootstrap}}", text("files.js") + "\n" + text("page.js"));
        SafeFiles.write(folder.resolve("page.html"), page.getBytes(UTF_8));
        SafeFiles.write(folder.resolve("NOTICE.txt"), text("NOTICE.txt").getBytes(UTF_8));
    }

    /** Libraries count by their versions. */
    private static String checksumOfInputs() throws IOException {
        CRC32 sum = new CRC32();
        for (Class<?> member : List.of(Game.class, ScenePlayer.class, WebPlayer.class)) {
            for (Map.Entry<String, byte[]> file : ModuleFiles.beside(member).entrySet()) {
                if (!file.getKey().matches(".*\\.(html|js|txt)")) {
                    sum.update(file.getValue());
                }
            }
        }
        for (Class<?> member : List.of(TeaVMToolException.class, Gdx.class, JsonFactory.class, Geometry.class)) {
            sum.update(ModuleFiles.locationOf(member).getFileName().toString().getBytes(UTF_8));
        }
        return Long.toHexString(sum.getValue()) + (WasmCompiler.DEBUG ? " debug" : "");
    }

    private static String text(String resource) throws IOException {
        try (InputStream in = Objects.requireNonNull(PlayerBuild.class.getResourceAsStream(resource))) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    private static byte[] gzip(byte[] content) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(packed) {
            {
                def.setLevel(Deflater.BEST_COMPRESSION);
            }
        }) {
            out.write(content);
        }
        return packed.toByteArray();
    }
}
