package dev.groundline.web.build;

import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.teavm.backend.wasm.TeaVMWasmGCHost;
import org.teavm.backend.wasm.WasmGCTarget;
import org.teavm.backend.wasm.model.WasmModule;
import org.teavm.model.BasicBlock;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReader;
import org.teavm.model.Program;
import org.teavm.model.instructions.CastInstruction;
import org.teavm.model.transformation.BoundCheckInsertion;

/**
 * TeaVM's target, with Java's checks of nulls, casts and indices only where their exceptions may be caught. Elsewhere
 * WebAssembly's own checks trap, which stops the game as an uncaught exception does, and takes no code.
 */
// TeaVM's plugins find a target only by the interfaces that its own class declares.
final class PlayerTarget extends WasmGCTarget implements TeaVMWasmGCHost {
    /** JTS tries a sturdier method after any exception, and a font's tables are read until an index is wrong. */
    private static final Pattern RECOVERS =
            Pattern.compile("(org.locationtech|dev.groundline.text|java.nio)\\..*|java.lang.(String|System)");

    private final BoundCheckInsertion indexChecks = new BoundCheckInsertion();
    private @Nullable WasmModule module;

    PlayerTarget() {
        setObfuscated(!WasmCompiler.DEBUG);
        setStrict(true);
        contributeToCodeGen((context, registry) -> module = context.module());
    }

    /** What was compiled. */
    WasmModule module() {
        return Objects.requireNonNull(module);
    }

    /** Called for each method that is reached. All checks go in here, so that they stay with a method's code wherever it is inlined. */
    @Override
    public void beforeInlining(Program program, MethodReader method) {
        PatternCheck.check(program);
        if (RECOVERS.matcher(method.getOwnerName()).matches()) {
            super.beforeInlining(program, method);
            indexChecks.transformProgram(program, method.getReference());
            return;
        }
        for (BasicBlock block : program.getBasicBlocks()) {
            for (Instruction instruction : block) {
                if (instruction instanceof CastInstruction cast) {
                    cast.setWeak(true);
                }
            }
        }
    }

    @Override
    public void beforeOptimizations(Program program, MethodReader method) {}
}
