package dev.groundline.desktop;

import com.badlogic.gdx.audio.Music;
import com.badlogic.gdx.audio.Sound;
import com.badlogic.gdx.backends.lwjgl3.audio.Lwjgl3Audio;
import com.badlogic.gdx.backends.lwjgl3.audio.OpenALLwjgl3Audio;
import com.badlogic.gdx.backends.lwjgl3.audio.mock.MockAudio;
import com.badlogic.gdx.files.FileHandle;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.JNI;
import org.lwjgl.system.Platform;
import org.lwjgl.system.SharedLibrary;

/** Opens the audio device when the first sound is wanted, since the search for one takes time. */
final class LazyAudio extends MockAudio {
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
            if (Platform.get() == Platform.LINUX) {
                quietenAlsa();
            }
            try {
                device = new OpenALLwjgl3Audio();
            } catch (RuntimeException | LinkageError noOpenAl) {
                device = new MockAudio();
            }
        }
        return device;
    }

    /** With no sound card, ALSA prints eight lines of errors, which would bury a message about the user's files. */
    private static void quietenAlsa() {
        try {
            // It is never unloaded, so OpenAL finds this same copy.
            SharedLibrary alsa = APIUtil.apiCreateLibrary("libasound.so.2");
            // Any function that ignores its arguments and has no effect will do as the handler.
            long ignore = alsa.getFunctionAddress("snd_asoundlib_version");
            JNI.invokePI(ignore, APIUtil.apiGetFunctionAddress(alsa, "snd_lib_error_set_handler"));
        } catch (UnsatisfiedLinkError notInstalled) {
            // Then it prints nothing.
        }
    }
}
