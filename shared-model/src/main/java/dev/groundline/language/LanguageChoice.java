package dev.groundline.language;

import dev.groundline.scene.Language;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Picks which of a game's languages suits a player. */
public final class LanguageChoice {
    private LanguageChoice() {}

    /**
     * The language for the first of some codes that has one. With no exact match for {@code pt-BR} that is {@code pt},
     * or else any other Portuguese.
     */
    public static Optional<Language> among(List<Language> languages, List<String> wanted) {
        for (String code : wanted) {
            Language best = null;
            int bestFit = 0;
            for (Language language : languages) {
                int fit = fit(normal(language.id()), normal(code));
                if (fit > bestFit) {
                    best = language;
                    bestFit = fit;
                }
            }
            if (best != null) {
                return Optional.of(best);
            }
        }
        return Optional.empty();
    }

    /** Higher is better, and 0 is another language. Each part that a code shares with the one wanted counts. */
    private static int fit(String offered, String wanted) {
        if (wanted.startsWith(offered)) {
            return 1 + offered.length();
        }
        return offered.startsWith(wanted.substring(0, wanted.indexOf('-') + 1)) ? 1 : 0;
    }

    /** Every part ends in a hyphen, so that "fi" is no start of "fil". */
    private static String normal(String code) {
        return code.toLowerCase(Locale.ROOT).replace('_', '-') + "-";
    }
}
