package dev.groundline.web.build;

import dev.groundline.web.standin.PatternSyntax;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.teavm.model.BasicBlock;
import org.teavm.model.Instruction;
import org.teavm.model.Program;
import org.teavm.model.Variable;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.StringConstantInstruction;

/** Fails the build at a constant pattern that a browser cannot take, which would otherwise stop a game. */
final class PatternCheck {
    private static final Set<String> TAKE_A_PATTERN = Set.of(
            "java.util.regex.Pattern#compile",
            "java.lang.String#matches",
            "java.lang.String#split",
            "java.lang.String#replaceAll",
            "java.lang.String#replaceFirst");

    private PatternCheck() {}

    static void check(Program program) {
        Map<Variable, String> constants = new HashMap<>();
        Set<Variable> patterns = new HashSet<>();
        for (BasicBlock block : program.getBasicBlocks()) {
            for (Instruction instruction : block) {
                if (instruction instanceof StringConstantInstruction text) {
                    constants.put(text.getReceiver(), text.getConstant());
                } else if (instruction instanceof InvokeInstruction call
                        && TAKE_A_PATTERN.contains(call.getMethod().getClassName() + "#"
                                + call.getMethod().getName())) {
                    patterns.add(call.getArguments().get(0));
                }
            }
        }
        constants.keySet().retainAll(patterns);
        constants.values().forEach(PatternSyntax::of);
    }
}
