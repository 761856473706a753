package dev.groundline.world;

import dev.groundline.format.SaveData;
import dev.groundline.scene.Mood;
import dev.groundline.scene.Ticks;
import java.util.ArrayList;
import java.util.List;

/** The mood that shows, which fades from one to the next as flags change. */
final class Moods {
    private final WorldContext context;
    private Mood from = Mood.DEFAULT;
    private Mood to = Mood.DEFAULT;
    /** What {@link #from} is a blend of, where one fade has cut others short. */
    private List<MoodShare> origins = List.of();

    private long changedAt;
    private double fadeTicks;

    /** Until time passes, as in a pose or in the editor, a change shows at once. */
    private boolean running;

    Moods(WorldContext context) {
        this.context = context;
    }

    void tick() {
        running = true;
    }

    /** Shows the mood that holds, with no fade. */
    void settle() {
        running = false;
        fadeTicks = 0;
        followFlags();
    }

    @SuppressWarnings("ReferenceEquality") // It tells the default from a mood of the scene's own.
    void followFlags() {
        Mood holding = Mood.DEFAULT;
        for (Mood mood : context.scene.moods()) {
            holding = context.flags.satisfy(mood.when()) ? mood : holding;
        }
        if (holding != to) {
            from = at(1);
            double passed = Math.max(0, context.clock.ticks() - changedAt);
            origins = new ArrayList<>(passed >= fadeTicks ? List.of() : origins);
            origins.add(new MoodShare(to.id(), passed >= fadeTicks ? 1 : passed / fadeTicks));
            // With no mood left, the one that ends gives the time.
            fadeTicks = running ? (holding == Mood.DEFAULT ? to : holding).fade() * Ticks.PER_SECOND : 0;
            to = holding;
            changedAt = context.clock.ticks();
        }
    }

    Mood at(double between) {
        double passed = Math.max(0, context.clock.ticks() - changedAt - 1 + between);
        return passed >= fadeTicks ? to : Mood.blend(from, to, passed / fadeTicks);
    }

    void keep(SaveData data) {
        origins = data.list(
                "origins",
                origins,
                new MoodShare("", 1),
                (part, each) -> new MoodShare(part.text("mood", each.mood), part.number("share", each.share)));
        running = data.bool("running", running);
        changedAt = data.count("changedAt", changedAt);
        fadeTicks = data.number("fadeTicks", fadeTicks);
        for (int i = 0; data.isReading() && i < origins.size(); i++) {
            MoodShare origin = origins.get(i);
            Mood mood = context.scene.moods().stream()
                    .filter(each -> each.id().equals(origin.mood))
                    .findFirst()
                    .orElse(Mood.DEFAULT);
            from = i == 0 ? mood : Mood.blend(from, mood, origin.share);
        }
    }

    /** A mood, and how far the fade to it had come. */
    private record MoodShare(String mood, double share) {}
}
