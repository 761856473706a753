package dev.groundline.editor.document.edit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Guesses the order of a landscape's pictures, from the numbers and words in their names and from their coverage. */
public final class PlaneOrder {
    private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");

    /** The first that a name holds counts. */
    private static final List<DepthWord> WORDS = List.of(
            new DepthWord("foreground|fg|front", 1),
            new DepthWord("far|distant", 0.2),
            new DepthWord("mid|middle|midground", 0.55),
            new DepthWord("near|close", 0.85),
            new DepthWord("sky", 0.01),
            new DepthWord("sun|moon|star", 0.05),
            new DepthWord("cloud", 0.1),
            new DepthWord("background|bg|back", 0.15),
            new DepthWord("mountain", 0.25),
            new DepthWord("ground|floor", 0.95));

    /** {@code nearness} runs from 0 at the sky to 1 at the viewer. */
    private record DepthWord(Pattern pattern, double nearness) {
        DepthWord(String words, double nearness) {
            this(Pattern.compile("(?<![a-z])(" + words + ")s?(?![a-z])"), nearness);
        }
    }

    private PlaneOrder() {}

    /** From the back. Numbers give the order, and the rest of the evidence only which end of it is the back. */
    public static List<PlaneArt> of(List<PlaneArt> pictures) {
        double most = pictures.stream().mapToDouble(PlaneArt::coverage).max().orElse(1);
        ToDoubleFunction<PlaneArt> nearness = art -> nearness(art, most);
        List<PlaneArt> order = new ArrayList<>(pictures);
        int place = placeOfNumber(pictures);
        if (place < 0) {
            order.sort(Comparator.comparingDouble(nearness)
                    .thenComparingDouble(art -> -art.coverage())
                    .thenComparing(PlaneOrder::nameOf));
            return order;
        }
        order.sort(Comparator.comparingInt(art -> numbersOf(art).get(place)));
        double trend = IntStream.range(0, order.size())
                .mapToDouble(i -> (2 * i + 1 - order.size()) * nearness.applyAsDouble(order.get(i)))
                .sum();
        boolean skyFirst = order.get(0).isOpaque();
        boolean skyLast = order.get(order.size() - 1).isOpaque();
        if (skyFirst == skyLast ? trend < -1e-9 : skyLast) {
            Collections.reverse(order);
        }
        return order;
    }

    private static double nearness(PlaneArt art, double mostCoverage) {
        if (art.isOpaque() && art.coverage() >= mostCoverage) {
            return 0;
        }
        return WORDS.stream()
                .filter(word -> word.pattern().matcher(nameOf(art)).find())
                .map(DepthWord::nearness)
                .findFirst()
                .orElse(art.floats() ? 0.12 : 0.9 - 0.7 * art.coverage() / Math.max(1, mostCoverage));
    }

    /** Which of the numbers in the names differs in every one of them, or -1. */
    private static int placeOfNumber(List<PlaneArt> pictures) {
        int shared =
                pictures.stream().mapToInt(art -> numbersOf(art).size()).min().orElse(0);
        return IntStream.range(0, shared)
                .filter(i -> pictures.stream()
                                .map(art -> numbersOf(art).get(i))
                                .distinct()
                                .count()
                        == pictures.size())
                .findFirst()
                .orElse(-1);
    }

    private static List<Integer> numbersOf(PlaneArt art) {
        return NUMBER.matcher(nameOf(art))
                .results()
                .map(MatchResult::group)
                .map(Integer::valueOf)
                .toList();
    }

    /** In lower case, with {@code FarHills} as two words. */
    private static String nameOf(PlaneArt art) {
        return IdAllocator.nameOf(art.file())
                .replaceAll("([a-z])([A-Z])", "$1 $2")
                .toLowerCase(Locale.ROOT);
    }
}
