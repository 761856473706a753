package dev.groundline.scene;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a record component as a key of the file format. Components are saved in the order they are declared. The build
 * turns these annotations into the table behind {@code Keys}.
 */
@Retention(RetentionPolicy.SOURCE)
@Target(ElementType.RECORD_COMPONENT)
public @interface Key {
    /** What the key means, for the schema, the format reference and the inspector's tooltip. */
    String value();

    /** The key's name in the file, where it differs from the component's. */
    String name() default "";

    boolean required() default false;

    /** For a nullable key: what leaving it out means, in words that are only ever shown. */
    String absent() default "";

    /** For a nullable key: the JSON of the value that leaving it out stands for, where that is always the same. */
    String implied() default "";

    /** For a nullable key: another key of its object, whose value it takes where it is left out. */
    String impliedBy() default "";

    /** What the key's text or path, or each one in its list, stands for. */
    Refers refers() default Refers.NOTHING;

    /** The least value of each number in the key. */
    double min() default -1e9;

    /** The greatest value of each number in the key. */
    double max() default 1e9;

    /** The fewest items in the key's list. */
    int minItems() default 0;

    /** What the key's numbers measure. Every key that holds numbers has one. */
    Unit unit() default Unit.NONE;

    /** The heading that the inspector shows the key under. */
    Section section() default Section.MAIN;

    /** A key that this one follows in the inspector, where a section has both. The rest keep their saved order. */
    String after() default "";

    /** Whether the key's text may run to several lines. */
    boolean multiline() default false;

    /**
     * For a key of the scene: false where a change to it shows only in props and actors, or not at all. The editor then
     * repaints those that changed, and not the whole picture.
     */
    boolean scenery() default true;
}
