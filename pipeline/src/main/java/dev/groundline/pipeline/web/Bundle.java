package dev.groundline.pipeline.web;

import dev.groundline.scene.FilePath;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.Collectors;
import java.util.zip.GZIPOutputStream;

/** Files that a browser fetches as one, because the same scenes need them. */
record Bundle(List<Member> members) {
    /** Fewer bytes than this are not worth a request of their own. */
    private static final long SMALL = 32_000;

    /** Some hosts take no file of over 25 MB. */
    private static final long LARGE = 24_000_000;

    /** Leaves half of the 1,000 files that itch.io takes for the bundles that each scene has of its own. */
    private static final int MOST_APART = 500;

    /**
     * One of a game's files.
     *
     * @param scenes those that need it, with the nearest to the first one first
     */
    record Member(String name, Path file, long bytes, List<FilePath> scenes) {
        boolean isSound() {
            return BrowserSounds.isSound(name);
        }
    }

    private record GroupKey(List<FilePath> scenes, boolean sounds) {}

    /**
     * Groups files by the scenes that need them, with sounds apart, since no scene waits for those. Small groups are
     * joined by the first scene that needs them, so the game's first scene fetches nothing that it does not use.
     */
    static List<Bundle> plan(SortedMap<String, Path> files, StoryFiles story) throws IOException {
        Map<GroupKey, List<Member>> groups = new LinkedHashMap<>();
        List<FilePath> scenes = story.scenes();
        for (Map.Entry<String, Path> file : files.entrySet()) {
            FilePath located = FilePath.of(file.getValue());
            Member member = new Member(
                    file.getKey(),
                    file.getValue(),
                    Files.size(file.getValue()),
                    scenes.stream().filter(scene -> story.needs(scene, located)).toList());
            groups.computeIfAbsent(new GroupKey(member.scenes, member.isSound()), absent -> new ArrayList<>())
                    .add(member);
        }
        Set<GroupKey> apart = groups.entrySet().stream()
                .filter(group -> bytesOf(group.getValue()) >= SMALL)
                .sorted(Comparator.comparingLong(group -> -bytesOf(group.getValue())))
                .limit(MOST_APART)
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
        Map<Object, List<Member>> joined = new LinkedHashMap<>();
        groups.forEach((key, members) -> joined.computeIfAbsent(
                        apart.contains(key) ? key : List.of(key.scenes.get(0), key.sounds), absent -> new ArrayList<>())
                .addAll(members));
        return joined.values().stream().flatMap(group -> split(group).stream()).toList();
    }

    boolean holdsSounds() {
        return members.get(0).isSound();
    }

    boolean isNeededBy(FilePath scene) {
        return members.stream().anyMatch(member -> member.scenes.contains(scene));
    }

    /** Its files one after another, gzipped: no host need compress it, and the check sum finds damage. */
    void writeTo(OutputStream out) throws IOException {
        try (OutputStream packed = new GZIPOutputStream(out, 1 << 16)) {
            for (Member member : members) {
                Files.copy(member.file, packed);
            }
        }
    }

    private static List<Bundle> split(List<Member> group) {
        List<Bundle> bundles = new ArrayList<>();
        int start = 0;
        long bytes = 0;
        for (int end = 1; end <= group.size(); end++) {
            bytes += group.get(end - 1).bytes;
            if (end == group.size() || bytes + group.get(end).bytes > LARGE) {
                bundles.add(new Bundle(group.subList(start, end)));
                start = end;
                bytes = 0;
            }
        }
        return bundles;
    }

    private static long bytesOf(List<Member> members) {
        return members.stream().mapToLong(Member::bytes).sum();
    }
}
