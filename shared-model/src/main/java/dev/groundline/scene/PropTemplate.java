package dev.groundline.scene;

import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/** A {@code .prop.json} file: a prop's keys, for many props to share. It needs no id, and cannot itself have a use. */
@RecordBuilder
public record PropTemplate(
        @Key(value = SCHEMA, name = "$schema", section = Section.NOTES, after = "ignore") @Nullable String schema,
        @Inline Prop prop)
        implements Document, PropTemplateBuilder.With {
    public static final PropTemplate DEFAULT = new PropTemplate(null, Prop.DEFAULT);
}
