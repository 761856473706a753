package dev.groundline.editor.io.repair;

import dev.groundline.revision.Merge;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.writing.DocumentWriter;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a file that cannot be read whole would be mended to.
 *
 * @param content has my side of each conflict, and every item that only one side has
 * @param mine the same as {@code theirs}, unless the file had a merge conflict
 * @param changes a sentence for each thing that was put right or left out
 */
record Repair(Document content, Document mine, Document theirs, List<String> changes) {
    /** Empty where no part of the file can be trusted. */
    static Optional<Repair> of(FilePath file, byte[] bytes, Class<? extends Document> type) {
        MarkedConflicts sides = MarkedConflicts.in(bytes).orElse(null);
        if (sides == null) {
            return Salvage.of(file, bytes, type)
                    .map(only -> new Repair(only.content(), only.content(), only.content(), only.changes()));
        }
        Optional<Document> base = Optional.ofNullable(sides.base())
                .flatMap(text -> Salvage.of(file, text, type))
                .map(Salvage::content);
        return Salvage.of(file, sides.mine(), type).flatMap(mine -> Salvage.of(file, sides.theirs(), type)
                .map(theirs -> joining(
                        file,
                        base,
                        DuplicateIds.toldApart(mine, theirs.content()),
                        DuplicateIds.toldApart(theirs, mine.content()))));
    }

    private static Repair joining(FilePath file, Optional<Document> base, Salvage mine, Salvage theirs) {
        Optional<Merge> merge = base.map(start -> Merge.of(start, mine.content(), theirs.content()));
        Document my = merge.map(Merge::withOurs).orElse(mine.content());
        Document their = merge.map(Merge::withTheirs).orElse(theirs.content());
        Document both = my;
        for (ValueConflict conflict : ValueConflict.between(my, their)) {
            both = conflict.optional() && conflict.mine() == null ? conflict.withTheirs(both) : both;
        }
        // One side's variant may lack a state that the other's have, and such a file would not open again.
        boolean opens = DocumentWriter.asSaved(file, both).value() != null;
        return new Repair(
                opens ? both : my,
                my,
                their,
                Stream.concat(mine.changes().stream(), theirs.changes().stream())
                        .distinct()
                        .toList());
    }
}
