package dev.groundline.story;

import dev.groundline.scene.FilePath;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import dev.groundline.world.PlacedProp;
import dev.groundline.world.Walker;
import dev.groundline.world.World;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Remembers the props that a story has picked up, so that they travel with the player and stay where they are put. */
final class Belongings {
    private final Map<String, Item> items = new LinkedHashMap<>();

    void carry(World world, PlacedProp prop, Walker carrier, @Nullable Point offset) {
        Item earlier = items.get(prop.id());
        Prop keys = prop.keys().withPicture(prop.keys().picture().from(world.file()));
        FilePath home = earlier != null && earlier.scene.equals(world.file()) ? earlier.home : world.file();
        items.put(prop.id(), new Item(keys, home, world.file(), carrier.id(), offset));
        world.carry(prop, carrier, offset);
    }

    /** Puts a carried prop down with its pivot at a point, or at the carrier's feet. */
    void drop(World world, PlacedProp prop, @Nullable Point at) {
        Item item = items.get(prop.id());
        Walker carrier = item == null || item.carrier == null ? null : world.actor(item.carrier);
        if (item == null || carrier == null || !prop.isCarried()) {
            return;
        }
        Point place = (at != null ? at : carrier.spot().point()).minus(prop.pivot());
        Prop dropped = item.keys
                .with()
                .at(place)
                .plane(null)
                .level(world.scene().allLevels().get(carrier.level()).id())
                .build();
        items.put(prop.id(), new Item(dropped, item.home, world.file(), null, null));
        world.update(furnish(world.file(), world.scene()));
        world.release(Objects.requireNonNull(world.prop(prop.id())));
    }

    /** Moves what the player carries to another scene, whose player may be another actor. */
    void travel(World from, FilePath file, Scene scene) {
        String player = from.scene().playerId();
        String arriving = scene.playerId();
        if (player != null && arriving != null) {
            items.replaceAll((id, item) -> item.scene.equals(from.file()) && player.equals(item.carrier)
                    ? new Item(item.keys.withLevel(null).withPlane(null), item.home, file, arriving, item.offset)
                    : item);
        }
    }

    /** A scene as the story has left it: without what was taken from it, and with what was brought or moved. */
    Scene furnish(FilePath file, Scene scene) {
        if (items.isEmpty()) {
            return scene;
        }
        Map<String, Item> here = new LinkedHashMap<>(items);
        here.values().removeIf(item -> !item.scene.equals(file));
        List<Prop> props = new ArrayList<>();
        for (Prop prop : scene.props()) {
            Item item = here.remove(prop.id());
            Item elsewhere = items.get(prop.id());
            if (item != null) {
                props.add(item.keys);
            } else if (elsewhere == null || !elsewhere.home.equals(file)) {
                props.add(prop);
            }
        }
        here.values().forEach(item -> props.add(item.keys));
        return scene.withProps(props);
    }

    /** Hands the actors of a newly made world what they carry. */
    void handOut(World world) {
        items.forEach((id, item) -> {
            PlacedProp prop = world.prop(id);
            Walker carrier = item.carrier == null ? null : world.actor(item.carrier);
            if (item.scene.equals(world.file()) && prop != null && carrier != null) {
                world.carry(prop, carrier, item.offset);
            }
        });
    }

    /** A prop, with its paths located, that came from {@code home} and is now in {@code scene}. */
    private record Item(Prop keys, FilePath home, FilePath scene, @Nullable String carrier, @Nullable Point offset) {}
}
