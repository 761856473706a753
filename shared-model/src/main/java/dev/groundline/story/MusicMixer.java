package dev.groundline.story;

import dev.groundline.scene.Effect;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.MusicTrack;
import dev.groundline.scene.Ticks;
import dev.groundline.world.Flags;
import dev.groundline.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Picks the music that is to play, and cross-fades to it tick by tick. Hosts only set the gains that they are told. */
final class MusicMixer {
    private final Game game;
    private final List<FadingTrack> tracks = new ArrayList<>();
    /** The last of the scene's or the game file's tracks that holds, as its file has it, and then located. */
    private @Nullable MusicTrack listed;

    private @Nullable MusicTrack located;
    private @Nullable MusicTrack wanted;

    /** Power, the square of the gain, changes evenly, so a cross-fade has no dip in its middle. */
    private static final class FadingTrack {
        final FilePath file;
        double power;
        double goal;
        double step;

        FadingTrack(FilePath file) {
            this.file = file;
        }
    }

    MusicMixer(Game game) {
        this.game = game;
    }

    /** Takes up a game that has just started or been loaded, with no fade. */
    void start() {
        relist();
        follow();
        fade(Double.POSITIVE_INFINITY);
    }

    void tick() {
        follow();
        fade(1);
    }

    /** Runs a {@code music} action of a located file. */
    void play(Effect.PlayMusic action, FilePath namer) {
        follow();
        override(MusicTrack.DEFAULT
                .withFile(action.file().from(namer))
                .withVolume(action.volume())
                .withFade(action.fade()));
    }

    /** Tells a listener that has come late what is playing. */
    void tell(GameListener listener) {
        tracks.forEach(track -> listener.musicPlayed(track.file, Math.sqrt(track.power)));
    }

    /** Starts the fades that a change of scene or of state calls for. */
    @SuppressWarnings("ReferenceEquality") // Each track is one object until it changes.
    void follow() {
        MusicTrack before = located;
        relist();
        if (located != before && !isSameFile(before, located)) {
            override(null);
        }
        MusicTrack override = game.world().flags().state().music();
        MusicTrack now = override != null ? override : located;
        if (now != wanted) {
            // With none to come, the one that ends gives the time.
            double ticks = Math.max(
                    1,
                    Ticks.in(Objects.requireNonNull(now != null ? now : wanted).fade()));
            wanted = now;
            if (now != null && now.volume() > 0 && tracks.stream().noneMatch(track -> track.file.equals(now.file()))) {
                tracks.add(new FadingTrack(now.file()));
            }
            for (FadingTrack track : tracks) {
                track.goal = now != null && track.file.equals(now.file()) ? now.volume() * now.volume() : 0;
                track.step = Math.abs(track.goal - track.power) / ticks;
            }
        }
    }

    @SuppressWarnings("ReferenceEquality") // As above.
    private void relist() {
        World world = game.world();
        MusicTrack own = lastThatHolds(world.scene().music());
        MusicTrack track = own != null ? own : lastThatHolds(game.spec().music());
        if (track != listed) {
            listed = track;
            located =
                    track == null ? null : track.withFile(track.file().from(own != null ? world.file() : game.file()));
        }
    }

    private @Nullable MusicTrack lastThatHolds(List<MusicTrack> music) {
        for (int i = music.size() - 1; i >= 0; i--) {
            if (game.world().flags().satisfy(music.get(i).when())) {
                return music.get(i);
            }
        }
        return null;
    }

    private static boolean isSameFile(@Nullable MusicTrack one, @Nullable MusicTrack other) {
        return one != null && other != null && one.file().equals(other.file());
    }

    private void override(@Nullable MusicTrack track) {
        Flags flags = game.world().flags();
        flags.setState(flags.state().withMusic(track));
    }

    private void fade(double ticks) {
        for (int i = tracks.size() - 1; i >= 0; i--) {
            FadingTrack track = tracks.get(i);
            double left = track.goal - track.power;
            if (left != 0) {
                // The margin keeps rounding from adding a tick.
                track.power = Math.abs(left) <= track.step * ticks * 1.001
                        ? track.goal
                        : track.power + Math.signum(left) * track.step;
                game.listeners.musicPlayed(track.file, Math.sqrt(track.power));
            }
            if (track.power == 0) {
                tracks.remove(i);
            }
        }
    }
}
