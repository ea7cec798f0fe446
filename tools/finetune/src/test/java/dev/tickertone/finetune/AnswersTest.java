package dev.tickertone.finetune;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickertone.model.InvalidInputException;
import dev.tickertone.model.classify.Message;
import dev.tickertone.model.classify.Question;
import dev.tickertone.model.post.PostKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AnswersTest {
  @TempDir Path folder;

  private static Question question(String text, PostKind kind) {
    return new Question(new Message(text, kind, Map.of(), List.of()), null);
  }

  private Path saved(String name, List<Question> questions, List<Float> answer) throws IOException {
    Answers.to(questions, any -> answer).write(folder.resolve(name));
    return folder.resolve(name);
  }

  @Test
  void teachersAreAveragedWhereBothAnswered() throws IOException {
    Question both = question("up\t🚀\r\nagain\u0085\u2028now", PostKind.POST);
    Question one = question("", PostKind.POST);

    Answers answers =
        Answers.read(
            List.of(
                saved("a", List.of(both, one), List.of(1f, 0f, 0f)),
                saved("b", List.of(both), List.of(0.5f, 0.25f, 0.25f))));

    assertThat(answers.on(both)).contains(List.of(0.75f, 0.125f, 0.125f));
    assertThat(answers.on(one)).contains(List.of(1f, 0f, 0f));
    assertThat(answers.on(question("", PostKind.HEADLINE))).isEmpty();
  }

  @Test
  void anotherKindOfFileIsRefusedWithItsLine() throws IOException {
    Path file = Files.writeString(folder.resolve("a.tsv"), "1.0\t0.0\t0.0\tPOST up\nid,label\n");

    assertThatThrownBy(() -> Answers.read(List.of(file)))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageEndingWith("a.tsv, line 2: this is not a teacher's answer");
  }
}
