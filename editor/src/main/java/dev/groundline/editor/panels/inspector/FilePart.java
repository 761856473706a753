package dev.groundline.editor.panels.inspector;

import dev.groundline.editor.controls.form.FormLabels;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.project.FileEdits;
import dev.groundline.format.Keys;
import dev.groundline.format.Pointers;
import dev.groundline.format.Words;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.TileKind;
import dev.groundline.scene.Variant;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The record at a JSON pointer of the scene or of a linked file. */
final class FilePart<D extends Document> implements EditTarget {
    private final SceneDocument document;
    private final FilePath file;
    private final Class<D> fileType;
    private final String pointer;
    private final Class<? extends Record> type;
    private @Nullable Consumer<UnaryOperator<D>> gesture;

    private FilePart(SceneDocument document, FilePath file, Class<D> fileType, String pointer, Record now) {
        this.document = document;
        this.file = file;
        this.fileType = fileType;
        this.pointer = pointer;
        type = now.getClass();
    }

    /** Empty where the file cannot be read, or has no record there. */
    static <D extends Document> Optional<EditTarget> of(
            SceneDocument document, FilePath file, Class<D> fileType, String pointer) {
        return recordAt(FileEdits.shown(document, file, fileType), pointer)
                .map(now -> new FilePart<>(document, file, fileType, pointer, now));
    }

    @Override
    public SceneDocument document() {
        return document;
    }

    @Override
    public FilePath file() {
        return file;
    }

    @Override
    public Class<? extends Record> type() {
        return type;
    }

    @Override
    public String title() {
        String noun = FormLabels.capital(Keys.of(type).noun());
        Record record = records().stream().findFirst().orElse(null);
        if (record instanceof Variant variant) {
            return noun + " " + Words.quote(variant.id());
        }
        String name = pointer.substring(pointer.lastIndexOf('/') + 1)
                .replace("~1", "/")
                .replace("~0", "~");
        if (record instanceof TileKind) {
            return "The tile that files write as " + Words.quote(name);
        }
        return record instanceof Document ? noun : noun + " " + Words.quote(name);
    }

    @Override
    public List<Record> records() {
        return recordAt(FileEdits.shown(document, file, fileType), pointer).stream()
                .toList();
    }

    @Override
    public void preview(UnaryOperator<Record> change) {
        if (gesture == null || !document.isInGesture()) {
            gesture = FileEdits.begin(document, file, fileType);
        }
        gesture.accept(content -> recordAt(content, pointer)
                .map(change)
                .map(changed -> pointer.isEmpty() ? fileType.cast(changed) : Pointers.with(content, pointer, changed))
                .orElse(content));
    }

    private static Optional<Record> recordAt(@Nullable Document content, String pointer) {
        return Optional.ofNullable(content)
                .map(whole -> pointer.isEmpty() ? whole : Pointers.get(whole, pointer))
                .filter(Keys::describes)
                .map(Record.class::cast);
    }
}
