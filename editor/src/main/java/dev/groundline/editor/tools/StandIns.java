package dev.groundline.editor.tools;

import dev.groundline.disk.SafeFiles;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.scene.Actor;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import dev.groundline.world.Walker;
import dev.groundline.world.World;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Actors that are in the editor's world and not in the scene, so that depth can be judged by the game's own rules: the
 * stand-in, which the user drags about, and an extra that a gesture may add. They look like the player.
 */
public final class StandIns {
    /** The ids start with a character that nobody types, so that they cannot meet the scene's own. */
    private static final String PREFIX = "\0stand-in";

    private static final String EXTRA = PREFIX + "-extra";
    private static final List<String> MANNEQUIN_FILES = List.of("mannequin.png", "mannequin.character.json");

    private final SceneDocument document;
    private final World world;
    private final Path ownFolder;
    private boolean hadPlayer;
    private @Nullable Point place;
    private @Nullable FilePath mannequin;

    StandIns(SceneDocument document, Path ownFolder) {
        this.document = document;
        this.world = document.world();
        this.ownFolder = ownFolder;
        this.hadPlayer = world.player() != null;
    }

    public static boolean isStandIn(String id) {
        return id.startsWith(PREFIX);
    }

    /** The one that the user drags, while it is on show. */
    public @Nullable Walker main() {
        return world.actor(PREFIX);
    }

    public void moveTo(Point feet) {
        place = feet;
        update(true);
    }

    /** Stands one more actor at a place, or with null takes it away. */
    public void showExtra(@Nullable Point feet) {
        if (feet == null) {
            world.despawn(EXTRA);
        } else {
            spawn(EXTRA, feet);
        }
    }

    /** Lends an actor that is gone again before anything is painted. */
    public <T> T borrow(Function<Walker, T> use) {
        String id = PREFIX + "-borrowed";
        try {
            return use.apply(spawn(id, Point.ZERO));
        } finally {
            world.despawn(id);
        }
    }

    /** Brings the world into line with the scene's player and the active level, and shows the stand-in or not. */
    void update(boolean wanted) {
        if (hadPlayer != (world.player() != null)) {
            // The first actor may well have been put where the stand-in was.
            hadPlayer = !hadPlayer;
            place = null;
        }
        Scene scene = document.scene();
        boolean hasDepth = scene.props().stream().anyMatch(prop -> prop.plane() == null)
                || !scene.bands().isEmpty()
                || scene.ramp() != null;
        if (wanted && hasDepth) {
            place = place == null ? firstPlace() : place;
            spawn(PREFIX, place);
        } else {
            world.despawn(PREFIX);
        }
        world.seeThrough().reveal(PREFIX);
    }

    /** The file of the character that stand-ins show. */
    public FilePath character() {
        Walker player = world.player();
        return player != null ? player.source().character() : mannequin();
    }

    private Walker spawn(String id, Point feet) {
        Walker player = world.player();
        return world.spawnOrPlaceholder(Actor.DEFAULT
                .withScale(player == null ? 1 : player.source().scale())
                .withId(id)
                .withCharacter(character())
                .withAt(feet)
                .withLevel(document.levelKey()));
    }

    /** Beside the player and a little behind, towards the middle of the view; or else low in the view. */
    private Point firstPlace() {
        Walker player = world.player();
        Size view = document.scene().view();
        Point low = world.camera().toScene(view.width() / 2.0, view.height() * 0.8);
        if (player == null) {
            return Snapping.whole(low);
        }
        double aside = Math.min(1.5 * player.bounds().width(), view.width() / 4.0);
        double x = player.x() + (player.x() <= low.x() ? aside : -aside);
        return Snapping.whole(new Point(x, player.y() - player.bounds().height() / 4));
    }

    /** The figure for scenes with no actor. Worlds read characters from files, so it is unpacked beside the settings. */
    private FilePath mannequin() {
        if (mannequin == null) {
            for (String name : MANNEQUIN_FILES) {
                Path file = ownFolder.resolve("stand-in").resolve(name);
                mannequin = FilePath.of(file);
                try (InputStream in = Objects.requireNonNull(StandIns.class.getResourceAsStream(name))) {
                    SafeFiles.write(file, in.readAllBytes());
                } catch (IOException readOnly) {
                    // The world then shows its placeholder figure, which sorts just as well.
                }
            }
        }
        return Objects.requireNonNull(mannequin);
    }
}
