package dev.groundline.runtime.example;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.assets.AssetManager;
import dev.groundline.runtime.SceneLoader;
import dev.groundline.runtime.ScenePlayer;

public class SmallestGame extends ApplicationAdapter {
    private final String file;
    private AssetManager assets;
    protected ScenePlayer player;

    public SmallestGame(String file) {
        this.file = file;
    }

    @Override
    public void create() {
        assets = new AssetManager();
        assets.setLoader(ScenePlayer.class, new SceneLoader(assets.getFileHandleResolver()));
        assets.load(file, ScenePlayer.class);
        player = assets.finishLoadingAsset(file);
        Gdx.input.setInputProcessor(player.input());
    }

    @Override
    public void render() {
        player.update(Gdx.graphics.getDeltaTime());
        player.draw();
    }

    @Override
    public void dispose() {
        assets.dispose();
    }
}
