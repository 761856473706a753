package dev.groundline.editor.add;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.Selection;
import dev.groundline.editor.edit.BandEdits;
import dev.groundline.editor.edit.Edits;
import dev.groundline.editor.edit.Ids;
import dev.groundline.editor.edit.PlaneEdits;
import dev.groundline.editor.edit.Ref;
import dev.groundline.editor.project.FileEdits;
import dev.groundline.editor.viewport.Drops;
import dev.groundline.editor.workspace.Jobs;
import dev.groundline.format.FileKind;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.Actor;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.Entry;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import dev.groundline.world.Camera;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;

/** Adds items as one step each, where the camera is looking, and selects them. */
public final class Additions {
    private Additions() {}

    /** Adds located pictures and templates as props, and characters as actors. */
    public static void place(Jobs jobs, SceneDocument document, List<FilePath> files) {
        Point at = files.stream().anyMatch(FileKind.CHARACTER::names)
                ? onGround(document, spot(document))
                : spot(document);
        Drops.place(jobs, document, files, at, null);
    }

    /** Adds a character at a located file that is not there yet, and an actor of it. */
    public static void character(SceneDocument document, FilePath file, CharacterSpec character) {
        String id = Edits.freshId(document.scene(), Ids.stemOf(file));
        Actor actor = Actor.of(id, file.relativeTo(document.file()).value(), onGround(document, spot(document)))
                .withLevel(document.levelKey());
        document.applyDraft(
                "Add " + id, draft -> draft.withFile(file, character).withScene(Edits.add(draft.scene(), actor)));
        document.select(Ref.of(actor));
    }

    public static void imagePlane(SceneDocument document, FilePath image) {
        Picture picture = Picture.DEFAULT.withImage(image.relativeTo(document.file()));
        planes(document, scene -> PlaneEdits.plain(scene, Ids.stemOf(image), new PlaneContent.Image(picture)));
    }

    /** Makes an edit that adds planes. */
    static void planes(SceneDocument document, UnaryOperator<Scene> edit) {
        Scene before = document.scene();
        Scene after = edit.apply(before);
        Selection added = Selection.of(after.planes().stream()
                .filter(plane -> !before.planes().contains(plane))
                .map(Ref::of)
                .toList());
        document.apply("Add " + added.describe(), scene -> after);
        document.select(added.size() == 1 ? added : Selection.NONE);
    }

    static void band(SceneDocument document) {
        Bounds ground = document.world().ground(0).extent(document.scene().levelIndex(null));
        document.apply("Add band", scene -> BandEdits.add(scene, FileEdits.variants(document), ground));
        document.select(Ref.band(document.scene().bands().size() - 1));
    }

    static void entry(SceneDocument document) {
        String id = Edits.freshId(document.scene(), "entry");
        document.add(Entry.DEFAULT
                .withId(id)
                .withAt(onGround(document, spot(document)))
                .withLevel(document.levelKey()));
    }

    /** A hotspot with no place, whose actions run when the scene opens. */
    static void opening(SceneDocument document) {
        String id = Edits.freshId(document.scene(), "opening");
        document.add(Hotspot.DEFAULT.withId(id).withOn(Hotspot.Trigger.START));
    }

    /** Makes the one selected prop clickable. */
    static void hotspotOn(SceneDocument document, Ref prop) {
        String id = Edits.freshId(document.scene(), "use-" + prop.id());
        document.add(Hotspot.DEFAULT.withId(id).withProp(prop.id()));
    }

    /** The nearest ground to a point, on the level in hand. With no ground there, it is the point itself. */
    public static Point onGround(SceneDocument document, Point wanted) {
        Spot spot = new Spot(wanted, document.level());
        return Objects.requireNonNullElse(document.world().ground(0).wholePixelNear(spot), wanted);
    }

    /** Low in the middle of the view, where the ground usually is. */
    private static Point spot(SceneDocument document) {
        Size view = document.scene().view();
        Camera camera = document.world().camera();
        return new Point(
                Pixels.round(camera.x() + view.width() * 0.5), Pixels.round(camera.y() + view.height() * 0.75));
    }
}
