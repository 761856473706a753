package dev.groundline.solve;

import dev.groundline.scene.FilePath;
import dev.groundline.scene.InventoryItem;
import dev.groundline.scene.ItemUse;
import dev.groundline.scene.Step;
import dev.groundline.world.Assets;
import dev.groundline.world.World;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/** All that is worked out from a story's files before it is searched. */
final class StoryModel {
    final StoryScripts story;
    final Assets assets;
    final MovingThings things;
    final StoryLogic logic;
    final StoryVariables variables;
    final StateSets sets;

    /** The inputs that use items and can be made in any scene. */
    final List<Input> itemInputs = new ArrayList<>();

    private final Map<FilePath, SceneSurvey> surveys = new LinkedHashMap<>();

    /** {@code generosity} is that of each {@link CounterRange}. */
    StoryModel(StoryScripts story, Assets assets, int generosity, Deadline deadline) {
        this.story = story;
        this.assets = assets;
        List<World> worlds = story.scenes().entrySet().stream()
                .map(scene -> new World(scene.getKey(), scene.getValue(), assets))
                .toList();
        things = new MovingThings(story, worlds);
        for (World world : worlds) {
            deadline.check();
            surveys.put(world.file(), new SceneSurvey(world, things));
        }
        logic = new StoryLogic(story, things, surveys);
        variables = new StoryVariables(story, logic, things, generosity);
        sets = new StateSets(variables.domains(), deadline);

        boolean misfitMatters = logic.matters(story.spec().nothingFits(), story.start());
        Map<Set<String>, List<ItemUse>> pairs = new LinkedHashMap<>();
        for (InventoryItem item : story.spec().items()) {
            if (logic.matters(item.actions(), story.start())) {
                itemInputs.add(new Input.ItemInput(new Step.LookAt(item.id()), List.of()));
            }
            if (misfitMatters) {
                itemInputs.add(new Input.BareClick(null, item.id()));
            }
            item.uses().forEach(use -> pairs.computeIfAbsent(
                            new TreeSet<>(List.of(item.id(), use.item())), absent -> new ArrayList<>())
                    .add(use));
        }
        pairs.forEach((pair, uses) -> {
            List<String> both = List.copyOf(pair);
            if (both.size() == 2 && uses.stream().anyMatch(use -> logic.matters(use.actions(), story.start()))) {
                itemInputs.add(new Input.ItemInput(
                        new Step.Combine(both.get(0), both.get(1)),
                        uses.stream().map(ItemUse::when).toList()));
            }
        });
    }

    /** Whether one of the game file's scripts is a use of two items that changes the story. Others are not always tried. */
    boolean triesUse(StoryPart part) {
        return story.spec().scripts().stream()
                .anyMatch(script -> script.pointer().equals(part.pointer() + "/do")
                        && script.pointer().contains("/uses/")
                        && logic.matters(script.actions(), story.start()));
    }

    SceneSurvey surveyOf(FilePath scene) {
        return Objects.requireNonNull(surveys.get(scene));
    }
}
