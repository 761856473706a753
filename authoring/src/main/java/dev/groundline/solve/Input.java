package dev.groundline.solve;

import dev.groundline.navigation.Spot;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Point;
import dev.groundline.scene.Step;
import dev.groundline.scene.Term;
import dev.groundline.solve.StoryLogic.OfferedReply;
import dev.groundline.story.Game;
import dev.groundline.world.Camera;
import dev.groundline.world.World;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One thing that a player can do once the game has settled. */
sealed interface Input {
    /** The states outside which it cannot be done. */
    int possibleIn(Midway now);

    /** The step that does it in a game as it is, or null where none does. */
    Step.@Nullable Move moveIn(Game game, SceneSurvey survey);

    /** Tells an observation what decided that {@code move}. */
    void explain(Step.@Nullable Move move, Observation observation);

    /** A click on a hotspot, with its item if it takes one. */
    record HotspotClick(Hotspot hotspot) implements Input {
        @Override
        public int possibleIn(Midway now) {
            return now.where(hotspot.script(0).when());
        }

        @Override
        public Step.@Nullable Move moveIn(Game game, SceneSurvey survey) {
            World world = game.world();
            for (int level : survey.levelsToLookAt(hotspot, world)) {
                world.lookAt(level);
                Point at = game.aim().pointOf(hotspot, hotspot.item());
                if (at != null
                        && (survey.needsLookingFor(hotspot)
                                ? world.camera().canShow(at)
                                : Camera.mayEverShow(world.scene(), at))) {
                    return click(world, at, hotspot.item());
                }
            }
            return null;
        }

        @Override
        public void explain(Step.@Nullable Move move, Observation observation) {
            SceneSurvey survey = observation.survey();
            SceneFeature own = survey.areaOf(hotspot);
            observation.watch(own);
            List<Hotspot> all = survey.hotspots(Hotspot.Trigger.CLICK);
            List<Hotspot> later = all.subList(all.indexOf(hotspot) + 1, all.size());
            if (move instanceof Step.Click click) {
                explainMiss(later, click, observation);
                survey.bearingOnApproach(hotspot).forEach(observation::watch);
            } else {
                explainCover(later, hotspot.item(), own, observation);
            }
        }
    }

    /** A click on no hotspot: a walk to a spot, or with none an item that is used on nothing. */
    record BareClick(@Nullable Spot spot, @Nullable String item) implements Input {
        @Override
        public int possibleIn(Midway now) {
            return item == null ? StateSets.ALL : now.where(new Term.HasTerm(item));
        }

        @Override
        public Step.@Nullable Move moveIn(Game game, SceneSurvey survey) {
            World world = game.world();
            world.lookAt(spot == null ? world.viewLevel() : spot.level());
            Point at = spot == null ? world.camera().toScene(0, 0) : spot.point();
            boolean isBare = game.aim().at(at.x(), at.y(), item) == null;
            return isBare && Camera.mayEverShow(world.scene(), at) ? click(world, at, item) : null;
        }

        @Override
        public void explain(Step.@Nullable Move move, Observation observation) {
            List<Hotspot> all = observation.survey().hotspots(Hotspot.Trigger.CLICK);
            if (move instanceof Step.Click click) {
                explainMiss(all, click, observation);
            } else {
                Bounds place = spot == null
                        ? SceneFeature.ANYWHERE
                        : Bounds.of(List.of(spot.point())).widened(1);
                explainCover(all, item, SceneFeature.NONE.in(List.of(place)), observation);
            }
        }
    }

    /** Looking at an item, or using one on another, where some {@code conditions} pick the script. */
    record ItemInput(Step.Move move, List<Condition> conditions) implements Input {
        @Override
        public int possibleIn(Midway now) {
            return now.where(new Condition(
                    move.items().stream().<Term>map(Term.HasTerm::new).toList()));
        }

        @Override
        public Step.Move moveIn(Game game, SceneSurvey survey) {
            return move;
        }

        @Override
        public void explain(Step.@Nullable Move made, Observation observation) {
            conditions.forEach(observation::read);
        }
    }

    /** Picking a reply. */
    record ReplyInput(OfferedReply offered) implements Input {
        @Override
        public int possibleIn(Midway now) {
            return now.whereOffered(offered);
        }

        @Override
        public Step.Move moveIn(Game game, SceneSurvey survey) {
            return new Step.PickReply(offered.reply.text());
        }

        @Override
        public void explain(Step.@Nullable Move move, Observation observation) {
            observation.picked(offered);
        }
    }

    /** Makes the move that {@link #moveIn} gave. */
    default void make(Step.Move move, Game game) {
        if (this instanceof ReplyInput reply) {
            game.choose(reply.offered.reply);
        } else {
            game.perform(move);
        }
    }

    private static Step.Click click(World world, Point at, @Nullable String item) {
        return new Step.Click(
                at, world.levels().count() > 1 ? world.scene().levelIds().get(world.viewLevel()) : null, item);
    }

    /** None of these hotspots took a click. */
    private static void explainMiss(List<Hotspot> others, Step.Click click, Observation observation) {
        for (Hotspot other : others) {
            SceneFeature area = observation.survey().areaOf(other);
            if (Objects.equals(other.item(), click.item())
                    && area.isNear(click.at(), 0)
                    && observation.read(other.when())) {
                observation.watch(area);
            }
        }
    }

    /** Some of these hotspots may hide all of a target. Those that are off now could only hide more. */
    private static void explainCover(
            List<Hotspot> others, @Nullable String item, SceneFeature target, Observation observation) {
        for (Hotspot other : others) {
            SceneFeature area = observation.survey().areaOf(other);
            if (Objects.equals(other.item(), item) && area.overlaps(target) && observation.holds(other.when())) {
                observation.read(other.when());
                observation.watch(area);
            }
        }
    }
}
