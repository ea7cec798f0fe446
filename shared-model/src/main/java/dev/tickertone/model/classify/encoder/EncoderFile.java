package dev.tickertone.model.classify.encoder;

import dev.tickertone.model.InvalidInputException;
import dev.tickertone.model.classify.Label;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;

/**
 * The stored encoder. The token table stays outside the ONNX graph, which halves what ONNX Runtime
 * copies while it loads.
 *
 * @param words signed bytes, a row for each token
 * @param wordScales floats: what one unit of each token's row is worth
 * @param positions floats, a row for each of {@link WordPieces#MOST_TOKENS} places
 * @param graph ONNX, from {@link #INPUT} to token vectors, both of shape (posts, length, width)
 * @param head floats: a row of weights for each {@code Label}, and then their three biases
 */
public record EncoderFile(
    List<String> vocabulary,
    ByteBuffer words,
    ByteBuffer wordScales,
    ByteBuffer positions,
    ByteBuffer graph,
    ByteBuffer head) {
  public static final String INPUT = "embedded";

  private static final int MAGIC = 0x5454454E; // TTEN
  private static final int VERSION = 1;

  /** The parts are views of {@code bytes}, which is not moved. */
  public static EncoderFile read(ByteBuffer bytes) {
    ByteBuffer in = bytes.slice();
    try {
      if (in.getInt() != MAGIC) {
        throw new InvalidInputException("this is not an encoder file");
      }
      int version = in.getInt();
      if (version > VERSION) {
        throw new InvalidInputException(
            "the encoder is in format %d, and this release reads up to format %d; update TickerTone"
                .formatted(version, VERSION));
      }
      String tokens = StandardCharsets.UTF_8.decode(part(in)).toString();
      EncoderFile file =
          new EncoderFile(
              List.of(tokens.split("\n", -1)), part(in), part(in), part(in), part(in), part(in));
      if (!file.partsFit()) {
        throw new InvalidInputException("the encoder file is damaged; copy it again");
      }
      return file;
    } catch (BufferUnderflowException | IndexOutOfBoundsException e) {
      throw new InvalidInputException("the encoder file is cut short; copy it again");
    }
  }

  public byte[] toBytes() {
    ByteBuffer tokens = StandardCharsets.UTF_8.encode(String.join("\n", vocabulary));
    List<ByteBuffer> parts = List.of(tokens, words, wordScales, positions, graph, head);
    int size = parts.stream().mapToInt(part -> Integer.BYTES + part.remaining()).sum();
    ByteBuffer out = ByteBuffer.allocate(2 * Integer.BYTES + size).putInt(MAGIC).putInt(VERSION);
    parts.forEach(part -> out.putInt(part.remaining()).put(part.duplicate()));
    return out.array();
  }

  private boolean partsFit() {
    long width = words.remaining() / vocabulary.size();
    return words.remaining() == vocabulary.size() * width
        && wordScales.remaining() == (long) vocabulary.size() * Float.BYTES
        && positions.remaining() == WordPieces.MOST_TOKENS * width * Float.BYTES
        && head.remaining() == Label.values().length * (width + 1) * Float.BYTES;
  }

  private static ByteBuffer part(ByteBuffer in) {
    int length = in.getInt();
    ByteBuffer part = in.slice(in.position(), length);
    in.position(in.position() + length);
    return part;
  }
}
