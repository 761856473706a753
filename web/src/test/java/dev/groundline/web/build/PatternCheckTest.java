package dev.groundline.web.build;

import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.teavm.model.BasicBlock;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.StringConstantInstruction;

class PatternCheckTest {
    @ParameterizedTest
    @ValueSource(strings = {"\\bword", "\\p{Alpha}+", "[a-z&&[^q]]", "a(?i:b)", "(?>a+)b", "a\\z"})
    void aPatternThatABrowserReadsOtherwiseFailsTheBuild(String pattern) {
        Program program = new Program();
        StringConstantInstruction text = new StringConstantInstruction();
        text.setConstant(pattern);
        text.setReceiver(program.createVariable());
        InvokeInstruction call = new InvokeInstruction();
        call.setMethod(new MethodReference(Pattern.class, "compile", String.class, Pattern.class));
        call.setArguments(text.getReceiver());
        BasicBlock block = program.createBasicBlock();
        block.add(text);
        block.add(call);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> PatternCheck.check(program))
                .withMessageEndingWith(" in " + pattern);
    }
}
