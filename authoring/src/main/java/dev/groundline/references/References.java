package dev.groundline.references;

import dev.groundline.format.KeySpec;
import dev.groundline.format.Keys;
import dev.groundline.format.Pointers;
import dev.groundline.format.ValueType;
import dev.groundline.references.Reference.Trail;
import dev.groundline.scene.Condition;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Frames;
import dev.groundline.scene.Refers;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Term;
import dev.groundline.scene.TilesetSource;
import dev.groundline.scene.Waypoint;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds and rewrites every name and path in a record, by what its keys say that they {@link Refers refer} to. */
@SuppressWarnings("ReferenceEquality") // What is not rewritten stays the very same object.
public final class References {
    private final Function<Reference, String> change;

    private References(Function<Reference, String> change) {
        this.change = change;
    }

    /** Visits each reference in the order of the file. Objects' own ids are among them, as {@link Refers#SELF}. */
    public static void forEach(Object record, Consumer<Reference> visitor) {
        rewrite(record, reference -> {
            visitor.accept(reference);
            return reference.text();
        });
    }

    /** The record with each reference's text replaced. It shares every part that did not change. */
    @SuppressWarnings("unchecked") // A record is rebuilt as its own class.
    public static <T> T rewrite(T record, Function<Reference, String> change) {
        return (T) new References(change).object((Record) record, Trail.ROOT);
    }

    /** An item under another id. What it names stays as it is, as do the ids of its layers. */
    public static <T extends Record> T withId(T item, String id) {
        return rewrite(item, named -> named.refers() == Refers.SELF && named.owner() == item ? id : named.text());
    }

    /** The record with each path replaced, and in a scene the {@link ImportedPaths} too. */
    @SuppressWarnings("unchecked") // A scene stays a scene.
    public static <T> T rewritePaths(T record, UnaryOperator<FilePath> change) {
        T revised = rewrite(
                record, named -> named.isFile() ? change.apply(named.path()).value() : named.text());
        return revised instanceof Scene scene ? (T) ImportedPaths.rewrite(scene, change) : revised;
    }

    /** The record from the located file {@code from}, naming the same files from the located file {@code to}. */
    public static <T> T rebase(T record, FilePath from, FilePath to) {
        return rewritePaths(record, path -> path.from(from).relativeTo(to));
    }

    /** Renames things in one namespace, with their uses in the record. */
    public static <T> T rename(T record, Namespace namespace, Map<String, String> names) {
        return rewrite(
                record,
                named -> Namespace.of(named) == namespace
                        ? names.getOrDefault(named.text(), named.text())
                        : named.text());
    }

    private Record object(Record record, Trail trail) {
        Keys keys = Keys.of(record);
        @Nullable Object @Nullable [] changed = null;
        for (KeySpec key : keys.all()) {
            Object value = mayRefer(key, key.type()) ? key.get(record) : null;
            Object revised = value == null ? null : value(value, record, key, trail.then(key.name()));
            if (revised != value) {
                changed = changed != null
                        ? changed
                        : keys.all().stream().map(each -> each.get(record)).toArray();
                changed[key.index()] = revised;
            }
        }
        return changed == null ? record : keys.build(changed);
    }

    private static boolean mayRefer(KeySpec key, ValueType type) {
        return switch (type.kind()) {
            case OBJECT, CONDITION, WAYPOINT -> true;
            case LIST, MAP -> mayRefer(key, type.item());
            default -> key.refers() != Refers.NOTHING;
        };
    }

    private Object value(Object value, Record owner, KeySpec key, Trail trail) {
        if (value instanceof String text) {
            return text(key.refers(), text, owner, key, trail);
        } else if (value instanceof FilePath path) {
            String text = text(key.refers(), path.value(), owner, key, trail);
            return text == path.value() ? path : new FilePath(text);
        } else if (value instanceof Frames.Listed listed) {
            FilePath file = (FilePath) value(listed.file(), owner, key, trail);
            return file == listed.file() ? listed : new Frames.Listed(file);
        } else if (value instanceof TilesetSource.Shared shared) {
            FilePath file = (FilePath) value(shared.file(), owner, key, trail);
            return file == shared.file() ? shared : new TilesetSource.Shared(file);
        } else if (value instanceof Waypoint goal && goal.level() != null) {
            String level = text(Refers.LEVEL, goal.level(), owner, key, trail.then(2));
            return level == goal.level() ? goal : new Waypoint(goal.at(), level);
        } else if (value instanceof Condition condition) {
            return term(condition, owner, key, trail);
        } else if (value instanceof List<?> items) {
            return list(items, owner, key, trail);
        } else if (value instanceof Map<?, ?> entries) {
            return map(entries, owner, key, trail);
        }
        return Keys.describes(value) ? object((Record) value, trail) : value;
    }

    private String text(Refers refers, String text, Record owner, KeySpec key, Trail trail) {
        String revised = change.apply(new Reference(refers, text, owner, key, trail));
        return revised.equals(text) ? text : revised;
    }

    private Term term(Term term, Record owner, KeySpec key, Trail trail) {
        Term revised;
        if (term instanceof Term.FlagTerm flag) {
            // A playthrough expects items as it does flags.
            revised = new Term.FlagTerm(
                    text(key.refers() == Refers.ITEM ? Refers.ITEM : Refers.FLAG, flag.flag(), owner, key, trail),
                    flag.set());
        } else if (term instanceof Term.HasTerm has) {
            revised = new Term.HasTerm(text(Refers.ITEM, has.item(), owner, key, trail.then("has")));
        } else if (term instanceof Term.CounterTerm count) {
            revised = new Term.CounterTerm(
                    text(Refers.COUNTER, count.counter(), owner, key, trail.then("counter")),
                    count.atLeast(),
                    count.atMost(),
                    count.exactly());
        } else if (term instanceof Term.NotTerm not) {
            revised = new Term.NotTerm(term(not.term(), owner, key, trail.then("not")));
        } else if (term instanceof Term.AnyTerm any) {
            revised = new Term.AnyTerm(terms(any.terms(), owner, key, trail.then("any")));
        } else {
            revised = new Condition(terms(((Condition) term).terms(), owner, key, trail));
        }
        return revised.equals(term) ? term : revised;
    }

    private List<Term> terms(List<Term> terms, Record owner, KeySpec key, Trail trail) {
        return IntStream.range(0, terms.size())
                .mapToObj(i -> term(terms.get(i), owner, key, trail.then(i)))
                .toList();
    }

    private List<?> list(List<?> items, Record owner, KeySpec key, Trail trail) {
        List<Object> changed = null;
        for (int i = 0; i < items.size(); i++) {
            Object revised = value(items.get(i), owner, key, trail.then(i));
            if (revised != items.get(i)) {
                changed = changed != null ? changed : new ArrayList<>(items);
                changed.set(i, revised);
            }
        }
        return changed == null ? items : Pointers.revised(items, changed);
    }

    private Map<?, ?> map(Map<?, ?> entries, Record owner, KeySpec key, Trail trail) {
        Map<Object, Object> revised = new LinkedHashMap<>();
        boolean changed = false;
        for (Map.Entry<?, ?> entry : entries.entrySet()) {
            Object value = value(entry.getValue(), owner, key, trail.then(entry.getKey()));
            Object name = key.refers() == Refers.COUNTER
                    ? value(entry.getKey(), owner, key, trail.then(entry.getKey()))
                    : entry.getKey();
            revised.put(name, value);
            changed |= value != entry.getValue() || name != entry.getKey();
        }
        return changed ? revised : entries;
    }
}
