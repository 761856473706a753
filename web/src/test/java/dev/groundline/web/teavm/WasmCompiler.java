package dev.groundline.web.teavm;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.teavm.tooling.EmptyTeaVMToolLog;
import org.teavm.tooling.TeaVMProblemRenderer;
import org.teavm.tooling.TeaVMTargetType;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;
import org.teavm.vm.TeaVMOptimizationLevel;

/** Runs TeaVM. Its JavaScript target is of no use, since it does not round floats and its longs are slow. */
public final class WasmCompiler {
    private static final String MODULE = "engine.wasm";

    private WasmCompiler() {}

    /** A class's exported methods as WebAssembly, and the script that loads it, by their file names. */
    public static Map<String, byte[]> compile(Class<?> entry, Path folder) throws IOException, TeaVMToolException {
        TeaVMTool tool = new TeaVMTool();
        tool.setMainClass(entry.getName());
        tool.setClassPath(Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(File::new)
                .toList());
        tool.setTargetType(TeaVMTargetType.WEBASSEMBLY_GC);
        tool.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
        tool.setStrict(true);
        tool.setObfuscated(false);
        tool.getTransformers().add(JvmSemantics.class.getName());
        tool.setTargetDirectory(folder.toFile());
        tool.setTargetFileName(MODULE);
        tool.generate();
        List<String> errors = errorsOf(tool);
        if (!errors.isEmpty()) {
            throw new TeaVMToolException("TeaVM cannot compile this:\n" + String.join("\n", errors));
        }
        try (InputStream runtime = TeaVMTool.class.getResourceAsStream("/org/teavm/backend/wasm/wasm-gc-runtime.js")) {
            return Map.of(
                    MODULE,
                    Files.readAllBytes(folder.resolve(MODULE)),
                    "runtime.js",
                    Objects.requireNonNull(runtime).readAllBytes());
        }
    }

    /** Each with its nearest callers. */
    private static List<String> errorsOf(TeaVMTool tool) {
        List<String> errors = new ArrayList<>();
        TeaVMProblemRenderer.describeProblems(
                tool.getDependencyInfo().getCallGraph(), tool.getProblemProvider(), new EmptyTeaVMToolLog() {
                    @Override
                    public void error(String text) {
                        errors.add(text.lines().limit(4).collect(Collectors.joining("\n")));
                    }
                });
        return errors;
    }
}
