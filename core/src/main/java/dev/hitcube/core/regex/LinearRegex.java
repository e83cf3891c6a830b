package dev.hitcube.core.regex;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import com.google.re2j.PatternSyntaxException;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A regex with RE2's syntax and meaning, matched in linear time.
 *
 * <p>RE2/J keeps that promise but is about ten times slower than the JDK on everyday text. So where both engines are
 * known to agree, the JDK's goes first, with a budget of reads in proportion to the text; RE2/J takes over when the
 * budget or the stack runs out.
 */
public final class LinearRegex {
    private static final int MAX_LENGTH = 100_000;
    private static final int MAX_SIZE = 100_000;
    private static final int READS_PER_CHARACTER = 32;

    private final com.google.re2j.Pattern linear;
    private final @Nullable Pattern backtracking;
    /** The kinds of character on which the engines may disagree. */
    private final int disputed;

    private final boolean agreeOnGroups;
    private final @Nullable Lead lead;

    /** @throws IllegalArgumentException with the cause in plain words, if the regex is wrong */
    public LinearRegex(String regex) {
        if (regex.length() > MAX_LENGTH) {
            throw new IllegalArgumentException("it is longer than the limit of " + MAX_LENGTH + " characters");
        }
        RegexOutline outline = new RegexOutline(regex);
        if (outline.size() > MAX_SIZE) {
            throw new IllegalArgumentException("its groups and repeats are nested too deeply");
        }
        try {
            linear = com.google.re2j.Pattern.compile(regex);
        } catch (PatternSyntaxException e) {
            throw new IllegalArgumentException(explain(e), e);
        }
        backtracking = outline.isPortable() ? Pattern.compile(regex, Pattern.UNIX_LINES) : null;
        disputed = Subject.CONTROL_OR_SURROGATE
                | (outline.hasWordBoundary() ? Subject.BEYOND_ASCII : 0)
                | (outline.ignoresCase() ? Subject.CASE_OF_ASCII : 0);
        agreeOnGroups = !outline.repeatsGroup();
        lead = outline.isOneSequence() ? Lead.of(regex) : null;
    }

    public int groupCount() {
        return linear.groupCount();
    }

    /** Whether {@link #find} turns most texts away in a few nanoseconds, so that no filter is worth asking first. */
    public boolean failsFast() {
        return lead != null;
    }

    /** The leftmost match, or null. */
    public @Nullable Match find(String text) {
        return find(new Subject(text));
    }

    /** The same, for a text that several regexes are tried on. */
    public @Nullable Match find(Subject subject) {
        String text = subject.text();
        if (lead != null && !lead.isIn(text)) {
            return null;
        }
        if (lead != null && lead.isWholeRegex()) {
            String whole = lead.text();
            return new Match(group -> whole, 0);
        }
        if (backtracking != null && !subject.has(disputed)) {
            try {
                Matcher matcher = backtracking.matcher(new BudgetedText(text, READS_PER_CHARACTER));
                if (!matcher.find()) {
                    return null;
                }
                return new Match(agreeOnGroups ? matcher::group : groupsOnDemand(text), groupCount());
            } catch (BudgetedText.Exhausted | StackOverflowError e) {
                return findLinearly(text);
            }
        }
        return findLinearly(text);
    }

    private @Nullable Match findLinearly(String text) {
        com.google.re2j.Matcher matcher = linear.matcher(text);
        return matcher.find() ? new Match(matcher::group, groupCount()) : null;
    }

    /** Most labels use no group, and then RE2/J need not run. */
    private IntFunction<@Nullable String> groupsOnDemand(String matching) {
        Supplier<Match> match = Suppliers.memoize(() -> requireNonNull(findLinearly(matching)));
        return number -> match.get().group(number);
    }

    private static String explain(PatternSyntaxException error) {
        String part = String.valueOf(error.getPattern());
        if (part.matches("(?s)(\\(\\?(<?[=!]|>|<$)|\\\\[1-9]|[*+?]\\+).*")) {
            return "look-around, back-references and possessive repeats are not supported, so that matching takes"
                    + " linear time";
        }
        return error.getDescription() + (part.isEmpty() ? "" : " in " + part);
    }

    @Override
    public String toString() {
        return linear.pattern();
    }

    /** What a regex found. */
    public static final class Match {
        private final IntFunction<@Nullable String> groups;
        private final int groupCount;

        private Match(IntFunction<@Nullable String> groups, int groupCount) {
            this.groups = groups;
            this.groupCount = groupCount;
        }

        /** A group's text; empty if it took no part in the match, or if the regex has no such group. */
        public String group(int number) {
            String group = number <= groupCount ? groups.apply(number) : null;
            return group == null ? "" : group;
        }
    }
}
