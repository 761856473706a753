package dev.groundline.runtime.desktop;

import com.badlogic.gdx.audio.Music;
import com.badlogic.gdx.audio.Sound;
import com.badlogic.gdx.backends.lwjgl3.audio.Lwjgl3Audio;
import com.badlogic.gdx.backends.lwjgl3.audio.OpenALLwjgl3Audio;
import com.badlogic.gdx.backends.lwjgl3.audio.mock.MockAudio;
import com.badlogic.gdx.files.FileHandle;
import org.jspecify.annotations.Nullable;

/**
 * Opens the audio device when the first sound is wanted. The search for one takes time, and where there is none it prints
 * lines that would bury a message about the user's files.
 */
final class LateAudio extends MockAudio {
    private @Nullable Lwjgl3Audio device;

    @Override
    public Sound newSound(FileHandle file) {
        return device().newSound(file);
    }

    @Override
    public Music newMusic(FileHandle file) {
        return device().newMusic(file);
    }

    @Override
    public void update() {
        if (device != null) {
            device.update();
        }
    }

    @Override
    public void dispose() {
        if (device != null) {
            device.dispose();
        }
    }

    private Lwjgl3Audio device() {
        if (device == null) {
            try {
                device = new OpenALLwjgl3Audio();
            } catch (RuntimeException | LinkageError noOpenAl) {
                device = new MockAudio();
            }
        }
        return device;
    }
}
