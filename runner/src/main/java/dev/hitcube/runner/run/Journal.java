package dev.hitcube.runner.run;

import dev.hitcube.reportgen.plan.Tables;
import dev.hitcube.runner.Failure;
import dev.hitcube.runner.hive.Cancelled;
import dev.hitcube.runner.lock.RunLock;
import dev.hitcube.runner.progress.Progress;
import dev.hitcube.runner.state.RunRecord;
import dev.hitcube.runner.state.State;
import dev.hitcube.runner.state.StateProperties;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Takes a run through its steps, and stores the state before each, so that a killed run leaves a true one. */
final class Journal {
    private static final int RUNS_KEPT = 20;
    private static final int MAX_OUTCOME_LENGTH = 300;

    final State state;
    final Progress progress;
    private final Database database;
    private final RunLock lock;
    private final Map<String, String> saved;
    private final long startedNanos = System.nanoTime();

    /** Begins a run on a state table that exists. */
    Journal(Database database, RunLock lock, Progress progress, String request) {
        this.database = database;
        this.lock = lock;
        this.progress = progress;
        this.saved = database.properties(Tables.STATE);
        this.state = StateProperties.parse(saved);
        if (Boolean.parseBoolean(saved.get(Tables.SCRIPT_RAN))) {
            state.afterScript();
            database.session
                    .rows("SELECT * FROM " + database.tables.name(Tables.STATE))
                    .forEach(row -> state.linesOfScripts.put(LocalDate.parse(row.text(0)), row.number(1)));
        }
        state.runs.subList(0, Math.max(0, state.runs.size() + 1 - RUNS_KEPT)).clear();
        state.runs.add(
                new RunRecord(Instant.now().truncatedTo(ChronoUnit.SECONDS), request, List.of(), Duration.ZERO, ""));
    }

    /** Unsettle what the work will change before calling this, and settle it in the work's last lines. */
    void step(String title, Runnable work) {
        update(run -> run.beginning(title, elapsed()));
        save();
        progress.step(title, work);
    }

    void succeed() {
        update(run -> run.ended("done", elapsed()));
        save();
    }

    /** Keeps what the finished steps achieved, if Hive is still there to be told. */
    void fail(RuntimeException cause) {
        String reason = String.valueOf(cause.getMessage()).lines().findFirst().orElse("");
        String outcome = cause instanceof Cancelled ? "cancelled" : "failed: " + reason;
        update(run -> run.ended(outcome.substring(0, Math.min(outcome.length(), MAX_OUTCOME_LENGTH)), elapsed()));
        try {
            database.session.withoutRetries(this::save);
        } catch (Failure e) {
            cause.addSuppressed(e);
        }
    }

    void save() {
        Map<String, String> changes = new LinkedHashMap<>(StateProperties.of(state));
        changes.put(Tables.SCRIPT_RAN, "false");
        changes.entrySet().removeAll(saved.entrySet());
        lock.check();
        if (!changes.isEmpty()) {
            // Until Hive confirms, it may have either value of each.
            saved.keySet().removeAll(changes.keySet());
            database.execute(database.tables.setProperties(Tables.STATE, changes));
            saved.putAll(changes);
        }
    }

    private Duration elapsed() {
        return Duration.ofMillis((System.nanoTime() - startedNanos) / 1_000_000);
    }

    private void update(UnaryOperator<RunRecord> change) {
        state.runs.add(change.apply(state.runs.removeLast()));
    }
}
