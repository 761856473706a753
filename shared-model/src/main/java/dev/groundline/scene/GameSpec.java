package dev.groundline.scene;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A {@code .game.json} file: where a story starts. */
@RecordBuilder
public record GameSpec(
        @Key(value = SCHEMA, name = "$schema", section = Section.NOTES, after = "ignore") @Nullable String schema,
        @Key(value = "The window's title.", absent = "the first scene's name", refers = Refers.PLAYER_TEXT) @Nullable
                String title,
        @Key(
                        value = "The name that players' saves are kept under, which no other game should have.",
                        absent = "the title, else the file's name",
                        section = Section.NOTES)
                @Nullable
                String saves,
        @Key(value = "The earlier names of what was renamed, so that players' saves keep it.", section = Section.NOTES)
                SavedNames savedAs,
        @Key(value = "The first scene.", required = true, refers = Refers.SCENE_FILE) FilePath scene,
        @Key(value = "Flags that are set at the start.", refers = Refers.FLAG) List<String> flags,
        @Key(
                        value = "A TrueType font for all that the player reads.",
                        absent = "the built-in font",
                        refers = Refers.FONT_FILE)
                @Nullable
                FilePath font,
        @Key("The languages that it can be played in. It starts in the first.") List<Language> languages,
        @Key("Gives the game a title screen and a pause menu.") @Nullable MenuSpec menu,
        @Key("How menus, replies and the inventory look.") @Nullable ThemeSpec theme,
        @Key(
                        value = "The last whose condition holds plays, where the scene has none that does.",
                        section = Section.STORY)
                List<MusicTrack> music,
        @Key(value = "What the player can have in the inventory.", section = Section.STORY) List<InventoryItem> items,
        @Key(value = "What happens when an item is used where it does not fit.", section = Section.STORY)
                List<Action> nothingFits,
        @Inline Notes notes)
        implements Document, Scripted, GameSpecBuilder.With {
    public static final GameSpec DEFAULT = new GameSpec(
            null,
            null,
            null,
            SavedNames.DEFAULT,
            new FilePath(""),
            List.of(),
            null,
            List.of(),
            null,
            null,
            List.of(),
            List.of(),
            List.of(),
            Notes.DEFAULT);

    public GameSpec {
        flags = List.copyOf(flags);
        languages = List.copyOf(languages);
        music = List.copyOf(music);
        items = List.copyOf(items);
        nothingFits = List.copyOf(nothingFits);
    }

    /** What its saves are kept under, given its file. */
    public String savesId(FilePath file) {
        return saves != null && !saves.isBlank() ? saves : givenTitle().orElse(file.stem());
    }

    /** A blank title counts as none. */
    public Optional<String> givenTitle() {
        return Optional.ofNullable(title).filter(text -> !text.isBlank());
    }

    public @Nullable InventoryItem findItem(String id) {
        return items.stream().filter(item -> item.id().equals(id)).findFirst().orElse(null);
    }

    /** For each item, looking at it and then its uses; last, the answer for when nothing fits. */
    @Override
    public List<ScriptSource> scripts() {
        List<ScriptSource> scripts = new ArrayList<>();
        for (int i = 0; i < items.size(); i++) {
            scripts.add(lookScript(i));
            for (int use = 0; use < items.get(i).uses().size(); use++) {
                scripts.add(useScript(i, use));
            }
        }
        scripts.add(nothingFitsScript());
        return scripts;
    }

    /** What looking at one of its items runs, or null where it has no such item. */
    public @Nullable ScriptSource lookScript(String item) {
        int index = items.stream().map(InventoryItem::id).toList().indexOf(item);
        return index < 0 ? null : lookScript(index);
    }

    /** What using one item on another runs: the last use of either that fits and holds, else the answer for when nothing fits. */
    public ScriptSource combineScript(String one, String other, Facts facts) {
        ScriptSource found = nothingFitsScript();
        for (int i = 0; i < items.size(); i++) {
            InventoryItem item = items.get(i);
            String partner = item.id().equals(one) ? other : item.id().equals(other) ? one : null;
            for (int use = 0; use < item.uses().size(); use++) {
                if (item.uses().get(use).item().equals(partner)
                        && item.uses().get(use).when().holds(facts)) {
                    found = useScript(i, use);
                }
            }
        }
        return found;
    }

    public ScriptSource nothingFitsScript() {
        return new ScriptSource("", "/nothingFits", Condition.ALWAYS, nothingFits);
    }

    private ScriptSource lookScript(int index) {
        InventoryItem item = items.get(index);
        return new ScriptSource(
                item.id(),
                "/items/" + index + "/do",
                new Condition(List.of(new Term.HasTerm(item.id()))),
                item.actions());
    }

    private ScriptSource useScript(int index, int useIndex) {
        InventoryItem item = items.get(index);
        ItemUse use = item.uses().get(useIndex);
        long earlier = item.uses().stream()
                .limit(useIndex)
                .filter(other -> other.item().equals(use.item()))
                .count();
        Condition both = new Condition(List.of(new Term.HasTerm(item.id()), new Term.HasTerm(use.item())));
        return new ScriptSource(
                item.id() + "/" + use.item() + (earlier == 0 ? "" : "/" + earlier),
                "/items/" + index + "/uses/" + useIndex + "/do",
                both.and(use.when()),
                use.actions());
    }
}
