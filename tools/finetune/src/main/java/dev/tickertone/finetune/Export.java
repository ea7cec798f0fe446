package dev.tickertone.finetune;

import dev.tickertone.model.classify.encoder.EncoderFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.stream.Stream;

/**
 * Turns trained weights into an int8 {@link EncoderFile}. Each dense layer's input gets one fixed
 * scale, measured beforehand; a scale taken from the batch would let posts change each other's
 * labels.
 */
final class Export {
  /** With seven bits, processors without VNNI cannot overflow their 16-bit sums of two products. */
  private static final int MOST_WEIGHT_UNITS = 63;

  private static final int INPUT_STEPS = 255;
  private static final float SMALLEST_RANGE = 0.1f;

  private final Weights weights;
  private final Ranges ranges;
  private final OnnxGraph graph = new OnnxGraph();

  private Export(Weights weights, Ranges ranges) {
    this.weights = weights;
    this.ranges = ranges;
  }

  static EncoderFile of(Weights weights, Ranges ranges) {
    Quantised words = Quantised.of(weights.words(), Byte.MAX_VALUE);
    return new EncoderFile(
        weights.vocabulary(),
        words.units().toBytes(),
        words.scales().toFloats(ByteOrder.BIG_ENDIAN),
        weights.positions().toFloats(ByteOrder.BIG_ENDIAN),
        new Export(weights, ranges).network(),
        head(weights));
  }

  private static ByteBuffer head(Weights weights) {
    ByteBuffer rows = weights.get(Weights.CLASSES + Weights.WEIGHT).toFloats(ByteOrder.BIG_ENDIAN);
    ByteBuffer biases = weights.get(Weights.CLASSES + Weights.BIAS).toFloats(ByteOrder.BIG_ENDIAN);
    return ByteBuffer.allocate(rows.remaining() + biases.remaining()).put(rows).put(biases).flip();
  }

  private ByteBuffer network() {
    String state = norm(Weights.INPUT_NORM, graph.input(EncoderFile.INPUT));
    for (String block : weights.blocks()) {
      state = block(block, state);
    }
    graph.output(state);
    return graph.toBytes();
  }

  private String block(String block, String input) {
    Bytes shared = quantise(block + Weights.QUERY, input);
    String context =
        graph.node(
            OnnxGraph.FUSED,
            "MultiHeadAttention",
            Stream.of(Weights.QUERY, Weights.KEY, Weights.VALUE)
                .map(part -> dense(block + part, shared))
                .toList(),
            OnnxGraph.integer("num_heads", weights.width() / Weights.HEAD_WIDTH));
    String attended = dense(block + Weights.ATTENDED, context);
    String state = norm(block + Weights.ATTENDED_NORM, graph.node("Add", List.of(input, attended)));
    // GELU by way of tanh takes half the time, and errs by far less than the quantisation.
    String expanded =
        graph.node(OnnxGraph.FUSED, "FastGelu", List.of(dense(block + Weights.EXPAND, state)));
    String contracted = dense(block + Weights.CONTRACT, expanded);
    return norm(block + Weights.OUTPUT_NORM, graph.node("Add", List.of(state, contracted)));
  }

  /**
   * A few channels are tens of times wider than the rest. Dividing each by the root of its range,
   * and multiplying its weights to match, shares that between the two (SmoothQuant).
   */
  private Bytes quantise(String layer, String input) {
    float[] factors = new float[weights.get(layer + Weights.WEIGHT).columns()];
    float least = 0;
    float greatest = 0;
    for (int channel = 0; channel < factors.length; channel++) {
      float low = ranges.least(layer, channel);
      float high = ranges.greatest(layer, channel);
      factors[channel] = (float) (1 / Math.sqrt(Math.max(SMALLEST_RANGE, Math.max(-low, high))));
      least = Math.min(least, low * factors[channel]);
      greatest = Math.max(greatest, high * factors[channel]);
    }
    Matrix smoothing = new Matrix(factors.length, factors);
    float step = (greatest - least) / INPUT_STEPS;
    String scale = graph.scalar(step);
    String zero = graph.unsignedByte(Math.round(-least / step));
    String smooth = graph.node("Mul", List.of(input, graph.floats(smoothing)));
    return new Bytes(
        graph.node("QuantizeLinear", List.of(smooth, scale, zero)), scale, zero, smoothing);
  }

  private String dense(String layer, String input) {
    return dense(layer, quantise(layer, input));
  }

  private String dense(String layer, Bytes input) {
    Matrix matrix = weights.get(layer + Weights.WEIGHT);
    float[] values = matrix.values().clone();
    for (int i = 0; i < values.length; i++) {
      values[i] /= input.smoothing().get(0, i % matrix.columns());
    }
    Quantised quantised = Quantised.of(new Matrix(matrix.columns(), values), MOST_WEIGHT_UNITS);
    return graph.node(
        OnnxGraph.FUSED,
        "MatMulIntegerToFloat",
        List.of(
            input.units(),
            graph.signedBytes(quantised.units().transposed()),
            input.scale(),
            graph.floats(quantised.scales()),
            input.zero(),
            "",
            parameter(layer + Weights.BIAS)));
  }

  private String norm(String layer, String input) {
    return graph.node(
        "LayerNormalization",
        List.of(input, parameter(layer + Weights.WEIGHT), parameter(layer + Weights.BIAS)),
        OnnxGraph.real("epsilon", Weights.NORM_EPSILON));
  }

  private String parameter(String name) {
    return graph.floats(weights.get(name));
  }

  /** A quantised input: the names of its values in the graph, and what it was multiplied by. */
  private record Bytes(String units, String scale, String zero, Matrix smoothing) {}
}
