package dev.tickertone.platform.files;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.zip.GZIPOutputStream;

/** Files held in memory. */
final class Samples {
  private Samples() {}

  static Input file(String text) {
    return file(text.getBytes(StandardCharsets.UTF_8));
  }

  static Input file(byte[] bytes) {
    return Input.of("sample", new ByteArrayInputStream(bytes));
  }

  static String csv(List<? extends List<?>> rows) {
    StringWriter text = new StringWriter();
    CsvOutput csv = CsvOutput.to(text);
    rows.forEach(row -> csv.row(row.toArray()));
    return text.toString();
  }

  static byte[] gzip(String text) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(bytes)) {
      out.write(text.getBytes(StandardCharsets.UTF_8));
    }
    return bytes.toByteArray();
  }
}
