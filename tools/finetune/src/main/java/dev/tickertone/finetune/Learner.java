package dev.tickertone.finetune;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import ai.djl.pytorch.engine.PtNDArray;
import ai.djl.pytorch.jni.JniUtils;
import ai.djl.training.GradientCollector;
import ai.djl.training.optimizer.Optimizer;
import ai.djl.training.tracker.Tracker;
import dev.tickertone.model.classify.Label;
import dev.tickertone.model.classify.encoder.SameLength;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Trains weights in place, with Adam, a short warm-up and then linear decay. */
final class Learner implements AutoCloseable {
  private static final int BATCH = 48;
  private static final double WARM_UP = 0.05;
  private static final float WORD_RATE_FACTOR = 4;
  private static final float RULED_OUT = -1e4f;
  private static final int CLASSES = Label.values().length;
  private static final int STEPS_BETWEEN_REPORTS = 100;

  /** Far above a sound gradient's length. In bfloat16, a rare one is huge or not a number. */
  private static final float GREATEST_GRADIENT = 1000;

  private static final int MOST_SKIPPED = 200;

  private final Network network;
  private final WordTable words;
  private final int width;
  private final Consumer<String> progress;
  private int skipped;

  Learner(Weights weights, boolean bfloat16, Consumer<String> progress) {
    this.network = new Network(weights, bfloat16);
    this.words = new WordTable(weights);
    this.width = weights.width();
    this.progress = progress;
  }

  void learn(List<List<Lesson>> epochs, float peakRate, Random random) {
    Torch.engine().setRandomSeed(random.nextInt());
    List<List<Lesson>> batches = new ArrayList<>();
    for (List<Lesson> epoch : epochs) {
      List<Lesson> lessons = new ArrayList<>(epoch);
      Collections.shuffle(lessons, random);
      List<List<Lesson>> drawn = SameLength.batches(lessons, Lesson::tokens, length -> BATCH);
      Collections.shuffle(drawn, random);
      batches.addAll(drawn);
    }
    int steps = batches.size();
    Tracker rates =
        step -> peakRate * (float) Math.min(step / (WARM_UP * steps), 1 - (step - 1.0) / steps);
    Optimizer optimizer = Optimizer.adam().optLearningRateTracker(rates).build();
    network.parameters().values().forEach(parameter -> parameter.setRequiresGradient(true));
    double loss = 0;
    for (int step = 1; step <= steps; step++) {
      loss += step(batches.get(step - 1), optimizer, rates.getNewValue(step));
      if (step % STEPS_BETWEEN_REPORTS == 0) {
        progress.accept(
            String.format(
                Locale.ROOT,
                "step %d of %d, loss %.3f",
                step,
                steps,
                loss / STEPS_BETWEEN_REPORTS));
        loss = 0;
      }
    }
    network.parameters().values().forEach(parameter -> parameter.setRequiresGradient(false));
    network.store();
  }

  /** Each input's chances, in the order of {@link Label}. */
  Map<List<Integer>, List<Float>> predict(
      Collection<List<Integer>> inputs, BiConsumer<String, NDArray> observer) {
    Map<List<Integer>, List<Float>> chances = new HashMap<>();
    for (List<List<Integer>> batch : SameLength.batches(inputs, each -> each, length -> BATCH)) {
      try (NDManager scope = Torch.newManager()) {
        float[] all =
            network.logits(embed(scope, batch), false, observer).softmax(1).toFloatArray();
        for (int row = 0; row < batch.size(); row++) {
          chances.put(
              batch.get(row),
              IntStream.range(row * CLASSES, (row + 1) * CLASSES).mapToObj(i -> all[i]).toList());
        }
      }
    }
    return chances;
  }

  private float step(List<Lesson> batch, Optimizer optimizer, float rate) {
    List<List<Integer>> inputs = batch.stream().map(Lesson::tokens).toList();
    try (NDManager scope = Torch.newManager()) {
      NDArray embedded = embed(scope, inputs);
      embedded.setRequiresGradient(true);
      NDArray loss;
      try (GradientCollector collector = Torch.engine().newGradientCollector()) {
        loss = loss(network.logits(embedded, true, (layer, input) -> {}), batch);
        collector.backward(loss);
      }
      Map<String, NDArray> gradients = new TreeMap<>();
      network
          .parameters()
          .forEach((name, parameter) -> gradients.put(name, parameter.getGradient()));
      NDArray wordGradient = embedded.getGradient();
      if (!Stream.concat(gradients.values().stream(), Stream.of(wordGradient))
          .allMatch(each -> each.norm().getFloat() < GREATEST_GRADIENT)) {
        skip(embedded.getShape());
        return 0;
      }
      network
          .parameters()
          .forEach((name, parameter) -> optimizer.update(name, parameter, gradients.get(name)));
      words.update(inputs, wordGradient.toFloatArray(), rate * WORD_RATE_FACTOR);
      return loss.getFloat();
    }
  }

  /** One step on a wild gradient would ruin the weights that it touches. */
  private void skip(Shape batch) {
    if (++skipped > MOST_SKIPPED) {
      throw new IllegalStateException(
          "Training failed: over %d batches had wild gradients. Try again without --bfloat16"
              .formatted(MOST_SKIPPED));
    }
    progress.accept("skipped a batch of " + batch + ": its gradient is wild");
    network.parameters().values().forEach(parameter -> JniUtils.zeroGrad((PtNDArray) parameter));
  }

  private static NDArray loss(NDArray logits, List<Lesson> batch) {
    float[][] answers = new float[batch.size()][CLASSES];
    float[][] offsets = new float[batch.size()][CLASSES];
    for (int row = 0; row < batch.size(); row++) {
      Lesson lesson = batch.get(row);
      for (int label = 0; label < CLASSES; label++) {
        answers[row][label] = lesson.answer().get(label);
      }
      offsets[row][Label.NEUTRAL.index()] = lesson.sidesOnly() ? RULED_OUT : 0;
    }
    NDManager scope = logits.getManager();
    return logits
        .add(scope.create(offsets))
        .logSoftmax(1)
        .mul(scope.create(answers))
        .sum()
        .div(-BATCH);
  }

  private NDArray embed(NDManager scope, List<List<Integer>> batch) {
    return scope.create(words.lookUp(batch), new Shape(batch.size(), batch.get(0).size(), width));
  }

  @Override
  public void close() {
    network.close();
  }
}
