package dev.tickertone.finetune;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickertone.model.classify.Example;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainingDataTest {
  private static final Path OWN =
      Path.of(System.getProperty("project.root"), "tools", "finetune", "data");

  @TempDir Path folder;

  @Test
  void aRowLabelledByIdStaysInItsPublicSetOnlyIfItHadALabelThere() throws IOException {
    Path own = Files.createDirectory(folder.resolve("own"));
    Files.writeString(own.resolve("model-labelled-ids.csv"), "id,label\na,neutral\nb,bearish\n");
    Files.writeString(
        folder.resolve("posts.jsonl"),
        """
        {"id":"a","text":"one"}
        {"id":"b","text":"two","label":"bullish"}
        {"id":"c","text":"three"}
        """);

    List<Example> examples = TrainingData.read(folder, own);

    assertThat(examples)
        .map(row -> row.dataset() + " " + row.id() + " " + row.label())
        .containsExactly(
            "model-labelled-ids a NEUTRAL",
            "posts b BULLISH",
            "model-labelled-ids b BEARISH",
            "posts c null");
    assertThat(TrainingData.relabelledLines(examples))
        .containsExactly(
            "{\"id\":\"a\",\"text\":\"one\",\"label\":\"neutral\"}",
            "{\"id\":\"b\",\"text\":\"two\",\"label\":\"bearish\"}");
  }

  @Test
  void theProjectsOwnRowsAreLabelledAndSayThatAModelDidIt() throws IOException {
    assertThat(TrainingData.read(folder, OWN))
        .isNotEmpty()
        .allMatch(row -> row.label() != null && row.dataset().startsWith("model-labelled-"));
  }
}
