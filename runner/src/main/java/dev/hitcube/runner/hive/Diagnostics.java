package dev.hitcube.runner.hive;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Digs the root cause out of Hive's errors, which can hold the stack traces of every attempt of a Tez task. */
final class Diagnostics {
    private static final int LONGEST = 1500;
    private static final Pattern CAUSE = Pattern.compile("(?m)^Caused by: (.*)$");
    private static final Pattern END_OF_FIRST_FAILURE =
            Pattern.compile("(?m)^\\], TaskAttempt \\d+ failed|^, errorMessage=|^\\]+, Vertex did not succeed");
    private static final Pattern STACK_TRACE = Pattern.compile("(?s)\\n\\s+at .*");
    private static final Pattern WRAPPING = Pattern.compile("^(?:"
            + "Error while (?:compiling|processing) statement: "
            + "|FAILED: "
            + "|Execution Error, return code -?\\d+ from [\\w.]+\\. (?=\\S)"
            + "|Vertex failed, .*?diagnostics=\\[(?:Task failed, .*?Error while running task \\( failure \\) : \\w+:)?"
            + "|Could not open client transport with JDBC Uri: \\S+: "
            + "|\\[Error \\d+\\]: "
            + "|(?:[\\w$]+\\.)*(?:\\w*(?:Exception|Error):|\\w+Exception) (?=\\S)"
            + ")+");

    /** Hive's wrappers, which only add the row or the operator to their cause. */
    private static final Pattern NO_NEWS = Pattern.compile("Hive Runtime Error while .*|Error evaluating .*|null|");

    private Diagnostics() {}

    static String rootCause(Throwable failure) {
        return rootCause(failure.getMessage() == null ? failure.toString() : failure.getMessage());
    }

    static String rootCause(String message) {
        String firstFailure = END_OF_FIRST_FAILURE.split(message, 2)[0];
        List<String> causes = new ArrayList<>();
        for (Matcher cause = CAUSE.matcher(firstFailure); cause.find(); ) {
            causes.add(unwrap(cause.group(1)));
        }
        causes.removeIf(cause -> NO_NEWS.matcher(cause).matches());
        String text =
                causes.isEmpty() ? unwrap(STACK_TRACE.matcher(firstFailure).replaceFirst("")) : fullest(causes);
        if (text.equals("null")) {
            return "Hive refused the statement and gave no reason.";
        }
        if (text.matches("Execution Error, return code \\d+ from [\\w.]+MapRedTask")) {
            return "A MapReduce job failed. Hive keeps the cause in the job's log, or else in the server's.";
        }
        text = text.replaceFirst("; Query ID: \\S+$", "").replaceAll("[\\p{Cc}&&[^\\n\\t]]", "?");
        return text.length() > LONGEST ? text.substring(0, LONGEST) + "..." : text;
    }

    /** The deepest cause, or an outer one that quotes it and adds to it, such as the name of the file. */
    private static String fullest(List<String> causes) {
        String best = causes.getLast();
        for (int i = causes.size() - 2; i >= 0; i--) {
            if (causes.get(i).contains(best)) {
                best = causes.get(i);
            }
        }
        return best;
    }

    private static String unwrap(String text) {
        String stripped = text.strip();
        Matcher wrapping = WRAPPING.matcher(stripped);
        if (!wrapping.find()) {
            return stripped;
        }
        String rest = stripped.substring(wrapping.end());
        if (wrapping.group().endsWith("ClassNotFoundException: ") && !rest.contains(" ")) {
            return "Class " + rest + " not found";
        }
        return rest.replaceFirst("^(?:\\w+Exception\\()?message:(.*)\\)$", "$1");
    }
}
