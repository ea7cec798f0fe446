package dev.tickertone.finetune;

import dev.tickertone.model.classify.Example;
import dev.tickertone.model.classify.Question;
import dev.tickertone.model.classify.encoder.EncoderFile;
import dev.tickertone.model.classify.encoder.WordPieces;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** How the shipped encoder is made: deeper teachers learn the labels, and it learns from both. */
final class Recipe {
  private static final int TEACHER_EPOCHS = 2;
  private static final float TEACHER_RATE = 1e-4f;
  private static final int ENCODER_EPOCHS = 4;
  private static final float ENCODER_RATE = 1.5e-4f;
  private static final int ROWS_FOR_RANGES = 1000;

  /** How much of a set an epoch goes through, where that is not all of it once. */
  private static final Map<String, Double> PASSES =
      Map.of(
          // Its labels follow general tone, not the outlook for a stock.
          "taborda",
          0.0,
          "twitter-financial-news",
          1.5,
          "sentfin",
          0.5,
          "stocktwits-unlabelled",
          0.67,
          TrainingData.RELABELLED,
          0.6);

  private final List<Example> examples;
  private final boolean bfloat16;
  private final Consumer<String> progress;

  /** Leaves out the rows that are held out for fitting the vote. */
  Recipe(List<Example> all, boolean bfloat16, Consumer<String> progress) {
    this.examples = all.stream().filter(example -> !example.heldOut()).toList();
    this.bfloat16 = bfloat16;
    this.progress = progress;
  }

  /** Fine-tunes a teacher, and asks it about every row, labelled or not. */
  Answers teach(Pretrained teacher) {
    Weights weights = train(teacher, Answers.NONE, TEACHER_EPOCHS, TEACHER_RATE);
    WordPieces pieces = new WordPieces(weights.vocabulary());
    List<Question> questions = examples.stream().map(Example::question).toList();
    progress.accept("answering " + questions.size() + " rows");
    try (Learner learner = new Learner(weights, bfloat16, progress)) {
      Map<List<Integer>, List<Float>> chances =
          learner.predict(
              questions.stream().map(pieces::tokens).distinct().toList(), (layer, input) -> {});
      return Answers.to(
          questions, question -> Objects.requireNonNull(chances.get(pieces.tokens(question))));
    }
  }

  EncoderFile encoder(Answers teachers) {
    Weights weights = train(Pretrained.MINI_LM, teachers, ENCODER_EPOCHS, ENCODER_RATE);
    WordPieces pieces = new WordPieces(weights.vocabulary());
    List<Example> shuffled = new ArrayList<>(examples);
    Collections.shuffle(shuffled, new Random(0));
    List<List<Integer>> sample =
        shuffled.stream().limit(ROWS_FOR_RANGES).map(row -> pieces.tokens(row.question())).toList();
    return Export.of(weights, Ranges.of(weights, sample));
  }

  private Weights train(Pretrained start, Answers teachers, int epochs, float rate) {
    Weights weights = MarketVocabulary.fit(start.load(), examples);
    // Teachers that meet the rows in different orders differ more, which improves their mean.
    Random random = new Random(start.name().hashCode());
    Curriculum curriculum =
        new Curriculum(examples, teachers, new WordPieces(weights.vocabulary()), random);
    try (Learner learner = new Learner(weights, bfloat16, progress)) {
      learner.learn(
          Stream.generate(() -> curriculum.epoch(set -> PASSES.getOrDefault(set, 1.0)))
              .limit(epochs)
              .toList(),
          rate,
          random);
    }
    return weights;
  }
}
