package dev.groundline.web.replay;

import dev.groundline.art.Bitmap;
import dev.groundline.compose.Viewpoint;
import dev.groundline.format.DocumentReader;
import dev.groundline.format.Words;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.LightMap;
import dev.groundline.frame.Quad;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Playthrough;
import dev.groundline.scene.PortableMath;
import dev.groundline.scene.Seeded;
import dev.groundline.story.Game;
import dev.groundline.story.PlaythroughRunner;
import dev.groundline.world.Assets;
import dev.groundline.world.Walker;
import dev.groundline.world.World;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What the engine does, as lines that are equal on two platforms only where every bit is. Both run this class. */
public final class Trace {
    private static final List<String> PATTERNS =
            List.of("(.)\\s*+", "(?s)(a|7).+", "(?i)([a-z]+)$", "(\\r)?\\n|\\.", "([^\\s\\]]{1,2})]?", "(?<=\\d)()");

    private final List<String> lines = new ArrayList<>();
    private final Map<Long, Integer> pixelHashes = new HashMap<>();
    private final Viewpoint viewpoint = new Viewpoint().between(0.375).trim(true);
    private final DrawList list = new DrawList();

    private Trace() {}

    /** A line for each of a sample of calculations, and of searches by pattern. */
    public static List<String> ofSamples() {
        Trace trace = new Trace();
        for (int sample = 0; sample < 20_000; sample++) {
            trace.addArithmetic(sample);
        }
        for (int sample = 0; sample < 2_000; sample++) {
            trace.addSearches(sample);
        }
        return trace.lines;
    }

    /** A line for each tick of a playthrough's text, played on a located scene or game in place of the one that it names. */
    public static List<String> of(String playthrough, FilePath start, Assets assets) {
        Trace trace = new Trace();
        trace.play(playthrough.getBytes(StandardCharsets.UTF_8), start, assets);
        return trace.lines;
    }

    /** Half of the numbers are decimals of up to 38 digits, and the others lie on halves. */
    private void addArithmetic(int sample) {
        long random = Seeded.hash(0, sample);
        String digits = random + "." + (Seeded.hash(1, sample) >>> (1 + sample / 2 % 63)) + "e-" + sample % 31;
        String decimal = sample % 2 == 0 ? digits : random % 400 * 5 + "e-1";
        double value = PortableMath.parse(decimal);
        lines.add(decimal + " reads as " + Long.toHexString(Double.doubleToLongBits(value))
                + " writes as " + Words.number(value)
                + " rounding " + new TickHash().add((double) PortableMath.round(value), PortableMath.rint(value))
                + " waves " + new TickHash().add(PortableMath.sin(value), PortableMath.cos(value))
                + " as libraries do it "
                + new TickHash().add(-value, value % 0.7, (double) Math.round(value), Math.toRadians(value)));
    }

    /** A short text of the letters on which Java's patterns and JavaScript's differ. */
    private void addSearches(int sample) {
        List<String> letters = List.of("a", "K", "\u212a", "7", ".", "]", " ", "\u00a0", "\r", "\n", "\u0085", "😀");
        StringBuilder made = new StringBuilder();
        for (int i = 0; i < sample % 7; i++) {
            made.append(letters.get(Math.floorMod(Seeded.hash(2 + i, sample), letters.size())));
        }
        String text = made.toString();
        for (String pattern : PATTERNS) {
            String line = pattern + " in " + text + ": " + text.matches(pattern) + List.of(text.split(pattern))
                    + List.of(text.split(pattern, -1)) + text.replaceFirst(pattern, "<$1>")
                    + text.replaceAll(pattern, "\\$$0");
            // Lines are parted at line feeds on their way out of the browser.
            lines.add(line.replace('\n', '¶'));
        }
    }

    private void play(byte[] playthrough, FilePath start, Assets assets) {
        FilePath file = new FilePath("replayed.playthrough.json").from(start);
        Playthrough steps =
                DocumentReader.read(file, playthrough, Playthrough.class).orThrow();
        PlaythroughRunner runner =
                new PlaythroughRunner(file, steps, Game.open(start, assets), PlaythroughRunner.PictureCheck.SKIP);
        for (int tick = 0; runner.tick(); tick++) {
            Game game = runner.game();
            lines.add("tick " + tick + " world " + digest(game.world()) + " frame " + frame(game) + " speech "
                    + new TickHash().addText(game.speech()));
        }
        PlaythroughRunner.Failure failure = runner.failure();
        lines.add(failure == null ? "passed" : "failed: " + failure.message());
    }

    private static TickHash digest(World world) {
        TickHash digest = new TickHash().add(world.camera().x(), world.camera().y());
        for (Walker actor : world.actors()) {
            digest.add(actor.x(), actor.y(), actor.depth(), actor.scale(), actor.level(), actor.frame());
            digest.addText(actor.variant())
                    .addText(actor.state())
                    .addText(actor.facing().name());
        }
        world.order().forEach(digest::addText);
        world.flags().snapshot().forEach(digest::addText);
        return digest;
    }

    private TickHash frame(Game game) {
        game.compose(viewpoint, list);
        Map<LightMap, Integer> lightHashes = new HashMap<>();
        TickHash digest = new TickHash();
        for (int i = 0; i < list.size(); i++) {
            Quad quad = list.get(i);
            Bitmap bitmap = quad.bitmap;
            int paint = bitmap == null
                    ? quad.color
                    : pixelHashes.computeIfAbsent(bitmap.serial(), serial -> Arrays.hashCode(bitmap.pixels()));
            digest.add(quad.a, quad.b, quad.c, quad.d, quad.x, quad.y, quad.opacity);
            digest.add(paint, quad.sourceX, quad.sourceY, quad.width, quad.height, quad.opaque ? 1 : 0);
            digest.add(quad.tint, quad.haze).addText(quad.blend.name()).addText(quad.owner);
            LightMap light = quad.light;
            if (light != null) {
                digest.add(quad.lightX, quad.lightY, quad.lightStep);
                digest.add(lightHashes.computeIfAbsent(light, map -> Arrays.hashCode(map.samples())));
            }
        }
        return digest;
    }
}
