package dev.hitcube.serde.json;

import dev.hitcube.serde.chunk.Words;
import java.nio.charset.StandardCharsets;

/** UTF-8 without a detour through chars, which would cost as much as parsing. */
final class Utf8 {
    private Utf8() {}

    static boolean isValid(byte[] bytes, int start, int end) {
        int at = start;
        while (at < end) {
            if (bytes[at] < 0) {
                int length = sequenceLength(bytes, at, end);
                if (length == 0) {
                    return false;
                }
                at += length;
            } else if (at + 16 > end) {
                at++;
            } else {
                long first = Words.get(bytes, at) & Words.HIGH_BITS;
                long second = Words.get(bytes, at + 8) & Words.HIGH_BITS;
                if ((first | second) == 0) {
                    at += 16;
                } else {
                    at += first != 0 ? Words.firstMarked(first) : 8;
                }
            }
        }
        return true;
    }

    /** Zero unless a well-formed sequence starts here (table 3-7 of the Unicode standard). */
    private static int sequenceLength(byte[] bytes, int at, int end) {
        int lead = bytes[at] & 0xff;
        int length = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
        if (lead < 0xc2 || lead > 0xf4 || at + length > end) {
            return 0;
        }
        int second = bytes[at + 1] & 0xff;
        int lowest = lead == 0xe0 ? 0xa0 : lead == 0xf0 ? 0x90 : 0x80;
        int highest = lead == 0xed ? 0x9f : lead == 0xf4 ? 0x8f : 0xbf;
        boolean valid = second >= lowest && second <= highest;
        for (int i = 2; i < length; i++) {
            valid &= (bytes[at + i] & 0xc0) == 0x80;
        }
        return valid ? length : 0;
    }

    /** A copy with U+FFFD for whatever is not UTF-8. */
    static byte[] repair(byte[] bytes, int start, int end) {
        return new String(bytes, start, end - start, StandardCharsets.UTF_8).getBytes(StandardCharsets.UTF_8);
    }

    /** Returns the index after the encoded character. */
    static int encode(int codePoint, byte[] into, int at) {
        if (codePoint < 0x80) {
            into[at] = (byte) codePoint;
            return at + 1;
        }
        int length = codePoint < 0x800 ? 2 : codePoint < 0x10000 ? 3 : 4;
        into[at] = (byte) (0xf00 >>> length | codePoint >>> (6 * (length - 1)));
        for (int i = 1; i < length; i++) {
            into[at + i] = (byte) (0x80 | (codePoint >>> (6 * (length - 1 - i)) & 0x3f));
        }
        return at + length;
    }
}
