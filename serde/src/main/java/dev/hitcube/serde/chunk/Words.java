package dev.hitcube.serde.chunk;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Eight bytes of an array at a time, from any index. The first byte of a word is its lowest.
 *
 * <p>From Java 9 on, a {@code VarHandle} does this in fewer instructions than a {@code ByteBuffer}. This code must also load
 * on Java 8, so it calls whichever exists through a constant method handle, which the compiler inlines.
 */
public final class Words {
    public static final long ONES = 0x0101010101010101L;
    public static final long HIGH_BITS = ONES << 7;

    private static final MethodHandle GET = access("GET", MethodType.methodType(long.class, byte[].class, int.class));
    private static final MethodHandle SET =
            access("SET", MethodType.methodType(void.class, byte[].class, int.class, long.class));

    private Words() {}

    public static long get(byte[] bytes, int at) {
        try {
            return (long) GET.invokeExact(bytes, at);
        } catch (Throwable unchecked) {
            throw rethrow(unchecked);
        }
    }

    public static void set(byte[] bytes, int at, long word) {
        try {
            SET.invokeExact(bytes, at, word);
        } catch (Throwable unchecked) {
            throw rethrow(unchecked);
        }
    }

    /** The high bit of the first byte that is below {@code limit}, at most 128, and perhaps of later bytes. */
    public static long below(long word, int limit) {
        return (word - limit * ONES) & ~word & HIGH_BITS;
    }

    /** The index of the first byte with a bit set. */
    public static int firstMarked(long marks) {
        return Long.numberOfTrailingZeros(marks) >>> 3;
    }

    private static MethodHandle access(String mode, MethodType type) {
        try {
            if ("1.8".equals(System.getProperty("java.specification.version"))) {
                return MethodHandles.lookup().findStatic(Words.class, "onJava8", type);
            }
            Class<?> modes = Class.forName("java.lang.invoke.VarHandle$AccessMode");
            Object view = MethodHandles.class
                    .getMethod("byteArrayViewVarHandle", Class.class, ByteOrder.class)
                    .invoke(null, long[].class, ByteOrder.LITTLE_ENDIAN);
            return (MethodHandle) modes.getEnclosingClass()
                    .getMethod("toMethodHandle", modes)
                    .invoke(view, modes.getField(mode).get(null));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("this JVM has no view of bytes as words", e);
        }
    }

    static long onJava8(byte[] bytes, int at) {
        return Long.reverseBytes(ByteBuffer.wrap(bytes).getLong(at));
    }

    static void onJava8(byte[] bytes, int at, long word) {
        ByteBuffer.wrap(bytes).putLong(at, Long.reverseBytes(word));
    }

    private static RuntimeException rethrow(Throwable unchecked) {
        if (unchecked instanceof Error) {
            throw (Error) unchecked;
        }
        return (RuntimeException) unchecked;
    }
}
