package dev.groundline.web.build;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.StreamSupport;
import org.teavm.backend.wasm.model.WasmFunction;
import org.teavm.backend.wasm.model.WasmFunctionType;
import org.teavm.backend.wasm.model.WasmLocal;
import org.teavm.backend.wasm.model.WasmModule;
import org.teavm.backend.wasm.model.WasmType;
import org.teavm.backend.wasm.model.instruction.WasmCall;
import org.teavm.backend.wasm.model.instruction.WasmDefaultInstructionVisitor;
import org.teavm.backend.wasm.model.instruction.WasmFunctionReference;
import org.teavm.backend.wasm.model.instruction.WasmGetLocal;
import org.teavm.backend.wasm.model.instruction.WasmInstruction;
import org.teavm.backend.wasm.model.instruction.WasmInstructionList;
import org.teavm.backend.wasm.model.instruction.WasmInt32Constant;
import org.teavm.backend.wasm.model.instruction.WasmIntBinaryOperation;
import org.teavm.backend.wasm.model.instruction.WasmIntType;
import org.teavm.backend.wasm.model.instruction.WasmSetLocal;
import org.teavm.backend.wasm.model.instruction.WasmStructGet;
import org.teavm.backend.wasm.model.instruction.WasmStructSet;
import org.teavm.backend.wasm.model.instruction.WasmTeeLocal;
import org.teavm.backend.wasm.optimization.WasmUsageCounter;

/** Removes the small functions that TeaVM writes for each class and each virtual method, a third of all there are. */
final class SpareFunctions {
    private final WasmModule module;

    private SpareFunctions(WasmModule module) {
        this.module = module;
    }

    static void removeFrom(WasmModule module) {
        SpareFunctions spare = new SpareFunctions(module);
        Set<WasmFunctionType> types = new HashSet<>();
        module.functions.forEach(function -> types.add(function.getType()));
        spare.shareTestsOfLeafClasses();
        spare.foldCallers();
        spare.dropUnused(types);
    }

    /**
     * Each class has a function that says if another's tag is in its range. With no subclass the range is its own tag,
     * so one function serves, which every class is given until the module's start gives it another.
     */
    private void shareTestsOfLeafClasses() {
        List<WasmFunctionReference> tests = references("@isSupertypes").stream()
                .filter(reference -> acceptsOneTag(reference.getFunction()))
                .toList();
        WasmFunction shared = tests.get(0).getFunction();
        WasmStructGet tag = all(WasmStructGet.class, shared.getBody()).get(0);
        shared.getBody().clear();
        shared.getBody()
                .builder()
                .getLocal(shared.getLocalVariables().get(0))
                .structGet(tag.getType(), tag.getFieldIndex())
                .getLocal(shared.getLocalVariables().get(1))
                .structGet(tag.getType(), tag.getFieldIndex())
                .intBinary(WasmIntType.INT32, WasmIntBinaryOperation.EQ);

        WasmStructSet store = (WasmStructSet) tests.get(0).getNext();
        WasmFunction fill = module.functions.stream()
                .filter(function -> "teavm@fillRegularClass".equals(function.getName()))
                .findAny()
                .orElseThrow();
        fill.getBody()
                .builder()
                .getLocal(fill.getLocalVariables().get(0))
                .funcRef(shared)
                .structSet(store.getType(), store.getFieldIndex());
        for (WasmFunctionReference test : tests) {
            test.getFunction().setReferenced(test.getFunction() == shared);
            List.of(test.getPrevious(), test, test.getNext()).forEach(WasmInstruction::delete);
        }
    }

    /** The constants are the start and end of each range of tags, and then the answer. A class takes two tags. */
    private static boolean acceptsOneTag(WasmFunction test) {
        List<WasmInt32Constant> constants = all(WasmInt32Constant.class, test.getBody());
        return constants.size() == 3
                && constants.get(1).getValue() == constants.get(0).getValue() + 2;
    }

