package dev.groundline.api;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** A supported type. It keeps its name, and the members that are listed, from release to release. */
@Documented
@Target(ElementType.TYPE)
public @interface Api {
    /** The supported members, with {@code new} for constructors. Overloads that take an internal type are not among them. */
    String[] value() default {};
}
