package dev.groundline.editor.document;

import dev.groundline.check.MoodFlags;
import dev.groundline.editor.document.edit.Edits;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.document.edit.MoodPreset;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Mood;
import dev.groundline.scene.Scene;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds moods, restyles them, and brings one into view. */
public final class MoodEdits {
    private MoodEdits() {}

    /** The mood that the flags in view pick, if any. */
    public static @Nullable Mood inView(SceneDocument document) {
        Set<String> flags = document.viewState().flags().get();
        return document.scene().moods().stream()
                .filter(mood -> mood.when().holds(Ticked.stateOf(flags)))
                .reduce((earlier, later) -> later)
                .orElse(null);
    }

    /** Ticks and clears as few flags as make a mood show. The lights and props that wait for them show too. */
    public static void bringIntoView(SceneDocument document, ItemRef mood) {
        ObservableNames flags = document.viewState().flags();
        int index = mood.indexIn(document.scene());
        if (index >= 0) {
            MoodFlags.showing(document.scene().moods(), index, flags.get()).ifPresent(flags::set);
        }
    }

    /** Gives the mood in view another's ambient light, sun and haze. With none in view, it adds that other. */
    public static void restyle(SceneDocument document, Mood look) {
        Mood shown = inView(document);
        Scene scene = document.scene();
        // A name that the user chose stays, and so does one that says when the mood holds.
        boolean keepsName = shown != null
                && (shown.id().equals(look.id())
                        || !shown.when().isAlways()
                        || Arrays.stream(MoodPreset.values())
                                .noneMatch(preset -> preset.mood().id().equals(shown.id())));
        Mood styled = (shown == null ? look : shown)
                .with()
                .id(shown != null && keepsName ? shown.id() : freeId(scene, look.id()))
                .ambient(look.ambient())
                .sun(look.sun())
                .haze(look.haze())
                .build();
        document.apply("Make it " + look.id(), old -> put(old, shown, styled));
        document.select(ItemRef.of(styled));
    }

    /** Adds a mood after the others. Unless it is the first, it waits for a flag of its own name, or it would hide them. */
    public static void add(SceneDocument document, Mood look) {
        String id = freeId(document.scene(), look.id());
        Mood mood = look.withId(id).withWhen(document.scene().moods().isEmpty() ? Condition.ALWAYS : Condition.of(id));
        document.add(mood);
        bringIntoView(document, ItemRef.of(mood));
    }

    /** The first preset that a scene has no mood named after, from dusk on. */
    public static Mood nextPreset(Scene scene) {
        return Stream.of(MoodPreset.DUSK, MoodPreset.NIGHT, MoodPreset.MIST, MoodPreset.NOON)
                .map(MoodPreset::mood)
                .filter(mood -> ItemRef.of(mood).indexIn(scene) < 0)
                .findFirst()
                .orElse(MoodPreset.DUSK.mood());
    }

    /** Gives a mood a sun. With no mood, it adds one that leaves the art's colours alone. */
    public static Scene withSun(Scene scene, @Nullable Mood mood, Mood.Sun sun) {
        return put(scene, mood, (mood == null ? Mood.DEFAULT.withId(freeId(scene, "day")) : mood).withSun(sun));
    }

    /** A mood that replaces none goes first, where it hides none of those that wait for flags. */
    private static Scene put(Scene scene, @Nullable Mood old, Mood mood) {
        return old == null
                ? Edits.reorder(Edits.add(scene, mood), ItemRef.of(mood), 0)
                : Edits.replace(scene, ItemRef.of(old), mood);
    }

    private static String freeId(Scene scene, String wish) {
        return Edits.freshId(Scene.DEFAULT.withMoods(scene.moods()), wish);
    }
}
