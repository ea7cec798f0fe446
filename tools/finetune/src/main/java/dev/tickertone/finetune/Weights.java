package dev.tickertone.finetune;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * A BERT encoder with a three-way head, in full precision.
 *
 * @param words a row for each token of the vocabulary
 * @param positions a row for each place in the input
 * @param layers by BERT's names; a dense layer's matrix has a row for each output
 */
record Weights(
    List<String> vocabulary, Matrix words, Matrix positions, Map<String, Matrix> layers) {
  static final int HEAD_WIDTH = 32;
  static final float NORM_EPSILON = 1e-12f;
  static final String INPUT_NORM = "embeddings.LayerNorm";
  static final String QUERY = "attention.self.query";
  static final String KEY = "attention.self.key";
  static final String VALUE = "attention.self.value";
  static final String ATTENDED = "attention.output.dense";
  static final String ATTENDED_NORM = "attention.output.LayerNorm";
  static final String EXPAND = "intermediate.dense";
  static final String CONTRACT = "output.dense";
  static final String OUTPUT_NORM = "output.LayerNorm";
  static final String CLASSES = "classes";
  static final String WEIGHT = ".weight";
  static final String BIAS = ".bias";

  int width() {
    return words.columns();
  }

  /** The prefix of each transformer block's names, in order. */
  List<String> blocks() {
    return Stream.iterate(0, block -> block + 1)
        .map(block -> "encoder.layer." + block + ".")
        .takeWhile(prefix -> layers.containsKey(prefix + QUERY + BIAS))
        .toList();
  }

  Matrix get(String name) {
    return Objects.requireNonNull(layers.get(name), name);
  }
}
