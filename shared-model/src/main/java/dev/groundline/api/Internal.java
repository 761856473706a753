package dev.groundline.api;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** All in this package that {@link Api} does not name is public only for Groundline's own modules, and may change. */
@Documented
@Target(ElementType.PACKAGE)
public @interface Internal {}
