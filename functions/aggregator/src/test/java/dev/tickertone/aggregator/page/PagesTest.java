package dev.tickertone.aggregator.page;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickertone.model.classify.Label;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PagesTest {
  @Test
  void markupInATitleOrNoticeStaysText() {
    Quote quote = new Quote(Label.BEARISH, "<img src=x>", "=cmd()", Instant.EPOCH, null, "");

    String page = Pages.page("<b>\nA", "<i>made up", "quote.html", Map.of("it", quote));

    assertThat(page)
        .contains(
            "<title>&lt;b&gt; A", "&lt;i&gt;made up", "&lt;img src=x&gt;", "Wed 31 Dec, 19:00 ET")
        .doesNotContain("<img");
  }

  @Test
  void anUnknownValueBreaksALineAndIsNotDrawnAsZero() {
    Chart chart =
        Chart.of("<Tone>", List.of("a", "b", "c", "d"))
            .height(100)
            .line("tone", Chart.Ink.MAIN, Arrays.asList(0.0, 4.0, null, 2.0));

    assertThat(chart.html().getValue())
        .contains("d=\"M5 100h0L15 0M35 50h0\"", "&lt;Tone&gt;. tone: from 0 to 4.");
  }

  @Test
  void numbersReadAsPeopleWriteThem() {
    assertThat(Formats.count(1234567)).isEqualTo("1,234,567");
    assertThat(Formats.decimal(-1234.567)).isEqualTo("−1,234.57");
    assertThat(Formats.signedPercent(0.0421)).isEqualTo("+4.2%");
    assertThat(Formats.points(-0.001)).isEqualTo("0");
    assertThat(Formats.compact(1_200_000)).isEqualTo("1.2M");
    assertThat(Formats.compact(100)).isEqualTo("100");
    assertThat(Formats.percent(null)).isEqualTo("–");
    assertThat(Formats.times(Double.NaN)).isEqualTo("–");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"javascript:alert(1)", "data:text/html,x", "//a.example", "http://a.example/\nb"})
  void onlyWebAddressesBecomeLinks(String url) {
    assertThat(Links.safe(url)).isNull();
    assertThat(Links.safe("HTTPS://a.example/b?c=d")).isNotNull();
  }

  @Property(tries = 200, seed = "1")
  void anExcerptIsOneLineWithinItsLimit(
      @ForAll String text, @ForAll @IntRange(min = 1, max = 30) int longest) {
    String excerpt = Formats.excerpt(text, longest);

    assertThat(excerpt.codePoints().count()).isLessThanOrEqualTo(longest);
    assertThat(excerpt).doesNotContain("\n", "\r", "\u2028");
  }

  @Test
  void aQuoteReadsAsItsAuthorTypedIt() {
    assertThat(Quote.asTyped("AT&amp;T &gt; P&G&#10;it&#39;s a.example/?b=1&copy=2&#x202E;"))
        .isEqualTo("AT&T > P&G it's a.example/?b=1&copy=2");
  }
}
