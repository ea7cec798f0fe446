package dev.tickertone.finetune;

import ai.onnx.proto.OnnxMl.GraphProto;
import ai.onnx.proto.OnnxMl.ModelProto;
import ai.onnx.proto.OnnxMl.NodeProto;
import ai.onnx.proto.OnnxMl.TensorProto;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.tickertone.model.classify.Label;
import dev.tickertone.model.classify.encoder.WordPieces;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.TreeMap;

/** Encoders of one width and vocabulary, read from the jars in which LangChain4j publishes them. */
enum Pretrained {
  MINI_LM("all-minilm-l6-v2"),
  BGE("bge-small-en-v1.5"),
  E5("e5-small-v2");

  private static final double HEAD_SPREAD = 0.04;

  private final String model;

  Pretrained(String model) {
    this.model = model;
  }

  Weights load() {
    try {
      return read();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Weights read() throws IOException {
    GraphProto graph;
    try (InputStream in = open(".onnx")) {
      graph = ModelProto.parseFrom(in).getGraph();
    }
    Map<String, Matrix> stored = new TreeMap<>();
    for (TensorProto tensor : graph.getInitializerList()) {
      if (tensor.getDataType() == TensorProto.DataType.FLOAT_VALUE) {
        stored.put(tensor.getName(), matrix(tensor));
      }
    }
    Map<String, Matrix> layers = denseMatrices(graph, stored);
    stored.forEach(
        (name, matrix) -> {
          if (name.startsWith("encoder.") || name.startsWith(Weights.INPUT_NORM)) {
            layers.put(name, matrix);
          }
        });
    Matrix words = embeddings(stored, "word");
    int classes = Label.values().length;
    float[] head = new float[classes * words.columns()];
    Random random = new Random(0);
    for (int i = 0; i < head.length; i++) {
      head[i] = (float) random.nextGaussian(0, HEAD_SPREAD);
    }
    layers.put(Weights.CLASSES + Weights.WEIGHT, new Matrix(words.columns(), head));
    layers.put(Weights.CLASSES + Weights.BIAS, new Matrix(classes, new float[classes]));
    return new Weights(vocabulary(), words, positions(stored), layers);
  }

  /** The export lost the matrices' names, but each one's product is added to a named bias. */
  private static Map<String, Matrix> denseMatrices(GraphProto graph, Map<String, Matrix> stored) {
    Map<String, Matrix> byProduct = new HashMap<>();
    Map<String, Matrix> named = new TreeMap<>();
    for (NodeProto node : graph.getNodeList()) {
      if (node.getOpType().equals("MatMul") && stored.containsKey(node.getInput(1))) {
        byProduct.put(node.getOutput(0), stored.get(node.getInput(1)));
      } else if (node.getOpType().equals("Add") && byProduct.containsKey(node.getInput(1))) {
        named.put(
            node.getInput(0).replace(Weights.BIAS, Weights.WEIGHT),
            byProduct.get(node.getInput(1)).transposed());
      }
    }
    return named;
  }

  /** Every token is of the first segment, so that segment's vector is folded in. */
  private static Matrix positions(Map<String, Matrix> stored) {
    Matrix segments = embeddings(stored, "token_type");
    int width = segments.columns();
    float[] values =
        Arrays.copyOf(embeddings(stored, "position").values(), WordPieces.MOST_TOKENS * width);
    for (int i = 0; i < values.length; i++) {
      values[i] += segments.get(0, i % width);
    }
    return new Matrix(width, values);
  }

  private static Matrix embeddings(Map<String, Matrix> stored, String kind) {
    return Objects.requireNonNull(stored.get("embeddings." + kind + "_embeddings.weight"));
  }

  private static Matrix matrix(TensorProto tensor) {
    FloatBuffer raw =
        tensor.getRawData().asReadOnlyByteBuffer().order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer();
    float[] values = new float[raw.remaining()];
    raw.get(values);
    return new Matrix((int) tensor.getDims(tensor.getDimsCount() - 1), values);
  }

  private List<String> vocabulary() throws IOException {
    try (InputStream in = open("-tokenizer.json")) {
      return new ObjectMapper()
          .readTree(in)
          .at("/model/vocab")
          .propertyStream()
          .sorted(Comparator.comparingInt(token -> token.getValue().asInt()))
          .map(Map.Entry::getKey)
          .toList();
    }
  }

  private InputStream open(String suffix) {
    return Objects.requireNonNull(Pretrained.class.getResourceAsStream("/" + model + suffix));
  }
}
