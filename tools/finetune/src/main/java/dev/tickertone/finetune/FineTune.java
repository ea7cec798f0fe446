package dev.tickertone.finetune;

import dev.tickertone.model.InvalidInputException;
import dev.tickertone.model.classify.Example;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "finetune",
    mixinStandardHelpOptions = true,
    sortOptions = false,
    description = "Fine-tune the encoder, for `tickertone train --encoder FILE`.",
    footer = {
      "%nExample:",
      "  --data DATA/train --teacher bge --out bge.tsv --bfloat16",
      "  --data DATA/train --answers bge.tsv --out encoder.bin --bfloat16"
    })
public final class FineTune implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Option(
      names = "--data",
      required = true,
      paramLabel = "DIR",
      description = "A folder of labelled JSON Lines files, one for each set.")
  private Path data = Path.of("");

  @Option(
      names = "--model-labelled",
      paramLabel = "DIR",
      description = "The project's own data. Default: ${DEFAULT-VALUE}.")
  private Path own = Path.of("tools", "finetune", "data");

  @Option(
      names = "--teacher",
      paramLabel = "NAME",
      description = "Train this teacher, bge or e5, and write its answers in place of an encoder.")
  private @Nullable Pretrained teacher;

  @Option(
      names = "--answers",
      paramLabel = "FILE",
      arity = "1..*",
      description = "Teachers' answers, for the encoder to learn from beside the labels.")
  private List<Path> answers = new ArrayList<>();

  @Option(names = "--out", paramLabel = "FILE", description = "Train, and write the result here.")
  private @Nullable Path out;

  @Option(
      names = "--relabelled",
      paramLabel = "FILE",
      description = "Write the rows that the project labelled by id, with their text, for `train`.")
  private @Nullable Path relabelled;

  @Option(
      names = "--bfloat16",
      description = "Multiply in bfloat16. For processors that have it, such as with avx512_bf16.")
  private boolean bfloat16;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Cores to train on. Default: ${DEFAULT-VALUE}.")
  private int threads = 1;

  public static void main(String[] args) {
    System.exit(
        new CommandLine(new FineTune()).setCaseInsensitiveEnumValuesAllowed(true).execute(args));
  }

  @Override
  public Integer call() throws IOException {
    require(out != null || relabelled != null, "Give --out, --relabelled or both");
    require(teacher == null || answers.isEmpty(), "Give --teacher or --answers, not both");
    require(threads > 0, "--threads must be at least 1");
    Torch.useThreads(threads);
    for (Path folder : List.of(data, own)) {
      require(Files.isDirectory(folder), folder + " is not a folder");
    }
    for (Path file : answers) {
      require(Files.isRegularFile(file), file + " is not a file");
    }
    try {
      List<Example> examples = TrainingData.read(data, own);
      if (relabelled != null) {
        Files.write(relabelled, TrainingData.relabelledLines(examples));
      }
      if (out != null) {
        train(examples, out);
      }
    } catch (InvalidInputException e) {
      throw new CommandLine.ParameterException(spec.commandLine(), e.getMessage(), e);
    }
    return 0;
  }

  private void train(List<Example> examples, Path file) throws IOException {
    // Said now, not after the training.
    require(
        Files.isWritable(file.toAbsolutePath().resolveSibling("")),
        "Cannot write to the folder of " + file);
    Recipe recipe = new Recipe(examples, bfloat16, spec.commandLine().getErr()::println);
    if (teacher == null) {
      Files.write(file, recipe.encoder(Answers.read(answers)).toBytes());
    } else {
      recipe.teach(teacher).write(file);
    }
  }

  private void require(boolean condition, String otherwise) {
    if (!condition) {
      throw new CommandLine.ParameterException(spec.commandLine(), otherwise);
    }
  }
}
