package dev.groundline.cli.command;

import dev.groundline.cli.report.PictureComparison;
import dev.groundline.cli.support.ArtInUse;
import dev.groundline.cli.support.CommandFailure;
import dev.groundline.cli.support.FileVersion;
import dev.groundline.cli.support.GameOpener;
import dev.groundline.cli.support.PoseOptions;
import dev.groundline.cli.support.RenderedPictures;
import dev.groundline.cli.support.Snapshots;
import dev.groundline.cli.support.Subcommand;
import dev.groundline.compose.Viewpoint;
import dev.groundline.format.FileKind;
import dev.groundline.format.Problem;
import dev.groundline.format.ProblemException;
import dev.groundline.format.Words;
import dev.groundline.references.References;
import dev.groundline.revision.Diff;
import dev.groundline.revision.FileChange;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import dev.groundline.story.Game;
import dev.groundline.world.Assets;
import dev.groundline.world.PlacedProp;
import dev.groundline.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "diff", description = "List what changed between two versions of a file, by id, and draw it.")
public final class DiffCommand extends Subcommand {
    /** A scene of more pixels than this is shown by one view, in which something changed. */
    private static final long MOST_PIXELS = 8_000_000;

    private static final int MOST_VIEWS = 1000;

    @Parameters(index = "0", paramLabel = "OLD", description = "The earlier version.")
    Path before;

    @Parameters(index = "1", paramLabel = "NEW", description = "The later version.")
    Path after;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "PNG",
            description = "Draw both scenes and their difference: whole, or as seen from --camera.")
    @Nullable
    Path output;

    @Option(names = "--overlay", description = "Draw baselines, bands and ground too.")
    boolean overlay;

    @Mixin
    PoseOptions pose;

    @Override
    public Integer call() throws IOException {
        requireEnding("-o", output, ".png");
        List<FileVersion> versions = FileVersion.readAll(List.of(before, after));
        List<Problem> unread = versions.stream()
                .filter(FileVersion::isUnreadable)
                .flatMap(version -> version.problems().stream())
                .toList();
        if (!unread.isEmpty()) {
            throw new ProblemException(unread);
        }
        Document old = orBlank(versions.get(0).document(), versions.get(1).document());
        Document now = orBlank(versions.get(1).document(), old);
        List<FileChange> changes = Diff.between(old, now);
        changes.forEach(out()::println);
        out().flush();
        err().println(changes.isEmpty() ? "No changes." : Words.count(changes.size(), "change") + ".");
        if (output != null) {
            if (!(old instanceof Scene oldScene && now instanceof Scene newScene)) {
                throw new CommandFailure(
                        "Only scenes can be drawn, and this is a " + FileKind.of(now) + ". Leave out -o.");
            }
            Assets assets = new GameOpener().assets();
            PictureComparison comparison = compare(oldScene, newScene, assets);
            new ArtInUse(assets).protectFrom("-o", List.of(output));
            RenderedPictures.save(output, comparison.png("Before", "After"));
        }
        return OK;
    }

    /** A file that did not exist is compared as one of the other's kind with nothing in it. */
    private static Document orBlank(@Nullable Document version, @Nullable Document other) {
        return version != null ? version : other != null ? FileKind.of(other).blank() : Scene.DEFAULT;
    }

    private PictureComparison compare(Scene old, Scene now, Assets assets) {
        boolean whole = pose.pose().camera() == null && pixels(old) <= MOST_PIXELS && pixels(now) <= MOST_PIXELS;
        Viewpoint viewpoint = new Viewpoint().whole(whole).overlay(overlay);
        FilePath oldFile = FilePath.of(before);
        FilePath newFile = FilePath.of(after);
        Game first = posed(new World(home(old, oldFile, newFile), old, assets));
        Game second = posed(new World(home(now, newFile, oldFile), now, assets));
        Supplier<PictureComparison> drawn =
                () -> new PictureComparison(Snapshots.of(first, viewpoint), Snapshots.of(second, viewpoint), 0);
        PictureComparison opening = drawn.get();
        if (whole || pose.pose().camera() != null || old.equals(now) || opening.differingPixels() > 0) {
            return opening;
        }
        for (Point corner : viewsToTry(first.world(), second.world())) {
            first.world().camera().holdAt(corner.x(), corner.y());
            second.world().camera().holdAt(corner.x(), corner.y());
            PictureComparison view = drawn.get();
            if (view.differingPixels() > 0) {
                return view;
            }
        }
        err().println(
                        "The scene is too large to draw whole, and no view that was tried shows a change. Choose one with --camera.");
        return opening;
    }

    /** The top left of views round the props that differ, and then of views that tile the scene. */
    private static List<Point> viewsToTry(World old, World now) {
        Size view = now.scene().view();
        Size extent = now.scene().extent();
        Stream<Point> atProps = Stream.concat(changedProps(now, old), changedProps(old, now))
                .map(prop -> prop.bounds().centre().plus(-view.width() / 2.0, -view.height() / 2.0));
        int columns = (extent.width() - 1) / view.width() + 1;
        Stream<Point> tiling = IntStream.range(0, MOST_VIEWS)
                .mapToObj(i -> new Point(i % columns * view.width(), Math.floorDiv(i, columns) * view.height()))
                .takeWhile(corner -> corner.y() < extent.height());
        return Stream.concat(atProps.limit(MOST_VIEWS), tiling).toList();
    }

    private static Stream<PlacedProp> changedProps(World world, World other) {
        Set<Prop> others = Set.copyOf(other.scene().props());
        return world.props().stream().filter(prop -> !others.contains(prop.source()));
    }

    private Game posed(World world) {
        Game game = new Game(world);
        pose.applyTo(game);
        return game;
    }

    /** A version that git has copied elsewhere has no art beside it, and is drawn as if it lay where the other does. */
    private static FilePath home(Scene scene, FilePath own, FilePath other) {
        Set<FilePath> named = new HashSet<>();
        References.forEach(scene, reference -> {
            if (reference.isFile()) {
                named.add(reference.path());
            }
        });
        return found(named, own) >= found(named, other) ? own : other;
    }

    private static long found(Set<FilePath> paths, FilePath namer) {
        return paths.stream()
                .filter(path -> Files.exists(path.from(namer).toPath()))
                .count();
    }

    private static long pixels(Scene scene) {
        return (long) scene.extent().width() * scene.extent().height();
    }
}
