package dev.tickertone.finetune;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.tickertone.model.classify.Label;
import dev.tickertone.model.classify.Message;
import dev.tickertone.model.classify.Question;
import dev.tickertone.model.classify.encoder.Encoder;
import dev.tickertone.model.classify.encoder.Marker;
import dev.tickertone.model.classify.encoder.Reading;
import dev.tickertone.model.classify.encoder.WordPieces;
import dev.tickertone.model.post.PostKind;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Trains and exports a one-block encoder of random weights, which takes a few seconds. */
@EnabledIf("hasTorch")
class FineTuningTest {
  private static final int WIDTH = 64;
  private static final List<String> VOCABULARY =
      Stream.concat(
              Stream.of(Marker.values()).map(Marker::token),
              Stream.of("up", "down", "flat", "today"))
          .toList();
  private static final WordPieces PIECES = new WordPieces(VOCABULARY);
  private static final Map<String, Label> MEANINGS =
      new TreeMap<>(Map.of("up", Label.BULLISH, "down", Label.BEARISH, "flat", Label.NEUTRAL));

  static boolean hasTorch() {
    return FineTuningTest.class.getResource("/native/lib/pytorch.properties") != null;
  }

  private static Question question(String text) {
    return new Question(new Message(text, PostKind.POST, Map.of(), List.of()), null);
  }

  private static List<Lesson> lessons() {
    List<Lesson> lessons = new ArrayList<>();
    MEANINGS.forEach(
        (word, label) -> {
          for (String text : List.of(word + " today", "today " + word)) {
            lessons.add(Lesson.of(PIECES.tokens(question(text)), label, false));
          }
        });
    return lessons;
  }

  private static Weights randomWeights() {
    Random random = new Random(1);
    Map<String, Matrix> layers = new TreeMap<>();
    String block = "encoder.layer.0.";
    for (String dense :
        List.of(
            Weights.QUERY,
            Weights.KEY,
            Weights.VALUE,
            Weights.ATTENDED,
            Weights.EXPAND,
            Weights.CONTRACT)) {
      layers.put(block + dense + Weights.WEIGHT, matrix(WIDTH, WIDTH, 0, random));
      layers.put(block + dense + Weights.BIAS, matrix(1, WIDTH, 0, random));
    }
    for (String norm :
        List.of(Weights.INPUT_NORM, block + Weights.ATTENDED_NORM, block + Weights.OUTPUT_NORM)) {
      layers.put(norm + Weights.WEIGHT, matrix(1, WIDTH, 1, random));
      layers.put(norm + Weights.BIAS, matrix(1, WIDTH, 0, random));
    }
    layers.put(Weights.CLASSES + Weights.WEIGHT, matrix(3, WIDTH, 0, random));
    layers.put(Weights.CLASSES + Weights.BIAS, matrix(1, 3, 0, random));
    return new Weights(
        VOCABULARY,
        matrix(VOCABULARY.size(), WIDTH, 0, random),
        matrix(WordPieces.MOST_TOKENS, WIDTH, 0, random),
        layers);
  }

  private static Matrix matrix(int rows, int columns, double mean, Random random) {
    float[] values = new float[rows * columns];
    for (int i = 0; i < values.length; i++) {
      values[i] = (float) random.nextGaussian(mean, 0.1);
    }
    return new Matrix(columns, values);
  }

  private static List<Question> randomQuestions() {
    Random random = new Random(2);
    return Stream.generate(
            () ->
                random
                    .ints(random.nextInt(12), Marker.values().length, VOCABULARY.size())
                    .mapToObj(VOCABULARY::get)
                    .collect(Collectors.joining(" ")))
        .limit(300)
        .map(FineTuningTest::question)
        .toList();
  }

