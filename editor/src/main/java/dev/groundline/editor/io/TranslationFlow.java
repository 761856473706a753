package dev.groundline.editor.io;

import static org.kordamp.ikonli.materialdesign2.MaterialDesignT.TRANSLATE;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.project.GameFiles;
import dev.groundline.editor.project.GameFiles.LocatedGame;
import dev.groundline.editor.workspace.Command;
import dev.groundline.editor.workspace.MenuName;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.format.Documents;
import dev.groundline.format.FileSource;
import dev.groundline.format.Words;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameSpec;
import dev.groundline.scene.Language;
import dev.groundline.translation.PoUpdate;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** File > Add Language and Update Translations: save the open scenes, then write each language's gettext file. */
public final class TranslationFlow {
    private static final String TOPIC = "translations";

    private final Workspace workspace;
    private final SceneSaver saving;

    private TranslationFlow(Workspace workspace, SceneSaver saving) {
        this.workspace = workspace;
        this.saving = saving;
    }

    public static void addTo(Workspace workspace, SceneSaver saving) {
        TranslationFlow flow = new TranslationFlow(workspace, saving);
        for (Command command : List.of(
                new Command("file.addLanguage", "Add Language…", workspace.onActive(flow::add)).withIcon(TRANSLATE),
                new Command("file.updateTranslations", "Update Translations", workspace.onActive(flow::update)))) {
            workspace.commands().add(command.inMenu(MenuName.FILE, TOPIC).enabledWhen(workspace.hasDocument()));
        }
    }

    private void add(SceneDocument document) {
        gameOf(document).ifPresent(game -> workspace
                .dialogs()
                .askText("Add Language", "Its code, such as fr, ja or pt-BR", "")
                .ifPresent(code -> add(document, game, code.strip().replace('_', '-'))));
    }

    private void add(SceneDocument document, LocatedGame game, String code) {
        if (!code.matches("[a-zA-Z]{2,3}(-[a-zA-Z0-9]{2,8})*")) {
            workspace
                    .dialogs()
                    .error(Words.quote(code) + " is not a language's code", "Type one such as fr, ja or pt-BR.");
            return;
        }
        Locale locale = Locale.forLanguageTag(code);
        Language added = language(locale);
        List<Language> languages = new ArrayList<>(game.spec().languages());
        if (languages.isEmpty()) {
            // The texts as they are written. The artist renames it where the computer's language is not theirs.
            Language own = language(Locale.forLanguageTag(Locale.getDefault().getLanguage()));
            languages.add(
                    own.id().equals(added.id())
                            ? Language.DEFAULT.withId("original").withName("Original")
                            : own);
        }
        if (languages.stream().noneMatch(language -> language.id().equals(added.id()))) {
            languages.add(added.withFile(new FilePath(game.file().stem() + "." + added.id() + ".po")));
            GameSpec edited = game.spec().withLanguages(languages);
            document.applyDraft("Add " + added.label(), draft -> draft.withFile(game.file(), edited));
        }
        update(document);
    }

    private static Language language(Locale locale) {
        String name = locale.getDisplayName(locale);
        return Language.DEFAULT
                .withId(locale.toLanguageTag())
                .withName(name.substring(0, 1).toUpperCase(locale) + name.substring(1));
    }

    private void update(SceneDocument document) {
        List<SceneDocument> unsaved =
                workspace.documents().stream().filter(SceneDocument::isModified).toList();
        gameOf(document)
                .ifPresent(game -> saving.saveAll(unsaved, () -> workspace
                        .jobs()
                        .start("Updating translations", progress -> write(game), report -> workspace
                                .notices()
                                .inform(document, TOPIC, report))));
    }

    /** Returns a sentence about each file. */
    private static String write(LocatedGame game) throws IOException {
        Documents documents = new Documents(FileSource.DISK);
        List<String> reports = new ArrayList<>();
        for (Language language : game.spec().languages()) {
            FilePath file = language.file();
            if (file != null) {
                reports.add(
                        file.fileName() + ": " + PoUpdate.save(file.from(game.file()), game.file(), documents) + ".");
            }
        }
        return reports.isEmpty()
                ? "The game has no translations yet. Choose File > Add Language…"
                : String.join(" ", reports);
    }

    /** The user is told where there is none. */
    private Optional<LocatedGame> gameOf(SceneDocument document) {
        Optional<LocatedGame> found = GameFiles.of(workspace.project().glanceAround(document));
        if (found.isEmpty()) {
            workspace
                    .dialogs()
                    .error(
                            "No game leads to this scene",
                            "A game file lists the languages. Choose Add > Game File… first.");
        }
        return found;
    }
}
