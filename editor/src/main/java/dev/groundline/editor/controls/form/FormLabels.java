package dev.groundline.editor.controls.form;

import dev.groundline.format.KeySpec;
import dev.groundline.format.Keys;
import dev.groundline.format.Words;
import dev.groundline.scene.Axes;
import dev.groundline.scene.Direction;
import dev.groundline.scene.Effect;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Frames;
import dev.groundline.scene.Identified;
import dev.groundline.scene.InventoryItem;
import dev.groundline.scene.ItemUse;
import dev.groundline.scene.MusicTrack;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Point;
import dev.groundline.scene.Rgba;
import dev.groundline.scene.Tileset;
import dev.groundline.scene.TilesetSource;
import dev.groundline.scene.Waypoint;
import dev.groundline.writing.DocumentWriter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What forms call keys, types and values. Anything that is not listed is named after its name in the file. */
public final class FormLabels {
    private static final Map<String, String> LABELS = Map.ofEntries(
            Map.entry("$schema", "Schema"),
            Map.entry("id", "Name"),
            Map.entry("Prop.use", "Template"),
            Map.entry("InventoryItem.name", "Called"),
            Map.entry("InventoryItem.do", "On looking"),
            Map.entry("uses", "With items"),
            Map.entry("ItemUse.item", "With"),
            Map.entry("Hotspot.item", "Needs item"),
            Map.entry("Language.id", "Code"),
            Map.entry("GameSpec.scene", "First scene"),
            Map.entry("again", "Ask again"),
            Map.entry("walkUp", "Walk within"),
            Map.entry("EndGame.end", "Ending"),
            Map.entry("at", "Position"),
            Map.entry("fps", "Frame rate"),
            Map.entry("cut", "Cut-out"),
            Map.entry("scaleWithDepth", "Follow ramp"),
            Map.entry("plane", "Rides on"),
            Map.entry("front", "In front"),
            Map.entry("color", "Colour"),
            Map.entry("colors", "Colours"),
            Map.entry("step", "Column width"),
            Map.entry("scatter", "Trees"),
            Map.entry("Hotspot.on", "Runs on"),
            Map.entry("on", "Follows"),
            Map.entry("CameraShot.on", "Looks at"),
            Map.entry("points", "Area"),
            Map.entry("Scene.ambient", "Sound"),
            Map.entry("faces", "Art faces"),
            Map.entry("walk", "Walkable"),
            Map.entry("up", "Leads up"),
            Map.entry("down", "Leads down"),
            Map.entry("alwaysVisible", "Always shown"),
            Map.entry("y", "At y"),
            Map.entry("ignore", "Silenced"));

    private static final Map<Class<?>, String> TITLES = Map.ofEntries(
            Map.entry(Frames.Listed.class, "File"),
            Map.entry(TilesetSource.Shared.class, "File"),
            Map.entry(Tileset.class, "In scene"),
            Map.entry(Effect.Play.class, "Play a state"),
            Map.entry(Effect.Sound.class, "Play a sound"),
            Map.entry(Effect.Emit.class, "Emit an event"),
            Map.entry(Effect.GoTo.class, "Go to a scene"),
            Map.entry(Effect.GiveItem.class, "Give an item"),
            Map.entry(Effect.TakeItem.class, "Take an item"),
            Map.entry(Effect.AddToCounter.class, "Add to a counter"),
            Map.entry(Effect.Branch.class, "If"),
            Map.entry(Effect.OfferReplies.class, "Offer replies"),
            Map.entry(Effect.InOrder.class, "In order"),
            Map.entry(Effect.SlideTo.class, "Move"),
            Map.entry(Effect.MoveCamera.class, "Camera"),
            Map.entry(Effect.Animate.class, "Animate a prop"),
            Map.entry(Effect.PlayMusic.class, "Play music"),
            Map.entry(Effect.EndGame.class, "End the game"),
            Map.entry(InventoryItem.class, "Item"),
            Map.entry(ItemUse.class, "Use"),
            Map.entry(MusicTrack.class, "Track"));

