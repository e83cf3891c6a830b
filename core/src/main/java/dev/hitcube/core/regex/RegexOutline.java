package dev.hitcube.core.regex;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A cautious reading of a regex in RE2's or the JDK's syntax. It never judges whether the regex is valid: on meeting
 * anything unusual it requires no literal and calls the regex not portable, which costs speed and nothing else.
 */
final class RegexOutline {
    private static final Pattern REPEAT = Pattern.compile("([*+?]|\\{(0|[1-9]\\d{0,3})(,(0|[1-9]\\d{0,3})?)?\\})\\??");
    private static final Pattern GROUP = Pattern.compile("\\((\\?([imsU-]*[:)]|P?<\\w+>))?");
    private static final Pattern CLASS = Pattern.compile("\\[\\^?+\\]?+(?s:\\[:\\^?\\w+:\\]|\\\\.|[^\\]\\\\])*+\\]");
    private static final Pattern PLAIN_CLASS = Pattern.compile(
            "\\[\\^?-?(?:\\\\[dDsSwW](?!-[^\\]])" + "|(?:\\\\\\p{Punct}|[^\\[\\]\\\\-])(?:-[^\\[\\]\\\\&-])?)++-?\\]");
    private static final Pattern SMALL_CLASS = Pattern.compile("\\[[\\w /.;:]{1,4}\\]");
    private static final Pattern LONG_ESCAPE =
            Pattern.compile("[pPx]\\{[^}]*\\}|[pP].|x..|Q.*?(\\\\E|\\z)", Pattern.DOTALL);
    private static final int MAX_DEPTH = 100;
    /** Choices that match nothing cost the JDK time without costing reads, so few are allowed. */
    private static final int MOST_EMPTY_CHOICES = 8;
    /** The JDK's engine recurses once for each part of a regex. */
    private static final int LONGEST_PORTABLE = 2000;

    private final String regex;
    private final Part whole;
    private int at;
    private int emptyChoices;
    private boolean understood = true;
    private boolean portable = true;
    private boolean ignoresCase;
    private boolean hasWordBoundary;
    private boolean isChoice;
    private boolean repeatsGroup;

    RegexOutline(String regex) {
        this.regex = regex;
        this.whole = choice(0);
    }

    /** Sets of strings, with ASCII letters in lower case; every match contains one from each, in some letter case. */
    List<Set<String>> requiredLiterals() {
        return understood && at == regex.length() ? whole.literals.required() : Collections.emptyList();
    }

    /** Whether the JDK finds the same match as RE2 does, in a time that its reads of the text bound. */
    boolean isPortable() {
        return portable
                && understood
                && at == regex.length()
                && at <= LONGEST_PORTABLE
                && emptyChoices <= MOST_EMPTY_CHOICES;
    }

    /** Whether every match starts with the regex's first part, which a {@code |} outside all groups would undo. */
    boolean isOneSequence() {
        return understood && at == regex.length() && !isChoice;
    }

    /** If so, the JDK may need a deep stack, and may keep what a group captured on a path that it gave up. */
    boolean repeatsGroup() {
        return repeatsGroup;
    }

    boolean ignoresCase() {
        return ignoresCase;
    }

    boolean hasWordBoundary() {
        return hasWordBoundary;
    }

    /** Roughly, the length of the regex with its repeats written out. */
    double size() {
        return whole.size;
    }

    private Part choice(int depth) {
        if (depth > MAX_DEPTH) {
            at = regex.length();
            understood = false;
            return new Part(Literals.UNKNOWN, Double.POSITIVE_INFINITY, true);
        }
        List<Literals> options = new ArrayList<>();
        double size = 0;
        int empty = 0;
        do {
            Part option = sequence(depth);
            options.add(option.literals);
            size += option.size;
            empty += option.mayBeEmpty ? 1 : 0;
        } while (skip('|'));
        isChoice |= depth == 0 && options.size() > 1;
        emptyChoices += Math.max(0, empty - 1);
        return new Part(Literals.choice(options), size, empty > 0);
    }

    private Part sequence(int depth) {
        List<Literals> parts = new ArrayList<>();
        double size = 0;
        boolean mayBeEmpty = true;
        while (at < regex.length() && regex.charAt(at) != '|' && regex.charAt(at) != ')') {
            boolean group = regex.charAt(at) == '(';
            Part part = repeated(atom(depth), group);
            parts.add(part.literals);
            size += part.size;
            mayBeEmpty &= part.mayBeEmpty;
        }
        return new Part(Literals.sequence(parts), size, mayBeEmpty);
    }

