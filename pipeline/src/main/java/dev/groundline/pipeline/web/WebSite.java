package dev.groundline.pipeline.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.groundline.disk.SafeFiles;
import dev.groundline.format.Documents;
import dev.groundline.format.FileSource;
import dev.groundline.format.Words;
import dev.groundline.pipeline.binary.Digest;
import dev.groundline.pipeline.work.Parallel;
import dev.groundline.pipeline.work.Progress;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameSpec;
import dev.groundline.text.Typeface;
import dev.groundline.translation.ShippedText;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes the page, and the few files that it fetches, from the player and an exported game's plain files. */
public final class WebSite {
    public static final String PAGE = "index.html";

    private static final String FONT = "built-in.ttf";
    private static final Pattern SLOT = Pattern.compile("\\{\\{(title|icon|manifest)}}");
    private static final int HASH_DIGITS = 10;

    private static final long MEGABYTE = 1_000_000;
    private static final int ITCH_FILES = 1_000;
    private static final long ITCH_BYTES = 500 * MEGABYTE;
    private static final long ITCH_FILE_BYTES = 200 * MEGABYTE;

    /** Chromium's longest string is a little longer. */
    private static final long PAGE_BYTES = 500 * MEGABYTE;

    private final CompiledPlayer player;
    private final FilePath start;
    private final SortedMap<String, Path> files;

    /**
     * @param start the game file among {@code files}
     * @param files by their names in the folder that they were exported to
     */
    public WebSite(CompiledPlayer player, Path start, SortedMap<String, Path> files) {
        this.player = player;
        this.start = FilePath.of(start);
        this.files = new TreeMap<>(files);
    }

    /** Fills an empty folder. Every file that the page fetches is named after its content, so no cache goes stale. */
    public void writeFolder(Path site, Progress progress) throws IOException {
        Manifest manifest = pack(site, false, progress);
        SafeFiles.write(site.resolve(PAGE), out -> writePage(manifest, out));
        SafeFiles.write(site.resolve(CompiledPlayer.NOTICE), out -> Files.copy(player.notice(), out));
    }

    /**
     * Writes one page that holds everything.
     *
     * @param work an empty folder, which the caller removes
     */
    public void writeOnePage(Path page, Path work, Progress progress) throws IOException {
        Manifest manifest = pack(work, true, progress);
        // A comment ends at two hyphens and a bracket.
        String notice = Files.readString(player.notice()).replaceAll("--(!?)>", "--$1 >");
        SafeFiles.write(page, out -> {
            writePage(manifest, out);
            out.write(("<!--\n" + notice + "-->\n").getBytes(UTF_8));
        });
        if (Files.size(page) > PAGE_BYTES) {
            throw new IOException("The page would be " + megabytes(Files.size(page))
                    + ", and browsers open none of over " + megabytes(PAGE_BYTES) + ". Export the game as a site.");
        }
    }

    /** A sentence for each of itch.io's limits that a site's files are past. */
    public static List<String> pastItchLimits(Collection<Path> site) throws IOException {
        long bytes = 0;
        long largest = 0;
        for (Path file : site) {
            bytes += Files.size(file);
            largest = Math.max(largest, Files.size(file));
        }
        List<String> past = new ArrayList<>();
        if (site.size() > ITCH_FILES) {
            past.add("The site has " + Words.count(site.size(), "file") + ", and itch.io takes "
                    + Words.count(ITCH_FILES) + " at most.");
        }
        if (bytes > ITCH_BYTES) {
            past.add("The site is " + megabytes(bytes) + ", and itch.io takes " + megabytes(ITCH_BYTES) + " at most.");
        }
        if (largest > ITCH_FILE_BYTES) {
            past.add("One file is " + megabytes(largest) + ", and itch.io takes none of over "
                    + megabytes(ITCH_FILE_BYTES) + ".");
        }
        return past;
    }

    private Manifest pack(Path folder, boolean inline, Progress progress) throws IOException {
        for (Map.Entry<String, Path> file : files.entrySet()) {
            if (BrowserSounds.isSound(file.getKey())) {
                BrowserSounds.requireDecodable(file.getValue());
            }
        }
        boolean builtInFont = new Documents(FileSource.DISK)
                        .read(start, GameSpec.class)
                        .orThrow()
                        .font()
                == null;
        if (builtInFont) {
            Path font = start.toPath().resolveSibling(FONT);
            try (InputStream whole =
                    Objects.requireNonNull(Typeface.class.getResourceAsStream(Typeface.BUILT_IN_FILE))) {
                SafeFiles.write(font, new ShippedText(start).subsetOf(whole.readAllBytes()));
            }
            files.put(FONT, font);
        }
        StoryFiles story =
                new StoryFiles(start, files.values().stream().map(FilePath::of).toList());
        List<Bundle> bundles = Bundle.plan(files, story);
        List<Path> saved = Parallel.map(
                bundles,
                bundle -> "Packing",
                progress,
                bundle -> saveHashed(folder, "data", "draft-" + bundles.indexOf(bundle), bundle::writeTo));
        Path module = saveHashed(folder, "player", "draft", out -> Files.copy(player.module(), out));
        return new Manifest(start, story, builtInFont ? FONT : null, module, bundles, saved, inline);
    }

    private static Path saveHashed(Path folder, String stem, String draftName, SafeFiles.FileContent content)
            throws IOException {
        Path draft = folder.resolve(draftName);
        SafeFiles.write(draft, content);
        Path file = folder.resolve(stem + "." + Digest.of(draft).substring(0, HASH_DIGITS) + ".bin");
        SafeFiles.move(draft, file);
        return file;
    }

    /** The slots are filled in one pass, so a title that spells one stays text. */
    private void writePage(Manifest manifest, OutputStream out) throws IOException {
        String template = Files.readString(player.page());
        Matcher slot = SLOT.matcher(template);
        int written = 0;
        for (; slot.find(); written = slot.end()) {
            out.write(template.substring(written, slot.start()).getBytes(UTF_8));
            if (slot.group(1).equals("title")) {
                out.write(escaped(manifest.story().title()).getBytes(UTF_8));
            } else if (slot.group(1).equals("icon")) {
                out.write(manifest.story().iconAddress().getBytes(UTF_8));
            } else {
                manifest.writeTo(out);
            }
        }
        out.write(template.substring(written).getBytes(UTF_8));
    }

    private static String escaped(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;")
                .replace("'", "&#39;");
    }

    private static String megabytes(long bytes) {
        return Words.count((bytes + MEGABYTE - 1) / MEGABYTE) + " MB";
    }
}