    /** What each form of an action or a plane is for, in the order that they are offered. */
    private static final List<Map.Entry<Class<?>, String>> PURPOSES = List.of(
            Map.entry(Effect.Say.class, "show a line"),
            Map.entry(Effect.OfferReplies.class, "let the player answer"),
            Map.entry(Effect.Branch.class, "do one thing or another"),
            Map.entry(Effect.GiveItem.class, "put it in the inventory"),
            Map.entry(Effect.TakeItem.class, "use it up"),
            Map.entry(Effect.SetFlag.class, "remember that it happened"),
            Map.entry(Effect.ClearFlag.class, "forget it again"),
            Map.entry(Effect.AddToCounter.class, "count something"),
            Map.entry(Effect.GoTo.class, "leave, with a fade"),
            Map.entry(Effect.WalkTo.class, "move an actor"),
            Map.entry(Effect.Face.class, "turn an actor left or right"),
            Map.entry(Effect.Play.class, "animate an actor"),
            Map.entry(Effect.Carry.class, "pick up a prop"),
            Map.entry(Effect.Drop.class, "put a carried prop down"),
            Map.entry(Effect.SlideTo.class, "slide a prop or an actor"),
            Map.entry(Effect.MoveCamera.class, "pan and zoom"),
            Map.entry(Effect.Animate.class, "play its frames once"),
            Map.entry(Effect.Follow.class, "one actor keeps up with another"),
            Map.entry(Effect.Together.class, "several actions at once"),
            Map.entry(Effect.InOrder.class, "several actions as one"),
            Map.entry(Effect.PlayMusic.class, "cross-fade to a track"),
            Map.entry(Effect.Sound.class, "once, with no waiting"),
            Map.entry(Effect.Wait.class, "let time pass"),
            Map.entry(Effect.EndGame.class, "come to an ending"),
            Map.entry(Effect.DriftScale.class, "speed up or stop the scenery"),
            Map.entry(Effect.Emit.class, "tell the game's own code"),
            Map.entry(PlaneContent.Image.class, "a picture"),
            Map.entry(PlaneContent.Gradient.class, "a sky of blended colours"),
            Map.entry(PlaneContent.Hills.class, "an endless crest, with trees"),
            Map.entry(PlaneContent.Weather.class, "snow, rain or leaves"),
            Map.entry(PlaneContent.Tiles.class, "tiles as decoration"),
            Map.entry(PlaneContent.Group.class, "only the props that ride on it"));

    private static final Map<Class<?>, String> NOUNS =
            Map.of(Point.class, "corner", Waypoint.class, "place", Rgba.class, "colour", FilePath.class, "file");

    private FormLabels() {}

    /** The name of a form of a value, such as "Set flag" or "Sloped". */
    public static String title(Class<?> type) {
        return TITLES.getOrDefault(type, spaced(type.getSimpleName()));
    }

    /** A form's place among those on offer. One that is not listed comes last. */
    static int rank(Class<?> form) {
        return (int) PURPOSES.stream()
                .takeWhile(entry -> !entry.getKey().equals(form))
                .count();
    }

    static String purpose(Class<?> form) {
        return rank(form) < PURPOSES.size() ? PURPOSES.get(rank(form)).getValue() : "";
    }

    /** What the inspector calls a key. */
    public static String label(KeySpec key) {
        String general = LABELS.getOrDefault(key.name(), spaced(key.name()));
        return LABELS.getOrDefault(key.group().getSimpleName() + "." + key.name(), general);
    }

    /** A key's tooltip, which ends with its name in the file. */
    static String hint(KeySpec key) {
        String absent = key.absent().isEmpty() ? "" : " Left out: " + key.absent() + ".";
        return key.doc() + absent + "\nKey: " + key.name();
    }

    /** What leaving a key out means, short enough for a field. The tooltip has it whole. */
    static String absent(KeySpec key) {
        return key.absent().isEmpty() ? "None" : Words.capital(key.absent().replaceFirst(".*, else .*", "automatic"));
    }

    static String word(Object constant) {
        if (constant instanceof Direction direction) {
            return direction.arrow();
        }
        String word = Words.word((Enum<?>) constant);
        return constant instanceof Axes && word.length() <= 2
                ? word.toUpperCase(Locale.ROOT)
                : Words.capital(word.replace('-', ' '));
    }

    /** The short name of leaving out a key that has several shapes. */
    static String none(FieldSpec spec) {
        return spec.key().absent().isEmpty() ? "None" : spec.raw().equals(Frames.class) ? "As is" : "Auto";
    }

    static String count(int count, Class<?> item) {
        return count == 0
                ? "None"
                : Words.count(count, NOUNS.getOrDefault(item, title(item).toLowerCase(Locale.ROOT)));
    }

    /** A record on one line: its name, or else its first key and that key's value. */
    static String summary(@Nullable Object item) {
        if (!(item instanceof Record record)) {
            return "";
        }
        KeySpec first = Keys.of(record).all().get(0);
        Object value = first.get(record);
        String text = value == null ? "" : brief(value);
        return record instanceof Identified ? text : label(first) + ": " + text;
    }

    static String brief(Object value) {
        if (value instanceof String text) {
            return text.replaceAll("\\s+", " ");
        } else if (value instanceof FilePath path) {
            return path.fileName();
        }
        return value instanceof Enum<?> word ? Words.word(word) : DocumentWriter.inline(value);
    }

    private static String spaced(String camelCase) {
        return Words.capital(camelCase.replaceAll("(?<=.)(?=[A-Z])", " ").toLowerCase(Locale.ROOT));
    }
}
