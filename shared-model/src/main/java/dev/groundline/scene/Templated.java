package dev.groundline.scene;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a record that takes the keys that it leaves out from a template. A key is left out where it has its value in
 * {@code DEFAULT}. The build writes {@code TemplateKeys.over(own, base)} for the record, and for those that it inlines.
 */
@Retention(RetentionPolicy.SOURCE)
@Target(ElementType.TYPE)
@interface Templated {}
