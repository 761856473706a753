package dev.groundline.desugar;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Spells out a record's {@code equals} and {@code hashCode}, with the very results that Java's own give. */
final class RecordMethods {
    private static final Type OBJECT = Type.getType(Object.class);
    private static final Type OBJECTS = Type.getType(Objects.class);

    private RecordMethods() {}

    static boolean replaces(InvokeDynamicInsnNode call) {
        return call.bsm.getOwner().equals("java/lang/runtime/ObjectMethods") && !call.name.equals("toString");
    }

    /** Replaces the body of the method that the call is all of. */
    static void rewrite(MethodNode method, InvokeDynamicInsnNode call) {
        // The call names the record, then its components in one text, and then each one's field.
        Type record = (Type) call.bsmArgs[0];
        List<Handle> fields =
                Stream.of(call.bsmArgs).skip(2).map(Handle.class::cast).toList();
        method.instructions.clear();
        method.localVariables.clear();
        GeneratorAdapter code = new GeneratorAdapter(method, method.access, method.name, method.desc);
        if (call.name.equals("hashCode")) {
            writeHashCode(code, record, fields);
        } else {
            writeEquals(code, record, fields);
        }
    }

    private static void writeHashCode(GeneratorAdapter code, Type record, List<Handle> fields) {
        code.push(0);
        for (Handle field : fields) {
            Type type = Type.getType(field.getDesc());
            code.push(31);
            code.math(GeneratorAdapter.MUL, Type.INT_TYPE);
            code.loadThis();
            code.getField(record, field.getName(), type);
            Type box = Primitives.boxOf(type);
            code.invokeStatic(
                    box == null ? OBJECTS : box,
                    new Method("hashCode", Type.INT_TYPE, new Type[] {box == null ? OBJECT : type}));
            code.math(GeneratorAdapter.ADD, Type.INT_TYPE);
        }
        code.returnValue();
    }

    private static void writeEquals(GeneratorAdapter code, Type record, List<Handle> fields) {
        Label same = new Label();
        Label different = new Label();
        code.loadThis();
        code.loadArg(0);
        code.ifCmp(OBJECT, GeneratorAdapter.EQ, same);
        code.loadArg(0);
        code.instanceOf(record);
        code.ifZCmp(GeneratorAdapter.EQ, different);
        for (Handle field : fields) {
            Type type = Type.getType(field.getDesc());
            code.loadThis();
            code.getField(record, field.getName(), type);
            code.loadArg(0);
            code.checkCast(record);
            code.getField(record, field.getName(), type);
            Type box = Primitives.boxOf(type);
            if (box == null) {
                code.invokeStatic(OBJECTS, Method.getMethod("boolean equals(Object, Object)"));
                code.ifZCmp(GeneratorAdapter.EQ, different);
            } else {
                code.invokeStatic(box, new Method("compare", Type.INT_TYPE, new Type[] {type, type}));
                code.ifZCmp(GeneratorAdapter.NE, different);
            }
        }
        for (Label answer : List.of(same, different)) {
            code.mark(answer);
            Object[] locals = {record.getInternalName(), OBJECT.getInternalName()};
            code.visitFrame(Opcodes.F_NEW, locals.length, locals, 0, new Object[0]);
            code.push(answer.equals(same));
            code.returnValue();
        }
    }
}
