package dev.tickertone.model.classify.encoder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickertone.model.InvalidInputException;
import dev.tickertone.model.classify.Label;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EncoderFileTest {
  /** Two tokens, one wide: the bytes of the words, scales, 64 places, graph and three-way head. */
  private static final List<Integer> SIZES = List.of(2, 8, 256, 5, 24);

  private static final EncoderFile FILE = file(SIZES);

  private static EncoderFile file(List<Integer> sizes) {
    List<ByteBuffer> parts =
        sizes.stream().map(size -> ByteBuffer.allocate(size).put(0, size.byteValue())).toList();
    return new EncoderFile(
        List.of("up", "🚀"), parts.get(0), parts.get(1), parts.get(2), parts.get(3), parts.get(4));
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 4})
  void refusesAPartThatDoesNotFitTheOthers(int part) {
    List<Integer> sizes = new ArrayList<>(SIZES);
    sizes.set(part, sizes.get(part) + 4);

    assertThatThrownBy(() -> EncoderFile.read(ByteBuffer.wrap(file(sizes).toBytes())))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining("damaged");
  }

  @Test
  void readsWhatItWrote() {
    assertThat(EncoderFile.read(ByteBuffer.wrap(FILE.toBytes()))).isEqualTo(FILE);
  }

  @Test
  void storedHeadsRelyOnTheOrderOfTheLabels() {
    assertThat(Label.values()).containsExactly(Label.BULLISH, Label.BEARISH, Label.NEUTRAL);
  }

  @Test
  void refusesANewerFormatByItsNumber() {
    ByteBuffer newer = ByteBuffer.wrap(FILE.toBytes()).putInt(4, 7);

    assertThatThrownBy(() -> EncoderFile.read(newer))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining("format 7");
  }

  @Test
  void refusesAnotherKindOfFile() {
    assertThatThrownBy(() -> EncoderFile.read(StandardCharsets.UTF_8.encode("text,label\n")))
        .hasMessage("this is not an encoder file");
  }

  @Test
  void refusesAFileCutAnywhere() {
    byte[] whole = FILE.toBytes();
    for (int length = 0; length < whole.length; length++) {
      ByteBuffer cut = ByteBuffer.wrap(whole, 0, length);

      assertThatThrownBy(() -> EncoderFile.read(cut)).hasMessageContaining("cut short");
    }
  }
}
