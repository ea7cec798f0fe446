package dev.tickertone.platform.files;

import static dev.tickertone.platform.files.Samples.file;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickertone.model.classify.Example;
import dev.tickertone.model.classify.Label;
import dev.tickertone.model.market.Announcement;
import dev.tickertone.model.match.CompanyMatcher;
import dev.tickertone.model.post.Company;
import dev.tickertone.model.post.Mention;
import dev.tickertone.model.post.Ticker;
import dev.tickertone.model.post.Watchlist;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OtherFilesTest {
  private static final Ticker ACME = Ticker.of("ACME");

  @Test
  void watchlistTakesTheUsualHeadersAndMergesARepeatedTicker() {
    Watchlist watchlist =
        watchlist(
            "My stocks\nSymbol;Company Name;Aliases;Exclude;GICS Sector;CIK\nNYSE:ACME;Acme;Acme, Inc., Roadrunner;acme anvil|acme cartoon;Tools;0000012345\n$acme;Acme Widgets;;;;\nBRK B US Equity;;;;;\n");
    assertThat(watchlist.companies())
        .containsExactly(
            new Company(
                ACME,
                "Acme",
                List.of("Acme, Inc.", "Roadrunner", "Acme Widgets"),
                List.of("acme anvil", "acme cartoon"),
                "Tools",
                12345L),
            Company.of(Ticker.of("BRK.B")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"ACME\nbrk-b\n", "TICKER\nACME\n\nBRK.B", "ticker,\nACME,\nBRK.B,\n"})
  void plainListOfTickersIsAWatchlist(String saved) {
    assertThat(watchlist(saved).companies())
        .containsExactly(Company.of(ACME), Company.of(Ticker.of("BRK.B")));
  }

  @Test
  void watchlistThatIsEmptyOrTooLongIsRefused() {
    assertThatThrownBy(() -> watchlist("ticker,name\n")).hasMessageContaining("lists no company");
    String tickers =
        IntStream.rangeClosed(0, 20_000)
            .mapToObj(i -> "A" + i)
            .collect(Collectors.joining("\n", "ticker\n", ""));
    assertThatThrownBy(() -> watchlist(tickers)).hasMessageContaining("limit of 20,000 companies");
  }

  @Test
  void announcementKeepsAnUnknownTimeUnknown() {
    List<Announcement> read =
        AnnouncementFile.read(
            file(
                "Ticker,Date,Time (ET),Event\nacme,2027-01-14,4:05 PM,Results\nACME,2027-04-14,TBD,\n"),
            ReadOptions.DEFAULT,
            RowProblem::fail);
    assertThat(read)
        .containsExactly(
            new Announcement(
                ACME,
                LocalDate.of(2027, 1, 14),
                Instant.parse("2027-01-14T21:05:00Z"),
                "Results",
                null),
            new Announcement(ACME, LocalDate.of(2027, 4, 14), null, "Announcement", null));
  }

  @Test
  void rowToClassifyNeedsOnlyText() {
    assertThat(
            TextFile.open(file("text\nup, and away\n\"down, out\"\n"), RowProblem::fail).toList())
        .extracting(row -> row.id() + " " + row.text())
        .containsExactly("1 up, and away", "2 down, out");
  }

  @Test
  void labelledRowsTakeSynonymsAndDecimalCommasButNoNumberedClasses() {
    List<RowProblem> problems = new ArrayList<>();
    List<Example> examples =
        ExampleFile.read(
            file(
                "Sentence;Sentiment;Score;Target;Spans\nAcme soars;Positive;;Acme;['soars']\nbad;;−0,25;;\nodd;2;;;\nloud;;3;;\n;;0,5;;\n"),
            new CompanyMatcher(Watchlist.EVERY_CASHTAG),
            problems::add);
    assertThat(examples).extracting(Example::label).containsExactly(Label.BULLISH, null);
    assertThat(examples).extracting(Example::score).containsExactly(null, -0.25);
    assertThat(examples.get(0).question().spans()).containsExactly("soars");
    assertThat(examples.get(0).question().message().mentions())
        .containsExactly(new Mention("Acme", 0, 4));
    assertThat(problems).extracting(RowProblem::line).containsExactly(4L, 5L, 6L);
  }

  @Test
  void formulasStayTextAndNegativeNumbersStayNumbers() {
    assertThat(
            Samples.csv(
                List.of(
                    Arrays.<Object>asList(
                        "=1+1",
                        " @SUM(A1)",
                        "-2+3",
                        "a,\"b\"",
                        -0.5,
                        "-7",
                        1e-7,
                        Double.NaN,
                        null))))
        .isEqualTo("'=1+1,' @SUM(A1),'-2+3,\"a,\"\"b\"\"\",-0.5,-7,0.0000001,,\n");
  }

  private static Watchlist watchlist(String saved) {
    return WatchlistFile.read(file(saved), RowProblem::fail);
  }
}
