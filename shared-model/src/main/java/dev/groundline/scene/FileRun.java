package dev.groundline.scene;

import java.nio.charset.StandardCharsets;
import java.nio.file.NoSuchFileException;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The numbered files in one folder that a name with a {@code *} stands for, such as {@code walk_*.png}. */
public record FileRun(FilePath pattern) {
    /** Compares the numbers in names by their values, so that 2 comes before 10. */
    public static final Comparator<String> NUMBER_ORDER =
            Comparator.comparing(FileRun::padded).thenComparing(Comparator.naturalOrder());

    private static final Pattern DIGITS = Pattern.compile("[0-9]+");
    private static final Pattern NUMBER = Pattern.compile("[-_ .(]*[0-9]+\\)?");
    private static final int MOST_DIGITS = 20;

    public static boolean isRun(FilePath path) {
        return path.fileName().contains("*");
    }

    public FilePath folder() {
        return new FilePath(".").from(pattern);
    }

    /** Those of a folder's names that are in the run, in order. Where the star is a number in some, it must be in all. */
    public List<String> among(Collection<String> names) {
        String name = pattern.fileName();
        String before = name.substring(0, name.indexOf('*'));
        String after = name.substring(before.length() + 1);
        List<String> fitting = names.stream()
                .filter(each -> each.length() >= name.length() && each.startsWith(before) && each.endsWith(after))
                .filter(each -> !each.startsWith(".") && !each.contains("\n") && !each.contains("*"))
                .sorted(NUMBER_ORDER)
                .toList();
        List<String> numbered = fitting.stream()
                .filter(each -> NUMBER.matcher(each.substring(before.length(), each.length() - after.length()))
                        .matches())
                .toList();
        return numbered.isEmpty() ? fitting : numbered;
    }

    /** What reading the run gives, in a folder with these names: those of its files, one a line. */
    public byte[] listing(Collection<String> names) throws NoSuchFileException {
        List<String> own = among(names);
        if (own.isEmpty()) {
            throw new NoSuchFileException(pattern.value());
        }
        return String.join("\n", own).getBytes(StandardCharsets.UTF_8);
    }

    /** The located files of a {@link #listing}. */
    public List<FilePath> files(byte[] listing) {
        return Stream.of(new String(listing, StandardCharsets.UTF_8).split("\n", -1))
                .map(name -> new FilePath(name).from(pattern))
                .toList();
    }

    private static String padded(String name) {
        StringBuilder padded = new StringBuilder();
        Matcher digits = DIGITS.matcher(name);
        int done = 0;
        while (digits.find()) {
            padded.append(name, done, digits.start());
            padded.append("0".repeat(Math.max(0, MOST_DIGITS - digits.group().length())));
            done = digits.start();
        }
        return padded.append(name, done, name.length()).toString();
    }
}
