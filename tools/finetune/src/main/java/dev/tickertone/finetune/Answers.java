package dev.tickertone.finetune;

import dev.tickertone.model.InvalidInputException;
import dev.tickertone.model.classify.Label;
import dev.tickertone.model.classify.Question;
import dev.tickertone.model.classify.encoder.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What teachers made of each question: the chances, in the order of {@link Label}. A file has a
 * line for each question, with the chances and then the words that were read, between tabs.
 */
final class Answers {
  static final Answers NONE = new Answers(Map.of());

  private static final int CLASSES = Label.values().length;

  private final Map<String, List<Float>> chances;

  private Answers(Map<String, List<Float>> chances) {
    this.chances = chances;
  }

  static Answers to(List<Question> questions, Function<Question, List<Float>> teacher) {
    Map<String, List<Float>> chances = new TreeMap<>();
    questions.forEach(question -> chances.put(key(question), teacher.apply(question)));
    return new Answers(chances);
  }

  /** The mean answer of the files that hold each question. */
  static Answers read(List<Path> files) throws IOException {
    Map<String, List<List<Float>>> all = new HashMap<>();
    for (Path file : files) {
      List<String> lines = Files.readAllLines(file);
      for (int line = 0; line < lines.size(); line++) {
        if (!lines.get(line).matches("([01]\\.\\d+\t){" + CLASSES + "}[^\t]+")) {
          throw new InvalidInputException(
              "%s, line %d: this is not a teacher's answer".formatted(file, line + 1));
        }
        List<String> cells = List.of(lines.get(line).split("\t", -1));
        all.computeIfAbsent(cells.get(CLASSES), key -> new ArrayList<>())
            .add(cells.subList(0, CLASSES).stream().map(Float::valueOf).toList());
      }
    }
    Map<String, List<Float>> means = new HashMap<>();
    all.forEach((key, answers) -> means.put(key, mean(answers)));
    return new Answers(means);
  }

  static List<Float> mean(List<List<Float>> answers) {
    return IntStream.range(0, CLASSES)
        .mapToObj(
            label ->
                (float) answers.stream().mapToDouble(each -> each.get(label)).sum()
                    / answers.size())
        .toList();
  }

  Optional<List<Float>> on(Question question) {
    return Optional.ofNullable(chances.get(key(question)));
  }

  void write(Path file) throws IOException {
    Files.write(
        file,
        chances.entrySet().stream()
            .map(
                answer ->
                    answer.getValue().stream()
                        .map(chance -> String.format(Locale.ROOT, "%.6f\t", chance))
                        .collect(Collectors.joining("", "", answer.getKey())))
            .toList());
  }

  /** Not the tokens, whose numbers change with the training data. */
  private static String key(Question question) {
    return question.message().kind() + " " + String.join(" ", Words.of(question));
  }
}
