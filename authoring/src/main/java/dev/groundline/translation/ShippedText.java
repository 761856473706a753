package dev.groundline.translation;

import dev.groundline.disk.SafeFiles;
import dev.groundline.format.Documents;
import dev.groundline.format.FileSource;
import dev.groundline.language.Localization;
import dev.groundline.language.PoReader;
import dev.groundline.references.References;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameSpec;
import dev.groundline.scene.Language;
import dev.groundline.scene.Refers;
import dev.groundline.text.Typeface;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** All the text that an exported game can show, in every language. */
public final class ShippedText {
    private final Set<FilePath> fonts = new HashSet<>();
    private final Map<FilePath, Map<String, String>> translations = new HashMap<>();

    /** With all of ASCII, for times, numbers and messages. */
    private final StringBuilder text = new StringBuilder();

    /** Reads the exported game in a located file. */
    public ShippedText(FilePath start) {
        Documents documents = new Documents(FileSource.DISK);
        GameSpec game = documents.read(start, GameSpec.class).orThrow();
        Set<String> shown = new GameTexts(documents, start).uses().keySet();
        References.forEach(game, named -> {
            if (named.refers() == Refers.FONT_FILE) {
                fonts.add(named.path().from(start));
            } else if (named.refers() == Refers.TRANSLATION_FILE) {
                FilePath file = named.path().from(start);
                Map<String, String> used = Localization.translationsIn(PoReader.read(file, FileSource.DISK));
                used.keySet().retainAll(shown);
                translations.put(file, used);
            }
        });
        for (char letter = ' '; letter <= '~'; letter++) {
            text.append(letter);
        }
        shown.forEach(this::add);
        game.languages().stream().map(Language::label).forEach(this::add);
        translations.values().forEach(used -> used.values().forEach(this::add));
    }

    /** Cuts the exported translations and fonts down to this text. */
    public void dropTheRest() throws IOException {
        for (Map.Entry<FilePath, Map<String, String>> file : translations.entrySet()) {
            SafeFiles.write(file.getKey().toPath(), PoWriter.bare(file.getValue()));
        }
        for (FilePath font : fonts) {
            SafeFiles.write(font.toPath(), subsetOf(FileSource.DISK.read(font)));
        }
    }

    /** A font's file with no other letters, or the whole of it where it allows no subset. */
    public byte[] subsetOf(byte[] font) throws IOException {
        byte[] subset = Typeface.read(font).subset(text.toString());
        return subset == null ? font : subset;
    }

    private void add(String words) {
        text.append('\n').append(words);
    }
}
