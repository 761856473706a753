package dev.groundline.editor.panels.inspector;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.project.FileEdits;
import dev.groundline.format.Keys;
import dev.groundline.format.Pointers;
import dev.groundline.format.Words;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.SheetTile;
import dev.groundline.scene.TileKind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The records of one class at some JSON pointers of the scene or of a linked file. */
final class FilePart<D extends Document> implements EditTarget {
    private static final Pattern SHEET_TILE = Pattern.compile("(.*/sheets/\\d+)/tiles/\\w+");

    private final SceneDocument document;
    private final FilePath file;
    private final Class<D> fileType;
    private final List<String> pointers;
    private final Class<? extends Record> type;
    private @Nullable Consumer<UnaryOperator<D>> gesture;

    private FilePart(
            SceneDocument document,
            FilePath file,
            Class<D> fileType,
            List<String> pointers,
            Class<? extends Record> type) {
        this.document = document;
        this.file = file;
        this.fileType = fileType;
        this.pointers = pointers;
        this.type = type;
    }

    /** One for each class of record that is found. There are none where the file cannot be read. */
    static <D extends Document> List<EditTarget> of(
            SceneDocument document, FilePath file, Class<D> fileType, List<String> pointers) {
        D content = FileEdits.shown(document, file, fileType);
        Map<Class<? extends Record>, List<String>> byType = new LinkedHashMap<>();
        pointers.forEach(pointer -> recordAt(content, pointer)
                .ifPresent(now -> byType.computeIfAbsent(now.getClass(), none -> new ArrayList<>())
                        .add(pointer)));
        return byType.entrySet().stream()
                .<EditTarget>map(found -> new FilePart<>(document, file, fileType, found.getValue(), found.getKey()))
                .toList();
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
        String noun = Words.capital(Keys.of(type).noun());
        Record record = records().stream().findFirst().orElse(null);
        if (pointers.size() > 1) {
            return Words.count(pointers.size(), Keys.of(type).noun());
        } else if (record != null && Pointers.get(record, "/id") instanceof String id) {
            return noun + " " + Words.quote(id);
        }
        String pointer = pointers.get(0);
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
        D content = FileEdits.shown(document, file, fileType);
        return pointers.stream()
                .flatMap(pointer -> recordAt(content, pointer).stream())
                .toList();
    }

    @Override
    public void preview(UnaryOperator<Record> change) {
        if (gesture == null || !document.isInGesture()) {
            gesture = FileEdits.begin(document, file, fileType);
        }
        gesture.accept(content -> {
            D result = content;
            for (String pointer : pointers) {
                Record changed = recordAt(result, pointer).map(change).orElse(null);
                if (changed != null) {
                    result = pointer.isEmpty()
                            ? fileType.cast(changed)
                            : Pointers.with(result, pointer, changed.equals(SheetTile.DEFAULT) ? null : changed);
                }
            }
            return result;
        });
    }

    /** A tile of a sheet has no entry while it has nothing special. */
    private static Optional<Record> recordAt(@Nullable Document content, String pointer) {
        Matcher tile = SHEET_TILE.matcher(pointer);
        return Optional.ofNullable(content)
                .map(whole -> pointer.isEmpty() ? whole : Pointers.get(whole, pointer))
                .filter(Keys::describes)
                .map(Record.class::cast)
                .or(() -> tile.matches()
                        ? recordAt(content, tile.group(1)).map(sheet -> SheetTile.DEFAULT)
                        : Optional.empty());
    }
}
