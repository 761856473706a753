package dev.groundline.web.build;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.teavm.backend.wasm.model.WasmCollection;
import org.teavm.backend.wasm.model.WasmEntity;
import org.teavm.backend.wasm.model.WasmFunction;
import org.teavm.backend.wasm.model.WasmGlobal;
import org.teavm.backend.wasm.model.WasmModule;
import org.teavm.backend.wasm.render.WasmBinaryRenderer;
import org.teavm.backend.wasm.render.WasmBinaryStatsCollector;
import org.teavm.backend.wasm.render.WasmBinaryVersion;
import org.teavm.backend.wasm.render.WasmBinaryWriter;

/** Writes TeaVM's module again, in a form that does the same and that gzip packs much tighter. */
final class ModuleShrinker {
    /** The indices that take one byte. TeaVM gives them to what is used most. */
    private static final int SHORT_INDICES = 128;

    /** Ends the name of a function that is much the same in every class. */
    private static final Pattern COMMON = Pattern.compile("(::\\w+)?@\\w+$|::(equals|hashCode|toString|<clinit>)$");

    private ModuleShrinker() {}

    /** @param written the module as TeaVM wrote it, which ends with sections for its loader */
    static byte[] shrink(WasmModule module, byte[] written) {
        byte[] forLoader = Arrays.copyOfRange(written, render(module).getPosition(), written.length);
        SpareFunctions.removeFrom(module);
        sort(module.functions, Comparator.comparing(ModuleShrinker::kindOf).thenComparing(ModuleShrinker::nameOf));
        sort(module.globals, Comparator.comparing(WasmGlobal::getName));
        // A global must follow those that its first value names.
        module.prepareForRendering();
        WasmBinaryWriter out = render(module);
        out.writeBytes(forLoader);
        return out.getData();
    }

    /** Gzip looks back only 32 KB, so like must lie beside like. */
    private static <T extends WasmEntity> void sort(WasmCollection<T> entities, Comparator<T> order) {
        Map<T, Integer> ranks = new HashMap<>();
        entities.forEach(entity -> ranks.put(entity, Math.min(entities.indexOf(entity), SHORT_INDICES)));
        entities.sort(Comparator.<T, Integer>comparing(ranks::get).thenComparing(order));
    }

    private static String kindOf(WasmFunction function) {
        Matcher common = COMMON.matcher(nameOf(function));
        return common.find() ? common.group() : "";
    }

    private static String nameOf(WasmFunction function) {
        return Objects.requireNonNullElse(function.getName(), "");
    }

    private static WasmBinaryWriter render(WasmModule module) {
        WasmBinaryWriter out = new WasmBinaryWriter();
        new WasmBinaryRenderer(
                        out,
                        WasmBinaryVersion.V_0x1,
                        !WasmCompiler.DEBUG,
                        null,
                        null,
                        null,
                        null,
                        WasmBinaryStatsCollector.EMPTY)
                .render(module);
        return out;
    }
}
