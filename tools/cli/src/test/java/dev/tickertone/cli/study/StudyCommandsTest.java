package dev.tickertone.cli.study;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tickertone.cli.Outcome;
import dev.tickertone.cli.local.Home;
import dev.tickertone.model.classify.Label;
import dev.tickertone.model.classify.Verdict;
import dev.tickertone.model.market.DailyBar;
import dev.tickertone.model.market.TradingCalendar;
import dev.tickertone.model.panel.LabelledPost;
import dev.tickertone.model.post.Company;
import dev.tickertone.model.post.Post;
import dev.tickertone.model.post.PostKind;
import dev.tickertone.model.post.Ticker;
import dev.tickertone.model.post.Watchlist;
import dev.tickertone.platform.Installation;
import dev.tickertone.platform.settings.Settings;
import dev.tickertone.platform.store.PriceStore;
import dev.tickertone.platform.store.SettingsStore;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StudyCommandsTest {
  private static final TradingCalendar CALENDAR = TradingCalendar.NYSE;
  private static final Ticker ACME = new Ticker("ACME");
  private static final Instant RELEASE = Instant.parse("2024-05-01T20:30:00Z");
  private static final Instant SATURDAY = Instant.parse("2024-03-09T18:00:00Z");

  @TempDir static Path home;
  private static int ordinaryPosts;

  @BeforeAll
  static void storeASellOff() {
    Random random = new Random(1);
    List<LabelledPost> posts = new ArrayList<>();
    List<DailyBar> bars = new ArrayList<>();
    for (LocalDate day : CALENDAR.days(LocalDate.of(2024, 1, 2), LocalDate.of(2024, 5, 31))) {
      double move =
          day.equals(CALENDAR.tradingDayOf(RELEASE)) ? -0.15 : 0.01 * random.nextGaussian();
      bars.add(
          new DailyBar(
              day,
              10.0,
              10 + random.nextDouble(),
              9.0,
              10,
              random.nextLong(1000, 2000),
              move,
              false));
      for (int author = random.nextInt(6, 12); author > 0; author--) {
        posts.add(post(posts.size(), CALENDAR.open(day), Label.values()[random.nextInt(3)]));
      }
    }
    ordinaryPosts = posts.size();
    IntStream.range(0, 50).forEach(author -> posts.add(post(posts.size(), RELEASE, Label.BEARISH)));
    IntStream.range(0, 7).forEach(author -> posts.add(post(posts.size(), SATURDAY, Label.BULLISH)));
    Settings settings =
        Settings.DEFAULTS.withWatchlist(
            new Watchlist(List.of(new Company(ACME, "Acme", List.of(), List.of(), "Tools", null))));
    try (Home open = Home.open(home, new PrintWriter(new StringWriter()))) {
      Installation installation = open.installation(settings);
      SettingsStore.write(installation.data(), settings);
      installation.labels().put(posts);
      new PriceStore(installation.data()).merge(ACME, bars);
    }
  }

  private static LabelledPost post(int number, Instant time, Label label) {
    String id = Integer.toString(number);
    // Different words, or the day's screen would set the posts aside as copies.
    String text =
        Arrays.toString(id.chars().mapToObj(digit -> "word" + (char) (digit + 49)).toArray());
    Post post = new Post(id, "board", id, time, text, id, null, ACME, PostKind.POST, Map.of());
    Verdict verdict = new Verdict(label, label.sign(), 0.9, null, Map.of());
    return new LabelledPost(post, ACME, CALENDAR.tradingDayOf(time), verdict, "test", null);
  }

  private static Outcome run(String line) {
    return Outcome.of((Object[]) (line + "|--home|" + home).split("\\|", -1));
  }

  @ParameterizedTest
  @ValueSource(strings = {"2024-05-01 16:30", "2024-05-01T20:30:00Z", "2024-05-01T16:30:00-04:00"})
  void aTimeIsNewYorksUnlessItNamesAZone(String time) {
    Outcome run = run("announcement|$acme|--at|" + time);
    Path page = home.resolve("reports/announcements/on-demand/ACME-2024-05-01-1630.html");

    assertThat(run.out()).contains("Final.", "Negative reaction.").endsWith(page + "\n");
    assertThat(page).content(StandardCharsets.UTF_8).contains("Prices of SPY are missing");
  }

  @Test
  void anEarlierTimeGivesThatMorningsReport() throws IOException {
    JsonNode result =
        run("announcement|--sector|tools|--at|2024-05-01 16:30|--as-of|2024-05-02 08:00|--json")
            .json();

    assertThat(result.at("/status").asText()).isEqualTo("PRELIMINARY");
    assertThat(result.at("/reaction/posts/bearish").asInt()).isEqualTo(50);
    assertThat(result.at("/reaction/measures/3/outcome").asText()).isEqualTo("TOO_EARLY");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "announcement|ACME; say whose announcement and when",
        "announcement|ACME|--at|soon; soon",
        "announcement|ACME|--at|2024-05-01|--as-of|2024-04-01; --at is later than --as-of",
        "announcement|NOPE|--at|2024-05-01; NOPE is not a ticker on the watchlist",
        "announcement|acm|--at|2024-05-01; did you mean ACME?",
        "announcement|ACME|--at|2020-05-01; the stored posts run from 2024-01-02 to 2024-05-31",
        "announcement|--sector|Banks|--at|2024-05-01; it has Tools",
        "analyze|--from|2024-05-28; needs 10 closed trading days and has 4",
        "analyze|--index|QQQ; no prices of QQQ"
      })
  void aRequestThatCannotBeAnsweredSaysWhy(String line, String message) {
    Outcome run = run(line);

    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains(message);
    assertThat(run.out()).isEmpty();
  }

  @Test
  void calibrationDrawsTheSameDatesFromTheSameSeed() throws IOException {
    Outcome run = run("announcement|--calibrate|--dates|40|--json");

    assertThat(run.json().at("/dates").asInt()).isEqualTo(40);
    assertThat(run("announcement|--calibrate|--dates|40|--json").out()).isEqualTo(run.out());
    assertThat(run("announcement|ACME|--calibrate|--dates|5").out()).contains("False alarms");
  }

  @Test
  void theAnalysisPrintsItsTablesBesideThePapersAndWritesAPage() {
    assertThat(run("analyze").out()).contains("Ljung-Box Q", "Robust s.e.", "0.447 (11.84)");
    assertThat(home.resolve("reports/analysis/market.html"))
        .content(StandardCharsets.UTF_8)
        .contains("(figure 2)", "(figure 3)", "(figure 4)", "(table 4)", "(table 5)");
  }

  @Test
  void droppingWeekendsRemovesOnlyTheirPosts() throws IOException {
    assertThat(run("analyze|--json").json().at("/posts").asInt()).isEqualTo(ordinaryPosts + 57);
    assertThat(run("analyze|--json|--drop-weekends").json().at("/posts").asInt())
        .isEqualTo(ordinaryPosts + 50);
  }
}
