package dev.groundline.light;

import dev.groundline.scene.Light;
import dev.groundline.scene.Point;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The sun's shadows and each light's share, over the ground. Each is kept until the light or something that shades it
 * moves, so colour, flicker and a moving camera cost nothing here.
 */
final class GroundFields {
    /** The part of a light that its shadows take away. */
    private static final float SHADOW_LOSS = 0.85f;

    /** Cells past what is asked for that are worked out too, so that the camera can move. */
    private static final int SUN_SLACK = 16;

    private static final int LIGHT_SLACK = 128;

    /** A field that has not been read for this many frames may be given to another light. */
    private static final int IDLE_FRAMES = 120;

    private final ShadowCasters casters;
    private final List<GroundField> suns = new ArrayList<>();
    private final List<GroundField> ofLights = new ArrayList<>();
    private final SampleGrid wanted = new SampleGrid();
    private final SampleGrid reach = new SampleGrid();
    private int softness;
    private long frame;

    private static final class GroundField {
        final AreaMask mask = new AreaMask();
        String light = "";
        boolean shadows;
        long hash;
        long lastRead;

        boolean isOf(String id, boolean withShadows) {
            return shadows == withShadows && light.equals(id);
        }
    }

    GroundFields(StandingThings things) {
        casters = new ShadowCasters(things);
    }

    /** Starts a frame in which shadows are softened this many times. */
    void begin(int softness) {
        this.softness = softness;
        frame++;
    }

    /** How much of each cell is in shadow, over at least a grid. */
    AreaMask sunShadows(int level, Point shadow, SampleGrid grid) {
        while (suns.size() <= level) {
            suns.add(new GroundField());
        }
        GroundField field = suns.get(level);
        AreaMask mask = field.mask;
        wanted.setAround(grid, softness + 1);
        if (!mask.grid.contains(wanted) || field.hash != sunHash(level, shadow, mask.grid)) {
            mask.grid.setAround(wanted, SUN_SLACK);
            field.hash = sunHash(level, shadow, mask.grid);
            shade(mask, true);
        }
        return mask;
    }

    /** A light's share in each cell, over at least as much of a grid as it reaches. Null where that is none. */
    @Nullable
    AreaMask shareOf(PlacedLight light, SampleGrid grid, boolean shaded) {
        boolean shadows = shaded && light.source().shadows();
        double across = light.groundReach();
        double down = across * light.foreshortening;
        reach.cover(grid.step, light.x - across, light.y - down, light.x + across, light.y + down);
        wanted.setAround(grid, softness + 1);
        wanted.keepWithin(reach);
        if (across == 0 || wanted.size() == 0) {
            return null;
        }
        GroundField field = fieldOf(light.source().id(), shadows);
        AreaMask mask = field.mask;
        if (!mask.grid.contains(wanted) || field.hash != lightHash(light, mask.grid, shadows)) {
            mask.grid.setAround(wanted, LIGHT_SLACK);
            mask.grid.keepWithin(reach);
            field.hash = lightHash(light, mask.grid, shadows);
            shade(mask, shadows);
            turnToShare(mask, light);
        }
        return mask;
    }

    private long sunHash(int level, Point shadow, SampleGrid grid) {
        return ShadowCasters.hash(casters.gatherForSun(level, grid, shadow.x(), shadow.y()), softness);
    }

    private long lightHash(PlacedLight light, SampleGrid grid, boolean shadows) {
        Light keys = light.source();
        long hash = ShadowCasters.hash(shadows ? casters.gatherFor(light, grid) : 0, softness);
        hash = ShadowCasters.hash(ShadowCasters.hash(ShadowCasters.hash(hash, light.x), light.y), keys.height());
        return ShadowCasters.hash(ShadowCasters.hash(hash, keys.radius()), light.foreshortening);
    }

    private GroundField fieldOf(String light, boolean shadows) {
        GroundField field = null;
        for (int i = 0; i < ofLights.size() && (field == null || !field.isOf(light, shadows)); i++) {
            GroundField other = ofLights.get(i);
            field = other.isOf(light, shadows) || frame - other.lastRead > IDLE_FRAMES ? other : field;
        }
        if (field == null) {
            field = new GroundField();
            ofLights.add(field);
        }
        field.light = light;
        field.shadows = shadows;
        field.lastRead = frame;
        return field;
    }

    /** Fills a mask with the shadows of the casters that were last gathered, or with none. */
    private void shade(AreaMask mask, boolean shadows) {
        mask.clear();
        if (shadows && casters.castOn(mask)) {
            mask.fill();
            for (int i = 0; i < softness; i++) {
                mask.soften();
            }
        }
    }

    private static void turnToShare(AreaMask mask, PlacedLight light) {
        SampleGrid grid = mask.grid;
        float[] cells = mask.cells;
        float perRadius = (float) (1 / light.source().radius());
        float step = grid.step * perRadius;
        float first = (float) (grid.at(grid.left) - light.x) * perRadius;
        int columns = grid.columns();
        for (int row = grid.top, at = 0; row < grid.bottom; row++) {
            float rowRoom = (float) (light.roomAt(light.x, grid.at(row))
                    - light.spent(light.source().height()));
            for (int column = 0; column < columns; column++, at++) {
                float across = first + column * step;
                float room = rowRoom - across * across;
                cells[at] = room > 0 ? room * room * (1 - SHADOW_LOSS * cells[at]) : 0;
            }
        }
    }
}
