package dev.groundline.web.build;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.teavm.model.PreOptimizingClassHolderSource;
import org.teavm.model.ReferenceCache;
import org.teavm.model.transformation.AssertionRemoval;
import org.teavm.parsing.ClasspathClassHolderSource;
import org.teavm.parsing.resource.ResourceProvider;
import org.teavm.tooling.EmptyTeaVMToolLog;
import org.teavm.tooling.TeaVMProblemRenderer;
import org.teavm.tooling.TeaVMToolException;
import org.teavm.vm.MemoryBuildTarget;
import org.teavm.vm.TeaVM;
import org.teavm.vm.TeaVMBuilder;
import org.teavm.vm.TeaVMOptimizationLevel;

/** Runs TeaVM. Its JavaScript target is of no use, since it does not round floats and its longs are slow. */
final class WasmCompiler {
    /** Set this property for the names of Java methods in a browser's stack traces. */
    static final boolean DEBUG = Boolean.getBoolean("groundline.web.debug");

    private static final String MODULE = "player.wasm";

    private WasmCompiler() {}

    /** A class's exported methods, and all that they reach, as WebAssembly. */
    static byte[] compile(Class<?> entry) throws TeaVMToolException {
        List<File> classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(File::new)
                .toList();
        try (ResourceProvider resources = ResourceProvider.ofClassPath(classPath)) {
            PlayerTarget target = new PlayerTarget();
            TeaVM teaVm = create(target, resources);
            teaVm.setEntryPoint(entry.getName());
            MemoryBuildTarget output = new MemoryBuildTarget();
            teaVm.build(output, MODULE);
            List<String> errors = errorsOf(teaVm);
            if (!errors.isEmpty()) {
                throw new TeaVMToolException("TeaVM cannot compile this:\n" + String.join("\n", errors));
            }
            return ModuleShrinker.shrink(target.module(), output.getContent(MODULE));
        }
    }

    private static TeaVM create(PlayerTarget target, ResourceProvider resources) {
        ClassLoader loader = WasmCompiler.class.getClassLoader();
        ReferenceCache references = new ReferenceCache();
        TeaVM teaVm = new TeaVMBuilder(target)
                .setReferenceCache(references)
                .setClassLoader(loader)
                .setResourceProvider(resources)
                .setClassSource(new PreOptimizingClassHolderSource(
                        new ClasspathClassHolderSource(resources, references, loader)))
                .setObfuscated(!DEBUG)
                .setStrict(true)
                .build();
        teaVm.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
        teaVm.add(new AssertionRemoval());
        teaVm.installPlugins();
        List.of(new JvmSemantics(), new Redirects(), new LeftOut()).forEach(teaVm::add);
        return teaVm;
    }

    /** Each with its nearest callers. */
    private static List<String> errorsOf(TeaVM teaVm) {
        List<String> errors = new ArrayList<>();
        TeaVMProblemRenderer.describeProblems(
                teaVm.getDependencyInfo().getCallGraph(), teaVm.getProblemProvider(), new EmptyTeaVMToolLog() {
                    @Override
                    public void error(String text) {
                        errors.add(text.lines().limit(6).collect(Collectors.joining("\n")));
                    }
                });
        return errors;
    }
}
