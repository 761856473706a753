package dev.groundline.scene;

import org.jspecify.annotations.Nullable;

/** What an action does. Each is known by its first key. */
public sealed interface Effect {
    /** The description of the {@code actor} key. */
    String ACTOR = "The actor that does it.";

    /** What leaving an actor out means. */
    String PLAYER = "the player";

    /** Sets a flag. */
    record SetFlag(@Key(value = "A flag to set.", name = "set", required = true, refers = Refers.FLAG) String flag)
            implements Effect {
        public static final SetFlag DEFAULT = new SetFlag("");
    }

    /** Clears a flag. */
    record ClearFlag(
            @Key(value = "A flag to clear.", name = "clear", required = true, refers = Refers.FLAG) String flag)
            implements Effect {
        public static final ClearFlag DEFAULT = new ClearFlag("");
    }

    /** Shows a line until its time is up or the viewer clicks. */
    record Say(
            @Key(
                            value = "A line to show.",
                            name = "say",
                            required = true,
                            multiline = true,
                            refers = Refers.PLAYER_TEXT)
                    String text,
            @Key(value = "The actor or prop that says it.", absent = PLAYER, refers = Refers.ACTOR_OR_PROP) @Nullable
                    String speaker,
            @Key(value = "How long it shows.", absent = "long enough to read", min = 0, max = 3600, unit = Unit.SECONDS)
                    @Nullable
                    Double seconds)
            implements Effect {
        public static final Say DEFAULT = new Say("", null, null);
    }

    /** Plays a state, then lets the actor rest. */
    record Play(
            @Key(value = "A state to play.", name = "play", required = true, refers = Refers.STATE) String state,
            @Key(value = ACTOR, absent = PLAYER, refers = Refers.ACTOR) @Nullable String actor,
            @Key(value = "How long it plays.", absent = "one cycle", min = 0, max = 3600, unit = Unit.SECONDS) @Nullable
                    Double seconds)
            implements Effect {
        public static final Play DEFAULT = new Play(State.IDLE, null, null);
    }

    /** Turns an actor. */
    record Face(
            @Key(value = "The way to look.", name = "face", required = true) Direction facing,
            @Key(value = ACTOR, absent = PLAYER, refers = Refers.ACTOR) @Nullable String actor)
            implements Effect {
        public static final Face DEFAULT = new Face(Direction.RIGHT, null);
    }

    /** Lets time pass. */
    record Wait(
            @Key(value = "Seconds to wait.", name = "wait", required = true, min = 0, max = 3600, unit = Unit.SECONDS)
                    double seconds)
            implements Effect {
        public static final Wait DEFAULT = new Wait(1);
    }

    /** Walks an actor, and waits until it stops. */
    record WalkTo(
            @Key(value = "A place to walk to.", name = "walkTo", required = true, unit = Unit.PIXELS) Waypoint goal,
            @Key(value = ACTOR, absent = PLAYER, refers = Refers.ACTOR) @Nullable String actor)
            implements Effect {
        public static final WalkTo DEFAULT = new WalkTo(new Waypoint(0, 0), null);
    }

    /** Makes a prop follow an actor, and sort with it. */
    record Carry(
            @Key(value = "A prop to pick up.", name = "carry", required = true, refers = Refers.PROP) String prop,
            @Key(value = ACTOR, absent = PLAYER, refers = Refers.ACTOR) @Nullable String actor,
            @Key(
                            value = "From the feet to the prop's pivot, while the actor faces right.",
                            absent = "in front, at half its height",
                            unit = Unit.PICTURE_PIXELS)
                    @Nullable
                    Point offset)
            implements Effect {
        public static final Carry DEFAULT = new Carry("", null, null);
    }

    /** Puts a carried prop down. */
    record Drop(
            @Key(value = "A carried prop to put down.", name = "drop", required = true, refers = Refers.PROP)
                    String prop,
            @Key(value = "Where its pivot lands.", absent = "the carrier's feet", unit = Unit.PIXELS) @Nullable
                    Point at)
            implements Effect {
        public static final Drop DEFAULT = new Drop("", null);
    }

    /** Starts a sound, and goes on at once. */
    record Sound(
            @Key(value = "A WAV, OGG or MP3 file to play.", name = "sound", required = true, refers = Refers.SOUND_FILE)
                    FilePath file,
            @Key(value = "From 0, silent, to 1.", min = 0, max = 1, unit = Unit.RATIO) double volume)
            implements Effect {
        public static final Sound DEFAULT = new Sound(new FilePath(""), 1);
    }

    /** Changes how fast all planes drift, with no jump. */
    record DriftScale(
            @Key(
                            value = "Multiplies all drift. 0 stops it.",
                            name = "driftScale",
                            required = true,
                            min = -1000,
                            max = 1000,
                            unit = Unit.RATIO)
                    double scale)
            implements Effect {
        public static final DriftScale DEFAULT = new DriftScale(1);
    }

    /** Tells the game's own code. */
    record Emit(@Key(value = "The name of an event for the game's code.", name = "emit", required = true) String event)
            implements Effect {
        public static final Emit DEFAULT = new Emit("");
    }

    /** Fades to another scene, where the rest of the script is dropped. */
    record GoTo(
            @Key(value = "A scene to go to.", name = "goTo", required = true, refers = Refers.SCENE_FILE)
                    FilePath scene,
            @Key(value = "Where in it the player arrives.", absent = "the player's own place", refers = Refers.ENTRY)
                    @Nullable
                    String entry)
            implements Effect {
        public static final GoTo DEFAULT = new GoTo(new FilePath(""), null);
    }
}
