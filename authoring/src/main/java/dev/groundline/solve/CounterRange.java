package dev.groundline.solve;

import dev.groundline.format.Words;
import java.math.BigInteger;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;

/**
 * The values of a counter that a search tells apart. One that only rises, or only falls, stops at the first value past
 * all that conditions compare it with. One that does both gets some slack beyond those, and then steps back by a
 * {@link #period}, which every amount divides.
 */
final class CounterRange implements Domain {
    private static final int MOST_VALUES = 30_000;

    /** Every count is a multiple of it. The other numbers here are in these units. */
    private final long unit;

    private final long lowest;
    private final long highest;
    private final long slack;
    private final long period;

    /** {@code generosity} multiplies the slack. */
    CounterRange(String name, List<Integer> amounts, List<Integer> compared, int generosity) {
        List<BigInteger> sizes = amounts.stream()
                .filter(amount -> amount != 0)
                .map(amount -> BigInteger.valueOf(amount).abs())
                .toList();
        BigInteger common = sizes.stream().reduce(BigInteger::gcd).orElse(BigInteger.ONE);
        boolean rises = amounts.stream().anyMatch(amount -> amount > 0);
        boolean falls = amounts.stream().anyMatch(amount -> amount < 0);
        unit = common.longValue();
        period = rises && falls
                ? sizes.stream()
                        .reduce(common, (one, other) -> one.multiply(other).divide(one.gcd(other)))
                        .divide(common)
                        .min(BigInteger.valueOf(MOST_VALUES))
                        .longValue()
                : 1;
        slack = rises && falls
                ? 2L
                        * generosity
                        * (2 * period
                                + sizes.stream()
                                                .mapToLong(BigInteger::longValue)
                                                .sum()
                                        / unit)
                : 0;
        IntSummaryStatistics bounds = Stream.concat(Stream.of(0), compared.stream())
                .mapToInt(bound -> bound)
                .summaryStatistics();
        lowest = falls ? Math.floorDiv(bounds.getMin(), unit) - 1 - slack : 0;
        highest = rises ? Math.floorDiv(bounds.getMax(), unit) + 1 + slack : 0;
        if (highest - lowest >= MOST_VALUES) {
            throw new SearchCutShort("the counter " + Words.quote(name) + " has more than "
                    + Words.count(MOST_VALUES, "value") + " that matter");
        }
    }

    @Override
    public int size() {
        return (int) (highest - lowest + 1);
    }

    @Override
    public int plus(int value, int amount) {
        return valueOf(countAt(value) + amount);
    }

    long countAt(int value) {
        return (lowest + value) * unit;
    }

    int valueOf(long count) {
        long units = count / unit;
        long kept = units > highest
                ? highest - Math.floorMod(highest - units, period)
                : units < lowest ? lowest + Math.floorMod(units - lowest, period) : units;
        return (int) (kept - lowest);
    }

    /**
     * Whether stepping back has lost nothing from a set of states: at either end it was never needed, or across the
     * middle of the slack the set repeats with the period, as it then does for ever.
     */
    boolean isExactFor(int set, int variable, StateSets sets) {
        if (slack == 0) {
            return true;
        }
        StateChange onePeriod = new StateChange(List.of(new StateChange.Write(variable, (int) (period * unit), true)));
        int shifted = sets.before(set, onePeriod);
        for (IntUnaryOperator fromEnd : List.<IntUnaryOperator>of(value -> value, value -> size() - 1 - value)) {
            int last = sets.where(variable, value -> fromEnd.applyAsInt(value) < period);
            int middle = sets.where(
                    variable,
                    value -> fromEnd.applyAsInt(value) >= slack / 3 && fromEnd.applyAsInt(value) <= 2 * slack / 3);
            if (sets.and(set, last) != StateSets.NONE && sets.and(set, middle) != sets.and(shifted, middle)) {
                return false;
            }
        }
        return true;
    }
}
