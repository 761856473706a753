package dev.groundline.story;

import dev.groundline.scene.FilePath;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import dev.groundline.world.PlacedProp;
import dev.groundline.world.Walker;
import dev.groundline.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Remembers the props that a story has picked up, so that they travel with the player and stay where they are put. */
final class Belongings {
    private final List<Item> items = new ArrayList<>();

    void carry(World world, PlacedProp prop, Walker carrier, @Nullable Point offset) {
        Item item = items.stream()
                .filter(known -> known.isIn(world.file()) && known.keys.id().equals(prop.id()))
                .findFirst()
                .orElse(null);
        if (item == null) {
            item = new Item(world.file(), located(prop, world));
            items.add(item);
        }
        item.carrier = carrier.id();
        item.offset = offset;
        world.carry(prop, carrier, offset);
    }

    /** Puts a carried prop down with its pivot at a point, or at the carrier's feet. It is named as in its home scene. */
    void drop(World world, String id, @Nullable Point at) {
        for (Item item : items) {
            Walker carrier = item.carrierIn(world);
            PlacedProp prop = world.prop(item.keys.id());
            if (item.homeId.equals(id) && carrier != null && prop != null) {
                Point place = (at != null ? at : carrier.spot().point()).minus(prop.pivot());
                item.keys = item.keys
                        .with()
                        .at(place)
                        .plane(null)
                        .level(world.scene().levelIds().get(carrier.level()))
                        .build();
                item.carrier = null;
                List<Prop> props = world.scene().props().stream()
                        .map(other -> other.id().equals(prop.id()) ? item.keys : other)
                        .toList();
                world.update(world.scene().withProps(props));
                world.release(Objects.requireNonNull(world.prop(prop.id())));
                return;
            }
        }
    }

    /** Moves what the player carries to another scene, whose player may be another actor, and whose ids are its own. */
    void travel(World from, FilePath file, Scene scene) {
        for (Item item : items) {
            Walker carrier = item.carrierIn(from);
            if (item.scene == null || (carrier != null && carrier.equals(from.player()))) {
                item.keys = item.keys
                        .with()
                        .id(freeId(item, file, scene))
                        .level(null)
                        .plane(null)
                        .build();
                item.carrier = scene.playerId();
                item.scene = item.carrier == null ? null : file;
            }
        }
    }

    /** Gives a world an edited version of its scene. Items take on their props' edits, and stay where they are. */
    void update(World world, Scene edited) {
        for (Item item : List.copyOf(items)) {
            PlacedProp shown = world.prop(item.keys.id());
            if (shown != null && item.isIn(world.file())) {
                world.release(shown);
                follow(item, world, edited);
            }
        }
        world.update(furnish(world.file(), edited));
        handOut(world);
    }

    /** A scene as the story has left it: without what was taken from it, and with what was brought or moved. */
    Scene furnish(FilePath file, Scene scene) {
        if (items.isEmpty()) {
            return scene;
        }
        List<Prop> props = new ArrayList<>(scene.props());
        for (Item item : items) {
            if (!item.home.equals(file)) {
                if (item.isIn(file)) {
                    props.add(item.keys);
                }
            } else if (item.isIn(file)) {
                props.replaceAll(prop -> prop.id().equals(item.homeId) ? item.keys : prop);
            } else {
                props.removeIf(prop -> prop.id().equals(item.homeId));
            }
        }
        return scene.withProps(props);
    }

    /** Hands the actors of a newly made world what they carry. */
    void handOut(World world) {
        for (Item item : items) {
            PlacedProp prop = world.prop(item.keys.id());
            Walker carrier = item.carrierIn(world);
            if (prop != null && carrier != null) {
                world.carry(prop, carrier, item.offset);
            }
        }
    }

    private void follow(Item item, World world, Scene edited) {
        if (!item.home.equals(world.file())) {
            item.keys = item.keys.withId(freeId(item, world.file(), edited));
            return;
        }
        Prop old = item.keys;
        edited.props().stream()
                .filter(prop -> prop.id().equals(item.homeId))
                .findFirst()
                .map(prop -> located(PlacedProp.of(prop, world.file(), edited, world.assets()), world))
                .ifPresentOrElse(
                        keys -> item.keys = keys.with()
                                .at(old.at())
                                .level(old.level())
                                .plane(old.plane())
                                .build(),
                        () -> items.remove(item));
    }

    private static Prop located(PlacedProp prop, World world) {
        return prop.keys().withPicture(prop.keys().picture().from(world.file()));
    }

    /** An item's own id, with primes added where another scene has a prop of that name. */
    private String freeId(Item item, FilePath file, Scene scene) {
        String id = item.homeId;
        while (!item.home.equals(file) && isTaken(id, item, file, scene)) {
            id += "'";
        }
        return id;
    }

    private boolean isTaken(String id, Item arriving, FilePath file, Scene scene) {
        return scene.props().stream().anyMatch(prop -> prop.id().equals(id))
                || items.stream()
                        .anyMatch(other -> !other.equals(arriving)
                                && other.isIn(file)
                                && other.keys.id().equals(id));
    }

    private static final class Item {
        final FilePath home;
        final String homeId;

        /** With its paths located, and an id that is free in the scene that it is in. */
        Prop keys;

        /** Null while the player has it, but the open scene has no player. */
        @Nullable
        FilePath scene;

        @Nullable
        String carrier;

        @Nullable
        Point offset;

        Item(FilePath home, Prop keys) {
            this.home = home;
            this.homeId = keys.id();
            this.keys = keys;
            this.scene = home;
        }

        boolean isIn(FilePath file) {
            return file.equals(scene);
        }

        @Nullable
        Walker carrierIn(World world) {
            return carrier != null && isIn(world.file()) ? world.actor(carrier) : null;
        }
    }
}
