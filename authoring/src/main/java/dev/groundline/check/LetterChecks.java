package dev.groundline.check;

import dev.groundline.format.Words;
import dev.groundline.references.Reference;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameSpec;
import dev.groundline.text.ComplexScripts;
import dev.groundline.text.Typeface;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Checks that the words a player reads can be drawn. */
final class LetterChecks {
    private final CheckContext project;
    private final CheckReport report;
    private @Nullable List<Typeface> fonts;

    LetterChecks(CheckContext project, CheckReport report) {
        this.project = project;
        this.report = report;
    }

    /** Why a text cannot be drawn. */
    record LetterFault(ProblemCode code, String message) {}

    void check(Reference words) {
        // With no menu, only the system draws a game's title.
        if (!(words.owner() instanceof GameSpec game && game.menu() == null)) {
            check(words.text(), words.pointer(), "");
        }
    }

    void check(String text, String pointer, String preface) {
        fault(text, this::fonts).ifPresent(fault -> report.add(fault.code, pointer, preface + fault.message));
    }

    /** The first fault of a text in any of some fonts. They are read only where the text has more than ASCII. */
    static Optional<LetterFault> fault(String text, Supplier<List<Typeface>> fonts) {
        if (text.chars().allMatch(letter -> letter < 127)) {
            return Optional.empty();
        }
        String complex = ComplexScripts.lettersIn(text);
        if (!complex.isEmpty()) {
            String message = "The letters " + Words.quote(complex)
                    + " are joined, stacked or read from the right, which a game cannot draw. Use another script, or a picture.";
            return Optional.of(new LetterFault(ProblemCode.UNSUPPORTED_SCRIPT, message));
        }
        return fonts.get().stream()
                .map(font -> font.missingFrom(text))
                .filter(missing -> !missing.isEmpty())
                .findFirst()
                .map(missing -> "The font cannot draw " + Words.quote(missing)
                        + ". Name one that can as a \"font\" in the game file, or reword the text.")
                .map(message -> new LetterFault(ProblemCode.MISSING_LETTER, message));
    }

    private List<Typeface> fonts() {
        if (fonts == null) {
            fonts = new ArrayList<>();
            List<FilePath> files = project.storyAround(report.file()).fontsFor(report.file());
            for (FilePath file : files) {
                try {
                    fonts.add(Typeface.read(project.assets().files().read(file)));
                } catch (IOException e) {
                    // The game file's own check reports it.
                }
            }
            if (files.isEmpty()) {
                fonts.add(Typeface.builtIn());
            }
        }
        return fonts;
    }
}
