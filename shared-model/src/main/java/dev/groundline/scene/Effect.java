package dev.groundline.scene;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What an action does. Each is known by its first key. */
public sealed interface Effect {
    /** The description of the {@code actor} key. */
    String ACTOR = "The actor that does it.";

    /** What leaving an actor out means. */
    String PLAYER = "the player";

    /** The state after it, for those that change flags, counters, items or the ending. Others need a world, and change nothing here. */
    default GameState applyTo(GameState state) {
        return state;
    }

    /** The actions that it holds. */
    default List<ActionList> branches() {
        return List.of();
    }

    /** Sets a flag. */
    record SetFlag(@Key(value = "A flag to set.", name = "set", required = true, refers = Refers.FLAG) String flag)
            implements Effect {
        public static final SetFlag DEFAULT = new SetFlag("");

        @Override
        public GameState applyTo(GameState state) {
            return state.withFlag(flag, true);
        }
    }

    /** Clears a flag. */
    record ClearFlag(
            @Key(value = "A flag to clear.", name = "clear", required = true, refers = Refers.FLAG) String flag)
            implements Effect {
        public static final ClearFlag DEFAULT = new ClearFlag("");

        @Override
        public GameState applyTo(GameState state) {
            return state.withFlag(flag, false);
        }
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
            @Key(
                            value = "How long it shows.",
                            absent = "long enough to read and to hear",
                            min = 0,
                            max = 3600,
                            unit = Unit.SECONDS)
                    @Nullable
                    Double seconds,
            @Key(value = "A WAV, OGG or MP3 file of the line being spoken.", refers = Refers.SOUND_FILE) @Nullable
                    FilePath voice)
            implements Effect {
        public static final Say DEFAULT = new Say("", null, null, null);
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
                    double scale,
            @Key(value = "How long it takes.", min = 0, max = 3600, unit = Unit.SECONDS) double seconds,
            @Key(Easing.DESCRIPTION) Easing ease)
            implements Effect {
        public static final DriftScale DEFAULT = new DriftScale(1, 0, Easing.IN_OUT);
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

    /** Puts an item in the inventory, unless it is there. */
    record GiveItem(
            @Key(value = "An item to put in the inventory.", name = "give", required = true, refers = Refers.ITEM)
                    String item)
            implements Effect {
        public static final GiveItem DEFAULT = new GiveItem("");

        @Override
        public GameState applyTo(GameState state) {
            return state.withItem(item, true);
        }
    }

    /** Takes an item out of the inventory. */
    record TakeItem(
            @Key(value = "An item to take out of the inventory.", name = "take", required = true, refers = Refers.ITEM)
                    String item)
            implements Effect {
        public static final TakeItem DEFAULT = new TakeItem("");

        @Override
        public GameState applyTo(GameState state) {
            return state.withItem(item, false);
        }
    }

    /** Changes a counter, which stops at the ends of an {@code int}. */
    record AddToCounter(
            @Key(value = "A counter to change.", name = "add", required = true, refers = Refers.COUNTER) String counter,
            @Key(value = "How much to add. Less than 0 takes away.", unit = Unit.COUNT) int by)
            implements Effect {
        public static final AddToCounter DEFAULT = new AddToCounter("", 1);

        @Override
        public GameState applyTo(GameState state) {
            double sum = (double) state.count(counter) + by;
            return state.withCounter(counter, (int) Pixels.clamp(sum, Integer.MIN_VALUE, Integer.MAX_VALUE));
        }
    }

    /** Runs one list of actions or another. */
    record Branch(
            @Key(value = "What to test.", name = "if", required = true) Condition test,
            @Key("What happens if it holds.") List<Action> then,
            @Key(value = "What happens if it does not.", name = "else") List<Action> otherwise)
            implements Effect {
        public static final Branch DEFAULT = new Branch(Condition.ALWAYS, List.of(), List.of());

        public Branch {
            then = List.copyOf(then);
            otherwise = List.copyOf(otherwise);
        }

        @Override
        public List<ActionList> branches() {
            Condition fails = new Condition(
                    List.of(test.terms().size() == 1 ? test.terms().get(0).opposite() : test.opposite()));
            return List.of(new ActionList("/then", test, then), new ActionList("/else", fails, otherwise));
        }
    }

    /** Offers replies, and runs the one that is picked. With none to offer, it does nothing. */
    record OfferReplies(@Key(value = "The replies to offer.", name = "choose", required = true) List<Reply> replies)
            implements Effect {
        public static final OfferReplies DEFAULT = new OfferReplies(List.of());

        public OfferReplies {
            replies = List.copyOf(replies);
        }

        @Override
        public List<ActionList> branches() {
            return IntStream.range(0, replies.size())
                    .mapToObj(i -> new ActionList(
                            "/choose/" + i + "/do",
                            replies.get(i).when(),
                            replies.get(i).actions()))
                    .toList();
        }
    }

    /** Starts actions at once, and waits for all. */
    record Together(
            @Key(value = "Actions that run at the same time.", name = "together", required = true) List<Action> actions)
            implements Effect {
        public static final Together DEFAULT = new Together(List.of());

        public Together {
            actions = List.copyOf(actions);
        }

        @Override
        public List<ActionList> branches() {
            return List.of(new ActionList("/together", Condition.ALWAYS, actions));
        }
    }

    /** Makes one action of several, such as for one part of a {@link Together}. */
    record InOrder(
            @Key(value = "Actions that run one after another.", name = "do", required = true) List<Action> actions)
            implements Effect {
        public static final InOrder DEFAULT = new InOrder(List.of());

        public InOrder {
            actions = List.copyOf(actions);
        }

        @Override
        public List<ActionList> branches() {
            return List.of(new ActionList("/do", Condition.ALWAYS, actions));
        }
    }

    /** Slides a prop or an actor in a straight line. It stays there. */
    record SlideTo(
            @Key(value = "A prop or an actor to slide.", name = "move", required = true, refers = Refers.ACTOR_OR_PROP)
                    String thing,
            @Key(
                            value = "Its new position: an actor's feet, or a prop's top left.",
                            required = true,
                            unit = Unit.PIXELS)
                    Point to,
            @Key(value = "How long it takes.", min = 0, max = 3600, unit = Unit.SECONDS) double seconds,
            @Key(Easing.DESCRIPTION) Easing ease)
            implements Effect {
        public static final SlideTo DEFAULT = new SlideTo("", Point.ZERO, 1, Easing.IN_OUT);
    }

    /** Pans and zooms, until another does or the script ends. */
    record MoveCamera(
            @Key(value = "What to look at. {} is the scene's own view.", name = "camera", required = true)
                    CameraShot shot,
            @Key(value = "How long it takes.", min = 0, max = 3600, unit = Unit.SECONDS) double seconds,
            @Key(Easing.DESCRIPTION) Easing ease)
            implements Effect {
        public static final MoveCamera DEFAULT = new MoveCamera(CameraShot.DEFAULT, 1, Easing.IN_OUT);
    }

    /** Plays a prop's frames once. */
    record Animate(
            @Key(value = "A prop whose animation to play. ", name = "animate", required = true, refers = Refers.PROP)
                    String prop,
            @Key(value = "How long it takes.", absent = "one cycle", min = 0, max = 3600, unit = Unit.SECONDS) @Nullable
                    Double seconds,
            @Key("Plays from the last frame to the first.") boolean reverse)
            implements Effect {
        public static final Animate DEFAULT = new Animate("", null, false);
    }

    /** Has an actor keep up with another from now on, or no longer. */
    record Follow(
            @Key(value = "The actor to follow.", name = "follow", required = true, refers = Refers.ACTOR) String leader,
            @Key(value = "The actor that follows.", absent = PLAYER, refers = Refers.ACTOR) @Nullable String actor,
            @Key(value = "How far behind it keeps.", min = 1, max = Limits.SCENE_SIDE, unit = Unit.PIXELS)
                    double distance,
            @Key("Ends the following.") boolean stop)
            implements Effect {
        public static final Follow DEFAULT = new Follow("", null, 60, false);
    }

    /** Cross-fades to other music, until the listed music next changes. */
    record PlayMusic(
            @Key(value = "A WAV, OGG or MP3 file to loop.", name = "music", required = true, refers = Refers.SOUND_FILE)
                    FilePath file,
            @Key(value = "From 0, silent, to 1.", min = 0, max = 1, unit = Unit.RATIO) double volume,
            @Key(value = MusicTrack.FADE, min = 0, max = 3600, unit = Unit.SECONDS) double fade)
            implements Effect {
        public static final PlayMusic DEFAULT = new PlayMusic(new FilePath(""), 1, 1);
    }

    /** Ends the game. Nothing runs after it. */
    record EndGame(
            @Key(value = "The name of the ending.", name = "end", required = true) String name,
            @Key(value = "Closing words to show.", multiline = true, refers = Refers.PLAYER_TEXT) @Nullable String text)
            implements Effect {
        public static final EndGame DEFAULT = new EndGame("won", null);

        @Override
        public GameState applyTo(GameState state) {
            return state.withEnding(this);
        }
    }
}
