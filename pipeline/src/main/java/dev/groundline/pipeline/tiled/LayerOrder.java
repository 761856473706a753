package dev.groundline.pipeline.tiled;

import dev.groundline.scene.TileLayer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Finds where the actors go among a map's layers. A scene draws its planes behind and in front of all that its level
 * holds, so a tile layer with a plane between it and the actors is a plane too.
 */
final class LayerOrder {
    private static final Pattern ACTION_NAME = Pattern.compile("(?i)game|action|actor|object|entit|prop|character");

    private final List<MapLayer> layers;
    private final ObjectLayers objects;
    private final int action;
    private final int firstInFront;
    private int lastBackPlane = -1;
    private int firstFrontPlane = Integer.MAX_VALUE;
    private int sorted = -1;

    LayerOrder(List<MapLayer> layers, ObjectLayers objects, MapTiles tiles) throws IOException {
        this.layers = layers;
        this.objects = objects;
        action = actionLayer();
        firstInFront = firstInFront();
        List<Integer> behind = new ArrayList<>();
        for (int i = 0; i < layers.size(); i++) {
            MapLayer layer = layers.get(i);
            boolean plane = isDrawn(layer) && !isAction(i) && !(layer.is("layer") && layer.movesWithMap());
            lastBackPlane = plane && i < firstInFront ? i : lastBackPlane;
            firstFrontPlane = plane && i >= firstInFront ? Math.min(i, firstFrontPlane) : firstFrontPlane;
            if (i < firstInFront && isDrawn(layer) && layer.visible()) {
                behind.add(i);
            }
        }
        // Sorting any but the topmost, or among props, would change the picture. Only a name outweighs that.
        int top = behind.isEmpty() ? -1 : behind.get(behind.size() - 1);
        if (top > lastBackPlane && layers.get(top).is("layer")) {
            boolean alone = action < 0 || objects.propCount(layers.get(action)) == 0;
            boolean sorts = layers.get(top).isCalled(Purpose::isNamedAsSorted)
                    || (alone && behind.size() > 1 && tiles.standsUp(layers.get(top)));
            sorted = sorts ? top : -1;
        }
    }

    /** Whether an object layer's props stand among the actors. Layers that are marked for that share, if no art parts them. */
    boolean isAction(int layer) throws IOException {
        boolean shares =
                action >= 0 && layers.get(layer).visible() && layers.get(layer).movesWithMap();
        for (int i = Math.min(layer, action); shares && i <= Math.max(layer, action); i++) {
            shares = layers.get(i).hasRole(MapExtras.ACTION) || (i != layer && !isDrawn(layers.get(i)));
        }
        return layer == action || shares;
    }

    boolean isInFront(int layer) {
        return layer >= firstInFront;
    }

    boolean isAmongPlanes(int layer) {
        return layer <= lastBackPlane || layer >= firstFrontPlane;
    }

    TileLayer.Place placeOf(int layer) {
        return isInFront(layer)
                ? TileLayer.Place.OVER
                : layer == sorted ? TileLayer.Place.SORTED : TileLayer.Place.UNDER;
    }

    private boolean isDrawn(MapLayer layer) throws IOException {
        return layer.is("objectgroup")
                ? objects.propCount(layer) > 0
                : layer.is("layer")
                        ? !layer.marksCells()
                        : layer.element()
                                .first("image")
                                .filter(image -> !image.get("source", "").isEmpty())
                                .isPresent();
    }

    /** Of the y-sorted layers that move with the map, the fullest; one that is named for the purpose goes first. */
    private int actionLayer() throws IOException {
        int best = -1;
        long bestScore = 1;
        for (int i = 0; i < layers.size(); i++) {
            MapLayer layer = layers.get(i);
            if (ObjectLayers.sortsByY(layer) && layer.visible() && layer.movesWithMap()) {
                long props = objects.propCount(layer);
                boolean named = layer.hasRole(MapExtras.ACTION)
                        || (props > 0 && ACTION_NAME.matcher(layer.name()).find());
                long score = named ? props + Integer.MAX_VALUE : props;
                if (score >= bestScore) {
                    best = i;
                    bestScore = score;
                }
            }
        }
        return best;
    }

    /** Actors go under the layer after the action layer, or under an earlier one that is named for being over them. */
    private int firstInFront() throws IOException {
        int end = action < 0 ? layers.size() : action;
        for (int i = 0; i < end; i++) {
            if (isDrawn(layers.get(i)) && layers.get(i).isCalled(Purpose::isNamedAsFront)) {
                return i;
            }
        }
        return end;
    }
}
