package dev.groundline.check;

import dev.groundline.format.FileLimits;
import dev.groundline.format.Parsed;
import dev.groundline.format.Pointers;
import dev.groundline.format.Problem;
import dev.groundline.format.Severity;
import dev.groundline.format.TextPosition;
import dev.groundline.format.Words;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Level;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import dev.groundline.writing.DocumentWriter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Gathers one file's problems. It gives each its place and subject, and drops the warnings that are silenced. */
final class CheckReport {
    private final Parsed<?> parsed;
    private final Document document;
    private final Set<Problem> problems = new TreeSet<>();
    private final Map<ProblemCode, Integer> counts = new EnumMap<>(ProblemCode.class);
    /** The objects in which the reader has found a fault. Defaults stand in for what it could not read there. */
    private final Set<String> damaged = new LinkedHashSet<>();

    /** The values that were read, but mean nothing: unknown names and crossed polygons. */
    private final List<String> senseless = new ArrayList<>();

    CheckReport(Parsed<?> parsed, Document document) {
        this.parsed = parsed;
        this.document = document;
        problems.addAll(parsed.problems());
        for (Problem problem : parsed.problems()) {
            damaged.add(problem.pointer());
        }
    }

    FilePath file() {
        return parsed.file();
    }

    Document document() {
        return document;
    }

    /** A place as files have it, to the nearest pixel. */
    static String place(Point point) {
        return "[" + Math.round(point.x()) + ", " + Math.round(point.y()) + "]";
    }

    /** A place, with its level where the scene has several. */
    static String place(Spot spot, Scene scene) {
        List<Level> levels = scene.levels();
        return place(spot.point())
                + (levels.size() < 2
                        ? ""
                        : " on " + Words.quote(levels.get(spot.level()).id()));
    }

    /** The pointer of the object or list that holds a value. */
    static String owner(String pointer) {
        return pointer.substring(0, pointer.lastIndexOf('/'));
    }

    void add(ProblemCode code, String pointer, String message) {
        add(code, pointer, message, null);
    }

    void add(ProblemCode code, String pointer, String message, Problem.@Nullable Fix fix) {
        add(code, pointer, message, fix, 0);
    }

    private void add(ProblemCode code, String pointer, String message, Problem.@Nullable Fix fix, int columnsIn) {
        if (wants(code, pointer)) {
            if (code == ProblemCode.UNKNOWN_ID
                    || code == ProblemCode.UNKNOWN_TILE
                    || code == ProblemCode.CROSSED_POLYGON) {
                senseless.add(pointer);
            }
            boolean isLast = counts.merge(code, 1, Integer::sum) == FileLimits.PROBLEMS;
            String more = isLast ? " Only the first " + Words.count(FileLimits.PROBLEMS) + " of these are listed." : "";
            TextPosition place = parsed.locate(pointer);
            problems.add(new Problem(
                    file(),
                    place.line(),
                    place.column() + columnsIn,
                    pointer,
                    code.severity(),
                    code.toString(),
                    message + more,
                    subject(pointer),
                    fix));
        }
    }

    /**
     * Adds the problem of a name that is none of the {@code known}, and offers the one that was meant.
     *
     * @param otherwise the remedy where there is no name to offer
     */
    void addUnknown(
            ProblemCode code, String pointer, String cause, String name, Collection<String> known, String otherwise) {
        if (wants(code, pointer)) {
            // A name within a condition, a waypoint or a template cannot be replaced alone.
            Problem.Fix fix =
                    name.equals(Pointers.get(document, pointer)) ? Suggestion.fix(pointer, name, known) : null;
            add(code, pointer, cause + " " + Suggestion.remedy(name, known, otherwise), fix);
        }
    }

    /** Adds a problem at one letter of the text at a pointer, counted from 0. */
    void addAtLetter(ProblemCode code, String pointer, String text, int letter, String message) {
        String before = DocumentWriter.inline(text.substring(0, text.offsetByCodePoints(0, letter)));
        add(code, pointer, message, null, before.codePointCount(0, before.length()) - 1);
    }

    /** Takes in the problems of a file that this one cannot do without. */
    void include(Collection<Problem> others) {
        problems.addAll(others);
    }

    /** Whether such a problem would be kept, so that a costly check can be left out where it would not. */
    boolean wants(ProblemCode code, String pointer) {
        if (isFull(code) || damaged.contains(pointer)) {
            return false;
        }
        if (code.severity() == Severity.WARNING) {
            for (String owner : owners(pointer)) {
                if (Pointers.get(document, owner + "/ignore") instanceof List<?> codes && names(codes, code)) {
                    return false;
                }
            }
        }
        return true;
    }

    boolean isFull(ProblemCode code) {
        return counts.getOrDefault(code, 0) >= FileLimits.PROBLEMS;
    }

    /** Whether a list of codes to ignore has this one, in any letter case. */
    static boolean names(List<?> codes, ProblemCode code) {
        return !codes.isEmpty()
                && codes.stream().anyMatch(name -> name.toString().equalsIgnoreCase(code.toString()));
    }

    /** Whether the reader has found a fault in the object at a pointer. */
    boolean isDamaged(String pointer) {
        return damaged.stream().anyMatch(fault -> (fault + "/").startsWith(pointer + "/"));
    }

    /** Whether the object at a pointer is damaged, or has a value that means nothing. */
    boolean hasErrorIn(String pointer) {
        return isDamaged(pointer) || senseless.stream().anyMatch(fault -> (fault + "/").startsWith(pointer + "/"));
    }

    boolean isPastALimit() {
        return parsed.problems().stream().anyMatch(problem -> problem.code().equals("limit"));
    }

    List<Problem> problems() {
        return List.copyOf(problems);
    }

    private @Nullable String subject(String pointer) {
        for (String owner : owners(pointer)) {
            if (Pointers.get(document, owner + "/id") instanceof String id && !id.isEmpty()) {
                return id;
            }
        }
        return null;
    }

    /** A pointer and all that enclose it, from the whole file inwards. */
    private static List<String> owners(String pointer) {
        List<String> owners = new ArrayList<>();
        for (int slash = pointer.indexOf('/'); slash >= 0; slash = pointer.indexOf('/', slash + 1)) {
            owners.add(pointer.substring(0, slash));
        }
        owners.add(pointer);
        return owners;
    }
}
