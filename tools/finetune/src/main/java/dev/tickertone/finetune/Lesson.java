package dev.tickertone.finetune;

import dev.tickertone.model.classify.Label;
import java.util.Arrays;
import java.util.List;

/**
 * One input and what to answer.
 *
 * @param answer the wanted chance of each label, in the order of {@link Label}
 * @param sidesOnly whether its set has no neutral class, so that it says which side a post is on
 *     and nothing on whether it takes one
 */
record Lesson(List<Integer> tokens, List<Float> answer, boolean sidesOnly) {
  private static final float LEAST_CHANCE = 1e-6f;

  static Lesson of(List<Integer> tokens, Label label, boolean sidesOnly) {
    return new Lesson(
        tokens,
        Arrays.stream(Label.values()).map(each -> each == label ? 1f : 0f).toList(),
        sidesOnly);
  }

  /** Halfway to the teachers' answer, which tells a clear case from a doubtful or wrong label. */
  Lesson softenedBy(List<Float> taught) {
    return new Lesson(
        tokens, Answers.mean(List.of(answer, sidesOnly ? sides(taught) : taught)), sidesOnly);
  }

  private static List<Float> sides(List<Float> chances) {
    float bullish = Math.max(chances.get(Label.BULLISH.index()), LEAST_CHANCE);
    float bearish = Math.max(chances.get(Label.BEARISH.index()), LEAST_CHANCE);
    return List.of(bullish / (bullish + bearish), bearish / (bullish + bearish), 0f);
  }
}
