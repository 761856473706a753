package dev.groundline.revision;

import dev.groundline.scene.Action;
import dev.groundline.scene.Cell;
import dev.groundline.scene.CellGrid;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Effect;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Level;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Rgba;
import dev.groundline.scene.Scene;
import dev.groundline.scene.TileKind;
import dev.groundline.scene.TileLayer;
import dev.groundline.scene.TileSheet;
import dev.groundline.scene.Tileset;
import dev.groundline.scene.WalkArea;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A scene as facts about things that keep their identity through edits, such as {@code "actionb3/ text"}. A file loses
 * that identity; with it, the right merge is plain: each fact is merged by itself.
 */
final class TrackedScene {
    private static final int CELL = 32;
    private static final List<String> WORDS = List.of(
            "amber", "bridge", "cellar", "dusk", "fox", "gate", "honey", "ivy", "jug", "key", "lamp", "mill", "north",
            "owl", "pond", "quilt", "rope", "stone", "thyme", "vault", "well", "yarn");

    /** A thing exists while it has a fact of its own name, which is its place among its kind. */
    private final TreeMap<String, Object> facts = new TreeMap<>();

    private final Random random;
    private final String author;
    private int made;

    private TrackedScene(Random random, String author) {
        this.random = random;
        this.author = author;
    }

    static TrackedScene random(Random random) {
        TrackedScene scene = new TrackedScene(random, "b");
        "._#~w".chars().forEach(kind -> scene.facts.put("kind" + (char) kind, 0.0));
        for (int i = 0; i < 8; i++) {
            scene.insertLine("row", "column");
            scene.insertLine("column", "row");
        }
        for (int i = 0; i < 3; i++) {
            String level = scene.append("level");
            scene.facts.put(level + " id", level);
        }
        scene.facts.put("floor", scene.any("level"));
        for (int i = 0; i < 5; i++) {
            scene.facts.put("plane" + i + "/", (double) i);
            scene.addProp();
            scene.addAction();
            scene.facts.put(scene.append("corner") + " reach", 100.0);
        }
        return scene;
    }

