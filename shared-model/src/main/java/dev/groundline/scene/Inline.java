package dev.groundline.scene;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a record component whose own keys are written directly in the enclosing object.
 *
 * <p>Where the component is a sealed interface, one of its records is chosen: by the key that {@link #tag} names, or,
 * with no tag, by which record's first key is present.
 */
@Retention(RetentionPolicy.SOURCE)
@Target(ElementType.RECORD_COMPONENT)
public @interface Inline {
    /** A key whose value is the chosen record's name in lower case. It defaults to the first record. */
    String tag() default "";

    /** The section of those of its keys that name none. */
    Section section() default Section.MAIN;
}
