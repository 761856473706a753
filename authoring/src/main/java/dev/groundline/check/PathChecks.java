package dev.groundline.check;

import dev.groundline.format.Pointers;
import dev.groundline.format.Problem;
import dev.groundline.format.Words;
import dev.groundline.platform.WindowsNames;
import dev.groundline.references.Reference;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Frames;
import dev.groundline.scene.Refers;
import dev.groundline.scene.TilesetSource;
import dev.groundline.sound.SoundFile;
import dev.groundline.text.Typeface;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Checks that each path names a file that every machine will find, and that sounds and fonts are what they claim. */
final class PathChecks {
    /** A path as the files of one folder may write it. Its fault is the same in all of them. */
    record Mention(String folder, Refers refers, String text) {}

    record Fault(ProblemCode code, String message, @Nullable FilePath better) {}

    /** Its advice takes a search of the folder, so it is worded only where it is listed. */
    private static final Fault ABSENT = new Fault(ProblemCode.MISSING_FILE, "", null);

    private final CheckContext project;
    private final CheckReport report;
    /** Many props name one file. */
    private final Map<Refers, Map<String, Optional<Fault>>> known = new HashMap<>();

    PathChecks(CheckContext project, CheckReport report) {
        this.project = project;
        this.report = report;
    }

    /** Returns whether the file is there to be read, and has not been met before. */
    boolean check(Reference reference) {
        if (reference.text().isEmpty() && report.isDamaged(CheckReport.owner(reference.pointer()))) {
            // The reader has said that the key is missing.
            return false;
        }
        Map<String, Optional<Fault>> faults = known.computeIfAbsent(reference.refers(), unused -> new HashMap<>());
        boolean isNew = !faults.containsKey(reference.text());
        Optional<Fault> fault = faults.computeIfAbsent(reference.text(), unused -> sharedFault(reference));
        fault.ifPresent(found -> add(found, reference));
        return isNew
                && fault.filter(found ->
                                found.code != ProblemCode.ABSOLUTE_PATH && found.code != ProblemCode.WINDOWS_NAME)
                        .isEmpty();
    }

    private void add(Fault found, Reference reference) {
        String pointer = reference.pointer();
        if (report.wants(found.code, pointer)) {
            Fault fault = found.equals(ABSENT) ? missing(reference.path()) : found;
            report.add(fault.code, pointer, fault.message, fault.better == null ? null : fix(pointer, fault.better));
        }
    }

    private Problem.Fix fix(String pointer, FilePath path) {
        Object present = Pointers.get(report.document(), pointer);
        Object value = present instanceof Frames
                ? new Frames.Listed(path)
                : present instanceof TilesetSource ? new TilesetSource.Shared(path) : path;
        return new Problem.Fix("Change to " + Words.quote(path), pointer, value);
    }

    private Optional<Fault> sharedFault(Reference reference) {
        Mention mention =
                new Mention(FolderListings.folderOf(report.file().value()), reference.refers(), reference.text());
        return project.pathFaults().computeIfAbsent(mention, unused -> fault(reference));
    }

    private Optional<Fault> fault(Reference reference) {
        FilePath path = reference.path();
        FilePath located = path.from(report.file());
        FilePath relative = located.relativeTo(report.file());
        String name = Words.quote(path);
        if (path.value().isEmpty()) {
            return Optional.of(
                    new Fault(ProblemCode.MISSING_FILE, name + " names no file. Give the file's path.", null));
        }
        Optional<FilePath> onDisk = project.folders().spelling(relative, report.file());
        if (onDisk.isPresent() && !onDisk.get().equals(relative)) {
            String message = name + " is spelled " + Words.quote(onDisk.get())
                    + " on disk, so Linux and exported games do not find it. Use the same spelling.";
            return Optional.of(new Fault(ProblemCode.PATH_CASE, message, onDisk.get()));
        }
        try {
            boolean needsContent = reference.refers() == Refers.SOUND_FILE || reference.refers() == Refers.FONT_FILE;
            if (onDisk.isEmpty() || needsContent) {
                Fault content = content(reference, project.assets().files().read(located));
                if (content != null) {
                    return Optional.of(content);
                }
            }
        } catch (NoSuchFileException e) {
            return Optional.of(ABSENT);
        } catch (IOException e) {
            String message = name + " cannot be read: " + Words.cause(e) + ". Correct the path, or restore the file.";
            return Optional.of(new Fault(ProblemCode.UNREADABLE_FILE, message, null));
        }
        if (!path.isAbsolute()) {
            // The star of a run stands for a number.
            return Arrays.stream(
                            relative.value().replaceFirst("\\*(?=[^/]*$)", "0").split("/", -1))
                    .filter(part -> !part.equals("..") && !WindowsNames.allows(part))
                    .findFirst()
                    .map(part -> "Windows allows no file or folder called " + Words.quote(part) + ". Rename it.")
                    .map(message -> new Fault(ProblemCode.WINDOWS_NAME, message, null));
        }
        String remedy =
                relative.isAbsolute() ? "Copy the file into the project." : "Use " + Words.quote(relative) + ".";
        String message = name + " is an absolute path, which works on this machine alone. " + remedy;
        return Optional.of(new Fault(ProblemCode.ABSOLUTE_PATH, message, relative.isAbsolute() ? null : relative));
    }

    private Fault missing(FilePath path) {
        FilePath located = path.from(report.file());
        if (path.isAbsolute()) {
            String message = Words.quote(path) + " is an absolute path, and there is no such file on this machine."
                    + " Put the file in the project, and give its path from this file's folder.";
            return new Fault(ProblemCode.MISSING_FILE, message, null);
        }
        Optional<FilePath> meant = Suggestion.meant(
                        located.fileName(), project.folders().list(FolderListings.folderOf(located.value())))
                .map(name -> new FilePath(FolderListings.folderOf(path.value()) + name));
        String remedy = meant.map(other -> "Did you mean " + Words.quote(other) + "?")
                .orElse("Correct the path, which starts from this file's folder, or restore the file.");
        return new Fault(
                ProblemCode.MISSING_FILE, Words.quote(path) + " does not exist. " + remedy, meant.orElse(null));
    }

    private static @Nullable Fault content(Reference reference, byte[] bytes) {
        boolean isSound = reference.refers() == Refers.SOUND_FILE;
        try {
            if (isSound) {
                SoundFile.read(reference.path(), bytes);
            } else if (reference.refers() == Refers.FONT_FILE) {
                Typeface.read(bytes);
            }
            return null;
        } catch (IOException e) {
            String failure = isSound ? " cannot be played: " : " cannot be used as a font: ";
            String message = Words.quote(reference.path()) + failure + Words.cause(e) + ".";
            return new Fault(isSound ? ProblemCode.BAD_SOUND : ProblemCode.BAD_FONT, message, null);
        }
    }
}
