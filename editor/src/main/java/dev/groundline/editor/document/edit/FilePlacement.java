package dev.groundline.editor.document.edit;

import dev.groundline.art.ArtProblem;
import dev.groundline.art.Sprite;
import dev.groundline.art.Sprites;
import dev.groundline.format.FileKind;
import dev.groundline.pipeline.suggest.BaseSuggestion;
import dev.groundline.scene.Actor;
import dev.groundline.scene.Baseline;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Identified;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import dev.groundline.world.Assets;
import dev.groundline.world.PlacedProp;
import dev.groundline.world.World;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Makes props and actors of files: a picture, a {@code .prop.json} or a {@code .character.json}. */
public final class FilePlacement {
    private FilePlacement() {}

    /**
     * A prop or an actor for a located file, with no id, around the scene's origin: a prop's base is there, under the
     * middle of its paint, and an actor's feet. This decodes the art, so call it off the JavaFX thread.
     *
     * @throws IOException with a message for the user, where the file cannot be shown
     */
    public static Record prepare(FilePath file, FilePath sceneFile, Assets assets) throws IOException {
        FilePath path = file.relativeTo(sceneFile);

        if (FileKind.CHARACTER.names(file)) {
            return Actor.DEFAULT.withCharacter(path);
        }
        boolean template = FileKind.PROP.names(file);
        Prop prop = template
                ? Prop.DEFAULT.withUse(path)
                : Prop.DEFAULT.withPicture(firstOf(file, assets.sprites()).withImage(path));
        PlacedProp placed = PlacedProp.of(prop, sceneFile, Scene.DEFAULT, assets);
        Sprite sprite = requireReadable(placed.sprite());
        Baseline suggested = template
                ? null
                : BaseSuggestion.of(sprite).map(BaseSuggestion::baseline).orElse(null);
        boolean usual = new Baseline.Flat(sprite.bounds().bottom()).equals(suggested);
        Prop based = prop.withBaseline(usual ? null : suggested);
        double middle = placed.toScene(sprite.painted().centre()).x();
        Point base = new Point(
                middle, PlacedProp.of(based, sceneFile, Scene.DEFAULT, assets).lineAt(middle));
        return based.withAt(placed.keys().position().minus(base));
    }

    /** Gives the sprite back, or throws with a message for the user where its art cannot be shown. */
    public static Sprite requireReadable(Sprite sprite) throws IOException {
        ArtProblem problem = sprite.problem();
        if (problem != null) {
            throw new IOException(problem.message());
        }
        return sprite;
    }

    /** A packed sheet is placed as its first sprite, which the inspector can change. */
    private static Picture firstOf(FilePath file, Sprites sprites) {
        Picture whole = Picture.DEFAULT.withImage(file);
        return sprites.isPacked(whole)
                ? whole.withTag(sprites.tags(whole).stream().findFirst().orElse(null))
                : whole;
    }

    /**
     * Names a prepared item and moves it to a point of the scene.
     *
     * @param level its {@code level} key
     * @param plane a plane for a prop to ride on
     */
    public static Identified place(
            Record prepared, String id, Point at, @Nullable String level, @Nullable String plane, World world) {
        if (prepared instanceof Actor actor) {
            return actor.withId(id).withAt(whole(at)).withLevel(level);
        }
        Prop prop = (Prop) prepared;
        Point origin = plane == null ? Point.ZERO : world.planeOrigin(plane);
        return prop.withId(id)
                .withAt(whole(prop.position().plus(at).minus(origin)))
                .withPlane(plane)
                .withLevel(plane == null ? level : null);
    }

    private static Point whole(Point point) {
        return new Point(Pixels.round(point.x()), Pixels.round(point.y()));
    }
}
