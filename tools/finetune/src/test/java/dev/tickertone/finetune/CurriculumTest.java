package dev.tickertone.finetune;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickertone.model.classify.Example;
import dev.tickertone.model.classify.Label;
import dev.tickertone.model.classify.Message;
import dev.tickertone.model.classify.Question;
import dev.tickertone.model.classify.encoder.Marker;
import dev.tickertone.model.classify.encoder.WordPieces;
import dev.tickertone.model.post.PostKind;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class CurriculumTest {
  private static final int WORDS = 30;
  private static final WordPieces PIECES =
      new WordPieces(
          Stream.concat(
                  Stream.of(Marker.values()).map(Marker::token),
                  IntStream.range(0, WORDS).mapToObj(String::valueOf))
              .toList());

  private static Example row(String set, @Nullable Label label, String text) {
    Question question = new Question(new Message(text, PostKind.POST, Map.of(), List.of()), null);
    return new Example(set, "1", question, label, null);
  }

  private static List<Example> rows(String set, Label label, int count) {
    return Collections.nCopies(count, row(set, label, "text"));
  }

  private static List<Lesson> taught(Example answered, Example... others) {
    Answers answers = Answers.to(List.of(answered.question()), any -> List.of(0.1f, 0.3f, 0.6f));
    List<Example> all = Stream.concat(Stream.of(answered), Stream.of(others)).toList();
    return new Curriculum(all, answers, PIECES, new Random(1)).epoch(set -> 1);
  }

  private static void assertAnswer(Lesson lesson, double... chances) {
    assertThat(lesson.answer().stream().mapToDouble(Float::doubleValue).toArray())
        .containsExactly(chances, within(1e-6));
  }

  @Test
  void aSetOfTwoSidesIsNearlyBalancedAndASetOfThreeLabelsIsKeptWhole() {
    List<Example> examples =
        Stream.of(
                rows("tags", Label.BULLISH, 100),
                rows("tags", Label.BEARISH, 10),
                rows("news", Label.NEUTRAL, 30),
                rows("news", Label.BEARISH, 1))
            .flatMap(List::stream)
            .toList();

    List<Lesson> epoch =
        new Curriculum(examples, Answers.NONE, PIECES, new Random(1))
            .epoch(set -> set.equals("news") ? 2 : 1);

    assertThat(epoch).filteredOn(Lesson::sidesOnly).hasSize(14 + 10);
    assertThat(epoch).filteredOn(lesson -> !lesson.sidesOnly()).hasSize(2 * 31);
  }

  @Property(tries = 30, seed = "1")
  void twoHalfPassesMeetEveryRow(
      @ForAll @IntRange(min = 1, max = WORDS) int size, @ForAll long seed) {
    List<Example> examples =
        IntStream.range(0, size).mapToObj(i -> row("news", Label.NEUTRAL, "" + i)).toList();
    Curriculum curriculum = new Curriculum(examples, Answers.NONE, PIECES, new Random(seed));

    assertThat(
            Stream.of(curriculum.epoch(set -> 0.5), curriculum.epoch(set -> 0.5))
                .flatMap(List::stream)
                .map(Lesson::tokens)
                .distinct())
        .hasSize(size);
  }

  @Test
  void anUnlabelledRowTeachesTheTeachersAnswerOrNothing() {
    List<Lesson> epoch = taught(row("posts", null, "1"), row("posts", null, "2"));

    assertThat(epoch).map(Lesson::sidesOnly).containsExactly(false);
    assertAnswer(epoch.get(0), 0.1, 0.3, 0.6);
  }

  @Test
  void aLabelMeetsTheTeachersAnswerHalfway() {
    assertAnswer(taught(row("news", Label.NEUTRAL, "1")).get(0), 0.05, 0.15, 0.8);
  }

  @Test
  void anAuthorsTagMeetsOnlyTheTeachersViewOfTheSide() {
    // The teachers give 1 to 3 for bullish, so (1 + 0.25) / 2.
    assertAnswer(taught(row("tags", Label.BULLISH, "1")).get(0), 0.625, 0.375, 0);
  }
}
