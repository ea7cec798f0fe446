package dev.tickertone.platform.files;

import static dev.tickertone.platform.files.Samples.file;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickertone.model.InvalidInputException;
import dev.tickertone.model.post.Post;
import dev.tickertone.model.post.PostKind;
import dev.tickertone.model.post.Ticker;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PostFileTest {
  private static final String CLEAN =
      "id,created_at,author,text\n1,2027-01-14T15:30:00Z,ann,\"$A up, \"\"a lot\"\"\nreally\"\n";
  private static final String HEADER = "created_at,text\n";
  private static final String AT = "2027-01-14T15:30:00Z,";
  private static final String JSON_ROW =
      "{\"created_at\":\"2027-01-14T15:30:00Z\",\"text\":\"ok\"}\n";

  private final List<RowProblem> problems = new ArrayList<>();

  @Test
  void readsEveryField() {
    Post post =
        read(file(
                """
        {"id": 7, "created_at": "2027-01-14T10:30:00-05:00", "text": " up ", "author": {"handle": "ann"}, "source": "board", "url": "https://example.com/7", "ticker": "brk-b", "kind": "Headline", "metadata": {"likes": 3, "tag": null}, "other": [1]}
        """))
            .get(0);
    assertThat(post)
        .isEqualTo(
            new Post(
                post.identity(),
                "board",
                "7",
                Instant.parse("2027-01-14T15:30:00Z"),
                "up",
                "ann",
                "https://example.com/7",
                Ticker.of("BRK.B"),
                PostKind.HEADLINE,
                Map.of("likes", "3")));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\ufeffID;Created At;User Name;Body\r\n1;2027-01-14 10:30 EST;ann;\"$A up, \"\"a lot\"\"\r\nreally\"\r\n;;;\r\n",
        "Posts for January\nDate,2027-01-31\n\nMessage\tTime (UTC)\tid\tauthor\n\n\"$A up, \"\"a lot\"\"\nreally\"\t1/14/2027 3:30 PM\t1\tann",
        "sep=|\rid|date|time|tz|author|text|\r1|14.01.2027|16:30|CET|ann|\"$A up, \"\"a lot\"\"\rreally\"|\r",
        "id, timestamp, author, text\n1.0, 1799940600, ann, \"$A up, \"\"a lot\"\"\nreally\"\n",
        "// posts\n{\"id\":1,\"createdAt\":1799940600000,\"username\":\"ann\",\"text\":\"$A up, \\\"a lot\\\"\\r\\nreally\"},\n\n",
        "[\n {\n  \"id\": \"1\", \"created_at\": \"Thu Jan 14 15:30:00 +0000 2027\",\n  \"author\": \"ann\", \"text\": \"$A up, \\\"a lot\\\"\\nreally\"\n }\n]"
      })
  void anyLayoutGivesTheSamePostAndIdentity(String saved) {
    assertThat(read(file(saved))).hasSize(1).isEqualTo(read(file(CLEAN)));
    assertThat(problems).isEmpty();
  }

  @Test
  void readsGzipInSeveralPartsAndUnicodeText() throws IOException {
    ByteArrayOutputStream joined = new ByteArrayOutputStream();
    joined.write(Samples.gzip(CLEAN));
    joined.write(Samples.gzip(CLEAN));
    assertThat(read(file(joined.toByteArray())))
        .hasSize(2)
        .containsOnly(read(file(CLEAN.getBytes(StandardCharsets.UTF_16))).get(0));
  }

  @Test
  void twoFilesThatNumberFromOneKeepTheirPosts() {
    assertThat(read(file(CLEAN)).get(0).identity())
        .isNotEqualTo(read(file(CLEAN.replace("up", "down"))).get(0).identity());
  }

  @Test
  void badRowsAreReportedByLineAndTheOthersGoOn() {
    List<Post> posts =
        read(
            file(
                HEADER
                    + AT
                    + "\"never closed\n"
                    + AT
                    + "one\n"
                    + "yesterday,two\n"
                    + AT
                    + "a, b\n"
                    + AT
                    + "\"Buy\" says Ann\n"
                    + AT
                    + "\n"
                    + AT
                    + "\"cut of"));
    assertThat(posts).extracting(Post::text).containsExactly("one", "\"Buy\" says Ann");
    assertThat(problems).extracting(RowProblem::line).containsExactly(2L, 4L, 5L, 7L, 8L);
    assertThat(problems.get(1).toString()).startsWith("sample line 4: \"yesterday\" is not a date");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"1970-01-01T00:00:00Z", "1969-12-31 19:00 EST", "1970-01-01", "1900-01-01"})
  void zeroTimeIsReportedAsUnknown(String time) {
    assertThat(read(file(HEADER + time + ",lost\n" + AT + "ok\n"))).hasSize(1);
    assertThat(problems.get(0).reason()).contains("unknown time");
  }

  @Test
  void brokenJsonCostsItsLineOnly() {
    assertThat(read(file(JSON_ROW + "{\"text\": \"cut\n[1]\n" + JSON_ROW))).hasSize(2);
    assertThat(problems).extracting(RowProblem::line).containsExactly(2L, 3L);
  }

  @Test
  void textInAnotherEncodingIsReportedNotGarbled() {
    assertThat(
            read(
                file(
                    (HEADER + AT + "ok\n" + AT + "Nestlé up")
                        .getBytes(StandardCharsets.ISO_8859_1))))
        .hasSize(1);
    assertThat(problems.get(0).reason()).contains("save the file as UTF-8");
  }

  @Test
  void laterRowSettlesDayAndMonthAlsoAfterResuming() {
    String saved = HEADER + "03/04/2027 10:00Z,a\n13/04/2027 10:00Z,b\n03/05/2027 10:00Z,c\n";
    assertThat(read(file(saved)).get(0).createdAt()).isEqualTo("2027-04-03T10:00:00Z");
    try (RowReader<Post> reader = PostFile.open(file(saved), ReadOptions.DEFAULT, problems::add)) {
      reader.skipTo(2);
      assertThat(reader.toList())
          .extracting(Post::createdAt)
          .containsExactly(Instant.parse("2027-05-03T10:00:00Z"));
      assertThat(reader.position()).isEqualTo(3);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      created_at,text;03/04/2027 10:00Z,a | sample line 2: "03/04/2027 10:00Z" could be day first or month first; say which with --date-order
      created_at,text;2027-03-04 10:00,a  | sample line 2: "2027-03-04 10:00" has no time zone; say which with --time-zone
      created_at,words;2027-03-04,a       | sample line 1: no text column
      created_at,words,kind;2027-03-04,a,post | sample line 1: no text column
      when,words,sort;2027-03-04,a,headline   | sample line 1: no text column
      id,text;1,a                         | sample has no created_at column
      created_at,text;soon,a              | no row could be read
      """)
  void faultOfTheWholeFileNamesItsCause(String lines, String message) {
    assertThatThrownBy(() -> read(file(lines.replace(';', '\n'))))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageStartingWith(message);
  }

  @Test
  void rowsPastALimitAreRefusedByName() {
    String deep = "{\"a\":" + "[".repeat(100) + "]".repeat(100) + "}\n";
    assertThat(
            read(
                file(
                    JSON_ROW
                        + JSON_ROW.replace("ok", "x".repeat(50_001))
                        + JSON_ROW.replace("ok", "x".repeat(1_000_001))
                        + deep
                        + JSON_ROW.replace("ok", "x".repeat(50_000)))))
        .hasSize(2);
    assertThat(problems)
        .extracting(RowProblem::reason)
        .containsExactly(
            "text has 50,001 characters; the limit is 50,000",
            "is longer than the limit of 1,000,000 characters",
            "is nested deeper than the limit of 64 levels");
  }

  @Test
  void gzipThatExpandsTooFarOrEndsEarlyIsRefused() throws IOException {
    byte[] bomb = Samples.gzip(HEADER + (" ".repeat(100_000) + "\n").repeat(400));
    assertThatThrownBy(() -> read(file(bomb)))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining("more than 200 times its size");
    byte[] whole = Samples.gzip(CLEAN + (AT + "x\n").repeat(20_000));
    assertThatThrownBy(() -> read(file(Arrays.copyOf(whole, whole.length - 30))))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining("incomplete gzip");
  }

  @Property(seed = "8", tries = 200)
  void anyTextSurvivesCsv(@ForAll("scraps") String text) {
    String csv =
        Samples.csv(
            List.of(List.of("created_at", "text"), List.of("2027-01-14", "a" + text + "z")));
    assertThat(read(file(csv))).extracting(Post::text).containsExactly("a" + text + "z");
  }

  @Property(seed = "9", tries = 500)
  void rubbishIsReportedAndNeverCrashes(@ForAll("scraps") String rubbish) {
    for (String start :
        List.of(HEADER + AT + "ok\n", "created_at, text\n" + AT + "ok\n", JSON_ROW)) {
      assertThat(read(file(start + rubbish))).first().extracting(Post::text).isEqualTo("ok");
    }
  }

  @Provide
  Arbitrary<String> scraps() {
    return Arbitraries.of(
            "\"",
            ",",
            ";",
            "\n",
            " ",
            "{",
            "}",
            "[",
            "]",
            ":",
            "\\",
            "\"text\":",
            "\"metadata\":",
            "2027-01-14",
            "2027-01-14,",
            "é",
            "🚀",
            "x",
            "\u0000")
        .list()
        .ofMaxSize(20)
        .map(pieces -> String.join("", pieces));
  }

  private List<Post> read(Input input) {
    return PostFile.open(input, ReadOptions.DEFAULT, problems::add).toList();
  }
}
