package dev.tickertone.training.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickertone.model.classify.Example;
import dev.tickertone.model.classify.Judge;
import dev.tickertone.model.classify.Label;
import dev.tickertone.model.classify.LabelRule;
import dev.tickertone.model.classify.Question;
import dev.tickertone.model.classify.Verdict;
import dev.tickertone.model.classify.vote.SentimentModel;
import dev.tickertone.model.match.CompanyMatcher;
import dev.tickertone.model.post.PostKind;
import dev.tickertone.model.post.Watchlist;
import dev.tickertone.platform.files.ExampleFile;
import dev.tickertone.platform.files.Input;
import dev.tickertone.platform.files.RowProblem;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks the model that ships. */
class DefaultModelTest {
  private static final Path FILE =
      Path.of(System.getProperty("project.root"), "models", "default.ttm");
  private static final SentimentModel MODEL = load();
  private static final CompanyMatcher MATCHER = new CompanyMatcher(Watchlist.EVERY_CASHTAG);

  private static SentimentModel load() {
    try {
      return SentimentModel.read(Files.readAllBytes(FILE), FILE.toString());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Question question(String text, @Nullable String target) {
    return MATCHER.question(text, PostKind.POST, Map.of(), target, List.of());
  }

  private static List<Verdict> fullAndFast(String text, @Nullable String target) {
    return Stream.of(false, true)
        .map(
            fast ->
                MODEL.judge(fast, LabelRule.WEIGHTED).judge(List.of(question(text, target))).get(0))
        .toList();
  }

  @Test
  void itIsSmallAndHoldsTodaysLexicon() throws IOException {
    assertThat(Files.size(FILE)).isLessThan(30_000_000);
    assertThat(MODEL.paper().lexicon().source()).isEqualTo(DefaultLexicon.read().source());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          $ACME beats estimates and raises its guidance | BULLISH
          $ACME to the moon 🚀🚀🚀 | BULLISH
          $ACME loaded up on 150c, breakout coming | BULLISH
          $ACME shares plunge after a profit warning | BEARISH
          $ACME buying puts, this garbage is going to zero | BEARISH
          $ACME this is not good | BEARISH
          $ACME 📉📉📉 | BEARISH
          $ACME will hold its annual meeting on 4 May | NEUTRAL
          When does $ACME report earnings? | NEUTRAL
          $ACME join our free chat room https://example.com/x | NEUTRAL
          $ACME | NEUTRAL
          """)
  void obviousSentencesGetTheObviousLabel(String text, Label expected) {
    assertThat(fullAndFast(text, "ACME")).map(Verdict::label).containsOnly(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "$ACME beats estimates as $BOLT slumps",
        "$BOLT tumbles on weak sales while $ACME surges",
        "Long $ACME, short $BOLT",
        "$ACME up 8%, $BOLT down 6%"
      })
  void twoCompaniesInOnePostGetOppositeLabels(String text) {
    assertThat(fullAndFast(text, "ACME"))
        .allMatch(verdict -> verdict.label() == Label.BULLISH && verdict.score() > 0);
    assertThat(fullAndFast(text, "BOLT"))
        .allMatch(verdict -> verdict.label() == Label.BEARISH && verdict.score() < 0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"company-news", "micro-caps"})
  void fourInFiveAreRightOnKindsOfTextThatNoPublicSetCovers(String kind) {
    Path file = Path.of("src/test/resources/checks/model-labelled-" + kind + ".jsonl");
    List<Example> rows = ExampleFile.read(Input.of(file), MATCHER, RowProblem::fail);

    List<Verdict> verdicts =
        MODEL.judge(false, LabelRule.WEIGHTED).judge(rows.stream().map(Example::question).toList());

    assertThat(rows).hasSize(300);
    assertThat(
            IntStream.range(0, rows.size())
                .filter(row -> verdicts.get(row).label() == rows.get(row).label())
                .count())
        .isGreaterThanOrEqualTo(240);
  }

  @Test
  void negatingAStrongWordIsNotPraise() {
    assertThat(fullAndFast("$ACME not the worst", null))
        .allMatch(
            verdict -> verdict.votes().get("naive") == Label.NEUTRAL && verdict.score() < 0.5);
  }

  @Test
  void fiftyRocketsCountAsThree() {
    assertThat(fullAndFast("$ACME dilution again " + "🚀".repeat(50), null))
        .isEqualTo(fullAndFast("$ACME dilution again 🚀🚀🚀", null));
  }

  @Test
  void theEndOfAVeryLongPostIsRead() {
    String text =
        "The meeting is in the usual room. ".repeat(1400)
            + "$ACME is a terrible fraud and will crash.";
    assertThat(fullAndFast(text, "ACME"))
        .allMatch(verdict -> verdict.votes().get("naive") == Label.BEARISH);
  }

  @Test
  void eachWayOfJudgingHasItsOwnIdentity() {
    assertThat(MODEL.judge(false, LabelRule.MAJORITY).modelId())
        .isEqualTo(MODEL.judge(false, LabelRule.WEIGHTED).modelId() + "-majority");
  }

  @Provide
  Arbitrary<List<String>> batches() {
    return Arbitraries.of(
            "$ACME", "$BOLT", "not", "up", "crash", "hold", "maybe", "puts", "great", "?", "as",
            "🚀", "-5%", "reports")
        .list()
        .ofMinSize(1)
        .ofMaxSize(8)
        .map(words -> String.join(" ", words))
        .list()
        .ofMinSize(2)
        .ofMaxSize(6);
  }

  @Property(seed = "9", tries = 60)
  void verdictsAgreeWithThemselvesAndIgnoreTheirBatch(
      @ForAll("batches") List<String> texts, @ForAll LabelRule rule) {
    Judge judge = MODEL.judge(false, rule);
    List<Question> questions =
        texts.stream()
            .flatMap(text -> Stream.of(question(text, null), question(text, "ACME")))
            .toList();
    List<Verdict> verdicts = judge.judge(questions);
    assertThat(verdicts)
        .isEqualTo(
            questions.stream().map(question -> judge.judge(List.of(question)).get(0)).toList());
    for (Verdict verdict : verdicts) {
      if (verdict.label() == Label.NEUTRAL) {
        assertThat(verdict.score()).isBetween(-0.3, 0.3);
      } else {
        assertThat(verdict.score() * verdict.label().sign()).isBetween(0.01, 1.0);
      }
      if (rule == LabelRule.MAJORITY) {
        assertThat(verdict.label())
            .isEqualTo(Objects.requireNonNullElse(verdict.majority(), Label.NEUTRAL));
      }
    }
  }
}
