package dev.groundline.editor.controls.form;

/** Values that are written as their one component, such as a flat baseline as its height. */
final class WrappedValues {
    private WrappedValues() {}

    static Object content(Object shape) {
        try {
            return shape.getClass().getRecordComponents()[0].getAccessor().invoke(shape);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    static Object wrap(Class<?> shape, Object content) {
        try {
            return shape.getConstructor(shape.getRecordComponents()[0].getType())
                    .newInstance(content);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
