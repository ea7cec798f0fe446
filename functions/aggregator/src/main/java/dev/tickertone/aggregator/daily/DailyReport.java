package dev.tickertone.aggregator.daily;

import dev.tickertone.aggregator.page.Formats;
import dev.tickertone.model.analysis.daily.DailyFlags;
import dev.tickertone.model.analysis.daily.Standing;
import dev.tickertone.model.analysis.daily.Standing.Status;
import dev.tickertone.model.market.Announcement;
import dev.tickertone.model.market.TradingCalendar;
import dev.tickertone.model.panel.DayCounts;
import dev.tickertone.model.panel.Outage;
import dev.tickertone.model.panel.PanelRow;
import dev.tickertone.model.panel.TickerDay;
import dev.tickertone.model.post.Company;
import dev.tickertone.model.post.Ticker;
import dev.tickertone.platform.Installation;
import dev.tickertone.platform.history.History;
import dev.tickertone.platform.port.Parallel;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * What was known of one trading day at its close.
 *
 * @param closed false only for a first local run, whose posts are all from a day still under way
 * @param names by interest
 * @param announcements those of the days that the charts cover
 * @param outages those that touched the day
 */
record DailyReport(
    LocalDate day,
    boolean closed,
    TradingCalendar calendar,
    List<Name> names,
    List<Announcement> announcements,
    List<Outage> outages) {

  private static final int NAMES_IN_HEADLINE = 3;

  /** The rows that a report on this day needs begin here. */
  static LocalDate firstDay(LocalDate day, TradingCalendar calendar) {
    return calendar.plus(day, -DailyFlags.BASELINE_DAYS);
  }

  /** Judges the day. Rows after it are ignored. */
  static DailyReport of(
      Installation installation, LocalDate day, SortedMap<Ticker, List<PanelRow>> panel) {
    History history = new History(installation);
    TradingCalendar calendar = history.calendar();
    List<Outage> outages = history.outages(day, day);
    SortedMap<Ticker, Company> companies = installation.settings().watchlist().byTicker();
    SortedMap<Ticker, List<PanelRow>> known = new TreeMap<>();
    panel.forEach(
        (ticker, rows) ->
            known.put(ticker, rows.stream().filter(row -> !row.date().isAfter(day)).toList()));
    known.values().removeIf(List::isEmpty);
    List<Ticker> unheardOf =
        companies.keySet().stream().filter(one -> !known.containsKey(one)).toList();
    Parallel.map(unheardOf, ticker -> emptyRow(history, ticker, day, outages))
        .forEach(row -> known.put(row.ticker(), List.of(row)));

    List<Announcement> announcements =
        history.announcements(firstDay(day, calendar).minusWeeks(1), day).stream()
            .filter(one -> known.containsKey(one.ticker()) && !dayZero(one, calendar).isAfter(day))
            .toList();
    Set<TickerDay> announced = new HashSet<>();
    for (Announcement one : announcements) {
      LocalDate first = dayZero(one, calendar);
      calendar
          .days(first, calendar.plus(first, one.time() == null ? 2 : 1))
          .forEach(date -> announced.add(new TickerDay(one.ticker(), date)));
    }
    List<Name> names = new ArrayList<>();
    for (Standing standing :
        DailyFlags.of(List.copyOf(known.values()), day, calendar, announced::contains)) {
      Ticker ticker = standing.row().ticker();
      names.add(
          new Name(
              companies.getOrDefault(ticker, Company.of(ticker)),
              standing,
              known.getOrDefault(ticker, List.of())));
    }
    names.sort(Name.BY_INTEREST);
    boolean closed = !installation.clock().instant().isBefore(calendar.close(day));
    return new DailyReport(day, closed, calendar, names, announcements, outages);
  }

  private static PanelRow emptyRow(
      History history, Ticker ticker, LocalDate day, List<Outage> outages) {
    boolean failed =
        outages.stream()
            .anyMatch(outage -> outage.ticker() == null || ticker.equals(outage.ticker()));
    return new PanelRow(
        day,
        ticker,
        failed ? null : DayCounts.NONE,
        failed,
        0,
        null,
        history.prices(ticker, day, day).get(day));
  }

  /** The first close after it; for a date alone, the earlier of the two that it could be. */
  static LocalDate dayZero(Announcement announcement, TradingCalendar calendar) {
    return announcement.time() == null
        ? calendar.onOrAfter(announcement.date())
        : calendar.tradingDayOf(announcement.time());
  }

  /** The part that one recipient follows. The flags stay as they were for the whole watchlist. */
  DailyReport about(Predicate<Ticker> followed) {
    return new DailyReport(
        day,
        closed,
        calendar,
        names.stream().filter(name -> followed.test(name.ticker())).toList(),
        announcements.stream().filter(one -> followed.test(one.ticker())).toList(),
        outages.stream()
            .filter(one -> one.ticker() == null || followed.test(one.ticker()))
            .toList());
  }

  List<Name> flagged() {
    return names.stream().filter(Name::flagged).toList();
  }

  /** The day's finding, short enough for a subject line. */
  String headline() {
    List<Name> flagged = flagged();
    if (!flagged.isEmpty()) {
      int more = flagged.size() - NAMES_IN_HEADLINE;
      Map<String, List<String>> tickersByNews = new LinkedHashMap<>();
      for (Name name : flagged.subList(0, Math.min(NAMES_IN_HEADLINE, flagged.size()))) {
        tickersByNews
            .computeIfAbsent(name.brief(), news -> new ArrayList<>())
            .add(name.ticker().symbol());
      }
      return tickersByNews.entrySet().stream()
              .map(news -> String.join(", ", news.getValue()) + " " + news.getKey())
              .collect(Collectors.joining("; "))
          + (more > 0 ? "; " + Formats.count(more) + " more moved" : "")
          + (outages.isEmpty() ? "" : " (a source failed)");
    }
    long failed = count(Status.SOURCE_FAILED);
    if (failed > 0 && failed < names.size()) {
      return "No flags, but a source failed for " + Formats.plural(failed, "name");
    }
    if (!outages.isEmpty()) {
      return posts() == 0
          ? "Source failed: no posts were collected"
          : "Source failed: posts are missing";
    }
    if (posts() == 0) {
      return "No posts arrived";
    }
    long judged = names.stream().filter(Name::judged).count();
    String verdict = count(Status.BELOW_THE_BAR) > 0 ? "No flags" : "Quiet";
    if (judged * 2 >= names.size()) {
      return verdict + ": no name moved against its history";
    }
    if (judged > 0) {
      return verdict
          + " for "
          + Formats.plural(judged, "name")
          + "; too little data for "
          + Formats.count(names.size() - judged);
    }
    return count(Status.TOO_FEW_POSTS) > 0
        ? "Too few posts to judge any name"
        : "Baseline still building: too early for flags";
  }

  /** How much was read, and how many names are in each state. */
  String summary() {
    Map<Status, String> words = new EnumMap<>(Status.class);
    words.put(Status.FLAGGED, "flagged");
    words.put(Status.SOURCE_FAILED, "hit by a failed source");
    words.put(Status.BASELINE_BUILDING, "still building a baseline");
    words.put(Status.TOO_FEW_POSTS, "with too few posts to judge");
    words.put(Status.BELOW_THE_BAR, "lively but not flagged");
    words.put(Status.QUIET, "quiet");
    String states =
        words.entrySet().stream()
            .filter(state -> count(state.getKey()) > 0)
            .map(state -> Formats.count(count(state.getKey())) + " " + state.getValue())
            .collect(Collectors.joining(", "));
    long unpriced = names.stream().filter(name -> name.standing().row().bar() == null).count();
    return (closed ? "" : "This trading day has not closed yet, so its figures will change. ")
        // A post about two names is in the counts of both, so their sum is not a number of posts.
        + (posts() == 0 ? "No posts about " : Formats.plural(posts(), "mention") + " of ")
        + (names.isEmpty()
            ? "any name."
            : Formats.plural(names.size(), "name") + ": " + states + ".")
        + (unpriced == 0
            ? ""
            : " Prices are missing for "
                + (unpriced == names.size()
                    ? "every name."
                    : Formats.plural(unpriced, "name") + "."));
  }

  private long posts() {
    return names.stream().mapToLong(name -> name.counts().posts()).sum();
  }

  private long count(Status status) {
    return names.stream().filter(name -> name.standing().status() == status).count();
  }
}
