package dev.groundline.desugar;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * The class that Java would generate for one lambda or method reference as it first runs. As there, one that captures
 * nothing has a single instance.
 */
final class LambdaClass {
    private static final Type OBJECT = Type.getType(Object.class);
    private static final String INSTANCE = "INSTANCE";
    private static final String FACTORY = "capturing";

    private final ClassNode written = new ClassNode();
    private final Type self;
    private final InvokeDynamicInsnNode call;
    private final Type functional;
    private final Type[] captured;
    private final Method constructor;

    LambdaClass(String name, InvokeDynamicInsnNode call) {
        this.call = call;
        self = Type.getObjectType(name);
        functional = Type.getReturnType(call.desc);
        captured = Type.getArgumentTypes(call.desc);
        constructor = new Method("<init>", Type.VOID_TYPE, captured);
    }

    /** A lambda that is serializable, or has several interfaces, has another factory and is left to it. */
    static boolean replaces(InvokeDynamicInsnNode call) {
        return call.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory")
                && call.bsm.getName().equals("metafactory");
    }

    /** The instruction that takes the call's place. */
    AbstractInsnNode creation() {
        return captured.length == 0
                ? new FieldInsnNode(Opcodes.GETSTATIC, self.getInternalName(), INSTANCE, functional.getDescriptor())
                : new MethodInsnNode(Opcodes.INVOKESTATIC, self.getInternalName(), FACTORY, call.desc);
    }

    /** Writes the class as a new member of a nest, whose private methods it may then call. */
    ClassNode inNest(ClassNode host) {
        String[] interfaces = {functional.getInternalName()};
        written.visit(
                host.version,
                ACC_FINAL | ACC_SYNTHETIC,
                self.getInternalName(),
                null,
                OBJECT.getInternalName(),
                interfaces);
        written.visitNestHost(host.name);
        host.visitNestMember(written.name);
        writeConstructor();
        writeCreation();
        writeForwarding();
        return written;
    }

    private void writeConstructor() {
        GeneratorAdapter code = method(ACC_PRIVATE, constructor);
        code.loadThis();
        code.invokeConstructor(OBJECT, Method.getMethod("void <init>()"));
        for (int i = 0; i < captured.length; i++) {
            written.visitField(ACC_PRIVATE | ACC_FINAL, field(i), captured[i].getDescriptor(), null, null);
            code.loadThis();
            code.loadArg(i);
            code.putField(self, field(i), captured[i]);
        }
        code.returnValue();
    }

    private void writeCreation() {
        boolean single = captured.length == 0;
        GeneratorAdapter code =
                method(ACC_STATIC, single ? Method.getMethod("void <clinit>()") : new Method(FACTORY, call.desc));
        code.newInstance(self);
        code.dup();
        code.loadArgs();
        code.invokeConstructor(self, constructor);
        if (single) {
            written.visitField(ACC_STATIC | ACC_FINAL, INSTANCE, functional.getDescriptor(), null, null);
            code.putStatic(self, INSTANCE, functional);
        }
        code.returnValue();
    }

    /** The interface's method, which passes what was captured and then its own arguments to the lambda's body. */
    private void writeForwarding() {
        Type erased = (Type) call.bsmArgs[0];
        Handle body = (Handle) call.bsmArgs[1];
        Type declared = (Type) call.bsmArgs[2];
        Type owner = Type.getObjectType(body.getOwner());
        List<Type> parameters = new ArrayList<>(List.of(Type.getArgumentTypes(body.getDesc())));
        Type result = Type.getReturnType(body.getDesc());

        GeneratorAdapter code = method(ACC_PUBLIC, new Method(call.name, erased.getDescriptor()));
        if (body.getTag() == Opcodes.H_NEWINVOKESPECIAL) {
            code.newInstance(owner);
            code.dup();
            result = owner;
        } else if (body.getTag() != Opcodes.H_INVOKESTATIC) {
            parameters.add(0, owner);
        }
        for (int i = 0; i < captured.length; i++) {
            code.loadThis();
            code.getField(self, field(i), captured[i]);
        }
        for (int i = 0; i < erased.getArgumentCount(); i++) {
            code.loadArg(i);
            Primitives.convert(code, erased.getArgumentTypes()[i], declared.getArgumentTypes()[i]);
            Primitives.convert(code, declared.getArgumentTypes()[i], parameters.get(captured.length + i));
        }
        code.visitMethodInsn(opcodeOf(body), body.getOwner(), body.getName(), body.getDesc(), body.isInterface());
        if (!erased.getReturnType().equals(Type.VOID_TYPE)) {
            Primitives.convert(code, result, erased.getReturnType());
        }
        code.returnValue();
    }

    private static int opcodeOf(Handle body) {
        if (body.getTag() == Opcodes.H_INVOKESTATIC) {
            return Opcodes.INVOKESTATIC;
        } else if (body.getTag() == Opcodes.H_NEWINVOKESPECIAL) {
            return Opcodes.INVOKESPECIAL;
        }
        return body.isInterface() ? Opcodes.INVOKEINTERFACE : Opcodes.INVOKEVIRTUAL;
    }

    private GeneratorAdapter method(int access, Method method) {
        return new GeneratorAdapter(access, method, null, null, written);
    }

    private static String field(int index) {
        return "captured" + index;
    }
}
