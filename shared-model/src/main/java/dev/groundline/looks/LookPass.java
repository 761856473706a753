package dev.groundline.looks;

import dev.groundline.frame.DrawList;
import dev.groundline.frame.Quad;
import dev.groundline.scene.Appearance;
import dev.groundline.scene.BlendMode;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Rgba;

/**
 * Gives one thing its look. Set it up, draw the thing plainly into the list that {@link #begin} returns, and call
 * {@link #end}. Passes may nest, as a rider's does in its plane's.
 */
public final class LookPass {
    private final LookPasses pool;
    private final QuadBaker baker;
    private final BlurredTiles tiles;
    private final DrawList drawn = new DrawList();
    private final DrawList baked = new DrawList();
    private final QuadClusters clusters = new QuadClusters();
    private final DrawList cluster = new DrawList();
    private DrawList target = drawn;
    private Appearance look = Appearance.DEFAULT;
    private int firstQuad;
    private boolean shrinks;
    private boolean smooth;
    private boolean moving;
    private boolean sparse;

    /** The scale of something whose scale changes from tick to tick, or 0. */
    private double changingScale;

    /** Pixels to the right for each pixel above the pivot. */
    private double lean;

    private double pivotX;
    private double pivotY;

    /** Pixels past the window from which a lean or a change of scale may bring something in. */
    private int slack;

    LookPass(LookPasses pool, QuadBaker baker, BlurredTiles tiles) {
        this.pool = pool;
        this.baker = baker;
        this.tiles = tiles;
    }

    LookPass reset(Appearance wanted, double left, double top) {
        look = wanted;
        shrinks = false;
        smooth = false;
        moving = false;
        sparse = false;
        changingScale = 0;
        lean = 0;
        slack = 0;
        startGridBefore(left, top);
        return this;
    }

    /** How a blur treats the picture's width. */
    public TileAxis across() {
        return tiles.across;
    }

    public TileAxis down() {
        return tiles.down;
    }

    /** Says whether the thing is filtered, and the least scale that it is drawn at. */
    public LookPass smooth(boolean smooth, double scale) {
        this.smooth = smooth;
        shrinks = smooth && scale < 1;
        return this;
    }

    /** Says whether parts of the thing move against each other, and whether it is mostly empty, as weather is. */
    public LookPass parts(boolean moving, boolean sparse) {
        this.moving = moving;
        this.sparse = sparse;
        return this;
    }

    /**
     * Says that the thing's scale about a point of the view changes from tick to tick. It is then baked for a few fixed
     * scales only.
     *
     * @param size its longer side, in pixels
     */
    public LookPass changingScale(double scale, double x, double y, double size) {
        changingScale = scale;
        pivotX = x;
        pivotY = y;
        tiles.across.startAt(x);
        tiles.down.startAt(y);
        slack = (int) Math.ceil(size / 4) + GaussianBlur.reach(look.deviation());
        return this;
    }

    /**
     * Leans the finished thing about a line of the view.
     *
     * @param slope pixels to the right for each pixel up
     * @param farthest the most that any of it moves
     */
    public LookPass lean(double slope, double groundY, double farthest) {
        lean = slope;
        pivotX = 0;
        pivotY = groundY;
        slack = (int) Math.ceil(farthest) + 1;
        return this;
    }

    /** Returns the list to draw the thing into, which is {@code list} itself where nothing need be baked. */
    public DrawList begin(DrawList list) {
        target = list;
        firstQuad = list.size();
        if (!goesAside()) {
            return list;
        }
        int wider = slack + (sparse ? GaussianBlur.reach(look.deviation()) : 0);
        beginOnTarget(drawn, wider);
        if (look.deviation() > 0) {
            tiles.setDeviation(look.deviation(), moving);
            if (!sparse) {
                tiles.beginAround(drawn, drawn.left(), drawn.top(), drawn.right(), drawn.bottom());
            }
        }
        return drawn;
    }

