package dev.hitcube.core.regex;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.hitcube.core.RandomText;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LinearRegexTest {
    @Test
    void findsWhatRe2jFinds() {
        RandomText regexes = new RandomText(
                1,
                ("a a b ab K s ž / . ^ $ | | ( ( ) ) (?: (?i) (?i: (?m) (a|b) (a?) * + ? ? {2} {0,2} { [ab]"
                                + " [^a] [a-k] [[:alpha:]] [ ] \\d \\s \\w \\b \\B \\. \\pL \\x61 \\Q \\E \\z 😀")
                        .split(" "));
        RandomText pieces = new RandomText(
                2, "a", "a", "b", "ab", "A", "k", "\u212A", "ſ", "ž", "Ž", "/", ".", "1", " ", "\n", "\u000b", "\u0301",
                "😀");
        int matched = 0;
        for (int i = 0; i < 10_000; i++) {
            matched += RegexFuzzer.check(
                    regexes.next(7),
                    Stream.generate(() -> pieces.next(6)).limit(20).toList());
        }
        assertThat(matched).isGreaterThan(10_000);
    }

    @Test
    void capturesWhatRe2jCapturesInRepeatedGroups() {
        RandomText regexes = new RandomText(
                3,
                "a b . $ | (a)* (a|ab)+ ((a)|b)+? (?:(a)b)* (a(b)?){2} ((a+)b){1,2} ([ab]+/)+ (?:(.){2})*".split(" "));
        RandomText pieces = new RandomText(4, "a", "a", "b", "ab", "/");
        int matched = 0;
        for (int i = 0; i < 2000; i++) {
            matched += RegexFuzzer.check(
                    regexes.next(4),
                    Stream.generate(() -> pieces.next(8)).limit(20).toList());
        }
        assertThat(matched).isGreaterThan(10_000);
    }

    @Test
    void aClassMayStartWithABracketAndHoldAnEscapedLineFeed() {
        assertThat(RegexFuzzer.check("[]ab\\\n]", List.of("a", "\n", "c"))).isEqualTo(2);
    }

    @Test
    void matchesATextTooLongForTheJdksStack() {
        assertThat(new LinearRegex("^(a|bc)+$").find("abc".repeat(100_000)).group(1))
                .isEqualTo("bc");
    }

    @ParameterizedTest
    @ValueSource(strings = {"(a+)+$", "a*a*a*a*a*b", ".*.*.*=", "(a|aa)*c", "(a|b)*c", "a?a?a?a?a?a?a?a?a?a?a{10}b"})
    @Timeout(30)
    void takesLinearTimeWhereBacktrackingWouldNotEnd(String regex) {
        assertThat(new LinearRegex(regex).find("a".repeat(100_000) + "!")).isNull();
    }

    @ParameterizedTest
    @ValueSource(strings = {"a(?=b)", "(?<!a)b", "(a)\\1", "a++", "(?>a)"})
    void saysWhatLinearTimeRulesOut(String regex) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new LinearRegex(regex))
                .withMessageContaining("are not supported, so that matching takes linear time");
    }

    @Test
    @Timeout(30)
    void refusesARegexThatWouldFillTheMemory() {
        for (String regex : List.of("((a{1000}){1000}){1000}", "(".repeat(10_000) + ")".repeat(10_000))) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> new LinearRegex(regex))
                    .withMessageContaining("nested too deeply");
        }
    }

    /** Case does not map back from the old Cyrillic letters U+1C80 to U+1C88, which can send an engine round forever. */
    @ParameterizedTest
    @ValueSource(strings = {"(?i)[\\x{80}-\\x{FFFF}]", "(?i)[À-龥]", "(?i)\u1C80", "(?i)\\x{1c88}|\\x{1c80}"})
    @Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void compilesAnyRangeWithCaseIgnored(String regex) {
        assertThat(new LinearRegex(regex).find("1-\u1C80").group(0)).isEqualTo("\u1C80");
    }

    @Test
    void theFilterLeavesFewOfManyRegexes() {
        LiteralFilter filter = new LiteralFilter(IntStream.range(0, 400)
                .mapToObj(i -> "^/(shop|obchod)/\\w+/item" + i + "\\.html")
                .toList());
        assertThat(filter.candidates("/shop/toys/item271.html").stream()).containsExactly(271);
        assertThat(filter.candidates("/news/item271.html").stream()).isEmpty();
    }
}
