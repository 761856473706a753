package dev.groundline.runtime;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.assets.AssetDescriptor;
import com.badlogic.gdx.assets.AssetLoaderParameters;
import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.assets.loaders.AsynchronousAssetLoader;
import com.badlogic.gdx.assets.loaders.FileHandleResolver;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.Array;
import dev.groundline.api.Api;
import dev.groundline.art.ArtException;
import dev.groundline.art.ImageSource;
import dev.groundline.format.ProblemException;
import dev.groundline.runtime.files.HandleFiles;
import dev.groundline.runtime.files.PlainImages;
import dev.groundline.story.Game;
import dev.groundline.story.GameListener;
import dev.groundline.world.Assets;
import java.io.IOException;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Lets an {@link AssetManager} load a {@code .scene.json} or {@code .game.json} file as a {@link ScenePlayer}. Files are
 * read and pictures decoded off the rendering thread. The manager disposes of the player.
 */
@Api({"new", "open"})
public final class SceneLoader extends AsynchronousAssetLoader<ScenePlayer, AssetLoaderParameters<ScenePlayer>> {
    private @Nullable Supplier<ScenePlayer> loaded;

    public SceneLoader(FileHandleResolver resolver) {
        super(resolver);
    }

    /**
     * Opens a scene or game file at once, on any thread. Its pictures must be plain PNG, JPEG or WebP files.
     *
     * @throws ProblemException with the place and cause of each error in the files
     */
    public static Game open(FileHandle file) {
        HandleFiles files = new HandleFiles(file);
        return Game.open(files.first(), new Assets(files, logged(new PlainImages(files))));
    }

    /** A picture that cannot be loaded shows as a placeholder, which does not say why. */
    private static ImageSource logged(ImageSource images) {
        return (image, layer) -> {
            try {
                return images.open(image, layer);
            } catch (IOException e) {
                if (Gdx.app != null) {
                    Gdx.app.error(
                            "groundline",
                            ArtException.reading("image", image, e).getMessage());
                }
                throw e;
            }
        };
    }

    @Override
    public void loadAsync(
            AssetManager manager, String name, FileHandle file, @Nullable AssetLoaderParameters<ScenePlayer> unused) {
        Game game = open(file);
        SoundFiles sounds = new SoundFiles(game);
        loaded = () -> new ScenePlayer(game, sounds);
    }

    @Override
    public ScenePlayer loadSync(
            AssetManager manager, String name, FileHandle file, @Nullable AssetLoaderParameters<ScenePlayer> unused) {
        ScenePlayer player = Objects.requireNonNull(loaded).get();
        loaded = null;
        player.game().addListener(new GameListener() {
            @Override
            public void failed(ProblemException problem) {
                Gdx.app.error("groundline", problem.getMessage());
            }
        });
        return player;
    }

    @Override
    @SuppressWarnings("rawtypes") // libGDX declares it so.
    public @Nullable Array<AssetDescriptor> getDependencies(
            String name, FileHandle file, @Nullable AssetLoaderParameters<ScenePlayer> unused) {
        return null;
    }
}