    private Part repeated(Part atom, boolean group) {
        Matcher repeat = next(REPEAT);
        if (!repeat.lookingAt()) {
            return atom;
        }
        at = repeat.end();
        char sign = repeat.group().charAt(0);
        int min = sign == '+' ? 1 : 0;
        int max = sign == '?' ? 1 : -1;
        if (sign == '{') {
            min = Integer.parseInt(repeat.group(2));
            max = repeat.group(3) == null ? min : repeat.group(4) == null ? -1 : Integer.parseInt(repeat.group(4));
        }
        // After "(?i)", RE2 applies a repeat to whatever stands before the flags.
        understood &= atom.size > 0;
        portable &= !atom.mayBeEmpty;
        repeatsGroup |= group && sign != '?';
        double size = Math.max(1, atom.size) * Math.max(1, Math.max(min, max));
        return new Part(atom.literals.repeated(min, max), size, min == 0 || atom.mayBeEmpty);
    }

    private Part atom(int depth) {
        char c = regex.charAt(at);
        if (c == '(') {
            return group(depth);
        }
        if (c == '[') {
            return characterClass();
        }
        at++;
        if (c == '\\' && at < regex.length()) {
            return escape();
        }
        if (c == '^' || c == '$') {
            return new Part(Literals.EMPTY, 1, true);
        }
        understood &= "*+?{\\".indexOf(c) < 0;
        return c == '.' ? anyCharacter() : literal(c);
    }

    private Part group(int depth) {
        Matcher opening = next(GROUP);
        String head = opening.lookingAt() ? opening.group() : "(";
        portable &= head.equals("(") || head.equals("(?:") || (head.equals("(?i)") && at == 0);
        ignoresCase |= head.contains("i") && !head.contains("<");
        at += head.length();
        if (head.endsWith(")")) {
            return new Part(Literals.EMPTY, 0, true);
        }
        Part inside = choice(depth + 1);
        boolean closed = skip(')');
        understood &= closed;
        return new Part(inside.literals, inside.size + 1, inside.mayBeEmpty);
    }

    private Part characterClass() {
        Matcher members = next(CLASS);
        if (!members.lookingAt()) {
            at++;
            understood = false;
            return anyCharacter();
        }
        String text = members.group();
        at = members.end();
        // To the JDK, a bracket inside a class opens another.
        understood &= text.replace("\\\\", "").replace("\\[", "").indexOf('[', 1) < 0 && !text.contains("\\Q");
        portable &= PLAIN_CLASS.matcher(text).matches()
                && !text.contains("&&")
                && text.chars().allMatch(c -> isComparable((char) c));
        if (!SMALL_CLASS.matcher(text).matches()) {
            return anyCharacter();
        }
        Set<String> strings = new HashSet<>();
        for (int i = 1; i < text.length() - 1; i++) {
            strings.add(text.substring(i, i + 1).toLowerCase(Locale.ROOT));
        }
        return new Part(Literals.oneOf(strings), 1, false);
    }

    private Part escape() {
        Matcher longEscape = next(LONG_ESCAPE);
        char c = regex.charAt(at++);
        if (c < 128 && !Character.isLetterOrDigit(c)) {
            return literal(c);
        }
        if ("bBAz".indexOf(c) >= 0) {
            hasWordBoundary |= c == 'b' || c == 'B';
            return new Part(Literals.EMPTY, 1, true);
        }
        if (longEscape.lookingAt()) {
            at = longEscape.end();
            portable = false;
            understood &= c != 'Q';
        } else {
            understood &= "dDsSwWtnrf".indexOf(c) >= 0;
        }
        return anyCharacter();
    }

    private Part literal(char c) {
        if (!isComparable(c)) {
            portable = false;
            return anyCharacter();
        }
        String text = c < 128 ? String.valueOf(c).toLowerCase(Locale.ROOT) : String.valueOf(c);
        return new Part(Literals.oneOf(Collections.singleton(text)), 1, false);
    }

    /** False for half a character, and for one whose other letter cases the engines may not agree on. */
    private boolean isComparable(char c) {
        return !Character.isSurrogate(c) && (c < 128 || !ignoresCase);
    }

    private static Part anyCharacter() {
        return new Part(Literals.UNKNOWN, 1, false);
    }

    private Matcher next(Pattern token) {
        return token.matcher(regex).region(at, regex.length());
    }

    private boolean skip(char c) {
        boolean found = at < regex.length() && regex.charAt(at) == c;
        at += found ? 1 : 0;
        return found;
    }

    private static final class Part {
        private final Literals literals;
        private final double size;
        private final boolean mayBeEmpty;

        Part(Literals literals, double size, boolean mayBeEmpty) {
            this.literals = literals;
            this.size = size;
            this.mayBeEmpty = mayBeEmpty;
        }
    }
}
