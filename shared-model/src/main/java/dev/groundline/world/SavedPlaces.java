package dev.groundline.world;

import dev.groundline.format.SaveData;
import dev.groundline.navigation.Passage;
import dev.groundline.navigation.Route;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.Scene;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Places and routes in a saved game. Levels are named, and one that the scene has lost becomes its default level. */
public final class SavedPlaces {
    private static final Spot NOWHERE = new Spot(0, 0, 0);
    private static final Route NO_ROUTE = new Route(false, 0, List.of(), Map.of());

    private SavedPlaces() {}

    public static Spot keep(SaveData data, Spot spot, Scene scene) {
        String level = data.name("level", scene.allLevels().get(spot.level()).id(), data.levels());
        return new Spot(data.number("x", spot.x()), data.number("y", spot.y()), scene.levelIndex(level));
    }

    public static @Nullable Spot keep(SaveData data, String key, @Nullable Spot spot, Scene scene) {
        return data.optional(key, spot, NOWHERE, (part, each) -> keep(part, each, scene));
    }

    static @Nullable Route keep(SaveData data, String key, @Nullable Route given, Scene scene) {
        return data.optional(key, given, NO_ROUTE, (part, route) -> {
            List<Spot> points =
                    part.list("points", route.points(), NOWHERE, (corner, spot) -> keep(corner, spot, scene));
            Map<Integer, Passage> passages = new HashMap<>();
            SaveData lengths = part.part("passages");
            for (int leg = 0; leg + 1 < points.size(); leg++) {
                Passage passage = route.passageAt(leg);
                String name = Integer.toString(leg);
                if (passage != null || lengths.keys().contains(name)) {
                    double length = lengths.number(name, passage == null ? 0 : passage.length());
                    passages.put(leg, new Passage(points.get(leg), points.get(leg + 1), length, true));
                }
            }
            return new Route(
                    part.bool("reached", route.reached()), part.number("length", route.length()), points, passages);
        });
    }
}
