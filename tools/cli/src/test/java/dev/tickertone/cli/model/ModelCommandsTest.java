package dev.tickertone.cli.model;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tickertone.cli.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModelCommandsTest {
  private static final String ROWS =
      "text,label\nzorp zorp,bullish\nblick,bearish\nso so,neutral\n";

  @TempDir Path folder;

  private String file(String name, String content) throws IOException {
    return Files.writeString(folder.resolve(name), content).toString();
  }

  @Test
  void classifyPrintsTheContractsFieldsInInputOrder() throws IOException {
    String posts =
        """
        {"id": "a\\"1", "text": "Acme beats estimates as $BOLT slumps", "target": "BOLT"}
        {"text": "nothing here"}
        """;
    Outcome outcome =
        Outcome.of(
            "classify",
            file("posts.jsonl", posts),
            "--fast",
            "--watchlist",
            file("w.csv", "ticker,name\nACME,Acme\nBOLT,Bolt\n"));

    assertThat(outcome.exit()).isZero();
    assertThat(outcome.lines()).map(line -> line.get("id").asText()).containsExactly("a\"1", "2");
    JsonNode first = outcome.lines().get(0);
    assertThat(first.fieldNames())
        .toIterable()
        .containsExactly(
            "id", "label", "score", "confidence", "majority", "votes", "model", "tickers");
    assertThat(first.get("votes").fieldNames())
        .toIterable()
        .containsExactly(
            "naive", "vectorDistance", "discriminant", "adjectiveAdverb", "bayes", "regression");
    assertThat(first.get("tickers").findValuesAsText("ticker")).containsExactly("ACME", "BOLT");
    assertThat(first.get("tickers").findValuesAsText("label"))
        .containsExactly("bullish", "bearish");
    assertThat(first.get("score").asDouble())
        .isNegative()
        .isEqualTo(first.at("/tickers/1/score").asDouble());
  }

  @Test
  void classifyReportsABadRowAndGoesOn() throws IOException {
    Outcome outcome =
        Outcome.of(
            "classify",
            "--fast",
            file("posts.jsonl", "{\"text\":\"up\"}\n{\"text\":\n{\"text\":\"down\"}\n"));
    assertThat(outcome.lines()).hasSize(2);
    assertThat(outcome.err()).contains("posts.jsonl line 2", "Bad rows left out: 1");
  }

  @Test
  void classifyRefusesADamagedModelByName() throws IOException {
    Outcome outcome =
        Outcome.of(
            "classify",
            file("posts.csv", "text\nup\n"),
            "--model",
            file("broken.ttm", "TickerTone model\0\0\0\1 and so on"));
    assertThat(outcome.exit()).isEqualTo(2);
    assertThat(outcome.err()).contains("broken.ttm is damaged");
  }

  @Test
  void trainGivesTheSameBytesAndUsesTheUsersLexicon() throws IOException {
    String data = file("rows.csv", ROWS);
    String lexicon = file("words.txt", "3 zorp\n1 blick\n");
    Path first = folder.resolve("first.ttm");
    Path second = folder.resolve("new/second.ttm");
    assertThat(
            Outcome.of("train", "--data", data, "--lexicon", lexicon, "--out", first.toString())
                .out())
        .contains("data: rows.csv, 3 rows", "lexicon: words.txt");
    Outcome.of("train", "--data", data, "--lexicon", lexicon, "--out", second.toString());

    assertThat(first).hasSameBinaryContentAs(second);
    assertThat(
            Outcome.of(
                    "classify",
                    file("posts.csv", "text\nzorp\nblick\nrally\n"),
                    "--model",
                    first.toString())
                .lines())
        .map(line -> line.get("majority").asText())
        .containsExactly("bullish", "bearish", "neutral");
  }

  @Test
  void trainWritesNothingFromManyBadRowsOrOverItsInput() throws IOException {
    Path model = folder.resolve("mine.ttm");
    String data = file("rows.csv", ROWS + "what,2\n");
    Outcome outcome = Outcome.of("train", "--data", data, "--out", model.toString());
    assertThat(outcome.exit()).isEqualTo(2);
    assertThat(outcome.err()).contains("rows.csv line 5");
    assertThat(model).doesNotExist();
    assertThat(Outcome.of("train", "--data", data, "--out", data).err())
        .contains("is one of the input files");
  }

  @Test
  void trainWithABaseShowsHeldOutResultsAndRefusesToAdaptTwice() throws IOException {
    String rows =
        IntStream.range(0, 30)
            .mapToObj(i -> "$ACME zorp w" + i + ",0.7\n$ACME blick w" + i + ",-0.7\n")
            .collect(Collectors.joining());
    String data = file("own.csv", "text,score\n,0.1\n" + rows);
    String model = folder.resolve("mine.ttm").toString();

    assertThat(Outcome.of("train", "--base", "default", "--data", data, "--out", model).out())
        .contains("Before", "After", "Weighted cosine", "adapted from model")
        .doesNotContain("did not help");
    String posts = file("posts.csv", "text\n$ACME zorp\n$ACME blick\n");
    assertThat(Outcome.of("classify", posts, "--model", model).lines())
        .map(line -> line.get("label").asText())
        .containsExactly("bullish", "bearish");
    assertThat(Outcome.of("classify", posts, "--model", model, "--fast").lines())
        .map(line -> line.get("label").asText())
        .containsExactly("bullish", "bearish");
    assertThat(Outcome.of("train", "--base", model, "--data", data, "--out", model).err())
        .contains("already adapted");
  }
}
