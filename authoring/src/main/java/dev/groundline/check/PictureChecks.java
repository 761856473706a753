package dev.groundline.check;

import dev.groundline.art.ArtProblem;
import dev.groundline.art.Sprite;
import dev.groundline.art.Sprites;
import dev.groundline.art.Stencil;
import dev.groundline.format.Pointers;
import dev.groundline.format.Words;
import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Frames;
import dev.groundline.scene.Picture;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import dev.groundline.scene.TileSheet;
import dev.groundline.scene.Tileset;
import dev.groundline.world.PlacedProp;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Checks that pictures decode, and have the frames, tags and layers that are asked of them. */
final class PictureChecks {
    private final Sprites sprites;
    private final CheckReport report;
    private final Map<Picture, Sprite> known = new HashMap<>();
    private final Set<String> warned = new HashSet<>();

    PictureChecks(Sprites sprites, CheckReport report) {
        this.sprites = sprites;
        this.report = report;
    }

    void scene(Scene scene, List<PlacedProp> props) {
        for (int i = 0; i < scene.planes().size(); i++) {
            PlaneContent content = scene.planes().get(i).content();
            if (content instanceof PlaneContent.Image image) {
                picture(image.picture(), "/planes/" + i);
            } else if (content instanceof PlaneContent.Hills hills && hills.scatter() != null) {
                List<FilePath> images = hills.scatter().images();
                for (int k = 0; k < images.size(); k++) {
                    picture(Picture.DEFAULT.withImage(images.get(k)), "/planes/" + i + "/scatter/images/" + k);
                }
            }
        }
        for (int i = 0; i < scene.props().size(); i++) {
            // A picture that is wholly a template's is checked once, in the template.
            Prop prop = scene.props().get(i);
            if (!prop.picture().equals(Picture.DEFAULT) || prop.mask() != null) {
                prop(props.get(i).keys(), "/props/" + i);
            }
        }
        if (scene.tileset() instanceof Tileset tileset) {
            tileset(tileset, "/tileset");
        }
    }

    void prop(Prop prop, String pointer) {
        picture(prop.picture(), pointer);
        if (prop.mask() != null) {
            Stencil mask = Stencil.of(prop, report.file()).withoutCut();
            ArtProblem problem =
                    sprites.get(prop.picture().from(report.file()), mask).problem();
            if (problem != null && problem.key().equals("mask") && problem.kind() != ArtProblem.Cause.MISSING_FILE) {
                boolean misfit = problem.kind() == ArtProblem.Cause.OUTSIDE_SHEET;
                report.add(
                        misfit ? ProblemCode.OUTSIDE_SHEET : ProblemCode.BAD_PICTURE,
                        pointer(pointer, "mask"),
                        problem.message());
            }
        }
    }

    void character(CharacterSpec character) {
        for (int i = 0; i < character.variants().size(); i++) {
            String states = "/variants/" + i + "/states";
            character
                    .variants()
                    .get(i)
                    .states()
                    .forEach((name, state) -> picture(state.picture(), Pointers.child(states, name)));
        }
    }

    void tileset(Tileset tileset, String pointer) {
        tileset.kinds().forEach((name, kind) -> picture(kind.picture(), Pointers.child(pointer + "/kinds", name)));
        for (int i = 0; i < tileset.sheets().size(); i++) {
            TileSheet sheet = tileset.sheets().get(i);
            Sprite art = sheet.picture().image() == null
                    ? null
                    : sprites.get(sheet.picture().from(report.file()));
            Size size = art == null || art.problem() != null ? null : new Size(art.width(), art.height());
            String owner = pointer + "/sheets/" + i;
            picture(sheet.picture(), owner);
            sheet.tiles().forEach((name, tile) -> picture(tile.picture(), Pointers.child(owner + "/tiles", name)));
            SheetChecks.check(sheet, size == null ? null : sheet.tilesIn(size, tileset.size()), owner, report);
            WangChecks.check(tileset, sheet, size, owner, report);
        }
    }

    /** @param owner the pointer of the object that has the picture's keys */
    void picture(Picture picture, String owner) {
        if (picture.image() == null || picture.image().value().isEmpty()) {
            return;
        }
        Sprite sprite = known.computeIfAbsent(picture, unused -> sprites.get(picture.from(report.file())));
        ArtProblem problem = sprite.problem();
        if (problem != null) {
            String pointer = pointer(owner, problem.key());
            switch (problem.kind()) {
                case UNREADABLE -> report.add(ProblemCode.BAD_PICTURE, pointer, problem.message());
                case OUTSIDE_SHEET -> report.add(ProblemCode.OUTSIDE_SHEET, pointer, problem.message());
                case UNKNOWN_TAG -> report.add(ProblemCode.UNKNOWN_TAG, pointer, problem.message());
                case UNKNOWN_LAYER -> report.add(ProblemCode.UNKNOWN_LAYER, pointer, problem.message());
                case MISSING_FILE -> missingSheet(picture.from(report.file()), problem, pointer);
                // The checks of keys report this.
                case NO_IMAGE -> {}
            }
        }
        for (String warning : sprite.warnings()) {
            if (warned.add(picture.image() + warning)) {
                report.add(ProblemCode.UNSHOWN_EFFECT, pointer(owner, "image"), warning);
            }
        }
    }

    /** The checks of paths report any file that is named, which the sheet of a JSON export and the page of an atlas are not. */
    private void missingSheet(Picture located, ArtProblem problem, String pointer) {
        FilePath export = Objects.requireNonNull(located.image());
        FilePath sheet = Objects.requireNonNull(sprites.withSheet(located).image());
        if (!sheet.equals(export) && sheet.equals(problem.file())) {
            report.add(
                    ProblemCode.MISSING_FILE,
                    pointer,
                    "The sheet of " + Words.quote(export.fileName()) + " is " + Words.quote(sheet.relativeTo(export))
                            + ", which does not exist. Restore it, or name the sheet as \"image\" and the JSON file as \"frames\".");
        } else if (problem.key().equals("image")
                && problem.file() != null
                && !problem.file().equals(export)
                && !located.withFrames(new Frames.Listed(problem.file())).equals(located)) {
            report.add(
                    ProblemCode.MISSING_FILE,
                    pointer,
                    Words.quote(export.fileName()) + " needs "
                            + Words.quote(problem.file().relativeTo(export))
                            + ", which does not exist. Restore it, or pack the sheet again.");
        }
    }

    private String pointer(String owner, String key) {
        return Pointers.get(report.document(), owner + "/" + key) == null ? owner : owner + "/" + key;
    }
}
