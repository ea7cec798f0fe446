package dev.tickertone.platform.files;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.Writer;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Writes CSV that is safe to open in a spreadsheet: text stays text, and numbers stay numbers. */
public final class CsvOutput {
  private static final int DECIMALS = 8;
  private static final String FORMULA_STARTS = "=+-@\t\r＝＋－＠";
  private static final Pattern NUMBER = Pattern.compile("-\\d+(\\.\\d+)?");

  private final CsvWriter writer;

  private CsvOutput(Writer out) {
    writer = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).bufferSize(0).build(out);
  }

  /** The caller flushes and closes the writer. */
  public static CsvOutput to(Writer out) {
    return new CsvOutput(out);
  }

  /** Null, and a number that is not finite, are empty cells. */
  public void row(@Nullable Object... cells) {
    writer.writeRecord(Arrays.stream(cells).map(CsvOutput::cell).toList());
  }

  /** A number as spreadsheets read it: no exponent and no trailing zeros. */
  public static String number(@Nullable Number value) {
    if (value instanceof Double || value instanceof Float) {
      return Double.isFinite(value.doubleValue())
          ? new BigDecimal(value.toString())
              .setScale(DECIMALS, RoundingMode.HALF_EVEN)
              .stripTrailingZeros()
              .toPlainString()
          : "";
    }
    return value == null ? "" : value.toString();
  }

  private static String cell(@Nullable Object value) {
    if (value == null || value instanceof Number) {
      return number((Number) value);
    }
    String text = value.toString();
    String visible = text.stripLeading();
    boolean formula =
        !visible.isEmpty()
            && (FORMULA_STARTS.indexOf(text.charAt(0)) >= 0
                || FORMULA_STARTS.indexOf(visible.charAt(0)) >= 0);
    return formula && !NUMBER.matcher(text).matches() ? "'" + text : text;
  }
}
