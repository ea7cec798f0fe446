package dev.tickertone.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tickertone.platform.json.Json;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.List;

/** What a command printed and returned. */
public record Outcome(int exit, String out, String err) {
  public static Outcome of(Object... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int exit =
        Main.run(
            new PrintWriter(out),
            new PrintWriter(err),
            Arrays.stream(arguments).map(Object::toString).toArray(String[]::new));
    return new Outcome(exit, out.toString(), err.toString());
  }

  public JsonNode json() throws IOException {
    return Json.MAPPER.readTree(out);
  }

  public List<JsonNode> lines() throws IOException {
    return Json.MAPPER.readerFor(JsonNode.class).<JsonNode>readValues(out).readAll();
  }
}