    /** A table of virtual methods holds a function that casts the receiver and calls the method. One call will do. */
    private void foldCallers() {
        WasmUsageCounter uses = countUses();
        Map<TableSlot, List<WasmFunctionReference>> callers = new LinkedHashMap<>();
        for (WasmFunctionReference reference : references("@caller")) {
            WasmFunction caller = reference.getFunction();
            TableSlot slot = new TableSlot(((WasmCall) caller.getBody().getLast()).getFunction(), caller.getType());
            callers.computeIfAbsent(slot, unused -> new ArrayList<>()).add(reference);
        }
        callers.forEach((slot, references) -> {
            boolean folds = uses.usages(slot.method) == references.size() && slot.differsOnlyInReceiver();
            WasmFunction kept = folds ? slot.method : references.get(0).getFunction();
            if (folds) {
                castReceiver(kept, slot.type);
            }
            for (WasmFunctionReference reference : references) {
                reference.getFunction().setReferenced(false);
                reference.setFunction(kept);
            }
            kept.setReferenced(true);
        });
    }

    /** Gives a method a type with a wider receiver, which it casts to what it had. */
    private static void castReceiver(WasmFunction method, WasmFunctionType type) {
        WasmLocal given = method.getLocalVariables().get(0);
        WasmLocal cast = new WasmLocal(method.getType().getParameterTypes().get(0));
        method.add(cast);
        method.setType(type);
        List<WasmInstruction> uses = new ArrayList<>();
        new WasmDefaultInstructionVisitor() {
            @Override
            public void visit(WasmGetLocal get) {
                move(get, get.getLocal(), get::setLocal);
            }

            @Override
            public void visit(WasmSetLocal set) {
                move(set, set.getLocal(), set::setLocal);
            }

            @Override
            public void visit(WasmTeeLocal tee) {
                move(tee, tee.getLocal(), tee::setLocal);
            }

            private void move(WasmInstruction use, WasmLocal local, Consumer<WasmLocal> change) {
                if (local == given) {
                    change.accept(cast);
                    uses.add(use);
                }
            }
        }.visitMany(method.getBody());
        if (!uses.isEmpty()) {
            WasmInstructionList start = new WasmInstructionList();
            start.builder()
                    .getLocal(given)
                    .cast((WasmType.Reference) cast.getType())
                    .setLocal(cast);
            // TeaVM's addFirst loses a list.
            start.transferFrom(method.getBody());
            method.getBody().transferFrom(start);
        }
    }

    private void dropUnused(Set<WasmFunctionType> types) {
        for (int before = 0; before != module.functions.size(); ) {
            before = module.functions.size();
            WasmUsageCounter uses = countUses();
            module.functions.removeIf(function -> uses.usages(function) == 0
                    && function.getExportName() == null
                    && function != module.getStartFunction());
        }
        WasmUsageCounter uses = countUses();
        module.tags.forEach(tag -> types.remove(tag.getType()));
        module.types.removeIf(type -> uses.usages(type) == 0 && types.contains(type));
    }

    private WasmUsageCounter countUses() {
        WasmUsageCounter uses = new WasmUsageCounter();
        uses.applyToModule(module);
        return uses;
    }

    /** Where the module's start stores a function whose name holds a text. */
    private List<WasmFunctionReference> references(String name) {
        return all(WasmFunctionReference.class, module.getStartFunction().getBody()).stream()
                .filter(reference -> reference.getFunction().getName().contains(name))
                .toList();
    }

    /** The instructions of a kind, outside any block. */
    private static <T> List<T> all(Class<T> kind, WasmInstructionList code) {
        return StreamSupport.stream(code.spliterator(), false)
                .filter(kind::isInstance)
                .map(kind::cast)
                .toList();
    }

    /** A method in a table, and the type that the table needs of it. */
    private record TableSlot(WasmFunction method, WasmFunctionType type) {
        boolean differsOnlyInReceiver() {
            List<? extends WasmType> has = method.getType().getParameterTypes();
            return method.getExportName() == null
                    && method.getImportName() == null
                    && method.getType().getReturnTypes().equals(type.getReturnTypes())
                    && has.subList(1, has.size())
                            .equals(type.getParameterTypes().subList(1, has.size()));
        }
    }
}
