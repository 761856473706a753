package dev.groundline.revision;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Merges of fields of one tile with a few marks, where many alignments nearly fit. Each cell keeps its identity. */
class UniformGridMergeTest {
    private static final int SEEDS = 1500;
    private static final char GRASS = '.';

    @Test
    void paintStaysOnItsCellOrIsAConflict() {
        List<String> faults = new ArrayList<>();
        int clean = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed);
            Field base = Field.random(random);
            Field once = base.edited(random);
            Field ours = random.nextBoolean() ? once : once.edited(random);
            if (!ours.equals(once) && base.hasShorterWayTo(ours)) {
                continue; // No merge could tell from the files what was done.
            }
            Spot painted = base.at(random.nextInt(base.width()), random.nextInt(base.height()));
            List<String> theirs = base.with(painted, 'w').text();
            MergedValue merged = seed % 2 == 0
                    ? GridMerge.of(ValueName.FILE, base.text(), ours.text(), theirs)
                    : GridMerge.of(ValueName.FILE, base.text(), theirs, ours.text());
            if (merged.isClean()) {
                clean++;
                Field right = ours.with(painted, 'w');
                if (right.equals(ours) || !right.text().equals(merged.withOurs())) {
                    faults.add("seed " + seed + ": " + base.text() + ours.text() + theirs + merged.withOurs());
                }
            }
        }
        assertThat(faults).isEmpty();
        assertThat(clean).isGreaterThan(SEEDS / 2);
    }

    /** A cell of the base has a number of its own; a new one has none. */
    private record Spot(int number, char tile) {}

    private record Field(List<List<Spot>> rows) {
        static Field random(Random random) {
            int width = 6 + random.nextInt(10);
            Field field = new Field(IntStream.range(0, 6 + random.nextInt(6))
                    .mapToObj(y -> IntStream.range(0, width)
                            .mapToObj(x -> new Spot(y * width + x, GRASS))
                            .toList())
                    .toList());
            for (int marks = 1 + random.nextInt(8); marks > 0; marks--) {
                field = field.marked(random);
            }
            return field;
        }

        Field edited(Random random) {
            int edit = random.nextInt(5);
            if (edit == 0) {
                return marked(random);
            }
            return edit < 3
                    ? withRowEdited(random)
                    : transposed().withRowEdited(random).transposed();
        }

        /** Among equal rows at the far edge it is the last that comes or goes, for no tile is seen to move. */
        private Field withRowEdited(Random random) {
            boolean inserts = random.nextBoolean();
            Field edited = withRow(random.nextInt(height()), inserts);
            Field atEdge = withRow(inserts ? height() : height() - 1, inserts);
            return atEdge.text().equals(edited.text()) ? atEdge : edited;
        }

        private Field withRow(int index, boolean inserts) {
            List<List<Spot>> edited = new ArrayList<>(rows);
            if (inserts) {
                edited.add(index, Collections.nCopies(width(), new Spot(-1, GRASS)));
            } else {
                edited.remove(index);
            }
            return new Field(edited);
        }

        private Field marked(Random random) {
            Spot spot = at(random.nextInt(width()), random.nextInt(height()));
            return spot.number() < 0 ? this : with(spot, "#~".charAt(random.nextInt(2)));
        }

        Field with(Spot spot, char tile) {
            return new Field(rows.stream()
                    .map(row -> row.stream()
                            .map(each -> each.equals(spot) ? new Spot(spot.number(), tile) : each)
                            .toList())
                    .toList());
        }

        /** Whether another way to the other field is simpler than two edits, and the marks that they deleted. */
        boolean hasShorterWayTo(Field other) {
            Set<Integer> left = other.spots().map(Spot::number).collect(Collectors.toSet());
            long lost = spots().filter(spot -> spot.tile() != GRASS && !left.contains(spot.number()))
                    .count();
            int painted = 0;
            for (int y = 0; y < Math.max(height(), other.height()); y++) {
                for (int x = 0; x < Math.max(width(), other.width()); x++) {
                    painted += tileAt(x, y) == other.tileAt(x, y) ? 0 : 1;
                }
            }
            return painted < 2 + lost || isOneRowFrom(other) || transposed().isOneRowFrom(other.transposed());
        }

        private Stream<Spot> spots() {
            return rows.stream().flatMap(List::stream);
        }

        private char tileAt(int x, int y) {
            return x < width() && y < height() ? at(x, y).tile() : GRASS;
        }

        private boolean isOneRowFrom(Field other) {
            Field taller = height() > other.height() ? this : other;
            List<String> shorter = (taller.equals(this) ? other : this).text();
            return IntStream.range(0, taller.height())
                    .anyMatch(row -> taller.withRow(row, false).text().equals(shorter));
        }

        private Field transposed() {
            return new Field(IntStream.range(0, width())
                    .mapToObj(x -> rows.stream().map(row -> row.get(x)).toList())
                    .toList());
        }

        List<String> text() {
            return rows.stream()
                    .map(row -> row.stream().map(spot -> "" + spot.tile()).collect(Collectors.joining()))
                    .toList();
        }

        Spot at(int x, int y) {
            return rows.get(y).get(x);
        }

        int width() {
            return rows.get(0).size();
        }

        int height() {
            return rows.size();
        }
    }
}
