package dev.tickertone.finetune;

import dev.tickertone.model.classify.Example;
import dev.tickertone.model.classify.Label;
import dev.tickertone.model.classify.Message;
import dev.tickertone.model.classify.Question;
import dev.tickertone.model.classify.encoder.WordPieces;
import dev.tickertone.model.post.PostKind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** Draws each epoch's lessons from the sets' labels and the teachers' answers. */
final class Curriculum {
  /** Headlines are also shown as posts, since users' files often do not say which they hold. */
  private static final double HEADLINES_AS_POSTS = 0.25;

  /** Rows about a whole post are also shown as being about its first company, as at run time. */
  private static final double SIDES_WITH_TARGET = 0.5;

  private static final double MOST_IMBALANCE = 1.4;

  private final List<Deck> decks = new ArrayList<>();
  private final Answers teachers;
  private final WordPieces pieces;
  private final Random random;

  /** A row without a label is used only if the teachers have answered it. */
  Curriculum(List<Example> examples, Answers teachers, WordPieces pieces, Random random) {
    this.teachers = teachers;
    this.pieces = pieces;
    this.random = random;
    examples.stream()
        .filter(row -> row.label() != null || teachers.on(row.question()).isPresent())
        .collect(Collectors.groupingBy(Example::dataset, TreeMap::new, Collectors.toList()))
        .forEach(this::addSet);
  }

  private void addSet(String name, List<Example> rows) {
    Map<Label, List<Example>> byLabel =
        rows.stream()
            .filter(row -> row.label() != null)
            .collect(Collectors.groupingBy(Example::label, TreeMap::new, Collectors.toList()));
    boolean sidesOnly = !byLabel.containsKey(Label.NEUTRAL);
    int rarest = byLabel.values().stream().mapToInt(List::size).min().orElse(0);
    for (List<Example> group : byLabel.values()) {
      double size = sidesOnly ? Math.min(group.size(), MOST_IMBALANCE * rarest) : group.size();
      decks.add(new Deck(name, group, size, sidesOnly));
    }
    List<Example> unlabelled = rows.stream().filter(row -> row.label() == null).toList();
    decks.add(new Deck(name, unlabelled, unlabelled.size(), false));
  }

  /** One epoch, in which each set is gone through as many times as {@code passes} says. */
  List<Lesson> epoch(ToDoubleFunction<String> passes) {
    List<Lesson> lessons = new ArrayList<>();
    for (Deck deck : decks) {
      for (int i = 0; i < deck.rowsInPass * passes.applyAsDouble(deck.set); i++) {
        lessons.add(lesson(deck.draw(random), deck.sidesOnly));
      }
    }
    return lessons;
  }

  private Lesson lesson(Example row, boolean sidesOnly) {
    List<Integer> tokens = pieces.tokens(varied(row.question(), sidesOnly));
    Optional<List<Float>> taught = teachers.on(row.question());
    Label label = row.label();
    if (label == null) {
      return new Lesson(tokens, taught.orElseThrow(), false);
    }
    Lesson plain = Lesson.of(tokens, label, sidesOnly);
    return taught.map(plain::softenedBy).orElse(plain);
  }

  private Question varied(Question question, boolean sidesOnly) {
    Message message = question.message();
    if (message.kind() == PostKind.HEADLINE && random.nextDouble() < HEADLINES_AS_POSTS) {
      return new Question(
          new Message(message.text(), PostKind.POST, message.metadata(), message.mentions()),
          question.target());
    }
    if (sidesOnly
        && question.target() == null
        && !message.mentions().isEmpty()
        && random.nextDouble() < SIDES_WITH_TARGET) {
      return new Question(message, message.mentions().get(0).company());
    }
    return question;
  }

  /** One set's rows of one label. None is drawn again until all have been, across epochs too. */
  private static final class Deck {
    private final String set;
    private final List<Example> rows;
    private final double rowsInPass;
    private final boolean sidesOnly;
    private int drawn;

    Deck(String set, List<Example> rows, double rowsInPass, boolean sidesOnly) {
      this.set = set;
      this.rows = new ArrayList<>(rows);
      this.rowsInPass = rowsInPass;
      this.sidesOnly = sidesOnly;
    }

    Example draw(Random random) {
      if (drawn % rows.size() == 0) {
        Collections.shuffle(rows, random);
      }
      return rows.get(drawn++ % rows.size());
    }
  }
}