    /** Puts the finished thing in the list that the pass began with, at an opacity in place of the look's own. */
    public void end(double opacity) {
        if (goesAside()) {
            if (drawn.hasAnimation()) {
                target.markAnimated();
            }
            DrawList finished = look.deviation() > 0 ? blur() : bake(changingScale == 0);
            for (int i = 0; i < finished.size(); i++) {
                Quad quad = finished.get(i);
                transform(quad, 1, lean);
                if (quad.touches(target)) {
                    target.addCopy(quad);
                }
            }
        }
        Rgba tint = look.tint();
        BlendMode blend = look.blend();
        for (int i = firstQuad; (tint != null || blend != null || opacity < 1) && i < target.size(); i++) {
            Quad quad = target.get(i);
            fade(quad, opacity);
            quad.shade(tint == null ? Quad.NO_TINT : tint.argb(), 0);
            quad.blend = blend != null && quad.blend == BlendMode.NORMAL ? blend : quad.blend;
        }
        pool.release();
    }

    /** Far enough before a picture's top left that a small one fits a single tile, in steps that suit any coarseness. */
    private void startGridBefore(double left, double top) {
        double lead =
                Math.ceil((double) GaussianBlur.reach(look.deviation()) / LookPasses.COARSEST) * LookPasses.COARSEST;
        tiles.across.startAt(left - lead);
        tiles.down.startAt(top - lead);
    }

    private boolean goesAside() {
        return shrinks || lean != 0 || look.grade() != null || look.deviation() > 0;
    }

    private void beginOnTarget(DrawList list, int margin) {
        list.begin(
                target.left() - margin,
                target.top() - margin,
                target.width() + 2 * margin,
                target.height() + 2 * margin);
    }

    private DrawList bake(boolean steady) {
        baked.begin(drawn.left(), drawn.top(), drawn.width(), drawn.height());
        for (int i = 0; i < drawn.size(); i++) {
            baker.add(drawn.get(i), look.grade(), steady, baked);
        }
        return baked;
    }

    private DrawList blur() {
        double enlarged = changingScale == 0 ? 1 : QuadBaker.fixedScaleAbove(changingScale) / changingScale;
        transformDrawn(enlarged);
        bake(true);
        beginOnTarget(drawn, slack);
        if (sparse) {
            blurClusters();
        } else {
            tiles.add(baked, moving, drawn);
        }
        transformDrawn(1 / enlarged);
        return drawn;
    }

    /** Spends nothing on the gaps. What is alone looks the same wherever it goes, and so is baked once. */
    private void blurClusters() {
        // Where two that are a whole reach apart meet, both are so faint that laying one over the other is adding them.
        clusters.find(baked, (GaussianBlur.reach(look.deviation()) + 1) / 2);
        for (int i = 0; i < baked.size(); i++) {
            if (clusters.copy(baked, i, cluster)) {
                double left = Double.POSITIVE_INFINITY;
                double top = Double.POSITIVE_INFINITY;
                for (int j = 0; j < cluster.size(); j++) {
                    left = Math.min(left, cluster.get(j).left());
                    top = Math.min(top, cluster.get(j).top());
                }
                startGridBefore(left, top);
                tiles.add(cluster, cluster.size() > 1 || !cluster.get(0).isAligned(), drawn);
            }
        }
    }

    private void transformDrawn(double scale) {
        for (int i = 0; i < drawn.size(); i++) {
            transform(drawn.get(i), scale, 0);
        }
    }

    /** Scales and leans a quad about the pivot. */
    private void transform(Quad quad, double scale, double slope) {
        if (scale == 1 && slope == 0) {
            return;
        }
        quad.x = pivotX + scale * (quad.x - pivotX) + slope * (pivotY - quad.y);
        quad.y = scale == 1 ? quad.y : pivotY + scale * (quad.y - pivotY);
        quad.a = scale * quad.a - slope * quad.b;
        quad.c = scale * quad.c - slope * quad.d;
        quad.b *= scale;
        quad.d *= scale;
        quad.smooth = smooth || look.deviation() > 0;
    }

    private static void fade(Quad quad, double opacity) {
        if (quad.bitmap != null) {
            quad.opacity *= opacity;
        } else {
            quad.color = (int) Pixels.round((quad.color >>> 24) * opacity) << 24 | (quad.color & 0xffffff);
            quad.opaque = quad.color >>> 24 == 255;
        }
    }
}
