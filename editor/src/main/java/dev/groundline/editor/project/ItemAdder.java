package dev.groundline.editor.project;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.Selection;
import dev.groundline.editor.document.edit.BandEdits;
import dev.groundline.editor.document.edit.Edits;
import dev.groundline.editor.document.edit.FilePlacement;
import dev.groundline.editor.document.edit.IdAllocator;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.document.edit.PlaneEdits;
import dev.groundline.editor.workspace.Jobs;
import dev.groundline.format.FileKind;
import dev.groundline.navigation.Spot;
import dev.groundline.pipeline.work.Progress;
import dev.groundline.scene.Actor;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.Entry;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Identified;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import dev.groundline.sorting.DepthSortable;
import dev.groundline.world.Assets;
import dev.groundline.world.Camera;
import dev.groundline.world.Walker;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Adds items as one step each, where the camera is looking, and selects them. */
public final class ItemAdder {
    /** Between files that are dropped together, in scene pixels. */
    private static final double STAGGER = 24;

    private ItemAdder() {}

    /** Adds located pictures and templates as props, and characters as actors. */
    public static void place(Jobs jobs, SceneDocument document, List<FilePath> files) {
        Point at = files.stream().anyMatch(FileKind.CHARACTER::names)
                ? onGround(document, spot(document))
                : spot(document);
        place(jobs, document, files, at, null);
    }

    /**
     * Adds pictures, prop templates and characters round a point of the scene, as one undoable step, once their art has
     * been read.
     *
     * @param plane a plane for the props to ride on
     */
    public static void place(
            Jobs jobs, SceneDocument document, List<FilePath> files, Point at, @Nullable String plane) {
        FilePath sceneFile = document.file();
        Assets assets = document.assets();
        String subject = files.size() == 1 ? files.get(0).fileName() : files.size() + " files";
        jobs.start(
                "Adding " + subject,
                progress -> prepare(files, sceneFile, assets, progress),
                prepared -> add(document, files, prepared, at, plane));
    }

    /** Adds a character at a located file that is not there yet, and an actor of it. */
    public static void character(SceneDocument document, FilePath file, CharacterSpec character, double scale) {
        String id = Edits.freshId(document.scene(), IdAllocator.stemOf(file));
        Actor actor = Actor.of(id, file.relativeTo(document.file()).value(), onGround(document, spot(document)))
                .withScale(scale)
                .withLevel(document.levelKey());
        document.applyDraft(
                "Add " + id, draft -> draft.withFile(file, character).withScene(Edits.add(draft.scene(), actor)));
        document.select(ItemRef.of(actor));
    }

    public static void imagePlane(SceneDocument document, FilePath image) {
        Picture picture = Picture.DEFAULT.withImage(image.relativeTo(document.file()));
        planes(document, scene -> PlaneEdits.plain(scene, IdAllocator.stemOf(image), new PlaneContent.Image(picture)));
    }

    /** Makes an edit that adds planes. */
    public static void planes(SceneDocument document, UnaryOperator<Scene> edit) {
        Scene before = document.scene();
        Scene after = edit.apply(before);
        Selection added = Selection.of(after.planes().stream()
                .filter(plane -> !before.planes().contains(plane))
                .map(ItemRef::of)
                .toList());
        document.apply("Add " + added.describe(), scene -> after);
        document.select(added.size() == 1 ? added : Selection.NONE);
    }

    public static void band(SceneDocument document) {
        Bounds ground = document.world().ground(0).extent(document.scene().levelIndex(null));
        document.apply("Add band", scene -> BandEdits.add(scene, FileEdits.variants(document), ground));
        document.select(ItemRef.band(document.scene().bands().size() - 1));
    }

    public static void entry(SceneDocument document) {
        String id = Edits.freshId(document.scene(), "entry");
        document.add(Entry.DEFAULT
                .withId(id)
                .withAt(onGround(document, spot(document)))
                .withLevel(document.levelKey()));
    }

    /** A hotspot with no place, whose actions run when the scene opens. */
    public static void opening(SceneDocument document) {
        String id = Edits.freshId(document.scene(), "opening");
        document.add(Hotspot.DEFAULT.withId(id).withOn(Hotspot.Trigger.START));
    }

    /** Makes a prop or an actor clickable. */
    public static void hotspotOn(SceneDocument document, ItemRef thing) {
        boolean actor = thing.kind() == ItemKind.ACTOR;
        Hotspot hotspot =
                Hotspot.DEFAULT.withId(Edits.freshId(document.scene(), (actor ? "talk-to-" : "use-") + thing.id()));
        document.add(
                actor
                        ? hotspot.withActor(thing.id())
                                .withWalkUp(reach(document, document.world().actor(thing.id())))
                        : hotspot.withProp(thing.id()));
    }

    /** How far from a thing the player stands for their pictures to just meet. Null in a scene with no player. */
    static @Nullable Double reach(SceneDocument document, @Nullable DepthSortable thing) {
        Walker player = document.world().player();
        return player == null || thing == null ? null : Math.ceil((player.width() + thing.width()) / 2);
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

    private static List<Record> prepare(List<FilePath> files, FilePath sceneFile, Assets assets, Progress progress)
            throws IOException {
        List<Record> prepared = new ArrayList<>();
        for (FilePath file : files) {
            progress.step(prepared.size(), files.size(), file.fileName());
            prepared.add(FilePlacement.prepare(file, sceneFile, assets));
        }
        return prepared;
    }

    private static void add(
            SceneDocument document, List<FilePath> files, List<Record> prepared, Point at, @Nullable String plane) {
        IdAllocator ids = new IdAllocator(document.committed().scene());
        List<Identified> items = new ArrayList<>();
        for (int i = 0; i < files.size(); i++) {
            String id = ids.next(IdAllocator.stemOf(files.get(i)));
            items.add(FilePlacement.place(
                    prepared.get(i),
                    id,
                    at.plus(i * STAGGER, i * STAGGER),
                    document.levelKey(),
                    plane,
                    document.world()));
        }
        Selection added = Selection.of(items.stream().map(ItemRef::of).toList());
        List<Record> records = items.stream().map(Record.class::cast).toList();
        document.apply("Add " + added.describe(), scene -> Edits.addAll(scene, records));
        document.select(added);
    }
}