    /** A version with one to three edits. */
    TrackedScene edited(String by) {
        TrackedScene version = new TrackedScene(random, by);
        version.facts.putAll(facts);
        for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
            version.edit();
        }
        return version;
    }

    /** Empty where the sides disagree on a fact, or one needs what the other deleted. */
    Optional<Scene> merged(TrackedScene ours, TrackedScene theirs) {
        TrackedScene merged = new TrackedScene(random, "");
        for (String fact : Stream.concat(ours.facts.keySet().stream(), theirs.facts.keySet().stream())
                .toList()) {
            MergedValue value = MergedValue.ifUndisputed(facts.get(fact), ours.facts.get(fact), theirs.facts.get(fact));
            if (value == null) {
                return Optional.empty();
            } else if (value.withOurs() != null) {
                merged.facts.put(fact, value.withOurs());
            }
        }
        boolean isWhole = merged.facts.entrySet().stream().allMatch(fact -> merged.has(fact.getKey(), fact.getValue()));
        return isWhole ? Optional.of(merged.scene()) : Optional.empty();
    }

    /** A cell where one side's new row meets the other's new column is a question mark. */
    Scene scene() {
        Map<String, TileKind> kinds = new LinkedHashMap<>();
        all("kind")
                .forEach(kind -> kinds.put(kind.substring(4), TileKind.DEFAULT.withColor(new Rgba(kind.hashCode()))));
        List<String> rows = all("row").stream()
                .map(row -> all("column").stream()
                        .map(column -> facts.getOrDefault(row + " " + column, "kind?")
                                .toString()
                                .substring(4))
                        .collect(Collectors.joining()))
                .toList();
        return Scene.DEFAULT
                .withTileset(Tileset.DEFAULT.withKinds(kinds))
                .withLevels(each("level", level -> Level.DEFAULT
                        .withId(text(level + " id"))
                        .withTiles(level.equals(facts.get("floor")) ? rows : List.of())))
                .withPlanes(each("plane", plane -> Plane.of(plane, PlaneContent.Group.DEFAULT)))
                .withProps(each("prop", this::prop))
                .withWalk(List.of(WalkArea.DEFAULT
                        .withId("lawn")
                        .withLevel(text(facts.get("floor") + " id"))
                        .withPoints(each("corner", this::corner))))
                .withHotspots(List.of(Hotspot.DEFAULT
                        .withId("talk")
                        .withOn(Hotspot.Trigger.START)
                        .withActions(each("action", this::action))));
    }

    /** The same scene painted: ground everywhere, and a sparse layer over it that holds its walls and wells. */
    static Scene inLayers(Scene scene) {
        TileSheet sheet = TileSheet.DEFAULT.withId("s");
        return TileHolder.update(scene.withTileset(((Tileset) scene.tileset()).withSheets(List.of(sheet))), holder -> {
            TileGrid letters = new TileGrid(holder.letters());
            return holder.with(
                    List.of(),
                    Stream.of("._~#w?", "#w")
                            .map(kinds -> TileLayer.DEFAULT
                                    .withId("of-" + kinds.length())
                                    .withCells(CellGrid.of("s", letters.width(), letters.height(), (column, row) -> {
                                        int kind = kinds.indexOf(letters.at(column, row));
                                        return kind < 0 ? null : Cell.of("s", kind, 0);
                                    })))
                            .toList());
        });
    }

    /** Whether the things that a fact is about, and the level or kind that it names, are all there. */
    private boolean has(String fact, Object value) {
        boolean isAboutThings = fact.startsWith("row") || facts.containsKey(fact.split(" ", -1)[0]);
        boolean names = !fact.endsWith(" id") && value.toString().matches("level.*/|kind.");
        return isAboutThings && (!names || facts.containsKey(value));
    }

    private void edit() {
        switch (random.nextInt(19)) {
            case 0 -> insertLine("row", "column");
            case 1 -> insertLine("column", "row");
            case 2 -> delete(any(random.nextBoolean() ? "row" : "column"));
            case 3, 4, 5 -> facts.put(any("row") + " " + any("column"), any("kind"));
            case 6 -> deleteIfUnused("kindw");
            case 7 -> deleteIfUnused(any("level"));
            case 8 -> facts.put(any("level") + " id", "storey" + author + made++);
            case 9 -> addAction();
            case 10 -> delete(any("action"));
            case 11 -> facts.computeIfPresent(any("action") + " text", (fact, text) -> text + " " + author + "!");
            case 12 -> facts.put(any("action") + " when " + word(), true);
            case 13 -> addProp();
            case 14 -> delete(any("prop"));
            case 15 -> facts.put(any("prop") + " opacity", random.nextInt(10) / 10.0);
            case 16 -> facts.put(any("prop") + " id", "thing" + author + made++);
            case 17 -> movePlane();
            default -> facts.put(any("corner") + " reach", 70.0 + random.nextInt(60));
        }
    }

    private void insertLine(String kind, String across) {
        String line = insert(kind);
        for (String other : all(across)) {
            facts.put(
                    kind.equals("row") ? line + " " + other : other + " " + line,
                    "kind" + "._#~".charAt(random.nextInt(4)));
        }
    }

    /** To between two others, at a place that either side would give the same value. */
    private void movePlane() {
        List<String> order = all("plane");
        String plane = any("plane");
        Object old = facts.put(plane, random.nextInt(6) - 0.5);
        if (order.equals(all("plane"))) {
            facts.put(plane, old);
        }
    }

    private void addProp() {
        String prop = append("prop");
        facts.put(prop + " id", prop);
        facts.put(prop + " level", any("level"));
    }

    private void addAction() {
        facts.put(insert("action") + " text", word() + " " + word() + " " + word());
    }

    private Prop prop(String prop) {
        Object level = facts.get(prop + " level");
        return Prop.of(text(prop + " id"), prop + "art.png", new Point(-CELL, -CELL))
                .withOpacity((Double) facts.get(prop + " opacity"))
                .withLevel(level.equals(all("level").get(0)) ? null : text(level + " id"));
    }

    private Action action(String action) {
        String[] flags = facts.subMap(action + " when ", action + " when~").keySet().stream()
                .map(fact -> fact.substring(fact.lastIndexOf(' ') + 1))
                .toArray(String[]::new);
        return Action.of(new Effect.Say(text(action + " text"), null, null, null))
                .withWhen(Condition.of(flags));
    }

    /** Above and to the left of the tiles, so that it never stands on any that move. */
    private Point corner(String corner) {
        double angle =
                2 * Math.PI * all("corner").indexOf(corner) / all("corner").size();
        double reach = (Double) facts.get(corner + " reach");
        return new Point(Math.round(reach * Math.cos(angle)) - 200, Math.round(reach * Math.sin(angle)) - 200);
    }

    private void deleteIfUnused(String thing) {
        if (!facts.containsValue(thing)) {
            delete(thing);
        }
    }

    private void delete(String thing) {
        facts.keySet().removeIf(fact -> fact.contains(thing));
    }

    private String insert(String kind) {
        String thing = kind + author + made++ + "/";
        facts.put(thing, placeAmong(kind));
        return thing;
    }

    /** Ours come before theirs. */
    private String append(String kind) {
        String thing = kind + author + made++ + "/";
        facts.put(thing, 1000.0 * author.charAt(0) + made);
        return thing;
    }

    private double placeAmong(String kind) {
        List<Double> places = each(kind, thing -> (Double) facts.get(thing));
        int gap = random.nextInt(places.size() + 1);
        double low = gap > 0 ? places.get(gap - 1) : places.isEmpty() ? 0 : places.get(0) - 1;
        double high = gap < places.size() ? places.get(gap) : low + 1;
        return low + (high - low) * random.nextDouble();
    }

    private List<String> all(String kind) {
        return facts.subMap(kind, kind + Character.MAX_VALUE).keySet().stream()
                .filter(fact -> !fact.contains(" "))
                .sorted(Comparator.comparing(thing -> (Double) facts.get(thing)))
                .toList();
    }

    private <T> List<T> each(String kind, Function<String, T> build) {
        return all(kind).stream().map(build).toList();
    }

    private String any(String kind) {
        List<String> things = all(kind);
        return things.get(random.nextInt(things.size()));
    }

    private String word() {
        return WORDS.get(random.nextInt(WORDS.size()));
    }

    private String text(String fact) {
        return (String) facts.get(fact);
    }
}
