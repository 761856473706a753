package dev.groundline.check;

import dev.groundline.format.Problem;
import dev.groundline.format.ProblemException;
import dev.groundline.format.Words;
import dev.groundline.language.Localization;
import dev.groundline.language.PoEntry;
import dev.groundline.language.PoReader;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameSpec;
import dev.groundline.scene.Language;
import dev.groundline.text.Typeface;
import dev.groundline.translation.GameTexts;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Checks that each language of a game has all its texts, and a font that can draw them. */
final class TranslationChecks {
    private final GameSpec game;
    private final CheckContext project;
    private final CheckReport report;
    private final Set<String> texts;

    private TranslationChecks(GameSpec game, CheckContext project, CheckReport report) {
        this.game = game;
        this.project = project;
        this.report = report;
        texts = new GameTexts(project.assets().documents(), report.file())
                .uses()
                .keySet();
    }

    static void check(GameSpec game, CheckContext project, CheckReport report) {
        if (!game.languages().isEmpty()) {
            TranslationChecks checks = new TranslationChecks(game, project, report);
            for (int i = 0; i < game.languages().size(); i++) {
                checks.language(game.languages().get(i), "/languages/" + i);
            }
        }
    }

    private void language(Language language, String pointer) {
        FilePath file = language.file() == null ? null : language.file().from(report.file());
        // A file that is missing has been reported where it is named.
        if (report.problems().stream()
                .anyMatch(problem -> problem.isError()
                        && problem.file().equals(report.file())
                        && (problem.pointer().equals("/font")
                                || (problem.pointer() + "/").startsWith(pointer + "/")))) {
            return;
        }
        try {
            List<PoEntry> entries = file == null
                    ? List.of()
                    : PoReader.read(file, project.assets().files());
            GameSpec fontAlone = game.withLanguages(List.of(language.withFile(null)));
            Typeface font = Localization.read(
                            report.file(), fontAlone, null, project.assets().files())
                    .typeface();
            LetterChecks.fault(language.label(), () -> List.of(font))
                    .ifPresent(fault -> report.add(fault.code(), pointer + "/name", fault.message()));
            if (file != null) {
                entries.stream().filter(PoEntry::isInUse).forEach(entry -> letters(entry, file, font, pointer));
                untranslated(Localization.translationsIn(entries), language, pointer);
            }
        } catch (ProblemException e) {
            report.include(e.problems());
        }
    }

    private void letters(PoEntry entry, FilePath file, Typeface font, String pointer) {
        LetterChecks.fault(entry.translation(), () -> List.of(font))
                .filter(fault -> report.wants(fault.code(), pointer))
                .map(fault -> new Problem(
                        file,
                        entry.line(),
                        1,
                        "",
                        fault.code().severity(),
                        fault.code().toString(),
                        fault.message()))
                .ifPresent(problem -> report.include(List.of(problem)));
    }

    private void untranslated(Map<String, String> translations, Language language, String pointer) {
        List<String> missing =
                texts.stream().filter(text -> !translations.containsKey(text)).toList();
        if (!missing.isEmpty()) {
            String message = Words.quote(language.label()) + " has no checked translation of "
                    + Words.count(missing.size(), "text") + (missing.size() == 1 ? ": " : ", such as ")
                    + Words.quote(missing.get(0))
                    + ". Update its file with \"groundline texts\", and translate what is empty or fuzzy.";
            report.add(ProblemCode.MISSING_TRANSLATION, pointer + "/file", message);
        }
    }
}