  private static Encoder exported(Weights weights) {
    List<List<Integer>> inputs = randomQuestions().stream().map(PIECES::tokens).toList();
    return Encoder.load(ByteBuffer.wrap(Export.of(weights, Ranges.of(weights, inputs)).toBytes()));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void everyLayerLearnsAndTheExportedEncoderKnowsTheLessons(boolean bfloat16) {
    Weights weights = randomWeights();
    try (Learner learner = new Learner(weights, bfloat16, line -> {})) {
      learner.learn(Collections.nCopies(40, lessons()), 3e-3f, new Random(1));
    }

    Weights before = randomWeights();
    assertThat(weights.words().values()).isNotEqualTo(before.words().values());
    assertThat(weights.layers())
        .allSatisfy(
            (name, matrix) ->
                assertThat(matrix.values()).as(name).isNotEqualTo(before.get(name).values()));
    try (Encoder encoder = exported(weights)) {
      assertThat(
              encoder.read(
                  List.of(question("up today"), question("today down"), question("flat today"))))
          .map(Reading::label)
          .containsExactly(Label.BULLISH, Label.BEARISH, Label.NEUTRAL);
    }
  }

  @Test
  void aSetWithoutNeutralRowsTeachesNothingAboutNeutral() {
    Weights weights = randomWeights();
    try (Learner learner = new Learner(weights, false, line -> {})) {
      Lesson lesson = Lesson.of(PIECES.tokens(question("up")), Label.BULLISH, true);
      learner.learn(Collections.nCopies(3, List.of(lesson)), 1e-2f, new Random(1));
    }

    Matrix before = randomWeights().get(Weights.CLASSES + Weights.BIAS);
    Matrix after = weights.get(Weights.CLASSES + Weights.BIAS);
    assertThat(after.get(0, Label.BULLISH.index()))
        .isGreaterThan(before.get(0, Label.BULLISH.index()));
    assertThat(after.get(0, Label.NEUTRAL.index())).isEqualTo(before.get(0, Label.NEUTRAL.index()));
  }

  private static List<Lesson> wildBatch(float answer) {
    return List.of(new Lesson(PIECES.tokens(question("up")), List.of(answer, 0f, 0f), false));
  }

  @ParameterizedTest
  @ValueSource(floats = {Float.NaN, Float.POSITIVE_INFINITY, 1e30f, 1e9f})
  void aBatchWithAWildGradientIsReportedAndChangesNoWeight(float answer) {
    Weights weights = randomWeights();
    List<String> progress = new ArrayList<>();
    try (Learner learner = new Learner(weights, false, progress::add)) {
      learner.learn(List.of(wildBatch(answer)), 1e-3f, new Random(1));
    }

    assertThat(progress).singleElement().asString().startsWith("skipped a batch");
    assertThat(weights).usingRecursiveComparison().isEqualTo(randomWeights());
  }

  @Test
  void trainingThatKeepsSkippingFails() {
    try (Learner learner = new Learner(randomWeights(), false, line -> {})) {
      List<List<Lesson>> epochs = Collections.nCopies(201, wildBatch(Float.NaN));

      assertThatThrownBy(() -> learner.learn(epochs, 1e-3f, new Random(1)))
          .hasMessageStartingWith("Training failed");
    }
  }

  @Test
  void int8OnOnnxRuntimeAgreesWithFullPrecisionOnPyTorch() {
    Weights weights = randomWeights();
    List<Question> questions = randomQuestions();
    try (Learner learner = new Learner(weights, false, line -> {});
        Encoder encoder = exported(weights)) {
      Map<List<Integer>, List<Float>> full =
          learner.predict(questions.stream().map(PIECES::tokens).toList(), (layer, input) -> {});
      List<Reading> readings = encoder.read(questions);

      for (int i = 0; i < questions.size(); i++) {
        for (Label label : Label.values()) {
          assertThat(readings.get(i).chance(label))
              .isCloseTo(
                  full.get(PIECES.tokens(questions.get(i))).get(label.index()), within(0.02));
        }
      }
    }
  }

  @Test
  void aReadingIsTheSameToTheLastBitAloneAndInABatch() {
    List<Question> questions = randomQuestions();
    try (Encoder encoder = exported(randomWeights())) {
      List<Reading> together = encoder.read(questions);

      for (int i = 0; i < questions.size(); i++) {
        assertThat(encoder.read(List.of(questions.get(i))).get(0))
            .usingRecursiveComparison()
            .isEqualTo(together.get(i));
      }
    }
  }
}
