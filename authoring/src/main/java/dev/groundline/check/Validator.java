package dev.groundline.check;

import dev.groundline.api.Api;
import dev.groundline.format.FileKind;
import dev.groundline.format.Parsed;
import dev.groundline.format.Problem;
import dev.groundline.references.Reference;
import dev.groundline.references.References;
import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameSpec;
import dev.groundline.scene.Playthrough;
import dev.groundline.scene.PropTemplate;
import dev.groundline.scene.Refers;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Tileset;
import dev.groundline.world.Assets;
import dev.groundline.writing.DocumentWriter;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/**
 * Finds every problem of a file in one run: the reader's, and those that take other files, art or ground to see. A
 * scene's problems include those of its characters, templates and tileset, and a game's those of all its scenes. Each
 * problem names its own file.
 */
@Api({"new", "check"})
public final class Validator {
    /** Files that a scene can be shown without. */
    private static final Set<Refers> OFFSTAGE = Set.of(Refers.SCENE_FILE, Refers.SOUND_FILE, Refers.FONT_FILE);

    private record CheckRequest(FilePath file, FileKind kind, boolean thorough) {}

    private final CheckContext project;
    private final Map<CheckRequest, List<Problem>> known = new ConcurrentHashMap<>();

    public Validator(Assets assets) {
        this(assets, List.of());
    }

    private Validator(Assets assets, List<FilePath> namedGames) {
        project = new CheckContext(assets, namedGames);
    }

    /**
     * Checks a located file, taking one of no known ending for a scene. Several threads may call it. It remembers what
     * it finds, so files that have changed need a new validator.
     *
     * @return in the order of files and places
     */
    public List<Problem> check(FilePath file) {
        return check(new CheckRequest(file, FileKind.readAs(file), true));
    }

    /**
     * Only the errors that would make a located file's scene show or walk wrongly, for those who are about to run it.
     * It leaves out exits, sounds and all that takes the ground to see, and so costs little beyond loading the art.
     */
    public List<Problem> errors(FilePath file) {
        return check(new CheckRequest(file, FileKind.readAs(file), false)).stream()
                .filter(Problem::isError)
                .toList();
    }

    /** Checks a scene as if it were saved in a located file. It remembers nothing but what the assets do. */
    public List<Problem> check(FilePath file, Scene scene) {
        return checkAmong(List.of(), file, scene);
    }

    /** The same, with some located game files that the assets can read but no folder lists, since they are not saved. */
    public List<Problem> checkAmong(List<FilePath> games, FilePath file, Scene scene) {
        return new Validator(project.assets(), games).check(DocumentWriter.asSaved(file, scene), true);
    }

    private List<Problem> check(CheckRequest request) {
        List<Problem> problems = known.get(request);
        if (problems == null) {
            problems = check(project.assets().documents().read(request.file, request.kind.type()), request.thorough);
            known.put(request, problems);
        }
        return problems;
    }

    private List<Problem> check(Parsed<?> parsed, boolean thorough) {
        Document document = parsed.salvaged();
        if (document == null) {
            return parsed.problems();
        }
        CheckReport report = new CheckReport(parsed, document);
        if (thorough) {
            IgnoreChecks.check(report);
        }
        if (document instanceof Scene scene) {
            SceneChecks checks = new SceneChecks(scene, project, report, thorough);
            followReferences(report, thorough, checks::name);
            checks.run();
            return report.problems();
        }
        if (document instanceof GameSpec game && thorough) {
            GameChecks checks = new GameChecks(game, project, report);
            followReferences(report, true, checks::name);
            checks.run();
            boolean isFoundFromAll = checks.scenes().stream()
                    .allMatch(scene -> project.storyAround(scene).has(report.file()));
            Validator inGame = isFoundFromAll ? this : new Validator(project.assets(), List.of(report.file()));
            checks.scenes()
                    .forEach(scene -> report.include(inGame.check(new CheckRequest(scene, FileKind.SCENE, true))));
            TranslationChecks.check(game, project, report);
            ShellChecks.check(game, checks.scenes(), project, report);
            return report.problems();
        }
        followReferences(report, thorough, reference -> {});
        PictureChecks pictures = new PictureChecks(project.assets().sprites(), report);
        if (document instanceof CharacterSpec character) {
            pictures.character(character);
        } else if (document instanceof Tileset tileset) {
            pictures.tileset(tileset, "");
        } else if (document instanceof PropTemplate template) {
            pictures.prop(template.prop(), "");
            new PolygonChecks(report).prop(template.prop(), "");
        } else if (document instanceof Playthrough playthrough && thorough) {
            ClickChecks.check(playthrough, project.assets().documents(), report);
        }
        return report.problems();
    }

    /** Checks each path, takes in the problems of the files that this one is made of, and hands on each other name. */
    private void followReferences(CheckReport report, boolean thorough, Consumer<Reference> names) {
        PathChecks paths = new PathChecks(project, report);
        LetterChecks letters = new LetterChecks(project, report);
        boolean isTemplate = report.document() instanceof PropTemplate;
        References.forEach(report.document(), reference -> {
            if (reference.refers() == Refers.PLAYER_TEXT) {
                if (thorough) {
                    letters.check(reference);
                }
            } else if (!reference.isFile()) {
                names.accept(reference);
                if (thorough) {
                    FlagChecks.selfContradiction(reference, report);
                }
            } else if ((thorough || !OFFSTAGE.contains(reference.refers())) && paths.check(reference) && !isTemplate) {
                FileKind part =
                        switch (reference.refers()) {
                            case CHARACTER_FILE -> FileKind.CHARACTER;
                            case PROP_FILE -> FileKind.PROP;
                            case TILESET_FILE -> FileKind.TILESET;
                            default -> null;
                        };
                if (part != null) {
                    report.include(check(new CheckRequest(reference.path().from(report.file()), part, thorough)));
                }
            }
        });
    }
}
