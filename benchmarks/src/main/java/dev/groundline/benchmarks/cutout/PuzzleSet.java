package dev.groundline.benchmarks.cutout;

import dev.groundline.benchmarks.Checkout;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import javax.imageio.ImageIO;

/** Art to compose puzzles from. The cut-out tool's weights were fitted to the tuning sets, and never to the others. */
enum PuzzleSet {
    DEMO_HELD_OUT(
            "Demo art, held out",
            false,
            "props/autumn-oak props/rose-bush props/maple-far props/fir-far props/toadstools winter/snowman"
                    + " playground/fence-far playground/gate-shut house/armchair house/barrels house/telescope house/table",
            "bridge/valley"),
    OUTSIDE_HELD_OUT(
            "Outside art, held out",
            true,
            "street-2/bush_1 street-2/bush_2 street-2/groddle_plant_3 street-2/ug_rock_1 street-2/tree_base_root_1"
                    + " street-2/tree_coniferous_fg_1 street-2/floating_platform_dirt_02 street-2/heights_mound_3",
            "bridge/valley"),
    DEMO_TUNING(
            "Demo art, tuned on",
            false,
            "props/oak props/cherry props/bush props/lime-far props/rocks props/stump props/sign-field winter/cabin"
                    + " winter/fence winter/fir-near playground/fence-near house/well",
            "tutorial/glade"),
    OUTSIDE_TUNING(
            "Outside art, tuned on",
            true,
            "street-1/flower_bush_5 street-1/groddle_bush1 street-1/groddle_plant_1 street-1/tree_deciduous1"
                    + " street-1/tree_coniferous_1 street-1/rubble_01b_g1 street-1/tree_stack_base"
                    + " street-1/fox_brushing_preserve_sign_left",
            "tutorial/glade");

    private static final Path ASSETS = Checkout.ROOT.resolve("assets");
    private static final int LARGEST = 400;

    final String title;
    private final boolean outside;
    private final String things;
    private final String backdrop;

    PuzzleSet(String title, boolean outside, String things, String backdrop) {
        this.title = title;
        this.outside = outside;
        this.things = things;
        this.backdrop = backdrop;
    }

    boolean isAvailable() {
        return Files.isDirectory(folder());
    }

    /** Each thing in turn, {@code rounds} times over, at from 1 to 1.6 times its own size and 400 px at most. */
    List<Puzzle> puzzles(int rounds) throws IOException {
        List<BufferedImage> art = new ArrayList<>();
        for (String name : things.split(" ", -1)) {
            art.add(ImageIO.read(folder().resolve(name + ".png").toFile()));
        }
        BufferedImage behind =
                onSky(ImageIO.read(ASSETS.resolve(backdrop + ".png").toFile()));
        Random random = new Random(title.hashCode());
        List<Puzzle> puzzles = new ArrayList<>();
        for (int i = 0; i < rounds * art.size(); i++) {
            BufferedImage thing = art.get(i % art.size());
            double side = Math.max(thing.getWidth(), thing.getHeight()) * random.nextDouble(1, 1.6);
            puzzles.add(Puzzle.compose(thing, (int) Math.min(LARGEST, side), art, behind, random));
        }
        return puzzles;
    }

    private Path folder() {
        return outside ? Path.of(System.getProperty("groundline.samples"), "streets") : ASSETS;
    }

    private static BufferedImage onSky(BufferedImage land) throws IOException {
        BufferedImage flat = new BufferedImage(land.getWidth(), land.getHeight(), BufferedImage.TYPE_INT_RGB);
        BufferedImage sky = ImageIO.read(ASSETS.resolve("field/sky.png").toFile());
        flat.getGraphics().drawImage(sky, 0, 0, land.getWidth(), land.getHeight(), null);
        flat.getGraphics().drawImage(land, 0, 0, null);
        return flat;
    }
}
