package dev.tickertone.aggregator.page;

import dev.tickertone.model.market.TradingCalendar;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Numbers and dates as people read them. What is unknown is a dash, never 0. A template calls each
 * one-argument method as {@code {fmt:percent(value)}}.
 */
public final class Formats {
  public static final String UNKNOWN = "–";

  private static final String MINUS = "−";
  private static final DateTimeFormatter DAY = pattern("EEE d MMM yyyy");
  private static final DateTimeFormatter SHORT_DAY = pattern("d MMM");
  private static final DateTimeFormatter TIME = pattern("EEE d MMM, HH:mm 'ET'");
  private static final Pattern BREAKS = Pattern.compile("[\\p{Cc}\\p{Z}]+");
  private static final Pattern DIRECTION_OVERRIDES =
      Pattern.compile("[\\u202A-\\u202E\\u2066-\\u2069]");

  private Formats() {}

  private static DateTimeFormatter pattern(String pattern) {
    return DateTimeFormatter.ofPattern(pattern, Locale.US).withZone(TradingCalendar.NEW_YORK);
  }

  /** 1,234.50 */
  public static String fixed(@Nullable Number value, int decimals) {
    return write(value, 1, decimals, "", "");
  }

  /** 1,234 */
  public static String count(@Nullable Number value) {
    return fixed(value, 0);
  }

  /** 0.42 */
  public static String decimal(@Nullable Number value) {
    return fixed(value, 2);
  }

  /** A tone, from -1 to 1, as +42 */
  public static String points(@Nullable Number tone) {
    return write(tone, 100, 0, "+", "");
  }

  /** A fraction as 4.2% */
  public static String percent(@Nullable Number fraction) {
    return write(fraction, 100, 1, "", "%");
  }

  /** A fraction as +4.2% */
  public static String signedPercent(@Nullable Number fraction) {
    return write(fraction, 100, 1, "+", "%");
  }

  /** A ratio as 3.2× */
  public static String times(@Nullable Number ratio) {
    return write(ratio, 1, ratio != null && ratio.doubleValue() >= 10 ? 0 : 1, "", "×");
  }

  /** As short as an axis needs it: 0.25, 120, 15k, 1.2M. */
  public static String compact(@Nullable Number value) {
    double size = value == null ? 0 : Math.abs(value.doubleValue());
    int thousands = size >= 1e9 ? 3 : size >= 1e6 ? 2 : size >= 1e4 ? 1 : 0;
    String written = write(value, Math.pow(1000, -thousands), size < 1 ? 4 : 2, "", "");
    return written.replaceFirst("(\\.\\d*[1-9])0+$|\\.0+$", "$1")
        + List.of("", "k", "M", "B").get(thousands);
  }

  /** "1 post" or "1,200 posts". */
  public static String plural(long count, String noun) {
    return count(count) + " " + noun + (count == 1 ? "" : "s");
  }

  /** Tue 3 Mar 2026 */
  public static String day(@Nullable LocalDate day) {
    return day == null ? UNKNOWN : DAY.format(day);
  }

  /** 3 Mar */
  public static String shortDay(@Nullable LocalDate day) {
    return day == null ? UNKNOWN : SHORT_DAY.format(day);
  }

  /** Tue 3 Mar, 16:05 ET */
  public static String time(@Nullable Instant time) {
    return time == null ? UNKNOWN : TIME.format(time);
  }

  /** Somebody's text on one line, with nothing that could reorder the words around it. */
  public static String oneLine(String text) {
    return BREAKS.matcher(DIRECTION_OVERRIDES.matcher(text).replaceAll("")).replaceAll(" ").strip();
  }

  /** The text on one line, cut to this many characters with an ellipsis. */
  public static String excerpt(String text, int longest) {
    String line = oneLine(text);
    if (line.codePointCount(0, line.length()) <= longest) {
      return line;
    }
    int end = line.offsetByCodePoints(0, longest - 1);
    int space = line.lastIndexOf(' ', end);
    return line.substring(0, space > end * 3 / 4 ? space : end) + "…";
  }

  private static String write(
      @Nullable Number value, double scale, int decimals, String plus, String unit) {
    if (value == null || !Double.isFinite(value.doubleValue())) {
      return UNKNOWN;
    }
    BigDecimal rounded =
        BigDecimal.valueOf(value.doubleValue() * scale).setScale(decimals, RoundingMode.HALF_UP);
    StringBuilder digits = new StringBuilder(rounded.abs().toPlainString());
    for (int at = digits.length() - (decimals == 0 ? 3 : decimals + 4); at > 0; at -= 3) {
      digits.insert(at, ',');
    }
    return (rounded.signum() < 0 ? MINUS : rounded.signum() > 0 ? plus : "") + digits + unit;
  }
}
