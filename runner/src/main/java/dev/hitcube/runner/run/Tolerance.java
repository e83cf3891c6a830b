package dev.hitcube.runner.run;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import dev.hitcube.reportgen.model.Project;
import dev.hitcube.reportgen.plan.Days;
import dev.hitcube.reportgen.plan.Tables;
import dev.hitcube.reportgen.plan.prepare.Fate;
import dev.hitcube.runner.Failure;
import dev.hitcube.runner.state.Survey;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;

/** Stops a run that would rest on a day with too many rejected lines. */
final class Tolerance {
    private final Project project;
    private final Logs logs;

    Tolerance(Project project, Logs logs) {
        this.project = project;
        this.logs = logs;
    }

    /** Judges each of some days as soon as all its folders have been read. */
    void check(Days days) {
        logs.listedIn(days, logs.folders::answeringFor)
                .collect(groupingBy(project.calendar()::dayAt, TreeMap::new, mapping(logs::survey, toList())))
                .forEach((day, surveys) -> {
                    if (surveys.stream().allMatch(Optional::isPresent)) {
                        check(day, surveys.stream().flatMap(Optional::stream).toList());
                    }
                });
    }

    private void check(LocalDate day, List<Survey> surveys) {
        List<Survey.Rejection> rejections = surveys.stream()
                .flatMap(survey -> survey.rejections().stream())
                .filter(rejection -> rejection.reason().countsAgainstTolerance())
                .toList();
        long rejected = rejections.stream().mapToLong(Survey.Rejection::lines).sum();
        long lines = surveys.stream().mapToLong(Survey::lines).sum();
        BigDecimal tolerated = project.source().tolerate();
        if (BigDecimal.valueOf(rejected).compareTo(tolerated.multiply(BigDecimal.valueOf(lines))) <= 0) {
            return;
        }
        Survey.Rejection worst = Collections.max(rejections, Comparator.comparingLong(Survey.Rejection::lines));
        BigDecimal share = BigDecimal.valueOf(rejected)
                .divide(BigDecimal.valueOf(lines), new MathContext(2, RoundingMode.CEILING));
        throw new Failure(Words.count(rejected, "line") + " of " + Words.number(lines)
                + (logs.folders.scheme().isFlat() ? "" : " on " + day) + " cannot be used, which is more than the "
                + percent(tolerated) + " of source.tolerate.\nFor one, see " + worst.file() + " ("
                + worst.reason().label() + "). The table " + project.database() + "." + Tables.REJECTED
                + " lists them all.\n" + advice(worst.reason()) + ", or set source.tolerate to " + percent(share)
                + " or more to go on without them.");
    }

    private static String advice(Fate reason) {
        return switch (reason) {
            case LATE -> "Raise source.late if hits do lie that far from their folder";
            case NO_TIME -> "Check source.time and source.time_format";
            default -> "Mend the logs";
        };
    }

    private static String percent(BigDecimal share) {
        return share.movePointRight(2).stripTrailingZeros().toPlainString() + "%";
    }
}
