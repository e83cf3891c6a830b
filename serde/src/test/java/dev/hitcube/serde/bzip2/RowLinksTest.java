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

    @ParameterizedTest
    @ValueSource(ints = {Runs.MAX_ROWS, RowLinks.ROWS + 1, (1 << 24) - 1})
    void impossibleLengthsAreDamage(int length) {
        add('a', 1);
        add('b', length);
        assertThatThrownBy(() -> links.define(FIRST_ROW))
                .isInstanceOf(Damage.class)
                .hasMessage("is longer than the format allows");
    }

    @Test
    void shortRunsThatAddUpToTooMuchAreDamage() {
        while (runs.count < 20_000) {
            add(runs.count % 2, LongRuns.MIN_LENGTH - 1);
        }
        assertThatThrownBy(() -> links.define(FIRST_ROW)).hasMessage("is longer than the format allows");
    }

    @Test
    void aBlockMayBeFull() throws Damage {
        add('a', 1);
        add('b', Runs.MAX_ROWS - 1);
        assertThat(links.define(FIRST_ROW)).isEqualTo(Runs.MAX_ROWS);
    }

    /** Returns the value of each row. */
    private int[] defineSeededRuns() throws Damage {
        IntStream.Builder column = IntStream.builder();
        while (runs.count < 100_000) {
            int length = 1 + random.nextInt(random.nextInt(100) == 0 ? 200 : 2);
            int value = random.nextInt(256);
            add(value, length);
            IntStream.range(0, length).forEach(row -> column.add(value));
        }
        int[] values = column.build().toArray();
        assertThat(links.define(FIRST_ROW)).isEqualTo(values.length);
        return values;
    }

    /** Spells the run's repeats as an encoder does. */
    private void add(int value, int length) {
        int code = 0;
        for (int repeats = runs.count == 0 ? length : length - 1; repeats > 0; repeats = (repeats - 1) / 2) {
            code = RunCodes.append(code, RunCodes.partOf((repeats - 1) % 2));
        }
        runs.runs[runs.count++] = RunCodes.withValue(RunCodes.append(code, RunCodes.FIRST_PLACE), value);
    }

    private int[] linksOf(int from, int to) {
        return IntStream.range(FIRST_ROW + from, FIRST_ROW + to)
                .map(row -> links.at(links.indexOf(row)))
                .toArray();
    }
}
