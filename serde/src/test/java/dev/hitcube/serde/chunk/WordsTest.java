package dev.hitcube.serde.chunk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class WordsTest {
    private static final long WORD = 0xf807060504030201L;
    private static final byte[] AT_ONE = {0, 1, 2, 3, 4, 5, 6, 7, -8, 0};

    @Test
    void theFirstByteIsTheLowest() {
        assertThat(Words.get(AT_ONE, 1)).isEqualTo(WORD);
        assertThat(Words.onJava8(AT_ONE, 1)).isEqualTo(WORD);
    }

    @Test
    void settingTouchesEightBytes() {
        byte[] bytes = new byte[AT_ONE.length];
        byte[] onJava8 = bytes.clone();
        Words.set(bytes, 1, WORD);
        Words.onJava8(onJava8, 1, WORD);
        assertThat(bytes).isEqualTo(AT_ONE);
        assertThat(onJava8).isEqualTo(AT_ONE);
    }

    @Test
    void boundsAreChecked() {
        assertThatThrownBy(() -> Words.get(AT_ONE, 3))
                .isInstanceOf(IndexOutOfBoundsException.class)
                .hasMessageContaining("3");
    }
}
