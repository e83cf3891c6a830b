package dev.hitcube.udf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hitcube.core.function.HitcubeFunction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CallsTest {
    static List<Call> results() {
        return Call.table("results.yaml");
    }

    static List<Call> mistakes() {
        return Call.table("mistakes.yaml");
    }

    @ParameterizedTest
    @MethodSource("results")
    void givesTheResultForConstantsAndForColumns(Call call) throws Exception {
        GenericUDF adapter = call.newAdapter();
        assertThat(call.bind(adapter, true).result()).isEqualTo(call.expected());

        GenericUDF copy = call.newAdapter();
        adapter.copyToNewInstance(copy);
        assertThat(call.bind(copy, false).result()).isEqualTo(call.expected());
    }

    @ParameterizedTest
    @MethodSource("mistakes")
    void refusesAWrongConstantBeforeAnyRow(Call call) {
        assertThatThrownBy(() -> call.bind(call.newAdapter(), true))
                .isInstanceOf(UDFArgumentException.class)
                .hasMessageStartingWith(call.function().sqlName() + ": ")
                .hasMessageContaining(call.expected());
    }

    @Test
    void theTableCoversEveryFunctionOfOneRow() {
        assertThat(results().stream().map(Call::function).distinct())
                .containsExactlyInAnyOrderElementsOf(Arrays.stream(HitcubeFunction.values())
                        .filter(HitcubeFunction::usableInExpressions)
                        .toList());
    }

    @Test
    void threadsCanShareInstances() throws Exception {
        List<Runnable> checks = new ArrayList<>();
        for (Call call : results()) {
            Call.Bound bound = call.bind(call.newAdapter(), false);
            checks.add(() -> assertThat(resultOf(bound)).as("%s", call).isEqualTo(call.expected()));
        }
        List<Callable<Object>> workers = IntStream.range(0, 8)
                .mapToObj(seed -> Executors.callable(() -> runShuffled(checks, new Random(seed))))
                .toList();
        try (ExecutorService threads = Executors.newFixedThreadPool(workers.size())) {
            for (Future<Object> worker : threads.invokeAll(workers)) {
                worker.get();
            }
        }
    }

    private static void runShuffled(List<Runnable> checks, Random random) {
        List<Runnable> order = new ArrayList<>(checks);
        for (int round = 0; round < 50; round++) {
            Collections.shuffle(order, random);
            order.forEach(Runnable::run);
        }
    }

    private static String resultOf(Call.Bound bound) {
        try {
            return bound.result();
        } catch (Exception e) {
            throw new AssertionError(e);
        }
    }
}
