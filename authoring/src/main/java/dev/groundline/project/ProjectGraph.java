package dev.groundline.project;

import dev.groundline.format.Documents;
import dev.groundline.format.FileKind;
import dev.groundline.format.Parsed;
import dev.groundline.scene.Document;
import dev.groundline.scene.Effect;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameSpec;
import dev.groundline.scene.Scripted;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Some first files, all that they lead to, and which leads to which. Every path is located. Threads may share it. */
public final class ProjectGraph {
    private final List<FilePath> files = new ArrayList<>();

    /** Each file's place in {@link #files}, which is also its bit in a set of files. */
    private final Map<FilePath, Integer> numbers = new HashMap<>();

    private final Map<FilePath, List<FilePath>> targets = new HashMap<>();
    private final Map<FilePath, List<FilePath>> sources = new HashMap<>();
    private final Map<FilePath, BitSet> leadingTo = new ConcurrentHashMap<>();

    /** {@code links} gives the files that one leads straight to. It is asked once about each, in the order of {@link #files}. */
    public ProjectGraph(Collection<FilePath> first, Function<FilePath, Collection<FilePath>> links) {
        for (Deque<FilePath> unread = new ArrayDeque<>(first); !unread.isEmpty(); ) {
            FilePath file = unread.remove();
            if (numbers.putIfAbsent(file, files.size()) == null) {
                files.add(file);
                List<FilePath> linked = List.copyOf(links.apply(file));
                targets.put(file, linked);
                linked.forEach(target -> sources.computeIfAbsent(target, unused -> new ArrayList<>())
                        .add(file));
                unread.addAll(linked);
            }
        }
    }

    /** The graph of games' first scenes and of scenes' exits. A file with faults counts for what can be read of it. */
    public static ProjectGraph ofExits(Documents documents, Collection<FilePath> first) {
        return new ProjectGraph(first, file -> exitsOf(sceneOrGame(documents, file), file));
    }

    /** Reads a game file, or any other as a scene. */
    public static Parsed<? extends Document> read(Documents documents, FilePath file) {
        return documents.read(file, (FileKind.GAME.names(file) ? FileKind.GAME : FileKind.SCENE).type());
    }

    /** What {@link #read} can salvage. */
    public static @Nullable Document sceneOrGame(Documents documents, FilePath file) {
        return read(documents, file).salvaged();
    }

    /** The scenes that the scene or the game in {@code file} leads straight to. */
    public static List<FilePath> exitsOf(@Nullable Document document, FilePath file) {
        Stream<FilePath> first = document instanceof GameSpec game ? Stream.of(game.scene()) : Stream.empty();
        Stream<FilePath> exits = document instanceof Scripted scripts
                ? scripts.effects(Effect.GoTo.class).stream().map(Effect.GoTo::scene)
                : Stream.empty();
        return Stream.concat(first, exits).map(scene -> scene.from(file)).toList();
    }

    /** Every file that was named, whether or not it exists, with the nearest to the first files first. */
    public List<FilePath> files() {
        return Collections.unmodifiableList(files);
    }

    /** Whether there is a way of one link or more from one file to another. */
    public boolean leadsTo(FilePath from, FilePath to) {
        Integer number = numbers.get(from);
        return number != null && leadingTo(to).get(number);
    }

    /** A file, and all that are joined to it by links in either direction. */
    public List<FilePath> connectedTo(FilePath file) {
        return new ProjectGraph(List.of(file), each -> Stream.of(targets, sources)
                        .flatMap(links -> links.getOrDefault(each, List.of()).stream())
                        .toList())
                .files();
    }

    /** The search stops at each file whose answer is known, so the scenes of a long story share their work. */
    private BitSet leadingTo(FilePath file) {
        BitSet found = leadingTo.get(file);
        if (found != null) {
            return found;
        }
        found = new BitSet();
        Deque<FilePath> open = new ArrayDeque<>(sources.getOrDefault(file, List.of()));
        while (!open.isEmpty()) {
            FilePath source = open.remove();
            int number = Objects.requireNonNull(numbers.get(source));
            if (!found.get(number)) {
                found.set(number);
                BitSet known = leadingTo.get(source);
                if (known != null) {
                    found.or(known);
                } else {
                    open.addAll(sources.getOrDefault(source, List.of()));
                }
            }
        }
        leadingTo.put(file, found);
        return found;
    }
}
