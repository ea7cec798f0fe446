package dev.tickertone.finetune;

import dev.tickertone.model.classify.Example;
import dev.tickertone.model.classify.Label;
import dev.tickertone.model.match.CompanyMatcher;
import dev.tickertone.model.post.Watchlist;
import dev.tickertone.platform.files.ExampleFile;
import dev.tickertone.platform.files.Input;
import dev.tickertone.platform.files.RowProblem;
import dev.tickertone.platform.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** The public sets together with the project's own model-labelled data. */
final class TrainingData {
  static final String MODEL_LABELLED = "model-labelled";

  /** Public rows that the project has labelled. One with a label of its own keeps that too. */
  static final String RELABELLED = MODEL_LABELLED + "-ids";

  private TrainingData() {}

  static List<Example> read(Path publicSets, Path ownSets) throws IOException {
    Map<String, Label> labels = new HashMap<>();
    List<String> lines = Files.readAllLines(ownSets.resolve(RELABELLED + ".csv"));
    for (String line : lines.subList(1, lines.size())) {
      String[] cells = line.split(",", -1);
      labels.put(cells[0], Label.valueOf(cells[1].toUpperCase(Locale.ROOT)));
    }
    List<Example> examples = new ArrayList<>();
    for (Example row : folder(publicSets)) {
      Label label = labels.get(row.id());
      if (label == null || row.label() != null) {
        examples.add(row);
      }
      if (label != null) {
        examples.add(new Example(RELABELLED, row.id(), row.question(), label, null));
      }
    }
    examples.addAll(folder(ownSets));
    return examples;
  }

  /** The relabelled rows with their text, as labelled data that {@code train} reads. */
  static List<String> relabelledLines(List<Example> examples) {
    return examples.stream()
        .filter(row -> row.dataset().equals(RELABELLED))
        .map(
            row ->
                Json.MAPPER
                    .createObjectNode()
                    .put("id", row.id())
                    .put("text", row.question().message().text())
                    .put("label", Objects.requireNonNull(row.label()).word())
                    .toString())
        .toList();
  }

  private static List<Example> folder(Path folder) throws IOException {
    CompanyMatcher matcher = new CompanyMatcher(Watchlist.EVERY_CASHTAG);
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(file -> file.toString().endsWith(".jsonl"))
          .sorted()
          .flatMap(file -> ExampleFile.read(Input.of(file), matcher, RowProblem::fail).stream())
          .toList();
    }
  }
}
