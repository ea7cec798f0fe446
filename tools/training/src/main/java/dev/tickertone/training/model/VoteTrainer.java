package dev.tickertone.training.model;

import dev.tickertone.model.classify.Example;
import dev.tickertone.model.classify.Label;
import dev.tickertone.model.classify.vote.Evidence;
import dev.tickertone.model.classify.vote.WeightedVote;
import dev.tickertone.model.classify.vote.WeightedVote.SureAt;
import dev.tickertone.model.classify.vote.Weights;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * Learns the vote's weights from what voters said about rows that they were not fitted to. Its
 * constants were chosen on the development sets that the model card names.
 */
final class VoteTrainer {
  private static final double STIFFNESS = 10;
  private static final SureAt SURE_AT = new SureAt(0.9, 0.75);

  /** See {@link #forUnfamiliarChatter}. */
  private static final double OPINION_KEPT = 0.8;

  private static final double OPINION_ADDED = 0.2;

  /** How many rows of each data set have each label. */
  private final Map<String, Map<Label, Long>> labelCounts;

  VoteTrainer(List<Example> labelled) {
    labelCounts =
        labelled.stream()
            .collect(
                Collectors.groupingBy(
                    Example::dataset,
                    Collectors.groupingBy(VoteTrainer::label, Collectors.counting())));
  }

  /** The vote before any data: the scorer's word, or its average with the encoder's. */
  static WeightedVote average(boolean withEncoder) {
    double[] weights = new double[Evidence.SIGNS];
    weights[Evidence.SCORER] = withEncoder ? 0.5 : 1;
    weights[Evidence.ENCODER] = withEncoder ? 0.5 : 0;
    return new WeightedVote(Weights.of(weights, weights), Weights.of(weights, weights), SURE_AT);
  }

  /**
   * A vote that starts from {@link Label#ofScore} of the regression, and always asks the encoder.
   */
  static WeightedVote followingTheRegression() {
    double[] direction = new double[Evidence.SIGNS];
    direction[Evidence.REGRESSION] = 2;
    double[] opinion = direction.clone();
    opinion[Evidence.CONSTANT] = -1;
    return new WeightedVote(
        Weights.of(opinion, opinion), Weights.of(direction, direction), SureAt.NEVER);
  }

  /** Moves a vote as far as the evidence on these labelled rows justifies. */
  WeightedVote fit(List<Example> rows, List<Evidence> evidence, WeightedVote start) {
    List<RidgeLogistic.Row> opinions = new ArrayList<>();
    List<RidgeLogistic.Row> directions = new ArrayList<>();
    for (int i = 0; i < rows.size(); i++) {
      Label label = label(rows.get(i));
      Map<Label, Long> counts = Objects.requireNonNull(labelCounts.get(rows.get(i).dataset()));
      boolean threeWay = counts.containsKey(Label.NEUTRAL);
      double chatter = evidence.get(i).scores().chatter();
      if (threeWay) {
        opinions.add(
            new RidgeLogistic.Row(
                Weights.row(evidence.get(i).opinion(), chatter), label != Label.NEUTRAL, 1));
      }
      if (label != Label.NEUTRAL) {
        // Authors tag three bullish posts for each bearish one; that must not make doubt bullish.
        double weight =
            threeWay
                ? 1
                : counts.values().stream().mapToLong(count -> count).average().orElseThrow()
                    / counts.getOrDefault(label, 1L);
        directions.add(
            new RidgeLogistic.Row(
                Weights.row(evidence.get(i).direction(), chatter), label == Label.BULLISH, weight));
      }
    }
    return new WeightedVote(
        new Weights(RidgeLogistic.fit(opinions, start.opinion().values(), STIFFNESS)),
        new Weights(RidgeLogistic.fit(directions, start.direction().values(), STIFFNESS)),
        start.sureAt());
  }

  /**
   * Held-out chatter shares its sources and its labeller with the training rows, so a vote learned
   * on it is too sure of itself on other people's posts, and calls too many of them neutral.
   */
  static WeightedVote forUnfamiliarChatter(WeightedVote learned) {
    double[] opinion = learned.opinion().values();
    for (int sign = 0; sign < Evidence.SIGNS; sign++) {
      opinion[Evidence.SIGNS + sign] *= OPINION_KEPT;
    }
    opinion[Evidence.SIGNS + Evidence.CONSTANT] += OPINION_ADDED;
    return new WeightedVote(new Weights(opinion), learned.direction(), learned.sureAt());
  }

  private static Label label(Example labelled) {
    return Objects.requireNonNull(labelled.labelOrSideOfScore());
  }
}
