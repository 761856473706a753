package dev.groundline.web.player;

import dev.groundline.format.FileKind;
import dev.groundline.scene.FilePath;
import dev.groundline.text.Typeface;
import dev.groundline.web.replay.Trace;
import dev.groundline.world.Assets;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;

/** What the page's script calls, starting with {@link #connect}. */
@SuppressWarnings("NullAway.Init")
public final class WebPlayer {
    private static Page page;
    private static PageFiles files;
    private static Assets assets;
    private static PageGame game;
    private static @Nullable Typeface font;

    private WebPlayer() {}

    @JSExport
    public static void connect(Page host) {
        page = host;
        files = new PageFiles(host);
        assets = new Assets(files, files);
    }

    /** Reads one of the first scene's files while the others are still on their way. */
    @JSExport
    public static void prepare(String name) {
        FilePath file = PageFiles.locate(name);
        FileKind.of(file)
                .ifPresentOrElse(kind -> assets.documents().read(file, kind.type()), () -> files.readAhead(file));
    }

    /** Opens the game, whose first scene's files are there, and draws its first frame. */
    @JSExport
    public static void open(boolean live) {
        game = new PageGame(page, assets, live);
        files.dropReadAhead();
    }

    @JSExport
    public static void play() {
        game.play();
    }

    @JSExport
    public static int step(int ticks) {
        return game.step(ticks);
    }

    @JSExport
    public static String state() {
        return game.state();
    }

    /** The {@link Trace} of a playthrough on a game of its own, for which every scene must have been loaded. */
    @JSExport
    public static String replay(String playthrough) {
        return String.join("\n", Trace.of(playthrough, PageFiles.locate(page.getStart()), new Assets(files, files)));
    }

    @JSExport
    public static String samples() {
        return String.join("\n", Trace.ofSamples());
    }

    /** Stands in for {@link Typeface#builtIn}. Export ships that font among the game's files, cut down to its letters. */
    public static Typeface builtIn() {
        if (font == null) {
            try {
                font = Typeface.read(files.read(PageFiles.locate(page.getFont())));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return font;
    }
}
