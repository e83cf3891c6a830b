package dev.hitcube.serde.json;

import dev.hitcube.serde.chunk.Words;
import java.util.Arrays;

/**
 * Steps over JSON as programs write it, eight bytes at a time where it can. It gives no verdicts: for anything else,
 * valid or not, the answer is {@link #UNSURE}, and the parser takes over. Methods pass that answer on when given it.
 */
final class PlainJson {
    static final int UNSURE = Integer.MAX_VALUE;

    private byte[] bytes = new byte[0];
    private int end;

    /** The text eight bytes a word, the last filled up with zeros. */
    static long[] words(byte[] text) {
        long[] words = new long[(text.length + 7) / 8];
        byte[] padded = Arrays.copyOf(text, 8 * words.length);
        Arrays.setAll(words, i -> Words.get(padded, 8 * i));
        return words;
    }

    void open(byte[] input, int inputEnd) {
        bytes = input;
        end = inputEnd;
    }

    /** Zero past the end. */
    byte byteAt(int at) {
        return at < end ? bytes[at] : 0;
    }

    /** Steps over a comma or colon, and the space that may follow it. */
    int afterMark(int at, char mark) {
        return byteAt(at) == mark ? afterSpace(at + 1) : UNSURE;
    }

    /** Steps over a key with its colon. */
    int afterKey(int at, long[] spelling, int length) {
        if (at > end - length || at > bytes.length - 8 * spelling.length) {
            return UNSURE;
        }
        int last = spelling.length - 1;
        long difference = (Words.get(bytes, at + 8 * last) ^ spelling[last]) << (-8 * length);
        for (int i = 0; i < last; i++) {
            difference |= Words.get(bytes, at + 8 * i) ^ spelling[i];
        }
        return difference == 0 ? afterSpace(at + length) : UNSURE;
    }

    /** Steps over an object or array with up to {@code levels} levels, its own included. */
    int afterBrackets(int start, int levels) {
        if (levels == 0) {
            return UNSURE;
        }
        boolean isObject = bytes[start] == '{';
        char closing = isObject ? '}' : ']';
        int at = start + 1;
        if (byteAt(at) == closing) {
            return at + 1;
        }
        while (at != UNSURE) {
            if (isObject) {
                at = byteAt(at) == '"' ? afterMark(afterString(at), ':') : UNSURE;
            }
            at = byteAt(at) == '"' ? afterString(at) : afterOtherValue(at, levels - 1);
            if (byteAt(at) == closing) {
                return at + 1;
            }
            at = afterMark(at, ',');
        }
        return UNSURE;
    }

    /** The result is at least the input's end if there is none. */
    int findQuoteOrBackslash(int from, char quote) {
        int at = from;
        for (int last = Math.min(end, bytes.length - 7); at < last; at += 8) {
            long word = Words.get(bytes, at);
            long quotes = word ^ (quote * Words.ONES);
            long backslashes = word ^ ('\\' * Words.ONES);
            long found = ((quotes - Words.ONES) | (backslashes - Words.ONES)) & ~word & Words.HIGH_BITS;
            if (found != 0) {
                return at + Words.firstMarked(found);
            }
        }
        while (at < end && bytes[at] != quote && bytes[at] != '\\') {
            at++;
        }
        return at;
    }

    boolean isUtf8(int from, int to) {
        long seen = 0;
        if (to <= bytes.length - 8) {
            int at = from;
            for (; at < to - 8; at += 8) {
                seen |= Words.get(bytes, at);
            }
            seen |= Words.get(bytes, at) << (8 * (at - to));
        }
        return (to <= bytes.length - 8 && (seen & Words.HIGH_BITS) == 0) || Utf8.isValid(bytes, from, to);
    }

    private int afterSpace(int at) {
        return byteAt(at) == ' ' ? at + 1 : at;
    }

    private int afterString(int start) {
        int at = findQuoteOrBackslash(start + 1, '"');
        while (byteAt(at) == '\\') {
            at = findQuoteOrBackslash(afterEscape(at), '"');
        }
        return at < end ? at + 1 : UNSURE;
    }

    private int afterEscape(int backslash) {
        byte kind = byteAt(backslash + 1);
        if (kind != 'u') {
            return "/\"\\nrtbf".indexOf(kind) >= 0 ? backslash + 2 : UNSURE;
        }
        for (int i = 2; i < 6; i++) {
            if (Character.digit(byteAt(backslash + i) & 0xff, 16) < 0) {
                return UNSURE;
            }
        }
        return backslash + 6;
    }

    private int afterOtherValue(int at, int levels) {
        switch (byteAt(at)) {
            case '{':
            case '[':
                return afterBrackets(at, levels);
            case 't':
                return afterWord(at, "true");
            case 'f':
                return afterWord(at, "false");
            case 'n':
                return afterWord(at, "null");
            case '-':
                return afterNumber(at + 1);
            default:
                return afterNumber(at);
        }
    }

    private int afterWord(int at, String word) {
        for (int i = 1; i < word.length(); i++) {
            if (byteAt(at + i) != word.charAt(i)) {
                return UNSURE;
            }
        }
        return at + word.length();
    }

    private int afterNumber(int start) {
        int at = byteAt(start) == '0' ? start + 1 : afterDigits(start);
        return byteAt(at) == '.' ? afterDigits(at + 1) : at;
    }

    private int afterDigits(int start) {
        int at = start;
        while (byteAt(at) >= '0' && byteAt(at) <= '9') {
            at++;
        }
        return at > start ? at : UNSURE;
    }
}
