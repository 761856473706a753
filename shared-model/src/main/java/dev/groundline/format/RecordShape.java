package dev.groundline.format;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import org.jspecify.annotations.Nullable;

/** A record class of the format, taken apart and put together by reflection. */
final class RecordShape {
    private static final ClassValue<RecordShape> SHAPES = new ClassValue<>() {
        @Override
        protected RecordShape computeValue(Class<?> type) {
            try {
                return new RecordShape(type);
            } catch (ReflectiveOperationException e) {
                throw new IllegalArgumentException(type + " is not a record with a DEFAULT", e);
            }
        }
    };

    final RecordComponent[] components;
    final Record blank;
    private final Constructor<?> constructor;

    private RecordShape(Class<?> type) throws ReflectiveOperationException {
        blank = (Record) type.getField("DEFAULT").get(null);
        components = type.getRecordComponents();
        Class<?>[] types = new Class<?>[components.length];
        for (int i = 0; i < types.length; i++) {
            types[i] = components[i].getType();
            // Skips an access check on every call.
            components[i].getAccessor().setAccessible(true);
        }
        constructor = type.getDeclaredConstructor(types);
        constructor.setAccessible(true);
    }

    static RecordShape of(Class<?> type) {
        return SHAPES.get(type);
    }

    static @Nullable Object get(Method accessor, Object record) {
        try {
            return accessor.invoke(record, (Object[]) null);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    Record create(@Nullable Object[] arguments) {
        try {
            return (Record) constructor.newInstance(arguments);
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw new IllegalArgumentException(e);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
