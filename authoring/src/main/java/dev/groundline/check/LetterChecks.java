package dev.groundline.check;

import dev.groundline.format.Words;
import dev.groundline.references.Reference;
import dev.groundline.scene.FilePath;
import dev.groundline.text.ComplexScripts;
import dev.groundline.text.Typeface;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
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

    void check(Reference words) {
        String text = words.text();
        // Reading a font takes time, and every font has these.
        if (text.chars().allMatch(letter -> letter < 127)) {
            return;
        }
        String complex = ComplexScripts.lettersIn(text);
        if (!complex.isEmpty()) {
            String message = "The letters " + Words.quote(complex)
                    + " are joined, stacked or read from the right, which a game cannot draw. Use another script, or a picture.";
            report.add(ProblemCode.UNSUPPORTED_SCRIPT, words.pointer(), message);
            return;
        }
        for (Typeface font : fonts()) {
            String missing = font.missingFrom(text);
            if (!missing.isEmpty()) {
                String message = "The font cannot draw " + Words.quote(missing)
                        + ". Name one that can as the game file's \"font\", or reword the line.";
                report.add(ProblemCode.MISSING_LETTER, words.pointer(), message);
            }
        }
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
