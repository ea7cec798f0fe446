package dev.tickertone.aggregator.daily;

import static dev.tickertone.aggregator.daily.Desk.ACME;
import static dev.tickertone.aggregator.daily.Desk.DAY;
import static dev.tickertone.aggregator.daily.Desk.NYSE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickertone.aggregator.mail.Deliveries;
import dev.tickertone.model.classify.Label;
import dev.tickertone.platform.Installation;
import dev.tickertone.platform.port.Mailer;
import dev.tickertone.platform.port.ObjectStore;
import dev.tickertone.platform.settings.Recipient;
import dev.tickertone.platform.settings.Settings;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class DeliveryTest {
  private static final LocalDate THURSDAY = DAY.plusDays(1);
  private static final LocalDate SATURDAY = DAY.plusDays(3);
  private static final LocalDate MONDAY = DAY.plusDays(5);

  private final Desk desk = new Desk().withHistory(ACME);

  @Test
  void aBackfillMailsNoPastDayAndARetryMailsNothing() {
    desk.runOn(THURSDAY);
    desk.say(ACME, NYSE.open(DAY.minusDays(90)), 5, Label.BULLISH, "an old post");
    desk.runOn(THURSDAY);

    assertThat(desk.sent()).containsExactly("2025-10-29 first@example.com");
  }

  @Test
  void aFailedSendIsRetriedForThatRecipientAlone() {
    desk.settings =
        desk.settings.withMail(
            "desk@example.com",
            List.of(Desk.FIRST, new Recipient("second@example.com", List.of())));
    Installation working = desk.at(Desk.morning(THURSDAY));
    Mailer refusingFirst =
        (name, recipient, mime) -> {
          if (recipient.startsWith("first")) {
            throw new IllegalStateException("throttled");
          }
          working.mailer().send(name, recipient, mime);
        };
    Installation failing =
        new Installation(
            working.settings(),
            working.clock(),
            working.data(),
            working.reports(),
            working.labels(),
            working.queue(),
            refusingFirst,
            working.secrets());

    assertThatThrownBy(() -> new DailyRun(failing).scheduled(Desk.morning(THURSDAY)))
        .hasMessageContaining("throttled");
    desk.runOn(THURSDAY);

    assertThat(desk.sent())
        .containsExactly("2025-10-29 second@example.com", "2025-10-29 first@example.com");
  }

  @Test
  void fridayIsStoredOnSaturdayAndMailedOnMondayWithTheWeekend() throws Exception {
    desk.runOn(SATURDAY);
    assertThat(desk.memory.reports.head("daily/2025-10-31.html")).isPresent();
    assertThat(desk.sent()).isEmpty();

    desk.say(
        ACME,
        Desk.morning(SATURDAY.plusDays(1)),
        2,
        Label.BEARISH,
        "a worrying story in the Sunday papers");
    desk.runOn(MONDAY);

    assertThat(desk.sent()).containsExactly("2025-10-31 first@example.com");
    assertThat(desk.mail(0).text()).contains("Sunday papers");
  }

  @Test
  void aMissedMorningIsCaughtUpAndSaysThatItIsLate() throws Exception {
    desk.runOn(THURSDAY);
    desk.runOn(MONDAY);

    assertThat(desk.sent())
        .map(line -> line.substring(0, 10))
        .containsExactly("2025-10-29", "2025-10-31", "2025-10-30");
    assertThat(desk.mail(2).subject()).startsWith("Late: ").endsWith("(30 Oct)");
    assertThat(desk.memory.reports.text("index.html"))
        .contains("daily/2025-10-29.html", "daily/2025-10-30.html");
  }

  @Test
  void aLongPauseSendsNoFlood() {
    desk.runOn(THURSDAY);
    desk.runOn(THURSDAY.plusWeeks(20));

    assertThat(desk.sent()).hasSize(2 + Deliveries.CATCH_UP_DAYS);
  }

  @Test
  void aNewRecipientGetsNoOldEmails() {
    desk.runOn(THURSDAY);
    desk.settings =
        desk.settings.withMail(
            "desk@example.com", List.of(new Recipient("new@example.com", List.of())));
    desk.runOn(THURSDAY.plusDays(1));

    assertThat(desk.sent())
        .containsExactly("2025-10-29 first@example.com", "2025-10-30 new@example.com");
  }

  @Test
  void aLocalRunReportsOnTheLastFullDayAndNeedsNoRecipient() throws Exception {
    desk.settings = Settings.DEFAULTS;
    desk.ordinary(ACME, DAY);
    desk.say(ACME, NYSE.close(DAY), 3, Label.BULLISH, "good news came in the evening");
    Instant later = Desk.morning(DAY.plusYears(1));

    assertThat(new DailyRun(desk.at(later)).afterLocalRun()).contains("daily/2025-10-29.html");
    assertThat(desk.mail(0).text()).contains("came in the evening");

    desk.ordinary(ACME, THURSDAY);
    assertThat(new DailyRun(desk.at(later)).afterLocalRun()).contains("daily/2025-10-30.html");
  }

  @Test
  void aFirstLocalRunInMidSessionShowsTheDaySoFar() {
    Desk fresh = new Desk();
    fresh.ordinary(ACME, DAY);

    String page =
        new DailyRun(fresh.at(NYSE.open(DAY).plusSeconds(60))).afterLocalRun().orElseThrow();

    assertThat(fresh.memory.reports.text(page)).contains("has not closed yet", "10 mentions of");
  }

  @Test
  void aMorningReadsNoMoreAfterYearsThanAfterMonths() {
    assertThat(bytesReadWithHistoryOf(900)).isLessThan(bytesReadWithHistoryOf(200) * 11 / 10);
  }

  private static long bytesReadWithHistoryOf(int days) {
    Desk old = new Desk();
    NYSE.days(NYSE.plus(DAY, -days), DAY)
        .forEach(day -> old.say(ACME, NYSE.open(day), 1, Label.BULLISH, "up"));
    Installation plain = old.at(Desk.morning(THURSDAY));
    AtomicLong bytes = new AtomicLong();
    InvocationHandler counting =
        (proxy, method, arguments) -> {
          if (method.getName().equals("get")) {
            plain
                .data()
                .head((String) arguments[0])
                .ifPresent(read -> bytes.addAndGet(read.size()));
          }
          return method.invoke(plain.data(), arguments);
        };
    ObjectStore data =
        (ObjectStore)
            Proxy.newProxyInstance(
                ObjectStore.class.getClassLoader(), new Class<?>[] {ObjectStore.class}, counting);
    new DailyRun(
            new Installation(
                plain.settings(),
                plain.clock(),
                data,
                plain.reports(),
                plain.labels(),
                plain.queue(),
                plain.mailer(),
                plain.secrets()))
        .scheduled(Desk.morning(THURSDAY));
    return bytes.get();
  }

  @Test
  void aLocalRunWithoutPostsWritesNothing() {
    assertThat(new DailyRun(new Desk().at(Desk.morning(DAY))).afterLocalRun()).isEmpty();
  }
}
