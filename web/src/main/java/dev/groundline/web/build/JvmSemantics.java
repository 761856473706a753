package dev.groundline.web.build;

import dev.groundline.scene.PortableMath;
import java.util.Set;
import java.util.function.BiConsumer;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.DoubleConstantInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.NegateInstruction;
import org.teavm.model.instructions.NumericOperandType;

/**
 * Mends, as classes are compiled, what the engine's own care cannot reach: the two operators on doubles that TeaVM gets
 * wrong, and the calls of libraries, such as JTS's rounding to a grid.
 */
public final class JvmSemantics implements ClassHolderTransformer {
    private static final Set<MethodDescriptor> PORTABLE = Set.of(
            new MethodDescriptor("round", double.class, long.class),
            new MethodDescriptor("rint", double.class, double.class),
            new MethodDescriptor("sin", double.class, double.class),
            new MethodDescriptor("cos", double.class, double.class),
            new MethodDescriptor("toRadians", double.class, double.class));

    /** Jackson makes its digits into text with this constructor, which TeaVM lacks. The high byte is always zero. */
    private static final MethodReference WITH_HIGH_BYTE =
            new MethodReference(String.class, "<init>", byte[].class, int.class, int.class, int.class, void.class);

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        forEachInstruction(type, JvmSemantics::mend);
    }

    static void forEachInstruction(ClassHolder type, BiConsumer<Instruction, Program> action) {
        for (MethodHolder method : type.getMethods()) {
            if (method.hasProgram()) {
                for (BasicBlock block : method.getProgram().getBasicBlocks()) {
                    block.forEach(instruction -> action.accept(instruction, method.getProgram()));
                }
            }
        }
    }

    private static void mend(Instruction instruction, Program program) {
        if (instruction instanceof InvokeInstruction call
                && call.getMethod().getClassName().equals(Math.class.getName())
                && PORTABLE.contains(call.getMethod().getDescriptor())) {
            call.setMethod(new MethodReference(
                    PortableMath.class.getName(), call.getMethod().getDescriptor()));
        } else if (instruction instanceof InvokeInstruction call
                && call.getMethod().equals(WITH_HIGH_BYTE)) {
            call.setMethod(new MethodReference(String.class, "<init>", byte[].class, int.class, int.class, void.class));
            call.setArguments(
                    call.getArguments().get(0),
                    call.getArguments().get(2),
                    call.getArguments().get(3));
        } else if (instruction instanceof BinaryInstruction modulo
                && modulo.getOperation() == BinaryOperation.MODULO
                && modulo.getOperandType() == NumericOperandType.DOUBLE) {
            modulo.replace(remainder(modulo));
        } else if (instruction instanceof NegateInstruction negation
                && negation.getOperandType() == NumericOperandType.DOUBLE) {
            negateByMultiplying(negation, program);
        }
    }

    private static Instruction remainder(BinaryInstruction modulo) {
        InvokeInstruction call = new InvokeInstruction();
        call.setType(InvocationType.SPECIAL);
        call.setMethod(new MethodReference(PortableMath.class, "remainder", double.class, double.class, double.class));
        call.setArguments(modulo.getFirstOperand(), modulo.getSecondOperand());
        call.setReceiver(modulo.getReceiver());
        return call;
    }

    /** TeaVM subtracts from zero, which never gives minus zero. */
    private static void negateByMultiplying(NegateInstruction negation, Program program) {
        DoubleConstantInstruction minusOne = new DoubleConstantInstruction();
        minusOne.setConstant(-1);
        minusOne.setReceiver(program.createVariable());
        BinaryInstruction product = new BinaryInstruction(BinaryOperation.MULTIPLY, NumericOperandType.DOUBLE);
        product.setFirstOperand(negation.getOperand());
        product.setSecondOperand(minusOne.getReceiver());
        product.setReceiver(negation.getReceiver());
        negation.insertPrevious(minusOne);
        negation.replace(product);
    }
}
