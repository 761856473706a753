package dev.groundline.editor.repair;

import dev.groundline.editor.edit.Ref;
import dev.groundline.scene.Document;
import dev.groundline.scene.Scene;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * One value that two versions of a file disagree on.
 *
 * @param subject names it for people, as in {@code prop "oak": at}
 * @param item the item of a scene that holds it
 * @param mine null where my version lacks it
 * @param optional whether it is a whole item or entry, which one of the versions lacks
 * @param setter gives a later version of the file with either side's value in its place
 */
record Dispute(
        String subject,
        @Nullable Ref item,
        @Nullable Object mine,
        @Nullable Object theirs,
        boolean optional,
        BiFunction<Document, @Nullable Object, Document> setter) {

    /** Everything that two files of one kind disagree on, down to single keys. Items are matched by id. */
    static List<Dispute> between(Document mine, Document theirs) {
        return new Comparison(mine instanceof Scene).of(mine, theirs);
    }

    Document withMine(Document content) {
        return setter.apply(content, mine);
    }

    Document withTheirs(Document content) {
        return setter.apply(content, theirs);
    }
}
