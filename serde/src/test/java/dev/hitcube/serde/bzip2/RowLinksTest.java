package dev.hitcube.serde.bzip2;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import dev.hitcube.serde.chunk.Damage;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The table of runs answers as one with an entry a row would. */
class RowLinksTest {
    private static final int FIRST_ROW = 37;

    private final Random random = new Random(1);
    private final Runs runs = new Runs();
    private final RowLinks links = new RowLinks(runs);

    @Test
    void rowsLeadToTheirPlacesInAStableSort() throws Damage {
        int[] column = defineSeededRuns();
        int[] sorted = IntStream.range(0, column.length)
                .boxed()
                .sorted((one, other) -> column[one] - column[other])
                .mapToInt(row -> row)
                .toArray();
        int[] expected = new int[column.length];
        for (int place = 0; place < sorted.length; place++) {
            expected[sorted[place]] = RowLinks.link(place - sorted[place], column[sorted[place]]);
        }
        assertArrayEquals(expected, linksOf(0, column.length));
    }

    @Test
    void redirectionsChangeTheirRowsAloneUntilThereIsNoRoom() throws Damage {
        int[] expected = linksOf(0, defineSeededRuns().length);
        int refused = 0;
        for (int i = 1; i < 60_000; i++) {
            int from = random.nextInt(expected.length);
            int to = Math.min(expected.length, from + 1 + random.nextInt(70));
            int link = RowLinks.link(i, 256);
            links.redirect(FIRST_ROW + from, FIRST_ROW + to, link);
            if (linksOf(from, from + 1)[0] == link) {
                Arrays.fill(expected, from, to, link);
            } else {
                refused++;
            }
        }
        assertThat(refused).isBetween(1, 50_000);
        assertArrayEquals(expected, linksOf(0, expected.length));
    }

    /** Any of these is what a run with too many digits can come to. */
    @ParameterizedTest
    @ValueSource(ints = {0, Runs.MAX_ROWS, (1 << 24) - 1})
    void impossibleLengthsAreDamage(int length) {
        runs.runs[0] = 1 << 8 | 'a';
        runs.runs[1] = length << 8 | 'b';
        runs.last = 1;
        assertThatThrownBy(() -> links.define(FIRST_ROW))
                .isInstanceOf(Damage.class)
                .hasMessage("is longer than the format allows");
    }

    /** Returns the value of each row. */
    private int[] defineSeededRuns() throws Damage {
        IntStream.Builder column = IntStream.builder();
        runs.last = 99_999;
        for (int run = 0; run <= runs.last; run++) {
            int length = 1 + random.nextInt(random.nextInt(100) == 0 ? 200 : 2);
            int value = random.nextInt(256);
            runs.runs[run] = length << 8 | value;
            IntStream.range(0, length).forEach(row -> column.add(value));
        }
        int[] values = column.build().toArray();
        assertThat(links.define(FIRST_ROW)).isEqualTo(values.length);
        return values;
    }

    private int[] linksOf(int from, int to) {
        int[] found = new int[to - from];
        links.follow(IntStream.range(FIRST_ROW + from, FIRST_ROW + to).toArray(), found, found.length);
        return found;
    }
}
