package dev.hitcube.core.visit;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ParcelTest {
    @Test
    void hitsComeBackInOrderHoweverTheyWereStored() {
        Random random = new Random(1);
        for (int round = 0; round < 200; round++) {
            List<long[]> hits = hits(1 + random.nextInt(150), 1 + random.nextInt(round % 10 == 0 ? 700 : 6));
            hits.removeIf(hit -> random.nextInt(4) == 0);
            List<long[]> stored = new ArrayList<>(hits);
            for (int swaps = random.nextInt(1 << (round % 12)); swaps > 0 && !hits.isEmpty(); swaps--) {
                Collections.swap(stored, random.nextInt(hits.size()), random.nextInt(hits.size()));
            }

            List<long[]> read = new ArrayList<>();
            ParcelMerge merge = new ParcelMerge((visit, hit, in) -> read.add(new long[] {visit, hit, in.getLong()}));
            sortedParcels(stored).forEach(merge::add);
            merge.finish();

            assertThat(read.toArray()).as("round " + round).isEqualTo(hits.toArray());
        }
    }

    @Test
    void anOrdinaryVisitorIsOneParcel() {
        assertThat(sortedParcels(hits(5, 8))).hasSize(1);
    }

    @Test
    void aShuffledBotIsNeverHeldWhole() {
        List<long[]> stored = hits(4, 50_000);
        Collections.shuffle(stored, new Random(1));
        int[] held = {0};
        ParcelMerge merge = new ParcelMerge((visit, hit, in) -> held[0] -= Long.signum(in.getLong()));

        int most = 0;
        for (byte[] parcel : sortedParcels(stored)) {
            held[0] += parcel.length / (3 * Long.BYTES);
            merge.add(parcel);
            most = Math.max(most, held[0]);
        }

        assertThat(most).isLessThanOrEqualTo(4 * Parcel.MAX_HITS_SPANNED);
    }

    /** Each is its visit, its number, and a positive column that tells it from the others. */
    private static List<long[]> hits(int visits, int hitsEach) {
        List<long[]> hits = new ArrayList<>();
        for (int visit = 0; visit < visits; visit++) {
            for (int number = 1; number <= hitsEach; number++) {
                hits.add(new long[] {Visit.IDS_A_DAY + visit, number, hits.size() + 1});
            }
        }
        return hits;
    }

    private static List<byte[]> sortedParcels(List<long[]> hits) {
        List<Parcel> parcels = new ArrayList<>();
        for (long[] hit : hits) {
            if (parcels.isEmpty() || !parcels.getLast().canTake(hit[0], hit[1])) {
                parcels.add(new Parcel());
            }
            parcels.getLast().add(hit[0], hit[1]).addLong(hit[2]);
        }
        List<byte[]> sorted = new ArrayList<>();
        parcels.forEach(parcel ->
                sorted.add(Arrays.copyOf(parcel.bytes().array(), parcel.bytes().size())));
        sorted.sort(
                Comparator.comparing((byte[] bytes) -> ByteBuffer.wrap(bytes).getLong())
                        .thenComparing(bytes -> ByteBuffer.wrap(bytes).getLong(Long.BYTES)));
        return sorted;
    }
}
