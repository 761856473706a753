package dev.groundline.web.build;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.teavm.tooling.EmptyTeaVMToolLog;
import org.teavm.tooling.TeaVMProblemRenderer;
import org.teavm.tooling.TeaVMTargetType;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;
import org.teavm.vm.TeaVMOptimizationLevel;

/** Runs TeaVM. Its JavaScript target is of no use, since it does not round floats and its longs are slow. */
final class WasmCompiler {
    /** Set this property for the names of Java methods in a browser's stack traces. */
    static final boolean DEBUG = Boolean.getBoolean("groundline.web.debug");

    private static final String MODULE = "player.wasm";

    private WasmCompiler() {}

    /** A class's exported methods, and all that they reach, as WebAssembly. The module is left in the folder too. */
    static byte[] compile(Class<?> entry, Path folder) throws IOException, TeaVMToolException {
        TeaVMTool tool = new TeaVMTool();
        tool.setMainClass(entry.getName());
        tool.setClassPath(Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(File::new)
                .toList());
        tool.setTargetType(TeaVMTargetType.WEBASSEMBLY_GC);
        tool.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
        tool.setStrict(true);
        tool.setObfuscated(!DEBUG);
        tool.setAssertionsRemoved(true);
        Stream.of(JvmSemantics.class, Redirects.class, LeftOut.class)
                .forEach(transformer -> tool.getTransformers().add(transformer.getName()));
        tool.setTargetDirectory(folder.toFile());
        tool.setTargetFileName(MODULE);
        tool.generate();
        List<String> errors = errorsOf(tool);
        if (!errors.isEmpty()) {
            throw new TeaVMToolException("TeaVM cannot compile this:\n" + String.join("\n", errors));
        }
        return Files.readAllBytes(folder.resolve(MODULE));
    }

    /** Each with its nearest callers. */
    private static List<String> errorsOf(TeaVMTool tool) {
        List<String> errors = new ArrayList<>();
        TeaVMProblemRenderer.describeProblems(
                tool.getDependencyInfo().getCallGraph(), tool.getProblemProvider(), new EmptyTeaVMToolLog() {
                    @Override
                    public void error(String text) {
                        errors.add(text.lines().limit(6).collect(Collectors.joining("\n")));
                    }
                });
        return errors;
    }
}
