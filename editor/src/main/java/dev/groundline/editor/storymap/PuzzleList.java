package dev.groundline.editor.storymap;

import dev.groundline.editor.controls.Tooltips;
import dev.groundline.editor.controls.Widgets;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.project.Icons;
import dev.groundline.editor.workspace.FileType;
import dev.groundline.format.Words;
import dev.groundline.scene.Effect;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Term;
import dev.groundline.solve.Solution;
import dev.groundline.solve.StoryPart;
import dev.groundline.solve.StoryPart.PartKind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** Lists what is wrong and what each puzzle needs and gives: for one scene, or along the way that was found. */
final class PuzzleList {
    /** Under one heading. Each scene's own list has the rest. */
    private static final int MOST_ROWS = 300;

    private static final int MOST_CHIPS = 8;

    private final StoryOutline story;
    private final @Nullable FilePath scene;
    private final Consumer<StoryPart> show;
    private final List<Node> rows = new ArrayList<>();

    private PuzzleList(StoryOutline story, @Nullable FilePath scene, Consumer<StoryPart> show) {
        this.story = story;
        this.scene = scene;
        this.show = show;
    }

    static List<Node> rows(
            StoryOutline story, @Nullable Solution solution, @Nullable FilePath scene, Consumer<StoryPart> show) {
        PuzzleList list = new PuzzleList(story, scene, show);
        Map<StoryPart, List<StoryPuzzle>> byPart = story.puzzles().stream()
                .collect(Collectors.groupingBy(StoryPuzzle::part, LinkedHashMap::new, Collectors.toList()));
        Set<StoryPart> rest = new LinkedHashSet<>(byPart.keySet());
        if (solution != null) {
            list.section("Dead ends", "bad", solution.deadEnds(), byPart);
            list.section("Never reached", "doubtful", solution.unreached(), byPart);
            solution.deadEnds().forEach(rest::remove);
            solution.unreached().forEach(rest::remove);
            if (solution.way() != null && scene == null) {
                List<StoryPart> way = solution.way().parts().stream()
                        .distinct()
                        .filter(byPart::containsKey)
                        .toList();
                list.section(
                        solution.way().ending() == null ? "The way to get stuck" : "The way to the end",
                        "plain",
                        way,
                        byPart);
                way.forEach(rest::remove);
            }
        }
        String heading = scene != null
                ? "Puzzles in " + story.titleOf(scene)
                : list.rows.isEmpty() ? "Puzzles" : "Other puzzles";
        list.section(heading, "plain", rest, byPart);
        if (list.rows.isEmpty()) {
            list.rows.add(Widgets.label(
                    "Nothing " + (scene == null ? "" : "in " + story.titleOf(scene) + " ")
                            + "sets a flag, gives an item or ends the story.",
                    "empty-note"));
        }
        return list.rows;
    }

    private void section(
            String heading, String style, Collection<StoryPart> all, Map<StoryPart, List<StoryPuzzle>> byPart) {
        List<StoryPart> parts = all.stream()
                .filter(part -> scene == null || part.file().equals(scene))
                .toList();
        if (!parts.isEmpty()) {
            rows.add(Widgets.label(heading, "story-heading", style));
            parts.stream()
                    .limit(MOST_ROWS)
                    .forEach(part -> rows.add(row(part, style, byPart.getOrDefault(part, List.of()))));
        }
        if (parts.size() > MOST_ROWS) {
            rows.add(Widgets.label(
                    "And " + (parts.size() - MOST_ROWS) + " more. Click a scene to see its own.", "empty-note"));
        }
    }

    private Node row(StoryPart part, String style, List<StoryPuzzle> puzzles) {
        Label name = Widgets.stretched(new Label(Words.oneLine(part.name()), new FontIcon(iconOf(part.kind()))));
        Label place = Widgets.label(
                scene != null || part.kind() == PartKind.SCENE ? "" : story.titleOf(part.file()), "faint");
        place.setMaxWidth(120);
        VBox row = Widgets.styled(new VBox(Widgets.row(name, place)), "puzzle", style);
        for (StoryPuzzle puzzle : puzzles) {
            FlowPane chips = Widgets.styled(new FlowPane(), "puzzle-chips");
            addChips(chips, puzzle.needs().stream().map(PuzzleList::need).toList());
            chips.getChildren().add(new FontIcon(MaterialDesignA.ARROW_RIGHT));
            addChips(chips, puzzle.gives().stream().map(PuzzleList::gift).toList());
            row.getChildren().add(chips);
        }
        row.setOnMouseClicked(event -> show.accept(part));
        return row;
    }

    private static void addChips(FlowPane pane, List<Label> chips) {
        pane.getChildren().addAll(chips.subList(0, Math.min(MOST_CHIPS, chips.size())));
        if (chips.size() > MOST_CHIPS) {
            Label more = Widgets.label("+" + (chips.size() - MOST_CHIPS), "faint");
            Tooltips.add(
                    more, chips.stream().skip(MOST_CHIPS).map(Label::getText).collect(Collectors.joining(", ")));
            pane.getChildren().add(more);
        }
    }

    private static Label need(Term term) {
        return term instanceof Term.HasTerm has
                ? chip(has.item(), MaterialDesignB.BAG_PERSONAL_OUTLINE, "need")
                : chip(term.inWords(), null, "need");
    }

    private static Label gift(Effect effect) {
        Ikon icon = effect instanceof Effect.GiveItem
                ? MaterialDesignB.BAG_PERSONAL_OUTLINE
                : effect instanceof Effect.EndGame ? MaterialDesignF.FLAG_CHECKERED : null;
        boolean isLoss = effect instanceof Effect.TakeItem || effect instanceof Effect.ClearFlag;
        return chip(Objects.requireNonNull(StoryPuzzle.inWords(effect)), icon, isLoss ? "loss" : "gift");
    }

    private static Label chip(String text, @Nullable Ikon icon, String style) {
        Label chip = Widgets.label(Words.oneLine(text), "story-chip", style);
        chip.setGraphic(icon == null ? null : new FontIcon(icon));
        return chip;
    }

    private static Ikon iconOf(PartKind kind) {
        return switch (kind) {
            case SCENE -> Icons.of(FileType.SCENE);
            case HOTSPOT -> Icons.of(ItemKind.HOTSPOT);
            case REPLY -> MaterialDesignM.MESSAGE_OUTLINE;
            case ITEM_USE -> MaterialDesignB.BAG_PERSONAL_OUTLINE;
        };
    }
}
