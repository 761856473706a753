package dev.groundline.desugar;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;

/** Primitive types and their boxes. */
final class Primitives {
    private static final Map<Type, Type> BOXES = Map.of(
            Type.BOOLEAN_TYPE, Type.getType(Boolean.class),
            Type.CHAR_TYPE, Type.getType(Character.class),
            Type.BYTE_TYPE, Type.getType(Byte.class),
            Type.SHORT_TYPE, Type.getType(Short.class),
            Type.INT_TYPE, Type.getType(Integer.class),
            Type.LONG_TYPE, Type.getType(Long.class),
            Type.FLOAT_TYPE, Type.getType(Float.class),
            Type.DOUBLE_TYPE, Type.getType(Double.class));

    private Primitives() {}

    /** Null for a type that is not primitive. */
    static @Nullable Type boxOf(Type type) {
        return BOXES.get(type);
    }

    /** Widens, boxes, unboxes or casts the value on top of the stack, as a method reference does. */
    static void convert(GeneratorAdapter code, Type from, Type to) {
        if (from.equals(to)) {
            return;
        }
        if (BOXES.containsKey(from) && BOXES.containsKey(to)) {
            code.cast(from, to);
        } else if (BOXES.containsKey(from)) {
            code.valueOf(from);
        } else if (!BOXES.containsKey(to)) {
            code.checkCast(to);
        } else if (from.equals(boxOf(Type.CHAR_TYPE))) {
            // The one box that widens to a number and is not a Number.
            code.unbox(Type.CHAR_TYPE);
            code.cast(Type.CHAR_TYPE, to);
        } else {
            code.unbox(to);
        }
    }
}
