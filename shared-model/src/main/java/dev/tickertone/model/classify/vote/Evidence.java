package dev.tickertone.model.classify.vote;

import dev.tickertone.model.classify.Label;
import dev.tickertone.model.classify.encoder.Reading;
import dev.tickertone.model.classify.paper.PaperVotes;
import dev.tickertone.model.classify.score.Scores;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What the voters said about one question.
 *
 * @param reading null when the encoder was not asked
 * @param regression the output of the model's own regression, where it has one
 */
public record Evidence(
    PaperVotes paper, Scores scores, @Nullable Reading reading, @Nullable Double regression) {
  /** Where each voter stands among the signs that the vote weighs. The paper's five come last. */
  public static final int CONSTANT = 0;

  public static final int SCORER = 1;
  public static final int ENCODER = 2;
  public static final int REGRESSION = 3;
  public static final int SIGNS = 11;

  private static final int SCORER_STRENGTH = 4;
  private static final int ENCODER_STRENGTH = 5;
  private static final int PAPER = 6;

  /** Brings a score to about the range of log odds. */
  private static final double LOG_ODDS_PER_SCORE = 5;

  private static final double LEAST_CHANCE = 1e-6;

  /** Each piece of evidence with the regression's score for the same question. */
  public static List<Evidence> withRegression(List<Evidence> heard, double[] scores) {
    return IntStream.range(0, heard.size())
        .mapToObj(
            i ->
                new Evidence(
                    heard.get(i).paper, heard.get(i).scores, heard.get(i).reading, scores[i]))
        .toList();
  }

  /** Signs of bullish against bearish. */
  public double[] direction() {
    double[] signs = new double[SIGNS];
    signs[CONSTANT] = 1;
    signs[SCORER] = scores.direction();
    signs[ENCODER] = encoderDirection();
    signs[REGRESSION] = regression == null ? 0 : regression * LOG_ODDS_PER_SCORE;
    for (int voter = 0; voter < SIGNS - PAPER; voter++) {
      signs[PAPER + voter] = paper.labels().get(voter).sign();
    }
    return signs;
  }

  /** Signs of an opinion against none. A clear direction is one of them. */
  public double[] opinion() {
    double[] signs = direction();
    signs[SCORER_STRENGTH] = signs[SCORER];
    signs[ENCODER_STRENGTH] = signs[ENCODER];
    for (int sign = 0; sign < SIGNS; sign++) {
      signs[sign] = Math.abs(signs[sign]);
    }
    signs[SCORER] = scores.opinion();
    signs[ENCODER] = encoderOpinion();
    return signs;
  }

  private double encoderDirection() {
    return reading == null
        ? 0
        : logOdds(reading.chance(Label.BULLISH), reading.chance(Label.BEARISH));
  }

  private double encoderOpinion() {
    return reading == null
        ? 0
        : logOdds(1 - reading.chance(Label.NEUTRAL), reading.chance(Label.NEUTRAL));
  }

  private static double logOdds(double chance, double against) {
    return StrictMath.log(Math.max(chance, LEAST_CHANCE) / Math.max(against, LEAST_CHANCE));
  }
}
