package dev.groundline.solve;

import dev.groundline.format.SaveData;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.GameState;
import dev.groundline.scene.Hotspot;
import dev.groundline.solve.StoryLogic.ReplyMenu;
import dev.groundline.story.Game;
import dev.groundline.world.Walker;
import dev.groundline.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * All about a settled game that its state does not say.
 *
 * @param spot the player's, if there is one
 * @param strays the actors with hotspots that a script has walked from their places, by id
 * @param talk null unless replies are on offer
 */
record Bookmark(SceneSurvey survey, @Nullable Spot spot, Map<String, Spot> strays, @Nullable OpenTalk talk) {
    /** {@code goal} is where the player is still walking to, and {@code progress} is the game's own. */
    record OpenTalk(ReplyMenu offer, String progress, @Nullable Spot goal) {}

    static Bookmark of(Game game, StoryModel model) {
        World world = game.world();
        Walker player = world.player();
        Map<String, Spot> strays = new HashMap<>();
        for (Hotspot hotspot : world.scene().hotspots()) {
            Walker actor = hotspot.actor() == null ? null : world.actor(hotspot.actor());
            if (actor != null
                    && !actor.equals(player)
                    && !MovingThings.roams(actor)
                    && !world.flags().state().followers().containsKey(actor.id())
                    && !actor.spot().point().equals(actor.source().at())) {
                strays.put(actor.id(), actor.spot());
            }
        }
        Walker.PlannedWalk walk = player != null && player.isWalking() ? player.lastWalk() : null;
        OpenTalk talk = game.replies().isEmpty()
                ? null
                : new OpenTalk(
                        model.logic.offerOf(game.replies().get(0)),
                        progressOf(game),
                        walk == null ? null : walk.goal());
        return new Bookmark(model.surveyOf(world.file()), player == null ? null : player.spot(), strays, talk);
    }

    /** The script's camera is left out. It counts the ticks, so a conversation would never come back to the same point. */
    static String progressOf(Game game) {
        SaveData progress = SaveData.parse(game.progress());
        progress.part("script").keys().remove("camera");
        return progress.json();
    }

    /** A new game that stands here in some state. It shares the game file of the {@code first}. */
    Game open(Game first, GameState state, WorldPool worlds) {
        World world = worlds.open(survey.world.file(), state);
        Walker player = world.player();
        if (player != null && spot != null) {
            player.placeAt(spot);
            world.gatherFollowers();
            world.snapCamera();
            if (talk != null && talk.goal != null) {
                player.walkTo(talk.goal);
            }
        }
        strays.forEach((id, place) -> Objects.requireNonNull(world.actor(id)).placeAt(place));
        Game game = first.branch(world, talk == null ? null : talk.progress);
        worlds.supply(game);
        return game;
    }

    /** All that the player can do here, in some state or other. */
    List<Input> inputs(StoryModel model) {
        if (talk != null) {
            return talk.offer.replies().stream()
                    .<Input>map(Input.ReplyInput::new)
                    .toList();
        }
        List<Input> inputs = new ArrayList<>();
        survey.hotspots(Hotspot.Trigger.CLICK).forEach(hotspot -> inputs.add(new Input.HotspotClick(hotspot)));
        inputs.addAll(model.itemInputs);
        survey.standpoints().stream()
                .filter(other -> !other.equals(spot))
                .forEach(other -> inputs.add(new Input.BareClick(other, null)));
        return inputs;
    }
}
