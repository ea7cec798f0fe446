package dev.tickertone.cli.setup;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.tickertone.cli.Outcome;
import dev.tickertone.platform.settings.Settings;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SetupCommandsTest {
  private static final String DIRECTORY =
      """
      {"0":{"cik_str":1234,"ticker":"ACME-B","title":"Acme: Tools #1"},"1":{"cik_str":77,"ticker":"ON","title":"Onward"}}""";

  @TempDir Path folder;

  private Path file() {
    return folder.resolve("tickertone.yaml");
  }

  private Outcome initAgainstEdgar(int status, String body) throws IOException {
    HttpServer sec =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    sec.createContext(
        "/files/company_tickers.json",
        exchange -> {
          exchange.sendResponseHeaders(status, body.length());
          exchange.getResponseBody().write(body.getBytes(StandardCharsets.UTF_8));
          exchange.close();
        });
    sec.start();
    try {
      return Outcome.of(
          "init",
          "--config",
          file(),
          "--tickers",
          "acme.b, on",
          "NOPE",
          "--email",
          "ir@example.com",
          "--bluesky",
          "@acme.example",
          "--contact",
          "Acme ir@example.com",
          "--edgar-url",
          "http://127.0.0.1:" + sec.getAddress().getPort());
    } finally {
      sec.stop(0);
    }
  }

  @Test
  void initFillsInNamesAndNumbersAndNamesTheTickerThatItDidNotFind() throws IOException {
    assertThat(initAgainstEdgar(200, DIRECTORY).err()).contains("does not list NOPE");
    Settings settings = SettingsFile.read(file()).settings();
    assertThat(settings.watchlist().companies())
        .map(company -> company.ticker() + " " + company.name() + " " + company.cik())
        .containsExactly("ACME.B Acme: Tools #1 1234", "ON Onward 77", "NOPE null null");
    assertThat(settings.sources().bluesky().handle()).isEqualTo("acme.example");
    assertThat(Outcome.of("check", "--config", file()).out())
        .contains(
            "tickertone secret bluesky-app-password",
            "Give a name to NOPE",
            "At the cap of 200,000 posts");
  }

  @Test
  void initStillWritesTheFileWhenTheSecRefuses() throws IOException {
    assertThat(initAgainstEdgar(403, "<html>no</html>").err()).contains("the look-up failed");
    assertThat(SettingsFile.read(file()).settings().watchlist().companies()).hasSize(3);
  }

  @Test
  void initReplacesAFileOnlyWhenForced() throws IOException {
    Files.writeString(file(), "mine");
    assertThat(Outcome.of("init", "--config", file()).exit()).isEqualTo(2);
    assertThat(file()).hasContent("mine");
    assertThat(Outcome.of("init", "--config", file(), "--force").exit()).isZero();
  }

  @Test
  void checkEstimatesTheBillAndWarnsWhenItPassesTheBudget() throws IOException {
    Files.writeString(file(), "budget: {expected-posts: 100000000}");
    Outcome checked = Outcome.of("check", "--config", file());
    assertThat(checked.exit()).isZero();
    assertThat(checked.out())
        .contains(
            "100,000,000 posts a month",
            "Total a month",
            "Raise monthly-dollars",
            "nobody gets the report");
  }

  @Test
  void checkRefusesAFileThatIsNoModel() throws IOException {
    Files.writeString(folder.resolve("m.ttm"), "<html>");
    Outcome checked =
        Outcome.of("check", "--config", Files.writeString(file(), "model: {file: m.ttm}"));
    assertThat(checked.exit()).isEqualTo(2);
    assertThat(checked.err()).contains("m.ttm");
  }

  @Test
  void checkPreviewsPostsAgainstTheWatchlist() throws IOException {
    Path posts =
        Files.writeString(
            folder.resolve("p.csv"),
            "id,created_at,text\n1,2027-01-04T14:00:00Z,Globex shares jump after earnings\n");
    Files.writeString(file(), "watchlist: [{ticker: GLBX, name: Globex}]");
    assertThat(Outcome.of("check", "--config", file(), "--posts", posts).out()).contains("GLBX");
  }

  @Test
  void uneditedFileIsEnoughToSynthesize() {
    Outcome.of("init", "--config", file());
    Path template = folder.resolve("out/tickertone.template.json");
    assertThat(Outcome.of("deploy", "--config", file(), "--synth", folder.resolve("out")).out())
        .isEqualToIgnoringNewLines(template.toString());
    assertThat(template).content().contains("provided.al2023");
    Outcome.of("deploy", "--config", file(), "--synth", folder.resolve("out"), "--jvm");
    assertThat(template).content().contains("java21").doesNotContain("provided.al2023");
  }

  @Test
  void deletingDataNeedsTheStacksNameTwice() {
    assertThat(
            Outcome.of("destroy", "--stack", "acme", "--delete-data", "--confirm", "other").err())
        .contains("add --confirm acme");
  }

  @Test
  void secretTypedInPlaceOfItsNameIsNotRepeated() {
    assertThat(Outcome.of("secret", "hunter2", "--stack", "acme").err())
        .contains("tiingo-key")
        .doesNotContain("hunter2");
  }

  @Test
  void initNamesAWatchlistFileFromTheSettingsFilesFolder() throws IOException {
    Path csv = Files.writeString(folder.resolve("my names.csv"), "ticker,sector\nACME,Tools\n");
    Path settings = folder.resolve("aws/tickertone.yaml");

    Outcome.of("init", "--config", settings, "--watchlist", csv);

    assertThat(SettingsFile.read(settings).settings().watchlist().companies())
        .map(company -> company.ticker() + " " + company.sector())
        .containsExactly("ACME Tools");
  }

  @Test
  void aFilesNameIsNotTakenForATicker() {
    assertThat(Outcome.of("init", "--config", file(), "--tickers", "watchlist.csv").err())
        .contains("--watchlist FILE");
    assertThat(file()).doesNotExist();
  }
}
